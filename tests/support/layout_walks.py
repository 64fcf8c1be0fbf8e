"""Walks through every activity's main states, recorded as the screens that a browser would get."""

import re
from functools import cache
from pathlib import Path

import nbformat

from rulebook_engine.core.examples import manual_examples
from rulebook_engine.core.game import find_game
from rulebook_engine.manual.outline import figures
from rulebook_engine.teaching.practice.readiness import write_result
from rulebook_engine.teaching.progress.learner import Learner, Name
from rulebook_engine.teaching.puzzles.exercises import all_exercises
from rulebook_widgets import Tutor, dashboard
from rulebook_widgets.activities.inputs import Fragment
from rulebook_widgets.pages import added_notebooks
from rulebook_widgets.screens.html import screen_html
from rulebook_widgets.site.pages import page
from tests.support.device import Device
from tests.support.manual_copies import passage

NOTEBOOKS = Path(__file__).parents[2] / "notebooks"
CAPTION, ONWARD = ".rt-caption", ".rt-actions .rt-primary"


class Walk:
    """A visit to one page. `steps` has each screen, with the press that led to it and what should hold."""

    def __init__(self, path, panel, *, with_pictures, is_narrow=False):
        self.path, self.steps, self._with_pictures = path, [], with_pictures
        device = Device()
        device.is_narrow = is_narrow
        self.tab = device.open(lambda: panel.activity)
        panel.close()
        self._record()

    def has(self, prefix):
        return next((name for name in self.tab.screen.controls if name.startswith(prefix)), None)

    def press(self, prefix, value=None, *, stays=False, shows=()):
        """`stays`: the control must not move. `shows`: selectors of what must then be in view."""
        name, before = self.has(prefix), self.tab.screen
        assert name, f"{self.path}: no {prefix} among {list(before.controls)}"
        self.tab.use(name, value)
        self._record(before, name, stays and name in self.tab.screen.controls, shows)

    def press_action(self, index=0, **expected):
        screen = self.tab.screen
        self.press(
            next(name for name, it in screen.controls.items() if it is screen.actions[index]), **expected
        )

    def skip_to(self, *prefixes, most):
        """Press the first of these that is there, again and again, as one step."""
        for number in range(most):
            if not (name := next(filter(None, map(self.has, prefixes)), None)):
                break
            if number:
                self.tab.use(name)
            else:
                self.press(name)
        self.steps[-1]["html"] = self._html()

    def tap_board(self, place=None):
        """Tap this place, or else one on offer if any is. Unless that makes a move, the board must stay."""
        before = self.tab.screen
        offered = [place for mark in before.diagram.marks if mark.kind == "open" for place in mark.places]
        self.tab.click(
            place or [*offered, before.diagram.scene(self.tab.activity.language).clickable[0].name][0]
        )
        self._record(before, None, before.moment == self.tab.screen.moment, ())

    def recorded(self):
        return {"body": _body(self.path), "language": self.tab.activity.language, "steps": self.steps}

    def _html(self):
        screen = self.tab.screen
        picture = (
            screen.diagram.picture(self.tab.activity.language)
            if screen.diagram and self._with_pictures
            else ""
        )
        return str(screen_html(screen, self.tab.activity.language, picture))

    def _record(self, before=None, pressed=None, stays=False, shows=()):
        now = self.tab.screen
        has_moved_on = bool(before) and (before.subject, before.moment) != (now.subject, now.moment)
        step = {"html": self._html(), "pressed": pressed, "stays": stays, "shows": shows}
        self.steps.append(step | {"hasMovedOn": has_moved_on, "scrolls": now.scrolls_into_view})


@cache
def _body(path):
    file = NOTEBOOKS / path
    notebook = nbformat.reader.reads(file.read_text("utf-8") if file.exists() else added_notebooks()[path])
    notebook = nbformat.v4.to_notebook(notebook)
    for cell in notebook.cells:
        cell.outputs = []
    return page.text(notebook, path).partition("<body>")[2]


