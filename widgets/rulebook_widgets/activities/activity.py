"""The base class of activities. Each input from the browser is answered with the whole new screen."""

from __future__ import annotations

import logging
import sys
from abc import ABC, abstractmethod
from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from datetime import UTC, datetime, timedelta, timezone
from functools import partial
from typing import Generic, NamedTuple, TypeVar

from rulebook_engine import InputError
from rulebook_engine.core.errors import in_file
from rulebook_engine.core.messages import Message
from rulebook_engine.core.schema import structure
from rulebook_widgets.activities.inputs import Click, File, Files, Fragment, Input, Press, Report
from rulebook_widgets.activities.storage import Storage, UnreportedError
from rulebook_widgets.activities.stored_values import BOOKMARK, Stored, Unreadable, parsed
from rulebook_widgets.lesson_files import way_to_pages
from rulebook_widgets.phrasebook import say
from rulebook_widgets.screens.controls import Action, Control, FileDrop, Menu, Slider, TextField, Upload
from rulebook_widgets.screens.pieces import live, notice
from rulebook_widgets.screens.screen import Download, Problem, Screen, buttons
from rulebook_widgets.screens.text import transcript

B = TypeVar("B")

# How far a hurried learner on a slow link can run ahead of the screen.
_SCREENS_KEPT = 32

logger = logging.getLogger("rulebook_tutor")
# A kernel sends sys.stderr to the page, where output from a handler is dropped.
logger.addHandler(logging.StreamHandler(sys.__stderr__))


class NoLongerFitsError(Exception):
    """A stored value of the right type names something that an update has taken away."""


class Visit(NamedTuple):
    """A screen on a learner's way through an activity, with the presses and answers that it takes."""

    screen: Screen
    presses: int = 1
    questions: int = 0


def paged(screens: Iterable[Screen]) -> Iterator[Visit]:
    """Screens that are read in turn, with one press between each two."""
    *earlier, last = screens
    yield from map(Visit, earlier)
    yield Visit(last, presses=0)


