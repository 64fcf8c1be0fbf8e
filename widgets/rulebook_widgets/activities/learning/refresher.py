"""Rules that were missed twice running, taught again with a question that is worked out."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from rulebook_engine.teaching.practice.session import Refresher
from rulebook_widgets.activities.learning.bookmarks import RoundBookmark
from rulebook_widgets.activities.learning.outcomes import Solution
from rulebook_widgets.activities.learning.wording import prompt, rule_links, rule_list, situation, verdict
from rulebook_widgets.phrasebook import say
from rulebook_widgets.screens.controls import Action
from rulebook_widgets.screens.pieces import notice
from rulebook_widgets.screens.screen import Screen, buttons
from rulebook_widgets.screens.tree import tag
from rulebook_widgets.view import View


class RefresherRound:
    """A refresher on the screen: its rules, and the question that is worked out."""

    def __init__(self, view: View[Any], refresher: Refresher[Any]) -> None:
        why = tag("strong", say("refresher", count=len(refresher.rules)))
        self._lesson = notice(why + rule_list(view.game, refresher.rules), "rt-warning")
        self._solution: Solution | None = None
        if example := refresher.example:
            title = tag("strong", say("worked-example"))
            links = rule_links(view.game, refresher.rules)
            self._heading = title + " " + links + situation(example)
            caption = tag("div", prompt(example), "rt-aside")
            caption += verdict(say("answer-is", answer=example.marked_label(example.answer)))
            self._solution = Solution.worked(view, example, caption, example.answer)

    @property
    def bookmark(self) -> RoundBookmark:
        return RoundBookmark(viewing=self._solution.viewing if self._solution else None)

    def restore(self, bookmark: RoundBookmark) -> None:
        if self._solution and bookmark.viewing:
            self._solution.restore(bookmark.viewing)

    def draw(self, onward: Sequence[Action]) -> Screen:
        if self._solution is None:
            return Screen(above=[self._lesson, buttons(onward)])
        return replace(self._solution.draw(onward), above=[self._lesson], heading=self._heading)