@cache
def walks(game, language, *, with_pictures=False):
    """Each walk by its name."""
    tutor, found, made = Tutor(game, language), find_game(game), {}

    def visit(name, notebook, panel, **options):
        made[name] = Walk(
            f"{language}/{game}/{notebook}.ipynb", panel, with_pictures=with_pictures, **options
        )
        return made[name]

    first = manual_examples(found)[0].id
    _example(visit("example", "01-goal", tutor.example()))
    _manual(visit("manual", "examples", tutor.manual()))
    visit("sandbox", "01-goal", tutor.sandbox(first)).press("move-entry", stays=True)
    visit("gallery", "01-goal", tutor.gallery())
    for kind, exercise in _wordiest_exercises(found, language).items():
        lesson = exercise.table.lesson
        walk = visit(f"exercise {kind}", lesson, tutor.exercises(lesson))
        _exercise(walk, list(walk.tab.activity.exercises).index(exercise.id))
    _tutorial(visit("tutorial", "first-game", tutor.tutorial()))
    _practice(visit("practice", "practice", tutor.practice(seed=1)))
    _exam(visit("exam", "exam", tutor.exam(seed=1)))
    _quick_exam(visit("quick exam", "exam", tutor.exam(seed=1, quick=True)))
    _game(visit("game", "play", tutor.play()))
    if game == "kingsguard":
        _real_cards(visit("real cards", "play", tutor.play()))
    _referee(visit("referee", "referee", tutor.referee()))
    _referee(visit("referee on a phone", "referee", tutor.referee(), is_narrow=True))
    _host(visit("host", "ten-minutes", tutor.host()))
    _box(visit("box", "box", tutor.box()))
    _reference(visit("reference", "reference", tutor.reference()))
    made["dashboard"] = Walk("index.ipynb", dashboard(language), with_pictures=with_pictures)
    _dashboard(made["dashboard"], game)
    return {name: walk.recorded() for name, walk in made.items()}


def nim_walks(*, with_pictures=False):
    """The same for a small game, whose board is wide and low. Nim must be installed."""
    tutor, made = Tutor("nim", "en"), {}

    def visit(notebook, panel, name=None):
        walk = made[name or notebook] = Walk(f"en/nim/{notebook}.ipynb", panel, with_pictures=with_pictures)
        return walk

    _example(visit("01-taking", tutor.example("copying")))
    _exercise(visit("01-taking", tutor.exercises("01-taking"), "exercise"), 0)
    first = visit("first-game", tutor.tutorial())
    for place in ("2:3", "2:2", "1:1"):
        first.tap_board(place)
    _practice(visit("practice", tutor.practice(seed=1)))
    _exam(visit("exam", tutor.exam(seed=1)))
    game = visit("play", tutor.play())
    game.press("setup-start", shows=[".rt-board", '[data-control="undo"]'])
    game.tap_board()
    game.press("coach-suggest", stays=True, shows=[CAPTION, ONWARD])
    game.skip_to("coach-accept", "coach-suggest", most=12)
    game.press("review-open", shows=[CAPTION])
    visit("box", tutor.box())
    _reference(visit("reference", tutor.reference()))
    return {name: walk.recorded() for name, walk in made.items()}


def _wordiest_exercises(game, language):
    """Of each kind, the one with the most in its table."""
    by_length = sorted(all_exercises(game), key=lambda it: len(repr(it.table)))
    return {exercise.table.kind: exercise for exercise in by_length}


def _example(walk):
    for name in ("next", "next", "next", "back"):
        if walk.has(name) == name:
            walk.press(name, stays=True, shows=[CAPTION])


def _manual(walk):
    walk.press(
        [name for name in walk.tab.screen.controls if name.startswith("figure-step")][-1], shows=[CAPTION]
    )
    walk.press("next", stays=True, shows=[CAPTION])
    walk.press("sandbox-title", shows=[".rt-board"])


def _exercise(walk, index):
    if index >= len(walk.tab.activity.required):
        more = next(name for name in walk.tab.screen.controls if name.startswith("more-practice"))
        walk.press(more, shows=[".rt-heading"])
    tabs = [name for name in walk.tab.screen.controls if name.startswith("exercise-tab")]
    walk.press(tabs[index], stays=True, shows=[".rt-heading"])
    walk.press("hint", stays=True, shows=[CAPTION])
    if walk.has("undo"):
        walk.press("move-entry", stays=True, shows=['[data-control="typed-move"]'])
    else:
        _answer(walk, shows=[CAPTION, ONWARD])


def _answer(walk, shows=()):
    if walk.has("place-list"):
        walk.tap_board()
    elif walk.has("check-answer"):
        walk.press_action(1, stays=True)
    if walk.has("check-answer"):
        walk.press("check-answer", shows=shows)
    else:
        walk.press_action(shows=shows)


def _tutorial(walk):
    """The first steps, and then the win and the summary."""
    for _ in range(2):
        walk.press_action(shows=[CAPTION, ONWARD])
    walk.tab.send(Fragment("step-won"))
    walk.skip_to(most=0)
    while walk.has("next"):
        walk.press("next", shows=['[data-control="back"]'])


