"""Let a bot play many seeded games, and report how they went."""

import argparse
import csv
import json
import os
import re
import sys
from collections.abc import Iterable, Iterator
from contextlib import nullcontext
from pathlib import Path
from typing import Any

from rulebook_engine import InputError
from rulebook_engine.bots.simulation import MOST_GAMES, MOST_JOBS, STALLED, Record, Simulation, report
from rulebook_engine.bots.strategy import BOT_NAMES, find_strategy
from rulebook_engine.core.game import Game, find_game, game_ids
from rulebook_engine.core.messages import Message, defused
from rulebook_engine.core.rules import DRAWING_RULE, Table
from rulebook_engine.core.schema import tidy
from rulebook_widgets.cli.hosting import whole_number
from rulebook_widgets.cli.options import add_language, add_pack, line
from rulebook_widgets.cli.phrasebook import say
from rulebook_widgets.cli.reading import chosen_pack

_STANDARD_OUTPUT = "-"
# Where a spreadsheet would see a formula begin. In some countries it splits cells at semicolons.
_FORMULA_START = re.compile(r"""(?:^|(?<=;))(?=[\s"]*[=+\-@＝＋－＠])""")
# From here up a spreadsheet shows a number rounded, and saves it so.
_LEAST_ROUNDED = 10**11


def configure(parser: argparse.ArgumentParser) -> None:
    parser.epilog = "The same seed gives the same games on any number of cores."
    add = parser.add_argument
    add("game", type=tidy, metavar="GAME", help=" or ".join(game_ids()))
    add("--bot", type=tidy, choices=BOT_NAMES, help="who plays (default: the game's strongest)")
    add("--games", type=whole_number(1, MOST_GAMES), default=100, metavar="N", help="default: %(default)s")
    add("--seed", type=int, default=0, metavar="S", help="default: %(default)s")
    add("--players", type=int, metavar="N", help="how many sit at the table, where the game asks")
    add("--difficulty", help="where the game has levels: normal, advanced or deadly")
    add(
        "--without",
        type=tidy,
        action="append",
        default=[],
        metavar="PART",
        help="play without it, as: formations",
    )
    add("--jobs", type=whole_number(1, MOST_JOBS), metavar="N", help="processes (default: one for each core)")
    add("--json", action="store_true", help="print the report as one line of JSON")
    add(
        "--csv",
        nargs="?",
        const=_STANDARD_OUTPUT,
        metavar="FILE",
        help="write a row for each game to the file or, with no file, print the rows in place of the report",
    )
    add_pack(parser)
    add_language(parser)


def run(options: argparse.Namespace) -> int:
    from tqdm import tqdm

    if options.json and options.csv == _STANDARD_OUTPUT:
        raise InputError(say("simulate-csv-and-json"))
    game = find_game(options.game)
    edition = chosen_pack(options) or game.standard
    if edition.game is not game:
        raise InputError(say("simulate-other-game", file=options.pack[-1], game=edition.game.title))
    options.bot = options.bot or find_strategy(game).bot_names[-1]
    setup = {key: value for key in ("players", "difficulty") if (value := getattr(options, key)) is not None}
    is_reported = options.csv != _STANDARD_OUTPUT
    simulation = Simulation(
        edition,
        options.bot,
        options.seed,
        edition.setup_with(setup),
        tuple(options.without),
        counts_rules=is_reported,
    )
    try:
        records = simulation.records(options.games, options.jobs or _cores())
    except InputError as error:
        raise InputError(say("simulate-options", game=game.title, problem=error.message)) from None
    if options.csv is not None:
        records = _written(records, options.csv)
    # With `disable=None` the bar shows only on a terminal, where it would run into printed rows.
    disable = None if is_reported or not sys.stdout.isatty() else True
    shown = tqdm(records, total=options.games, unit="game", leave=False, disable=disable)
    sums = report(simulation, list(shown))
    if options.json:
        print(json.dumps(sums))
    elif is_reported:
        for indent, message in _story(game, options, sums):
            print("  " * indent + line(message, options.language))
    return 0


def _written(records: Iterable[Record], path: str) -> Iterator[Record]:
    """Pass the records on, writing each row as its game ends, so that an interrupted run keeps its games."""
    is_printed = path == _STANDARD_OUTPUT
    try:
        with nullcontext(sys.stdout) if is_printed else Path(path).open("w", encoding="utf-8") as file:
            writer = csv.writer(file, lineterminator="\n")
            for number, record in enumerate(records):
                if not number:
                    writer.writerow(map(_cell, record.row))
                writer.writerow(map(_cell, record.row.values()))
                yield record
    except OSError as error:
        if is_printed:
            raise
        raise InputError(say("simulate-csv-unwritten", file=path, reason=error.strerror or "")) from None


def _cell(value: object) -> object:
    """A value that a spreadsheet will neither run nor round.

    A long number is text to it once the digits are grouped, as 1_234, and still a number to Python and TOML.
    """
    if isinstance(value, int) and abs(value) >= _LEAST_ROUNDED:
        return f"{value:_}"
    if value is None or isinstance(value, int | float):
        return value
    return _FORMULA_START.sub("'", defused(str(value)).replace("\t", r"\t").replace("\n", r"\n"))


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _story(game: Game[Any], options: argparse.Namespace, sums: Table) -> Iterator[tuple[int, Message]]:
    games, (low, high) = sums["games"], sums["interval"]
    yield 0, say("simulate-heading", game=game.title, bot=options.bot, games=games, seed=str(options.seed))
    rate = f"{sums['wins'] / games:.1%}"
    yield 0, say("simulate-wins", wins=sums["wins"], rate=rate, low=f"{low:.1%}", high=f"{high:.1%}")
    if draws := sums["endings"].get(DRAWING_RULE):
        yield 0, say("simulate-draws", draws=draws, rate=f"{draws / games:.1%}")
    yield 0, say("simulate-endings")
    for ending, count in sums["endings"].items():
        how = say("simulate-stalled") if ending == STALLED else game.notes[ending].title
        yield 1, say("simulate-ending", how=how, id=ending, count=count)
    yield 0, say("simulate-turns", **sums["turns"])
    yield 0, say("simulate-moves", **sums["moves"])
    if game.notes:
        yield 0, say("simulate-unseen", count=len(sums["rules_never_seen"]), rules=sums["rules_never_seen"])
    yield 0, say("simulate-cost", steps=sums["steps"], seconds=f"{sums['cpu_seconds']:.2f}")
