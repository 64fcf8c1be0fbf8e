"""Run notebooks and store their outputs, which a page shows until it is live."""

import argparse
import os
import sys
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path

from rulebook_engine import InputError
from rulebook_engine.core.game import find_game, game_ids
from rulebook_engine.core.messages import LANGUAGES
from rulebook_widgets.cli.options import add_language, line
from rulebook_widgets.cli.phrasebook import say
from rulebook_widgets.lessons import game_notebooks
from rulebook_widgets.site.notebooks import notebook_paths
from rulebook_widgets.tutor import PACKS_VARIABLE


def configure(parser: argparse.ArgumentParser) -> None:
    parser.epilog = "Exit status: 0, or 1 if a notebook can't be read or one of its cells fails."
    parser.add_argument("names", nargs="+", metavar="NAME", help="a notebook, a folder of them, or a game")
    add_language(parser)


def run(options: argparse.Namespace) -> int:
    notebooks = dict.fromkeys(path for name in options.names for path in _notebooks(name))
    os.environ.pop(PACKS_VARIABLE, None)
    with ProcessPoolExecutor(min(len(notebooks), os.cpu_count() or 1)) as pool:
        return max(pool.map(partial(_record, options.language), notebooks))


def _notebooks(name: str) -> list[Path]:
    if (path := Path(name)).is_file():
        return [path]
    if name in game_ids():
        files = (file for each in LANGUAGES for file in game_notebooks(find_game(name), each).values())
        found = sorted({Path(str(file)) for file in files})
    else:
        found = [path / each for each in notebook_paths(path)]
    if not found:
        raise InputError(say("record-nothing", name=name))
    return found


def _record(language: str, path: Path) -> int:
    from nbclient.exceptions import CellExecutionError

    from rulebook_widgets.cli.recording import record
    from rulebook_widgets.site.pages.publication import read_notebook

    if read_notebook(path.read_bytes()) is None:
        told = say("check-not-a-notebook", file=str(path))
    else:
        try:
            told = say("record-changed" if record(path) else "record-unchanged", file=str(path))
            print(line(told, language), flush=True)
            return 0
        except CellExecutionError as error:
            told = say("record-failed", file=str(path), problem=f"{error.ename}: {error.evalue}")
    print(line(told, language), file=sys.stderr)
    return 1
