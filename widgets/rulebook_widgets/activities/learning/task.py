"""A *do it* exercise: play within a budget, with hints from wherever the learner stands."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from rulebook_engine.core.events import Mark
from rulebook_engine.core.rules import Move
from rulebook_engine.core.schema import MoveText
from rulebook_engine.teaching.puzzles.attempts import TaskAttempt
from rulebook_engine.teaching.puzzles.exercises import Exercise
from rulebook_engine.teaching.puzzles.puzzle import Contrast, Hint
from rulebook_engine.teaching.puzzles.solver import Task
from rulebook_widgets.activities.activity import Visit
from rulebook_widgets.activities.learning.bookmarks import MOST_HINTS, RoundBookmark
from rulebook_widgets.activities.learning.outcomes import Solution
from rulebook_widgets.activities.learning.saved import SavedProgress
from rulebook_widgets.activities.learning.scoring import Scorekeeper
from rulebook_widgets.activities.learning.wording import (
    correction,
    hint_action,
    hint_notice,
    success,
    verdict,
)
from rulebook_widgets.activities.moves import MoveMaker
from rulebook_widgets.phrasebook import say
from rulebook_widgets.screens.controls import Action
from rulebook_widgets.screens.pieces import notice
from rulebook_widgets.screens.screen import Screen
from rulebook_widgets.screens.tree import Node, tag
from rulebook_widgets.view import Intent, Offer, View

# A piece or a button, and then where it goes.
_PRESSES_A_MOVE = 2


class TaskRound:
    """One attempt at a *do it* exercise."""

    def __init__(
        self, view: View[Any], task: Task[Any], saved: SavedProgress, exercise: Exercise[Any]
    ) -> None:
        self.attempt = TaskAttempt(task)
        self.score = Scorekeeper(saved, self.attempt, task, exercise)
        self.moves = MoveMaker(view, self.attempt.match, task.scenario.show.frame)
        self._exercise = exercise
        self._contrast: Contrast[Any] | None = None
        self._forget_last_input()

    @property
    def bookmark(self) -> RoundBookmark:
        match, refused = self.attempt.match, self.moves.refused
        return RoundBookmark(
            self.score.grade,
            self.attempt.helped,
            self._hints,
            viewing=self._comparison.viewing if self._comparison else None,
            moves=tuple(MoveText(match.rules.write_move(outcome.move)) for outcome in match.played),
            refused=None if refused is None else MoveText(match.rules.write_move(refused)),
        )

    def restore(self, bookmark: RoundBookmark) -> None:
        match = self.attempt.match
        self.score.grade = bookmark.grade
        self.attempt.recall(0 if bookmark.helped else None)
        for move in bookmark.moves:
            match.play(move)
        if bookmark.refused:
            self._try(Intent((match.rules.read_move(bookmark.refused),)))
        elif bookmark.moves:
            self.moves.recall()
            self._contrast = self.attempt.explain_miss()
        for _ in range(bookmark.hints):
            self._show_hint()
        if self._contrast and bookmark.viewing:
            self._compare(self._contrast).restore(bookmark.viewing)

    def draw(self, onward: Sequence[Action]) -> Screen:
        attempt, moves = self.attempt, self.moves
        if self._comparison:
            carry_on = Action(say("carry-on"), self._stop_comparing, "primary", "n")
            return self._comparison.draw([carry_on])
        offer = self.offer()
        hint = hint_action(say("show-move"), attempt.next_hint_gives_away, self._hint)
        hints = [] if attempt.solved else [hint]
        return moves.draw(
            self._act,
            [*hints, moves.undo(self._seek), moves.restart(partial(self._seek, 0))],
            offer=offer,
            caption=self._success() if attempt.solved else self._caption(offer),
            actions=onward if attempt.solved else self._actions(offer),
        )

    def show_solved(self) -> None:
        for scripted in self.attempt.task.scenario.moves:
            self.attempt.match.play(scripted.move)

    def main_path(self) -> Iterator[Visit]:
        """Play the written solution, recording nothing."""
        moves = [scripted.move for scripted in self.attempt.task.scenario.moves if not scripted.refused]
        for number, move in enumerate(moves):
            yield Visit(self.draw([]), _PRESSES_A_MOVE, questions=int(number == 0))
            self._try(Intent((move,)))
        yield Visit(self.draw([]))

    def offer(self) -> Offer:
        """What can be done now, less the kinds of move that the exercise has no use for."""
        moves, match = self.moves, self.attempt.match
        if self.attempt.solved or self.attempt.stuck:
            return Offer(None)
        offer = moves.offer()
        click = partial(moves.view.click, match.rules, match.position, moves.selection)
        marks = [
            mark._replace(places=tuple(place for place in mark.places if self._belongs(click(place))))
            if mark.kind == "open"
            else mark
            for mark in offer.marks
        ]
        labels = () if match.cursor else self.attempt.task.scenario.show.labels
        return replace(
            offer,
            choices=[choice for choice in offer.choices if self._belongs(choice.intent)],
            marks=[*marks, *(Mark("label", (label.at,), label.text) for label in labels)],
        )

    def _belongs(self, intent: Intent) -> bool:
        """Whether it is a kind of move that the exercise is about, or one of its traps."""
        task = self.attempt.task
        traps = {scripted.move.verb for scripted in task.scenario.moves if scripted.refused}
        moves = intent.moves[:1] or intent.leads_to
        return not moves or any(task.permits(move) or move.verb in traps for move in moves)

    def _success(self) -> Node:
        attempt, task, made = self.attempt, self.attempt.task, self.attempt.match.cursor
        headline = say("solved-at-par") if made <= task.par else say("solved", moves=made, par=task.par)
        why = self._exercise.explanation
        solved = success(task, headline, attempt.stars, why, lost=attempt.stars_lost)
        return self.moves.said() + solved + (self._correction(self._contrast) if self._contrast else "")

    def _caption(self, offer: Offer) -> Node:
        attempt, moves, task = self.attempt, self.moves, self.attempt.task
        count = say("task-moves", moves=attempt.match.cursor, budget=task.budget, par=task.par)
        count = count if attempt.match.cursor else say("task-moves-at-first", moves=count)
        stuck = verdict(say("task-stuck"), look="rt-problem")
        caption = tag("div", count, "rt-counter rt-move-count")
        if self._contrast:
            # First, since a phone cuts off the end of a long caption.
            caption += self._correction(self._contrast)
        return caption + moves.said() + (stuck if attempt.stuck else moves.prompt(offer))

    def _actions(self, offer: Offer) -> list[Action]:
        attempt, actions = self.attempt, self.moves.choices(offer, self._act)
        if back := attempt.mending_undo() if attempt.stuck else self._mending:
            mend = partial(self._seek, attempt.match.cursor - back)
            actions.insert(0, Action(say("take-back", moves=back), mend, "primary"))
        if self._contrast and any(map(self._contrast.has_own_board, self._contrast.misreadings)):
            actions.append(Action(say("both-outcomes"), partial(self._compare, self._contrast)))
        return actions

    def _correction(self, contrast: Contrast[Any]) -> Node:
        told = correction(self.moves.view.game, contrast.misreadings)
        return notice(told, "rt-warning")

    def _forget_last_input(self) -> None:
        self._contrast = None
        self._comparison: Solution | None = None
        # The moves that a hint has offered to take back.
        self._mending = 0
        self._hints = 0

    def _act(self, intent: Intent) -> None:
        was_solved = self.attempt.solved
        self._try(intent)
        if self.attempt.solved and not was_solved:
            self.score.earn(self.attempt.stars)
            self.score.succeed()

    def _try(self, intent: Intent) -> None:
        attempt, moves, made = self.attempt, self.moves, self.attempt.match.cursor
        self._forget_last_input()
        moves.act(intent, self._permits)
        if moves.refused is not None and not attempt.solved:
            attempt.lose(0)
            self._contrast = attempt.explain_refusal(moves.refused)
        if attempt.match.cursor != made:
            self._contrast = self._contrast or attempt.explain_miss()

    def _permits(self, move: Move) -> bool:
        attempt = self.attempt
        if not (attempt.allows(move) or attempt.solved or attempt.stuck):
            self.moves.tell(notice(say("move-not-needed")))
        return attempt.allows(move)

    def _seek(self, moves: int) -> None:
        self._forget_last_input()
        self.moves.seek(moves)

    def _hint(self) -> None:
        self.score.note_hint(self._show_hint())

    def _show_hint(self) -> Hint:
        hint, moves, hints = self.attempt.hint(), self.moves, self._hints
        self._seek(moves.match.cursor)
        self._mending, self._hints = hint.undo, min(hints + 1, MOST_HINTS)
        moves.tell(hint_notice(moves.view.game, hint), hint.marks)
        return hint

    def _stop_comparing(self) -> None:
        self._comparison = None

    def _compare(self, contrast: Contrast[Any]) -> Solution:
        moves = self.moves
        caption = self._correction(contrast)
        self._comparison = Solution.of_contrast(moves.view, contrast, moves.frame, caption)
        self._comparison.show_mistaken_board()
        return self._comparison
