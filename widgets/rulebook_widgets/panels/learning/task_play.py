"""A *do it* exercise on the table: play within a budget, with hints from wherever the learner stands."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from markupsafe import Markup

from rulebook_engine import Refusal
from rulebook_engine.core.events import Mark
from rulebook_engine.core.messages import Message
from rulebook_engine.core.rules import Move
from rulebook_engine.teaching.attempts import TaskAttempt
from rulebook_engine.teaching.puzzle import Contrast
from rulebook_widgets.markup import notice, tag
from rulebook_widgets.panels.controls import Action
from rulebook_widgets.panels.learning.outcomes import BothOutcomes
from rulebook_widgets.panels.learning.wording import correction, hint_notice, success, verdict
from rulebook_widgets.panels.playing import Playing
from rulebook_widgets.panels.table import BoardTable
from rulebook_widgets.view import Intent, Offer
from rulebook_widgets.words import say


class TaskPlay(Playing[Any]):
    _why: Message
    _onward: Action | None
    _on_solved: Callable[[], None]

    def __init__(
        self, table: BoardTable[Any], attempt: TaskAttempt[Any], on_moves: Callable[[list[str]], None]
    ) -> None:
        super().__init__(table, attempt.match)
        self.attempt = attempt
        self._on_moves = on_moves
        self._contrast: Contrast[Any] | None = None
        self._mending = 0

    def take_on(
        self, attempt: TaskAttempt[Any], why: Message, onward: Action | None, on_solved: Callable[[], None]
    ) -> None:
        self.attempt, self._why, self._onward, self._on_solved = attempt, why, onward, on_solved
        self.begin(attempt.match, attempt.task.scenario.show.frame)

    def clear(self) -> None:
        super().clear()
        self._contrast, self._mending = None, 0

    def permits(self, move: Move) -> bool:
        attempt = self.attempt
        if not (attempt.allows(move) or attempt.solved or attempt.stuck):
            self.said += notice(self.table.panel.words(say("move-not-needed")))
        return attempt.allows(move)

    def refused(self, move: Move, refusal: Refusal) -> None:
        super().refused(move, refusal)
        self.attempt.helped = True
        self._contrast = self.attempt.explain_refusal(move)

    def changed(self) -> None:
        self._on_moves([self.match.rules.write_move(outcome.move) for outcome in self.match.played])
        if self.attempt.solved:
            self._on_solved()
        elif self.last_steps() and not self._contrast:
            self._contrast = self.attempt.explain_miss()

    def offer(self) -> Offer:
        if self.attempt.solved or self.attempt.stuck:
            return Offer(None)
        offer = super().offer()
        click = partial(self.table.view.click, self.match.rules, self.match.position, self.selection)
        marks = [
            mark._replace(places=tuple(place for place in mark.places if self._belongs(click(place))))
            if mark.kind == "open"
            else mark
            for mark in offer.marks
        ]
        labels = () if self.match.cursor else self.attempt.task.scenario.show.labels
        return replace(
            offer,
            choices=[choice for choice in offer.choices if self._belongs(choice.intent)],
            marks=[*marks, *(Mark("label", (label.at,), label.text) for label in labels)],
        )

    def caption(self, offer: Offer) -> Markup:
        attempt, language = self.attempt, self.table.panel.language
        task, made = attempt.task, self.match.cursor
        if attempt.solved:
            headline = say("solved-at-par") if made <= task.par else say("solved", moves=made, par=task.par)
            return self.said + success(task, headline, attempt.stars, self._why, language)
        counter = say("task-moves", moves=made, budget=task.budget, par=task.par)
        caption = tag("div", counter.text(language), "rt-counter")
        if attempt.stuck:
            caption += self.said + verdict(say("task-stuck"), language, look="rt-problem")
        else:
            caption += super().caption(offer)
        return caption + (self._correction(self._contrast) if self._contrast else "")

    def actions(self, offer: Offer) -> list[Action]:
        if self.attempt.solved:
            return [self._onward] if self._onward else []
        actions = super().actions(offer)
        if back := self.attempt.mending_undo() if self.attempt.stuck else self._mending:
            mend = partial(self.seek, self.match.cursor - back)
            actions.insert(0, Action(say("take-back", moves=back), mend, "primary"))
        if self._contrast:
            onward = Action(say("carry-on"), self.refresh, "primary", "n")
            both = BothOutcomes(
                self.table, self._contrast, self.frame, self._correction(self._contrast), onward
            )
            actions.append(Action(say("both-outcomes"), partial(both.show, False)))
        return actions

    def tools(self) -> list[Action]:
        hint = Action(say("hint"), self._hint, "quiet" if self.attempt.solved else "plain", "h")
        return [hint, *super().tools()]

    def _belongs(self, intent: Intent) -> bool:
        """Whether it is a kind of move that the exercise is about, or one of its traps."""
        task = self.attempt.task
        traps = {scripted.move[0] for scripted in task.scenario.moves if scripted.refused}
        moves = intent.moves[:1] or intent.leads_to
        return not moves or any(task.permits(move) or move[0] in traps for move in moves)

    def _correction(self, contrast: Contrast[Any]) -> Markup:
        told = correction(self.attempt.task.course, contrast.misconception, self.table.panel.language)
        return notice(told, "rt-warning")

    def _hint(self) -> None:
        hint = self.attempt.hint()
        self.clear()
        self._mending = hint.undo
        self.tell(hint_notice(self.table.view.game, hint, self.table.panel.language), hint.marks)
