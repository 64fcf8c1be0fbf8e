"""A tutorial: a rigged game in which the learner makes every move, one instruction at a time."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import Any

import attrs

from rulebook_engine import Refusal
from rulebook_engine.core.messages import Message
from rulebook_engine.core.schema import MoveText, Verbatim
from rulebook_engine.teaching.progress.learner import Learner
from rulebook_engine.teaching.progress.memory import Now
from rulebook_engine.teaching.tutorials import CLOSING, Tutorial
from rulebook_widgets.activities.activity import Bookmarked, NoLongerFitsError, Visit
from rulebook_widgets.activities.inputs import Click, Press
from rulebook_widgets.activities.learning.saved import SavedProgress
from rulebook_widgets.activities.learning.tutorial_step import StepOnBoard
from rulebook_widgets.lessons import lessons
from rulebook_widgets.pages import has_page
from rulebook_widgets.phrasebook import say
from rulebook_widgets.screens.controls import Action
from rulebook_widgets.screens.pieces import live
from rulebook_widgets.screens.screen import Screen, Section, buttons
from rulebook_widgets.screens.tree import Link, Node, PerLanguage, group, tag
from rulebook_widgets.view import View

_STYLE = "rt-full rt-under-header rt-tutorial"
_CONFETTI = 14
_ANYONE = Verbatim("")


@attrs.frozen
class TutorialBookmark:
    """A step, with the moves made in it and the touches made toward the next one.

    The learner has played every step from `since` up to it. With no `learner`, it is anyone's.
    """

    step: str
    since: str
    moves: tuple[MoveText, ...] = ()
    touches: int = 0
    hints: int = 0
    learner: Verbatim = _ANYONE


class GuidedGame(Bookmarked[TutorialBookmark]):
    """A tutorial's steps in order, and then a choice of what to do next."""

    bookmark_type = TutorialBookmark

    def __init__(self, view: View[Any], tutorial: Tutorial[Any], language: str) -> None:
        super().__init__(f"{view.game.id}/tutorial/{tutorial.id}", language)
        self.view, self.tutorial = view, tutorial
        self.saved = SavedProgress(self)
        self._ids = [*(step.id for step in tutorial.steps), CLOSING]
        self._learner = ""
        self._jump(0)

    def follow_storage(self) -> None:
        self.saved.read()
        if self._learner != self.saved.progress.learner_id:
            self._learner = self.saved.progress.learner_id
            reached = self.saved.learner.bookmark(self.view.game.id, self.tutorial.id)
            self._jump(self._ids.index(reached) if reached in self._ids[:-1] else 0)

    def bookmark(self) -> TutorialBookmark:
        ids, board = self._ids, self._board
        bookmark = TutorialBookmark(ids[self._index], ids[self._since], learner=Verbatim(self._learner))
        if not board:
            return bookmark
        selections = [touch.intent.selection for touch in board.touches(afresh=True)[:-1]]
        chosen = board.moves.selection
        return attrs.evolve(
            bookmark,
            moves=tuple(MoveText(board.match.rules.write_move(move)) for move in board.made),
            touches=selections.index(chosen) + 1 if chosen in selections else 0,
            hints=board.hints,
        )

    def restore(self, bookmark: TutorialBookmark) -> None:
        if bookmark.learner not in (_ANYONE, self._learner):
            return
        if not {bookmark.step, bookmark.since} <= set(self._ids):
            raise NoLongerFitsError
        self._since = self._ids.index(bookmark.since)
        self._go(self._ids.index(bookmark.step))
        if board := self._board:
            try:
                _restore_step(board, bookmark)
            except NoLongerFitsError:
                self._open(self._index)
                raise

    def show_fragment(self, fragment: str) -> bool:
        named = [f"step-{each}" for each in self._ids]
        if fragment in named:
            self._jump(named.index(fragment))
        return fragment in named

    def draw(self) -> Screen:
        index, steps = self._index, self.tutorial.steps
        back = Action(say("back"), partial(self._go, max(0, index - 1)), "plain" if index else "quiet", "b")
        counted = say("step-count", step=index + 1, steps=len(self._ids))
        bar = tag("progress", value=index, max=len(steps), aria_label=counted)
        if self._board:
            screen = replace(self._board.draw(back), heading=bar)
            if index == self.tutorial.last_played + 1:
                screen = replace(screen, caption=self._celebration() + screen.caption)
            return replace(screen, style=_STYLE, subject=(self._learner, index))
        if index < len(steps):
            content = _listed(self.tutorial.words(steps[index].id))
            onward = Action(say("next"), self._advance, "primary", "n")
        else:
            content, onward = self._ways_on(), Action(say("tutorial-again"), partial(self._go, 0))
        sheet = Section("rt-sheet", [bar, live(content), buttons([back, onward])])
        return Screen(above=[sheet], style=_STYLE, subject=(self._learner, index))

    def script(self) -> Iterator[tuple[Screen, Press | Click | None]]:
        """Each screen of a play without mistakes, with the input that leads on. Nothing is stored."""
        fresh = GuidedGame(self.view, self.tutorial, self.language)
        screen = fresh.handle()
        while fresh._index < len(self.tutorial.steps):
            place, button = fresh._board.touches()[0][:2] if fresh._board else ("", "next")
            given = Click(screen.number, place) if place else Press(screen.number, button)
            yield screen, given
            before, screen = screen, fresh.handle(given)
            assert screen.bookmark != before.bookmark, f"{given} leads nowhere"
        yield screen, None

    def pages(self) -> Iterator[Screen]:
        """Each step as it begins."""
        fresh = GuidedGame(self.view, self.tutorial, self.language)
        for index in range(len(self._ids)):
            fresh._open(index)
            yield fresh.draw()

    def main_path(self) -> Iterator[Visit]:
        """The script. A step in which the learner must work out what to do counts as a question."""
        unasked = {("", index) for index, step in enumerate(self.tutorial.steps) if step.help != "told"}
        for screen, given in self.script():
            yield Visit(screen, presses=int(given is not None), questions=int(screen.subject in unasked))
            unasked -= {screen.subject}

    def _celebration(self) -> Node:
        assert self._board
        is_won = self.tutorial.is_won(self._board.match.position)
        confetti = (tag("i", style=f"--rt-nth: {number}") for number in range(_CONFETTI))
        cheer = tag("strong", say("tutorial-won" if is_won else "tutorial-played"))
        return tag("div", [cheer, tag("span", confetti, "rt-confetti", aria_hidden=True)], "rt-cheer")

    def _ways_on(self) -> Node:
        game, language = self.view.game, self.language
        ways = {page: page for page in ("exam", "play") if has_page(game, page, language)}
        if course := lessons(game.id, language):
            ways["lessons"] = course[0].name
        links = (
            Link(
                f"{self.way_to_pages}{page}.ipynb",
                group([tag("strong", say(f"tutorial-to-{way}")), " ", say(f"tutorial-to-{way}-note")]),
                "rt-way-on",
            )
            for way, page in ways.items()
        )
        return tag("h2", say("tutorial-what-next")) + tag("ul", (tag("li", it) for it in links), "rt-ways-on")

    def _open(self, index: int) -> None:
        self._index = index
        has_board = index < len(self.tutorial.steps) and self.tutorial.steps[index].board
        self._board = StepOnBoard(self.view, self.tutorial, index, self._advance) if has_board else None

    def _jump(self, index: int) -> None:
        self._since = index
        self._open(index)

    def _advance(self) -> None:
        self._go(self._index + 1)

    def _go(self, index: int) -> None:
        self._since = min(self._since, index)
        self._open(index)
        if self.browser and (index or self.saved.learner.bookmark(self.view.game.id, self.tutorial.id)):
            self.saved.record(self._credit)

    def _credit(self, learner: Learner, now: Now) -> Learner:
        game, tutorial = self.view.game.id, self.tutorial
        played = tutorial.steps[self._since : self._index]
        new = {rule for step in played for rule in step.rules if not learner.has_met(game, rule)}
        learner = learner.reviewing(game, sorted(new), "helped", now)
        if self._since <= tutorial.last_played < self._index:
            learner = learner.finishing(game, tutorial.id, now.at)
        return learner.at_step(game, tutorial.id, self._ids[self._index], now.at)


def _restore_step(board: StepOnBoard, bookmark: TutorialBookmark) -> None:
    match = board.match
    for move in [match.rules.read_move(text) for text in bookmark.moves]:
        if not board.permits([move]) or isinstance(match.play(move), Refusal):
            raise NoLongerFitsError
    if bookmark.moves:
        if board.tutorial.is_achieved(match.position) or not (board.is_free or board.wanted()):
            raise NoLongerFitsError
        board.moves.recall()
    for touch in board.touches(afresh=True)[:-1][: bookmark.touches]:
        board.moves.act(touch.intent)
    board.hints = bookmark.hints


def _listed(message: Message) -> Node:
    """A text whose first line is its heading, and whose other lines are a list."""

    def build(language: str) -> Node:
        heading, *lines = filter(None, map(str.strip, message.text(language).splitlines()))
        return tag("h2", heading) + tag("ul", (tag("li", line) for line in lines))

    return PerLanguage(build)
