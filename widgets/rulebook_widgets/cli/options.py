"""Options and output that several subcommands share."""

import argparse
import ctypes
import locale
import os
import sys

from rulebook_engine.core.messages import LANGUAGES, Message


def _locale() -> str:
    """The user's locale, such as `ja_JP`. Windows sets none of the variables, though a shell there may."""
    named = os.environ.get("LC_ALL") or os.environ.get("LC_MESSAGES") or os.environ.get("LANG", "")
    if sys.platform == "win32" and not named:
        return locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")
    return named


def add_language(parser: argparse.ArgumentParser) -> None:
    default = next((language for language in LANGUAGES if _locale().startswith(language)), "en")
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
