"""A lesson's exercises, taking turns on one board."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from typing import Any

from rulebook_engine.core.errors import one_of
from rulebook_engine.teaching.exercises import exercises_by_lesson
from rulebook_engine.teaching.puzzle import MOST_STARS
from rulebook_widgets.panels.controls import Action, Buttons
from rulebook_widgets.panels.learning.saved import SavedProgress
from rulebook_widgets.panels.learning.stage import Stage
from rulebook_widgets.panels.learning.wording import puzzle_text, star_glyphs
from rulebook_widgets.panels.panel import Panel
from rulebook_widgets.view import View
from rulebook_widgets.words import say


class ExercisesPanel(Panel):
    def __init__(self, view: View[Any], lesson: str, language: str) -> None:
        lessons = exercises_by_lesson(view.game)
        self.exercises = lessons[one_of(lesson, lessons)]
        super().__init__(language, f"{view.game.id}/exercises/{lesson}")
        self._game, self._lesson = view.game.id, lesson
        self._ids = [exercise.id for exercise in self.exercises]
        self._chosen = 0
        self._restored = False
        self._confirming = False
        self.saved = SavedProgress(self, self._show_stars, self._arrive)
        self.stage = Stage(self, view, self.saved, self._remember_moves)
        self._tabs = Buttons(self, "rt-tabs", "rt-exercise-tabs")
        self._score = self.html("rt-aside", "rt-score", "rt-live")
        self._reset = Buttons(self, "rt-tools")
        self._show(0)
        footer = self.box("rt-footer", children=(self._score, self._reset.widget))
        self.arrange(self._tabs.widget, self.stage.table.widget, footer, *self.saved.widgets)

    def restore(self, place: Any) -> None:
        self._show(self._ids.index(place[0]), place[1])
        self._restored = True

    def transcript(self) -> str:
        lines = []
        for number, exercise in enumerate(self.exercises, 1):
            lines.append(f"{number}. {self.words(exercise.title)} [{', '.join(exercise.table.rules)}]")
            lines += [f"   {line}" for line in puzzle_text(exercise.puzzle, self.language)]
        return "\n".join(lines)

    def picture(self) -> str:
        return self.stage.table.picture()

    def _stars(self) -> list[int]:
        return [self.saved.learner.stars(self._game, name) for name in self._ids]

    def _arrive(self) -> None:
        bookmark = self.saved.learner.bookmark(self._game, self._lesson)
        if not self._restored and bookmark in self._ids[1:]:
            self._show(self._ids.index(bookmark))
        self.saved.record(lambda learner, now: learner.in_lesson(self._game, self._lesson, now))

    def _choose(self, chosen: int) -> None:
        self._confirming = False
        self._show(chosen)
        self._remember_moves([])
        name = self._ids[chosen]
        self.saved.record(lambda learner, now: learner.at_exercise(self._game, self._lesson, name, now))

    def _remember_moves(self, moves: list[str]) -> None:
        self.remember([self._ids[self._chosen], moves])

    def _show(self, chosen: int, moves: Sequence[str] = ()) -> None:
        self._chosen = chosen
        unsolved = [index for index, stars in enumerate(self._stars()) if not stars and index != chosen]
        following = chosen + 1 if chosen + 1 < len(self._ids) else next(iter(unsolved), None)
        onward = None
        if following is not None:
            onward = Action(say("next-exercise"), partial(self._choose, following), "primary", "n")
        self.stage.show_exercise(self.exercises[chosen], onward, moves)
        self._show_stars()

    def _show_stars(self) -> None:
        earned = self._stars()
        self._tabs.show(
            [
                Action(
                    f"{index + 1} {star_glyphs(stars)}",
                    partial(self._choose, index),
                    "chosen" if index == self._chosen else "plain",
                )
                for index, stars in enumerate(earned)
            ]
        )
        tally = {"stars": sum(earned), "most": MOST_STARS * len(earned)}
        if self._confirming:
            self._score.value = self.words(say("reset-question"))
            keep = Action(say("reset-keep"), partial(self._confirm, False))
            self._reset.show([keep, Action(say("reset-confirm"), self._reset_lesson)])
        else:
            self._score.value = self.words(say("lesson-done" if all(earned) else "lesson-stars", **tally))
            self._reset.show([Action(say("reset-lesson"), partial(self._confirm, True))] * any(earned))

    def _confirm(self, confirming: bool) -> None:
        self._confirming = confirming
        self._show_stars()

    def _reset_lesson(self) -> None:
        self.saved.record(lambda learner, now: learner.resetting(self._game, self._ids, now))
        self._choose(0)
