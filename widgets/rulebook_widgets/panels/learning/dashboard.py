"""The dashboard: where to go next, how far each game has come, and whose progress this is."""

from __future__ import annotations

from collections.abc import Callable
from datetime import date
from functools import partial

from ipywidgets import Text
from markupsafe import Markup

from rulebook_engine import InputError
from rulebook_engine.core.game import find_game, game_ids
from rulebook_engine.core.messages import Message
from rulebook_engine.teaching.progress import Progress, now
from rulebook_engine.teaching.progress_file import write_progress
from rulebook_widgets.markup import notice, tag
from rulebook_widgets.panels.controls import Action, Buttons, Menus, upload_button
from rulebook_widgets.panels.learning.overview import Overview
from rulebook_widgets.panels.learning.saved import SavedProgress
from rulebook_widgets.panels.panel import Panel
from rulebook_widgets.view import Field
from rulebook_widgets.words import say


class DashboardPanel(Panel):
    """`folder` leads from the dashboard's notebook to the folder of its language."""

    def __init__(self, language: str, folder: str) -> None:
        super().__init__(language, "dashboard")
        self.add_class("rt-dashboard")
        self._overviews = [Overview(find_game(name), language, folder) for name in game_ids()]
        self.saved = SavedProgress(self, self._show)
        self._welcome = self.html()
        self._games = self.html()
        self._learners = Menus(self, self._switch)
        self._name = self.make(Text, "rt-field", description=self.words(say("learner-name")))
        self._naming = Buttons(self)
        self._naming.show(
            [Action(say("learner-add"), self._add), Action(say("learner-rename"), self._rename)]
        )
        self._files = Buttons(self)
        self._upload = upload_button(self, say("progress-import"), self._import)
        self._told = self.html("rt-live")
        self._discarding = False
        self._show()
        about = tag("h2", self.words(say("progress-heading"))) + tag(
            "p", self.words(say("progress-where")), "rt-aside"
        )
        who = self.box("rt-learners", children=(self._learners.widget, self._name, self._naming.widget))
        record = self.box(
            "rt-stack", "rt-card", children=(self.html(value=about), who, self._files.widget, self._told)
        )
        self.arrange(*self.saved.widgets, self._welcome, self._games, record)

    def transcript(self) -> str:
        return "\n".join(self.words(overview.game.title) for overview in self._overviews)

    def _show(self) -> None:
        progress, moment = self.saved.progress, now()
        learner = progress.learner
        self._welcome.value = Markup("").join(overview.continuing(learner) for overview in self._overviews)
        cards = [overview.card(learner, moment) for overview in self._overviews]
        shortcuts = tag("div", (overview.shortcut() for overview in self._overviews), "rt-links rt-shortcuts")
        self._games.value = shortcuts + tag("div", cards, "rt-games")
        names = [(known.name.value or say("learner-guest"), key) for key, known in progress.learners.items()]
        self._learners.show([Field("learner", say("learner-menu"), names, progress.current.value)])
        self._files.show([Action(say("progress-export"), self._export), *self._salvage()], self._upload)

    def _salvage(self) -> list[Action]:
        if not self.saved.unreadable:
            return []
        download = partial(self.download, "rulebook-tutor-unreadable.txt", self.saved.unreadable_text())
        label = say("unreadable-discard-sure") if self._discarding else say("unreadable-discard")
        return [Action(say("unreadable-download"), download), Action(label, self._discard)]

    def _discard(self) -> None:
        self._discarding = not self._discarding
        if self._discarding:
            self._show()
        else:
            self.saved.discard_unreadable()

    def _tell(self, message: Message, look: str = "rt-good") -> None:
        self._told.value = notice(self.words(message), look)

    def _switch(self, _: str, learner_id: str) -> None:
        self._told.value = ""
        self.saved.save(self.saved.progress.switched(learner_id, now()))

    def _add(self) -> None:
        self._name_learner(self.saved.progress.adding)

    def _rename(self) -> None:
        self._name_learner(self.saved.progress.renaming)

    def _name_learner(self, change: Callable[[str, int], Progress]) -> None:
        self._told.value = ""
        self.saved.save(change(self._name.value, now()))
        self._name.value = ""
        self._tell(say("learner-now", name=self.saved.learner.name.value))

    def _export(self) -> None:
        self.download(f"rulebook-tutor-progress-{date.today()}.json", write_progress(self.saved.progress))

    def _import(self, content: bytes) -> None:
        try:
            self.saved.add_file(content)
        except InputError as error:
            self._tell(say("progress-not-imported", problem=error.message), "rt-problem")
        else:
            self._tell(say("progress-imported"))
