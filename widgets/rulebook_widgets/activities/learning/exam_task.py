"""An exam question that is answered with moves on the board, with no hints."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

from rulebook_engine.core.rules import Move
from rulebook_engine.core.schema import MoveText
from rulebook_engine.teaching.puzzles.attempts import TaskAttempt
from rulebook_engine.teaching.puzzles.solver import Task
from rulebook_widgets.activities.learning.wording import verdict
from rulebook_widgets.activities.moves import MoveMaker
from rulebook_widgets.phrasebook import say
from rulebook_widgets.screens.controls import Action
from rulebook_widgets.screens.pieces import notice
from rulebook_widgets.screens.screen import Screen
from rulebook_widgets.screens.tree import NOTHING, tag
from rulebook_widgets.view import Intent, Offer, View


class ExamTask:
    """One try at a task. `hand_in` gets the moves once they reach the goal, run out or are given up.

    A forbidden move is told its rule and costs nothing, since it may be a slip of the finger.
    """

    def __init__(self, view: View[Any], task: Task[Any], hand_in: Callable[[Sequence[str]], None]) -> None:
        self.attempt = TaskAttempt(task)
        self.is_over = False
        self._moves = MoveMaker(view, self.attempt.match, task.scenario.show.frame)
        self._hand_in = hand_in

    @property
    def made(self) -> tuple[MoveText, ...]:
        match = self.attempt.match
        return tuple(MoveText(match.rules.write_move(outcome.move)) for outcome in match.played)

    def restore(self, moves: Sequence[str]) -> None:
        for move in moves:
            self.attempt.match.play(move)

    def draw(self, go_on: Callable[[], None]) -> Screen:
        attempt, moves = self.attempt, self._moves
        if self.is_over:
            key, look = (
                ("quick-exam-done", "rt-good") if attempt.solved else ("quick-exam-not-done", "rt-warning")
            )
            onward = Action(say("carry-on"), go_on, "primary", "n", is_final=True)
            caption = verdict(say(key), look=look)
            return moves.draw(lambda _: None, [], offer=Offer(None), caption=caption, actions=[onward])
        offer = moves.offer()
        offer = replace(offer, choices=[each for each in offer.choices if self._belongs(each.intent)])
        left = tag("div", say("quick-exam-moves-left", moves=attempt.moves_left), "rt-counter rt-move-count")
        caption = left + moves.said() + (moves.prompt(offer) if moves.selection else NOTHING)
        give_up = Action(say("quick-exam-give-up"), self._finish, is_final=True)
        return moves.draw(self._act, [moves.undo(), give_up], offer=offer, caption=caption)

    def _belongs(self, intent: Intent) -> bool:
        moves = intent.moves[:1] or intent.leads_to
        return not moves or any(map(self.attempt.task.permits, moves))

    def _act(self, intent: Intent) -> None:
        self._moves.act(intent, self._permits)
        if self.attempt.solved or self.attempt.stuck:
            self._finish()

    def _permits(self, move: Move) -> bool:
        if not (allowed := self.attempt.allows(move)):
            self._moves.tell(notice(say("move-not-needed")))
        return allowed

    def _finish(self) -> None:
        self.is_over = True
        self._moves.selection = ()
        self._hand_in(self.made)
