"""Options and output that several subcommands share."""

import argparse
import os

from rulebook_engine.core.messages import LANGUAGES, Message


def add_language(parser: argparse.ArgumentParser) -> None:
    locale = os.environ.get("LC_ALL") or os.environ.get("LC_MESSAGES") or os.environ.get("LANG", "")
    default = locale[:2] if locale[:2] in LANGUAGES else "en"
    parser.add_argument(
        "--language", choices=LANGUAGES, default=default, help="language of the text (default: the locale's)"
    )


def add_pack(parser: argparse.ArgumentParser, more: str = "") -> None:
    parser.add_argument(
        "--pack",
        action="append",
        default=[],
        metavar="FILE",
        help=f"your own cards and tiles, in place of the stand-ins{more}",
    )


def line(message: Message, language: str) -> str:
    """The message as one line, so that nothing in a file can pass for a line of ours."""
    return message.text(language).replace("\n", "\\n")