class Activity(ABC):
    """One thing that a learner does. It shows its state in `draw`, and only its controls change that state.

    `key` names the activity in any language, so that a tab finds its bookmark again. It starts with `GAME/`
    if the activity is about one game.
    """

    has_board = True
    # Whether its `pages` are worth reading on a site that has no rules engine.
    reads_without_engine = False
    # The key of the activity that a release had on the same page, whose bookmark `upgrade` reads.
    former_key: str | None = None

    def __init__(self, key: str, language: str) -> None:
        self.key = key
        self.language = language
        # Links to a game's pages are bare names, but a teacher's notebook may lie in another folder.
        self.way_to_pages = way_to_pages(key.partition("/")[0], language) if "/" in key else ""
        self.storage = Storage()
        # None until a browser has reported; before then nothing is known of what it has stored.
        self.browser: Report | None = None
        self.has_arrived = False
        self._shown: dict[int, Screen] = {}
        self._problems: list[Problem] = []
        self._download: Download | None = None
        self._in_use = ""
        self._scrolls_to_top = False
        # The unreadable texts, by key, that the learner is being asked about discarding.
        self._doomed: dict[str, str] = {}
        # The inputs that wait for the browser's next report. None stands for one that has only to be drawn.
        self._held: list[Input | None] = []
        self._next_number = 1

    @abstractmethod
    def draw(self) -> Screen:
        """The screen for the present state. It must change nothing."""

    def pages(self) -> Iterator[Screen]:
        """The screens to show someone who can't press anything: in a transcript, or on the static site."""
        yield self.draw()

    def transcript(self) -> str:
        """What it teaches, as text."""
        return transcript(self.pages(), self.language)

    def main_path(self) -> Iterator[Visit]:
        """The way through for a learner who makes no mistake and opens nothing optional."""
        return paged(self.pages())

    def follow_storage(self) -> None:  # noqa: B027
        """Take up what the browser has stored, which another tab may have changed in any way."""

    def arrive(self) -> None:  # noqa: B027
        """Called once, when the browser's storage has first been read and any bookmark restored."""

    def show_fragment(self, fragment: str) -> bool:
        """Show what the page's address names after its `#`, and say whether it names anything here."""
        return False

    def now(self) -> datetime:
        """The time in the browser's zone."""
        minutes = self.browser.minutes_east_of_utc if self.browser else 0
        return datetime.now(UTC).astimezone(timezone(timedelta(minutes=minutes)))

    def download(self, name: str, text: str, *, shares: bool = False) -> None:
        self._download = Download(name, text, shares)

    def scroll_to_top(self) -> None:
        """Have the browser scroll to the top of the next screen."""
        self._scrolls_to_top = True

    def warn(self, warnings: Iterable[Message]) -> None:
        """Tell what is odd about a file that opened, beside the control that is being used."""
        self._problems += [Problem(warning, self._in_use, "warning") for warning in warnings]

    @property
    def screen(self) -> Screen:
        """The latest screen."""
        if not self._shown:
            self._shown[0] = self.draw()
        return self._shown[next(reversed(self._shown))]

    def screen_numbered(self, number: int) -> Screen | None:
        return self._shown.get(number)

    @property
    def awaits_report(self) -> bool:
        """Whether there will be no new screen until the browser has reported `storage.wanted`."""
        return bool(self._held)

    def handle(self, given: Input | None = None, stored: Collection[int] = ()) -> Screen:
        """Take an input, or none, and give the latest screen. `stored` confirms writes by their numbers."""
        self.storage.confirm(stored)
        if isinstance(given, Report):
            self._held = [given, *(each for each in self._held if each and not isinstance(each, Report))]
        else:
            self._held.append(given)
        with suppress(UnreportedError):
            while self._held:
                self._answer_first_held()
            self._download, self._scrolls_to_top = None, False
            self._shown.pop(self._next_number - _SCREENS_KEPT - 1, None)
            self._next_number += 1
            self.storage.forget_unwanted()
        return self.screen

    def _answer_first_held(self) -> None:
        drawn, given = self.screen, self._held[0]
        self._in_use = given.control if isinstance(given, Press) else ""
        with self._reporting():
            self._take(given)
        self._held[0] = None
        self.storage.begin_screen()
        with self._reporting():
            drawn = replace(self._draw_with_way_out(), bookmark=self._write_bookmark())
        problems = list(self._problems)
        if self.browser and self.browser.storage_problem:
            problems.append(Problem(say(f"storage-{self.browser.storage_problem}")))
        self._shown[self._next_number] = replace(
            drawn,
            number=self._next_number,
            problems=problems,
            writes=self.storage.writes,
            download=self._download,
            scrolls_into_view=self._scrolls_to_top,
        )
        del self._held[0]

    def _draw_with_way_out(self) -> Screen:
        """The screen, under a warning and the ways out if a stored value can't be read."""
        screen = self.draw()
        if not (slots := self.storage.unreadable):
            return screen
        reasons = sorted({slot.problem for slot in slots if slot.problem})
        told = [live(notice(say(f"stored-value-{why}"), "rt-warning")) for why in reasons]
        texts = {slot.key: slot.text or "" for slot in slots}
        if texts == self._doomed:
            actions = [
                Action(say("stored-value-keep"), partial(self._doom, {}), "primary"),
                Action(say("stored-value-discard-really"), self._discard_unreadable, is_final=True),
            ]
        else:
            download = partial(self.download, "rulebook-tutor-unreadable.txt", "\n".join(texts.values()))
            actions = [
                Action(say("stored-value-download"), download),
                Action(say("stored-value-discard"), partial(self._doom, texts)),
            ]
        return replace(screen, above=[*told, buttons(actions), *screen.above])

    def _doom(self, texts: dict[str, str]) -> None:
        self._doomed = texts

    def _discard_unreadable(self) -> None:
        for slot in self.storage.unreadable:
            slot.discard()
        self._doomed = {}

    def _write_bookmark(self) -> str | None:
        return None

    def _read_bookmark(self, text: str) -> None:  # noqa: B027
        """Go back to a stored bookmark, if this is an activity that has one."""

    @contextmanager
    def if_it_still_fits(self) -> Iterator[None]:
        """Give up on a bookmark that no longer fits. Any other error is a fault of ours, and is shown."""
        try:
            yield
        except (InputError, NoLongerFitsError):
            logger.warning("The bookmark in %s no longer fits it", self.key)

    @contextmanager
    def _reporting(self) -> Iterator[None]:
        """Show any error on the screen, because Jupyter hides errors in a widget's handler."""
        try:
            yield
        except UnreportedError:
            raise
        except InputError as error:
            self._problems = [Problem(error.message, self._in_use)]
        except Exception:
            logger.exception("%s could not handle an input", self.key)
            self._problems = [Problem(say("fault"), kind="fault")]

    def _take(self, given: Input | None) -> None:
        match given:
            case Report():
                self._take_report(given)
            case Press():
                self._take_press(given)
            case Click() if (diagram := self.screen.diagram) and self._is_still_meant(given.screen):
                self._problems = []
                if given.dragged_from and diagram.on_drag:
                    diagram.on_drag(given.dragged_from, given.place)
                elif diagram.on_place and given.place in diagram.places:
                    diagram.on_place(given.place)
            case Fragment() if self.show_fragment(given.text):
                self.scroll_to_top()

    def _take_report(self, report: Report) -> None:
        self.browser = report
        self.storage.read(report)
        with self._reporting():
            self.follow_storage()
        # A kernel that has outlived its page, as in JupyterLab, needs no bookmark.
        if not self.has_arrived:
            self.has_arrived = True
            try:
                if report.bookmark:
                    with self._reporting():
                        self._read_bookmark(report.bookmark)
                self.arrive()
            except UnreportedError:
                self.has_arrived = False
                raise

    def _take_press(self, press: Press) -> None:
        controls = self.screen.controls
        control = controls.get(press.control)
        repeats = isinstance(control, Slider) or (isinstance(control, Action) and control.repeats)
        if control is None or not self._is_still_meant(press.screen, repeats=repeats):
            return
        self._problems = []
        for name, text in press.typed.items():
            if isinstance(field := controls.get(name), TextField) and text != field.text:
                field.change(text)
        _use(control, press.value)

    def _is_still_meant(self, number: int, *, repeats: bool = False) -> bool:
        """Whether an input made on an older screen still means the same on the current one."""
        then, now = self._shown.get(number), self.screen
        return then is not None and then.subject == now.subject and (repeats or then.moment == now.moment)


