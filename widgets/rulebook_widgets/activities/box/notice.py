"""The line that tells an owner when a lesson uses our version of something that they changed."""

from typing import Any

from rulebook_engine.core.corrections import corrected_in
from rulebook_engine.core.game import Edition
from rulebook_engine.core.scenario import Scenario
from rulebook_widgets.activities.activity import Activity
from rulebook_widgets.activities.box.store import BoxStore
from rulebook_widgets.activities.box.wording import exhibits, first_few
from rulebook_widgets.phrasebook import say
from rulebook_widgets.screens.tree import NOTHING, Node, tag


class BoxNotice:
    """The line under a lesson's heading that names the components which its owner has changed."""

    def __init__(self, activity: Activity, base: Edition[Any]) -> None:
        self.box = BoxStore(activity.storage, base)
        self._language = activity.language
        self._last: tuple[Scenario[Any], Edition[Any], Node] | None = None

    def about(self, scenario: Scenario[Any]) -> Node:
        box = self.box.contents(self.box.current).edition
        if box.components == box.game.standard.components:
            return NOTHING
        if not (self._last and self._last[0] is scenario and self._last[1] is box):
            self._last = scenario, box, self._line(scenario, box)
        return self._last[2]

    def _line(self, scenario: Scenario[Any], box: Edition[Any]) -> Node:
        if not (corrected := corrected_in(scenario, box)):
            return NOTHING
        known = exhibits(box, self._language) | exhibits(box.game.standard, self._language)
        names = [known[address].name for address in corrected if address in known]
        return tag("p", say("box-differs", names=first_few(names)), "rt-differs")
