"""Options and output that several subcommands share."""

import argparse
import os
import re
from typing import Any

from rulebook_engine import InputError, load_pack
from rulebook_engine.core.game import Edition
from rulebook_engine.core.messages import LANGUAGES, Message
from rulebook_widgets.cli.words import say

_CONTROL_CHARACTER = re.compile(r"[\x00-\x1f\x7f-\x9f]")


def add_language(parser: argparse.ArgumentParser) -> None:
    locale = os.environ.get("LC_ALL") or os.environ.get("LC_MESSAGES") or os.environ.get("LANG", "")
    default = locale[:2] if locale[:2] in LANGUAGES else "en"
    parser.add_argument(
        "--language", choices=LANGUAGES, default=default, help="language of the text (default: the locale's)"
    )


def add_pack(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--pack", metavar="FILE", help="your own cards and tiles, in place of the stand-ins")


def chosen_pack(options: argparse.Namespace) -> Edition[Any] | None:
    if options.pack is None:
        return None
    try:
        return load_pack(options.pack)
    except InputError as error:
        raise InputError(say("file-problem", file=options.pack, problem=error.message)) from None


def line(message: Message, language: str) -> str:
    """The message for a terminal, where a file's control characters must not act."""
    return _CONTROL_CHARACTER.sub(lambda found: ascii(found[0])[1:-1], message.text(language))