class Bookmarked(Activity, Generic[B]):
    """An activity that a tab carries on with after a reload, or in the other language.

    Its bookmark is a value of `bookmark_type`. This class stores it, and checks it against that type.
    """

    bookmark_type: type[B]
    # A bookmark that can't be read, which stays in the tab until the learner does something here.
    _unreadable_bookmark: str | None = None

    @abstractmethod
    def bookmark(self) -> B | None:
        """Where the tab is now, or None if there is nothing to come back to."""

    @abstractmethod
    def restore(self, bookmark: B) -> None:
        """Go back there. `NoLongerFitsError` or `InputError` gives up on the rest of it."""

    def upgrade(self, stored: Stored) -> B | None:
        """The bookmark, if it is stored in an earlier release's shape."""
        return None

    def _write_bookmark(self) -> str | None:
        bookmark = self.bookmark()
        return self._unreadable_bookmark or (None if bookmark is None else BOOKMARK.write(bookmark))

    def _read_bookmark(self, text: str) -> None:
        if isinstance(stored := parsed(BOOKMARK.open, text), Unreadable):
            logger.warning("The bookmark in %s is %s", self.key, stored)
            self._unreadable_bookmark = text
            return
        with self.if_it_still_fits():
            older = self.upgrade(stored)
            self.restore(structure(stored.content, self.bookmark_type) if older is None else older)

    def _take(self, given: Input | None) -> None:
        if isinstance(given, Press | Click):
            self._unreadable_bookmark = None
        super()._take(given)


def _use(control: Control, value: str | File | Files | None) -> None:
    match control, value:
        case Action(), _:
            control.run()
        case Upload(), File(name, content):
            with in_file(name):
                control.load(content)
        case FileDrop(), tuple() if not isinstance(value, File):
            control.load(value)
        case Menu(), str() if value in control.named_options():
            control.choose(control.named_options()[value][1])
        case Slider(), str():
            control.slide(int(value))
        case TextField(), "enter" if control.enter:
            control.enter()
        case TextField(), None if control.prepare:
            control.prepare()
