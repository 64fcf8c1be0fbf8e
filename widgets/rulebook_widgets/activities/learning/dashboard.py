"""The dashboard: each game with its next step, three doors to all its pages, and whose progress this is."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

import attrs

from rulebook_engine import InputError
from rulebook_engine.core.files import decoding
from rulebook_engine.core.messages import LANGUAGES, Message
from rulebook_engine.core.schema import Verbatim
from rulebook_engine.teaching.progress.record import Progress
from rulebook_engine.teaching.progress.record_file import write_progress
from rulebook_widgets.activities.activity import Bookmarked
from rulebook_widgets.activities.learning.game_night import GameNight, GroupResults
from rulebook_widgets.activities.learning.importing import Import
from rulebook_widgets.activities.learning.mastery import mastery_chart
from rulebook_widgets.activities.learning.older_formats import EARLIER_EXAMS, with_earlier_exams
from rulebook_widgets.activities.learning.overview import Overview
from rulebook_widgets.activities.learning.question_form import QuestionForm
from rulebook_widgets.activities.learning.saved import SavedProgress
from rulebook_widgets.game_faults import left_out
from rulebook_widgets.offered import faulty_ids, offered_games
from rulebook_widgets.phrasebook import say
from rulebook_widgets.screens.controls import Action, Menu, TextField, Upload
from rulebook_widgets.screens.pieces import live, notice
from rulebook_widgets.screens.screen import Fold, Part, Screen, Section, buttons, menus
from rulebook_widgets.screens.tree import NOTHING, Node, group, tag

# The pages that each door's line speaks of. Small games may lack them.
_PROMISED = {
    "door-learn-about": ["exam"],
    "door-learn-about-static": ["examples"],
    "door-table-about": ["ten-minutes", "referee"],
    "door-table-about-static": ["ten-minutes"],
    "door-look-up-about": ["aid"],
}


class _Confirmation(NamedTuple):
    """A question before something that can't be undone, and what a yes does."""

    question: Message
    yes: Message
    run: Callable[[], None]


@attrs.frozen
class DashboardBookmark:
    """What is in the question form, and the results that were gathered for a game night."""

    question: Verbatim
    asked_game: Verbatim | None = attrs.field(default=None, metadata={"key": "asked-game"})
    group: GroupResults = attrs.Factory(GroupResults)


def _door(
    name: str,
    parts: list[Part],
    games: Sequence[Overview],
    *,
    is_in_use: bool = False,
    has_engine: bool = True,
) -> Fold:
    key = f"door-{name}-about" if has_engine else f"door-{name}-about-static"
    is_all_there = all(any(game.links([page]) for game in games) for page in _PROMISED[key])
    about = say(key if is_all_there else f"door-{name}-about-small")
    summary = tag("h2", say(f"door-{name}")) + tag("span", about, "rt-aside")
    return Fold(f"rt-door rt-door-{name}", parts, name, summary, is_in_use)


def _by_game(overviews: Sequence[Overview], content: Callable[[Overview], Node]) -> Node:
    """A column for each game that has such content, under its title."""
    columns = [
        tag("section", [tag("h3", each.game.title), found]) for each in overviews if (found := content(each))
    ]
    return tag("div", columns, "rt-games") if columns else NOTHING


