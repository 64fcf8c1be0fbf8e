"""Running each of a game's pages in each language, and working it as a restless learner would."""

import logging
import re
from collections.abc import Container, Iterator
from contextlib import contextmanager
from pathlib import Path
from random import Random
from typing import Any

from nbformat import NotebookNode

from rulebook_engine import InputError
from rulebook_engine.core.game import Game
from rulebook_engine.core.messages import LANGUAGES
from rulebook_widgets.activities.activity import Activity, logger
from rulebook_widgets.activities.inputs import Click, Input, Press, Report
from rulebook_widgets.activities.learning.dashboard import Dashboard
from rulebook_widgets.cli.phrasebook import say
from rulebook_widgets.game_faults import Findings
from rulebook_widgets.lessons import game_notebooks
from rulebook_widgets.offered import offering
from rulebook_widgets.pages import notebook_texts
from rulebook_widgets.screens.controls import Action
from rulebook_widgets.screens.screen import Screen
from rulebook_widgets.site.export.running import Shell, running
from rulebook_widgets.site.export.standalone import Page
from rulebook_widgets.site.notebooks import beside, code_cells
from rulebook_widgets.site.pages.publication import read_notebook
from rulebook_widgets.site.pages.results import ACTIVITY

_INPUTS = 40
_LINK_BESIDE = re.compile(r"\]\(([\w-]+)\.ipynb(?:#([\w.-]+))?\)")


def check_pages(game: Game[Any], findings: Findings) -> int:
    """Draw every page, and give their number."""
    drawn = 0
    # As on a site, cells run outside the author's folder.
    with offering([game.id]), running() as shell, beside(Path(__file__).parent):
        for language in LANGUAGES:
            with findings.trying("index.ipynb"):
                _work(Dashboard.of(language))
            for name, text in (texts := notebook_texts(game, language)).items():
                drawn += 1
                with findings.trying(path := f"{language}/{game.id}/{name}.ipynb"):
                    if (notebook := read_notebook(text.encode())) is None:
                        raise InputError(say("check-not-a-notebook", file=f"{name}.ipynb"))
                    for address in _dead_links(game, notebook, texts):
                        findings.warn(path, say("check-dead-link", address=address))
                    _run(notebook, shell)
    if game.notebooks and not any(game_notebooks(game, language) for language in LANGUAGES):
        findings.warn("notebooks", say("check-no-notebooks", folder=f"{LANGUAGES[0]}/{game.id}"))
    return drawn


def _dead_links(game: Game[Any], notebook: NotebookNode, pages: Container[str]) -> Iterator[str]:
    prose = "\n".join(cell.source for cell in notebook.cells if cell.cell_type == "markdown")
    for page, rule in _LINK_BESIDE.findall(prose):
        if page not in pages or (page == "reference" and "." in rule and rule not in game.notes):
            yield f"{page}.ipynb#{rule}".rstrip("#")


def _run(notebook: NotebookNode, shell: Shell) -> None:
    for name in shell.user_ns.keys() - shell.user_ns_hidden.keys():
        del shell.user_ns[name]
    for cell in code_cells(notebook).values():
        for output in shell.outputs_of(cell.source):
            if "error" in output:
                raise output["error"]
            if activity := output.get("data", {}).get(ACTIVITY):
                _work(activity)


def _work(activity: Activity) -> None:
    """Draw the activity's own way through, and then what some seeded presses and taps lead to."""
    for screen in (*activity.pages(), *(visit.screen for visit in activity.main_path())):
        Page.of(screen, activity)
    random = Random(0)
    given: Input | None = None
    with _hidden_errors() as errors:
        for _ in range(_INPUTS):
            if given is None or activity.awaits_report:
                given = Report(activity.storage.wanted, {}, [])
            screen = activity.handle(given, [write.number for write in activity.screen.writes])
            if errors:
                raise errors[0]
            Page.of(screen, activity)
            given = _some_input(screen, activity.language, random)


def _some_input(screen: Screen, language: str, random: Random) -> Input | None:
    actions = {name: it for name, it in screen.controls.items() if isinstance(it, Action)}
    presses: list[Input] = [Press(screen.number, name) for name in actions]
    onward: list[Input] = [Press(screen.number, it.id) for it in screen.actions if it.id in actions]
    board = screen.diagram
    spots = board.scene(language).clickable if board and board.on_place else ()
    onward += [Click(screen.number, spot.name) for spot in spots]
    # Mostly onward, or a game would never reach its end.
    inputs = onward if onward and random.random() < 0.8 else presses
    return random.choice(inputs) if inputs else None


@contextmanager
def _hidden_errors() -> Iterator[list[BaseException]]:
    """Gather the errors that an activity would log, and show a learner only as a fault."""
    errors: list[BaseException] = []

    def gather(record: logging.LogRecord) -> bool:
        if record.exc_info and record.exc_info[1]:
            errors.append(record.exc_info[1])
        return False

    logger.addFilter(gather)
    try:
        yield errors
    finally:
        logger.removeFilter(gather)