def _practice(walk):
    _answer(walk, shows=[CAPTION, ONWARD])
    walk.press("next-question", shows=[".rt-heading"])


def _exam(walk):
    while walk.tab.screen.diagram:
        _answer(walk)
    walk.steps[-1]["shows"] = [".rt-verdict"]
    walk.press("exam-review", shows=[".rt-heading"])


def _quick_exam(walk):
    while walk.tab.screen.diagram:
        if walk.has("quick-exam-give-up"):
            walk.press("quick-exam-give-up", shows=[CAPTION])
            walk.press("carry-on", shows=[".rt-heading"])
        else:
            _answer(walk)
    walk.steps[-1]["shows"] = [".rt-verdict"]
    walk.press("exam-review", shows=[".rt-heading"])


def _game(walk):
    walk.press("box-toggle")
    walk.press("setup-start", shows=[".rt-board", '[data-control="undo"]'])
    walk.tap_board()
    for _ in range(2):
        walk.press("coach-suggest", stays=True, shows=[CAPTION, ONWARD])
        walk.press("coach-accept", shows=[CAPTION])
        walk.skip_to("playback-skip", most=1)
    walk.skip_to("playback-skip", "coach-accept", "coach-suggest", most=12)
    walk.skip_to("playback-skip", most=1)
    for name in ("undo", "redo", "move-entry", "move-entry"):
        walk.press(name, stays=True)
    walk.press("history", "1", stays=True)
    walk.press("review-open", shows=[CAPTION])
    walk.press("game-delete", shows=['[data-control="game-keep"]'])
    walk.press("game-keep")
    walk.press("game-new", shows=['[data-control="setup-start"]'])
    walk.press("setup-start")
    walk.press("saved-games")


def _real_cards(walk):
    walk.press("real-start", shows=['[data-control="real-save"]'])
    walk.press("real-skip-all", shows=[".rt-board"])
    walk.press("move-ready")
    walk.press("real-no-more", shows=[CAPTION, '[data-control="real-empty"]'])
    walk.press("real-not-empty")
    for line in (2, 3, 7):
        walk.press("real-monster", shows=[CAPTION, '[data-control="real-line 7"]'])
        walk.press(f"real-line {line}")
    walk.press("real-save", shows=[".rt-board", '[data-control="real-wheel-monsters"]'])
    walk.press("real-wheel-monsters")
    walk.press("move-enemy")
    walk.press("playback-skip")
    walk.press("real-differ", shows=['[data-control="setup-return"]'])
    walk.press("real-new-monster")


def _referee(walk):
    for drawer in ("referee-details", "referee-start"):
        walk.press(drawer, stays=True, shows=[".rt-tray > :last-child"])
    walk.press_action(shows=[CAPTION, ONWARD])
    walk.press("referee-back")
    walk.press("question-end" if walk.has("question-end") else "ask-spawn", shows=[CAPTION])
    walk.press("referee-back")
    # It lies in a fold, which a walk can't open.
    walk.tab.use("maker-open")


def _host(walk):
    walk.press("next", stays=True, shows=["h2"])
    walk.skip_to("next", most=18)
    walk.press("back")


def _box(walk):
    for section in [name for name in walk.tab.screen.controls if name.startswith("box-section")]:
        walk.press(section, stays=True)
        walk.press("box-open", shows=[".rt-form > :first-child"])
        values = [name for name in walk.tab.screen.controls if re.fullmatch(r"\w+ [23]", name)]
        for name in values[:2]:
            walk.press(name, stays=True)
        walk.press("box-back")


def _reference(walk):
    walk.tab.typed = {"search": "move" if walk.tab.activity.language == "en" else "移動"}
    walk.press("search", "enter", stays=True)
    for figure in [each for each in figures(walk.tab.activity.view.game).values() if each.cues][-1:]:
        walk.tab.typed = {"search": passage(figure)}
        walk.press("search", "enter", stays=True)
        walk.press("next")


def _dashboard(walk, game):
    learners = [Learner(Name(1, name)).examined(game, 10, 12, 1) for name in ("Aki", "Maximiliana")]
    walk.press("group-add", tuple((f"{n}.txt", write_result(it).encode()) for n, it in enumerate(learners)))
    walk.press("group-row", list(walk.tab.screen.controls["group-row"].named_options())[1], stays=True)
    walk.press("question", "how do I win", stays=True)
    walk.press("learner-remove")