class Dashboard(Bookmarked[DashboardBookmark]):
    """The home page. `folder` leads from its notebook to the folder of its language."""

    bookmark_type = DashboardBookmark
    has_board = False
    reads_without_engine = True

    def __init__(self, language: str, folder: str) -> None:
        super().__init__("dashboard", language)
        self.saved = SavedProgress(self)
        games, self._faulty = offered_games(), faulty_ids()
        self._overviews = [Overview(game, language, folder) for game in games]
        self._folder = folder
        self._question_form = QuestionForm(games, language, folder)
        self._game_night = GameNight(self, self.saved, games, folder)
        self._typed_name = ""
        self._told: Message | None = None
        # What waits for the learner's answer, in place of the usual controls.
        self._asking: Import | _Confirmation | None = None

    @classmethod
    def of(cls, language: str) -> Dashboard:
        """The dashboard for that language's `index.ipynb`."""
        # The first language's lies beside the languages' folders, and the others' inside their own.
        return cls(language, f"{language}/" if language == LANGUAGES[0] else "")

    def follow_storage(self) -> None:
        before = self.saved.progress.learner_id, self.saved.learner.name
        self.saved.read()
        # A notice is about whoever was learning then, and another tab may have changed that.
        if before != (self.saved.progress.learner_id, self.saved.learner.name):
            self._told = None

    def bookmark(self) -> DashboardBookmark:
        form = self._question_form
        return DashboardBookmark(form.question, form.chosen, self._game_night.group)

    def restore(self, bookmark: DashboardBookmark) -> None:
        self._question_form.question, self._question_form.chosen = bookmark.question, bookmark.asked_game
        self._game_night.group = bookmark.group

    def draw(self) -> Screen:
        learner, today = self.saved.learner, self.saved.now.day
        charts = _by_game(self._overviews, lambda each: mastery_chart(each.game, learner, today, each.folder))
        mastery = Fold("rt-drawer", [charts], "mastery", tag("h2", say("mastery-heading")))
        about = tag("p", say("progress-where"), "rt-aside", id="learners")
        told = live(notice(self._told, "rt-good") if self._told else "")
        progress = [about, *(self._question() or self._controls()), told]
        drawers = [
            *([mastery] if charts else []),
            Fold("rt-drawer", progress, "progress", tag("h2", say("progress-heading"))),
            self._game_night.draw(),
        ]
        return Screen(
            above=[
                self.saved.notices() + self._greeting(),
                *self._games(self._overviews),
                self._doors(self._overviews, [self._question_form.draw(learner)]),
                self.saved.reminder_to_export(),
                Section("rt-drawers", drawers),
            ],
            style="rt-dashboard",
            subject=(self.saved.progress.learner_id, self._asking),
        )

    def pages(self) -> Iterator[Screen]:
        games = [
            Overview(each.game, self.language, self._folder, has_engine=False) for each in self._overviews
        ]
        yield Screen(
            above=[*self._games(games), self._doors(games, [], has_engine=False)], style="rt-dashboard"
        )

    def _greeting(self) -> Node:
        learner = self.saved.learner
        if not (learner.name.value and (learner.lesson.value or learner.reviews)):
            return NOTHING
        return tag("div", say("welcome-named", name=learner.name.value), "rt-greeting")

    def _games(self, overviews: Sequence[Overview]) -> list[Node]:
        """The games' cards, and then a teacher's lessons."""
        learner, today = self.saved.learner, self.saved.now.day
        cards = group(overview.card(learner, today) for overview in overviews)
        own = group(overview.own_lessons(learner) for overview in overviews)
        faults = [notice(left_out(game), "rt-warning") for game in self._faulty]
        return [*(tag("div", each, "rt-games") for each in (cards, own) if each), *faults]

    def _doors(
        self, overviews: Sequence[Overview], asking: list[Part], *, has_engine: bool = True
    ) -> Section:
        learning = _by_game(overviews, lambda each: each.learning(self.saved.learner))
        playing = _by_game(overviews, lambda each: each.links(["ten-minutes", "play", "referee", "box"]))
        looking = _by_game(overviews, lambda each: each.links(["reference", "aid", "glossary"]))
        doors = [
            _door("learn", [learning], overviews, has_engine=has_engine),
            _door("table", [playing], overviews, has_engine=has_engine),
            _door("look-up", [*asking, looking], overviews, is_in_use=bool(self._question_form.question)),
        ]
        return Section("rt-doors", [door for door in doors if any(door.parts)])

    def _controls(self) -> list[Part]:
        saved, progress = self.saved, self.saved.progress
        names = [(saved.name_of(known), key) for key, known in progress.everyone.items()]
        name = saved.name_of(saved.learner)
        removal = _Confirmation(
            say("learner-remove-question", name=name),
            say("learner-remove-really", name=name),
            partial(self._remove, progress.learner_id, name),
        )
        naming = [
            Action(say("learner-add"), partial(self._name_learner, Progress.adding)),
            Action(say("learner-rename"), partial(self._name_learner, Progress.renaming)),
            Action(say("learner-remove"), partial(self._ask, removal)),
        ]
        who: list[Part] = [
            menus([Menu("learner", say("learner-menu"), names, progress.learner_id, self._switch)]),
            TextField("name", say("learner-name"), self._typed_name, self._type_name),
            buttons(naming),
        ]
        files = [Action(say("progress-export"), self._export)]
        return [
            Section("rt-learners", who),
            buttons([*files, Upload(say("progress-import"), self._read_file)]),
        ]

    def _question(self) -> list[Part]:
        asking, drop = self._asking, partial(self._ask, None)
        if isinstance(asking, Import):
            answers = [
                Action(say("import-confirm"), partial(self._add_file, asking), "primary"),
                Action(say("cancel"), drop),
            ]
            return [notice(say("import-whose")), *asking.parts(), buttons(answers)]
        if asking:
            yes = Action(asking.yes, partial(self._confirm, asking), is_final=True)
            question = notice(asking.question, "rt-warning")
            return [question, buttons([Action(say("keep-it"), drop, "primary"), yes])]
        return []

    def _ask(self, question: Import | _Confirmation | None) -> None:
        self._asking, self._told = question, None

    def _confirm(self, confirmation: _Confirmation) -> None:
        self._ask(None)
        confirmation.run()

    def _type_name(self, name: str) -> None:
        self._typed_name = name

    def _switch(self, learner_id: str) -> None:
        self._told = None
        self.saved.save(self.saved.progress.switched(learner_id, self.saved.now.at))

    def _name_learner(self, change: Callable[[Progress, str, int], Progress]) -> None:
        self._told = None
        self.saved.save(change(self.saved.progress, self._typed_name, self.saved.now.at))
        self._typed_name, self._told = "", say("learner-now", name=self.saved.learner.name.value)

    def _remove(self, learner_id: str, name: str) -> None:
        self.saved.save(self.saved.progress.removing(learner_id))
        self._told = say("learner-removed", name=name)

    def _export(self) -> None:
        self.storage.fetch(EARLIER_EXAMS)
        self.saved.fetch_everyone()
        progress = with_earlier_exams(self.saved.progress, self.storage)
        self.download(f"rulebook-tutor-progress-{self.now().date()}.json", write_progress(progress))

    def _read_file(self, content: bytes) -> None:
        self._told = None
        try:
            with decoding(content) as (text, warnings):
                self._ask(Import(self.saved, text))
            self.warn(warnings)
        except InputError as error:
            raise InputError(say("progress-not-imported", problem=error.message)) from None

    def _add_file(self, file: Import) -> None:
        self.saved.fetch_everyone()
        self.saved.save(file.result())
        self._asking, self._told = None, say("progress-imported")
