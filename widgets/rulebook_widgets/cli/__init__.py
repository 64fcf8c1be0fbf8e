"""The `rulebook-tutor` command. Each subcommand is a module with `configure` and `run`."""

import argparse
import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module
from importlib.metadata import version

from rulebook_engine import InputError
from rulebook_widgets.cli.options import line

_COMMANDS = (
    "serve",
    "lab",
    "replay",
    "check",
    "record",
    "coverage",
    "simulate",
    "export",
)
_BAD_INPUT = 2
_INTERRUPTED = 130


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="rulebook-tutor",
        description="An interactive tutor for Sinister Institute and King's Guard.",
        epilog="Start with: rulebook-tutor serve",
    )
    parser.add_argument("--version", action="version", version=f"%(prog)s {version('rulebook-tutor')}")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    for name in _COMMANDS:
        module = import_module(f"{__name__}.{name}")
        command = commands.add_parser(name, help=module.__doc__, description=module.__doc__)
        module.configure(command)
        command.set_defaults(run=module.run)
    return parser


def main(arguments: Sequence[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        # A console that lacks a character shows an escape for it, rather than a traceback.
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    options = _parser().parse_args(arguments)
    try:
        status: int = options.run(options)
        sys.stdout.flush()
    except InputError as error:
        print(line(error.message, getattr(options, "language", "en")), file=sys.stderr)
        return _BAD_INPUT
    except KeyboardInterrupt:
        return _INTERRUPTED
    except BrokenPipeError:
        # The reader has gone, as `head` does; keep Python from complaining at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    return status
