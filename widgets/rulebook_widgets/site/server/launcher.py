"""A page's kernel: IPython without the features that only an interactive prompt needs."""

import gc
import importlib.util
import os
import sys
from importlib import import_module
from typing import Any

# Both are optional to IPython, and both cost memory and start-up time.
_UNWANTED = ("debugpy", "jedi")
_LESSON_MODULES = (
    "activities.example",
    "activities.sandbox",
    "activities.learning.lesson",
    "panels.board",
    "panels.live_board",
    "site.notebooks",
    "site.pages.reading",
    "site.server.errors",
)


def warm_up() -> None:
    """Do now what any lesson will need, while nobody is waiting."""
    # ipycanvas imports it, but needs its megabytes only for a notebook that sends pixels.
    _import_when_used("PIL.Image")
    from IPython.core.getipython import get_ipython
    from ipywidgets import Widget

    from rulebook_engine.teaching.course import find_course
    from rulebook_engine.teaching.puzzles.exercises import all_exercises
    from rulebook_widgets.displaying import draw_matches_in_notebooks
    from rulebook_widgets.game_faults import sound_games
    from rulebook_widgets.panels.panel import Panel, leave_assets_to_the_page
    from rulebook_widgets.view import find_view

    shell: Any = get_ipython()
    shell.colors = "nocolor"  # Its tracebacks go to the server's log.
    # A panel's transcript and picture are for readers with no kernel, and take longer to make than the panel.
    shell.display_formatter.mimebundle_formatter.for_type(Panel, Widget._repr_mimebundle_)
    leave_assets_to_the_page()
    # This package was imported before there was a shell to tell.
    draw_matches_in_notebooks()
    for name in _LESSON_MODULES:
        import_module(f"rulebook_widgets.{name}")
    for game in sound_games():
        find_view(game)
        find_course(game)
        all_exercises(game)
        _ = game.notes, game.standard.rules, game.title.text()
    _settle()


def rehearse() -> None:
    """Make panels of our games and throw them away, so that the usual messages and art are ready."""
    from rulebook_engine.core.examples import manual_examples
    from rulebook_engine.core.game import OUR_GAMES, find_game
    from rulebook_engine.core.messages import LANGUAGES
    from rulebook_widgets import Tutor

    # Another package's game may fail to draw, and that must stop only its own pages.
    for game in map(find_game, OUR_GAMES):
        for example in manual_examples(game)[:1]:
            for language in LANGUAGES:
                Tutor(game.id, language).example(example.id).close()
                Tutor(game.id, language).sandbox(example.id).close()
    _settle()


def _settle() -> None:
    """Free the garbage, and keep the collector from looking through the rest again while a click waits."""
    gc.collect()
    gc.freeze()


def _import_when_used(name: str) -> None:
    """Let `import` give this module at once, and run it when something in it is first used."""
    if name in sys.modules:
        return
    spec: Any = importlib.util.find_spec(name)
    spec.loader = importlib.util.LazyLoader(spec.loader)
    sys.modules[name] = module = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    package, _, attribute = name.rpartition(".")
    setattr(sys.modules[package], attribute, module)


def enter(folder: str) -> None:
    """Let a notebook use the files and modules beside it, as in JupyterLab, but no learner's record."""
    from rulebook_widgets.site.notebooks import included_paths
    from rulebook_widgets.site.pages.reading import guard_records

    guard_records(included_paths())
    os.chdir(folder)
    sys.path.append(folder)


def main() -> None:
    sys.modules.update(dict.fromkeys(_UNWANTED))  # type: ignore[arg-type]
    # Another thread sends the board, and by default would wait 5 ms each time while the text is made.
    sys.setswitchinterval(0.0002)
    from ipykernel.kernelapp import IPKernelApp

    IPKernelApp.launch_instance([*sys.argv[1:], "--HistoryManager.enabled=False", "--log-level=ERROR"])


if __name__ == "__main__":
    main()
