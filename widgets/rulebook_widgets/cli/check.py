"""Validate component packs and scenario files."""

import argparse
import sys
from typing import Any

from rulebook_engine import InputError, load_scenario
from rulebook_engine.core.game import Edition
from rulebook_engine.teaching.exercises import read_puzzle
from rulebook_widgets.cli.options import add_language, add_pack, chosen_pack, line
from rulebook_widgets.cli.words import say


def configure(parser: argparse.ArgumentParser) -> None:
    parser.epilog = (
        "Exit status: 0 if every file is valid, 2 if not. Moves are read but not played: see replay."
    )
    parser.add_argument("files", nargs="+", metavar="FILE")
    add_pack(parser)
    add_language(parser)


def run(options: argparse.Namespace) -> int:
    pack = chosen_pack(options)
    return max(_check(file, pack, options.language) for file in options.files)


def _check(file: str, pack: Edition[Any] | None, language: str) -> int:
    try:
        scenario = load_scenario(file, pack)
        if scenario.exercise is not None:
            read_puzzle(scenario)
    except InputError as error:
        print(line(say("file-problem", file=file, problem=error.message), language), file=sys.stderr)
        return 2
    print(line(say("check-valid", file=file, game=scenario.edition.game.title), language))
    return 0
