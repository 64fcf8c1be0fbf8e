"""Written exercises: scenario files with an `[exercise]` table.

An exercise's wording has `title`, `text` (the task) and `why`. In a catalogue their key is `exercise-ID`.
It may have `assumes-RULE`, for the part of a ruling that the exercise rests on.

Progress is stored under an exercise's id, so a game must never rename one.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache, cached_property
from typing import Annotated, Any, Generic, Literal

import attrs

from rulebook_engine.core.errors import InputError, inside, one_of
from rulebook_engine.core.events import P
from rulebook_engine.core.game import Game, read_table, scenario_files
from rulebook_engine.core.messages import Message
from rulebook_engine.core.replay import Replay
from rulebook_engine.core.rules import Table
from rulebook_engine.core.scenario import Scenario, scenario_from
from rulebook_engine.core.schema import Between, structure
from rulebook_engine.core.wording import Wording, read_words
from rulebook_engine.teaching.course import find_course
from rulebook_engine.teaching.goals import Condition, Goal
from rulebook_engine.teaching.phrasebook import say
from rulebook_engine.teaching.puzzles.puzzle import Puzzle
from rulebook_engine.teaching.puzzles.quizzes import ALLOWED, Prediction, Spotting, read_ask
from rulebook_engine.teaching.puzzles.solver import Task

# No id of a game's own has this in front.
OWN = "own~"
LONGEST_BUDGET = 40
SPARE_MOVES = 2
_Strings = Annotated[tuple[str, ...], Between(0, 50)]
_KEYS_OF_KIND = {"do": ("goal", "par", "budget", "use"), "predict": ("ask",), "spot": ("mistake",)}


@attrs.frozen
class ExerciseTable:
    kind: Literal["do", "predict", "spot"]
    rules: Annotated[tuple[str, ...], Between(1, 50)]
    lesson: str = ""
    order: int = 0
    optional: bool = False
    goal: _Strings = ()
    par: Annotated[int, Between(1, LONGEST_BUDGET)] = 0
    budget: Annotated[int, Between(1, LONGEST_BUDGET)] = 0
    use: _Strings = ()
    ask: str = ""
    mistake: str = ""
    assumes: _Strings = ()
    regardless: _Strings = ()
    # Hidden position keys whose contents the text gives away.
    reveals: _Strings = ()


@dataclass(frozen=True, eq=False)
class Exercise(Generic[P]):
    """One written exercise.

    Listing exercises reads only their `[exercise]` tables; the position is built when one is opened.
    """

    game: Game[P]
    id: str
    table: ExerciseTable
    file: Table
    written: Mapping[str, Message]

    @property
    def is_optional(self) -> bool:
        """Whether it is more practice. A teacher's file never is, even if it was copied from one that is."""
        return self.table.optional and not self.id.startswith(OWN)

    @property
    def words(self) -> Wording:
        return Wording(self.game.say, f"exercise-{self.id}", self.written)

    @property
    def title(self) -> Message:
        return self.words("title")

    @property
    def explanation(self) -> Message:
        return self.words("why")

    @cached_property
    def puzzle(self) -> Puzzle[P]:
        parts = {rule: f"assumes-{rule.replace('.', '-')}" for rule in self.table.assumes}
        sentences = {rule: self.words(part) for rule, part in parts.items() if self.words.has(part)}
        return replace(read_puzzle(scenario_from(self.file), self.words("text")), sentences=sentences)


def exercise_ids(game: Game[Any]) -> list[str]:
    return list(scenario_files(game.exercises))


@cache
def find_exercise(game: Game[P], exercise_id: str) -> Exercise[P]:
    files = scenario_files(game.exercises)
    file = read_table(files[one_of(exercise_id, files)])
    with inside(exercise_id, "exercise"):
        table = structure(file.get("exercise", {}), ExerciseTable)
    return Exercise(game, exercise_id, table, file, read_words(file.get("words", {})))


def all_exercises(game: Game[P]) -> list[Exercise[P]]:
    """A game's exercises by lesson, and within a lesson in rising difficulty."""
    exercises = [find_exercise(game, name) for name in exercise_ids(game)]
    return sorted(exercises, key=lambda exercise: (exercise.table.lesson, exercise.table.order))


def exercises_by_lesson(game: Game[P]) -> dict[str, list[Exercise[P]]]:
    lessons: dict[str, list[Exercise[P]]] = {}
    for exercise in all_exercises(game):
        lessons.setdefault(exercise.table.lesson, []).append(exercise)
    return lessons


def required_ids(exercises: Sequence[Exercise[Any]]) -> tuple[str, ...]:
    """The exercises that finish a lesson: all that aren't more practice, or else all."""
    return tuple(each.id for each in [each for each in exercises if not each.is_optional] or exercises)


def read_puzzle(scenario: Scenario[P], intro: Message | None = None) -> Puzzle[P]:
    """Validate a scenario's `[exercise]` table and give the puzzle that it describes."""
    game = scenario.edition.game
    with inside("exercise"):
        table = structure(scenario.exercise, ExerciseTable)
        for kind, keys in _KEYS_OF_KIND.items():
            for key in keys:
                if kind != table.kind and getattr(table, key):
                    raise InputError(say("key-of-other-kind", kind=kind), key)
        shared: dict[str, Any] = {
            key: tuple(game.rule_id(rule, key) for rule in getattr(table, key))
            for key in ("rules", "assumes", "regardless")
        }
        for key in table.reveals:
            one_of(key, scenario.rules.write_position(scenario.start), "reveals")
        shared |= {"course": find_course(game), "scenario": scenario, "intro": intro}
        read = {"do": _task, "predict": _prediction, "spot": _spotting}[table.kind]
        return read(scenario, table, shared)


def _task(scenario: Scenario[P], table: ExerciseTable, shared: dict[str, Any]) -> Puzzle[P]:
    rules = scenario.rules
    solution = [scripted.move for scripted in scenario.moves if not scripted.refused]
    if not solution:
        raise InputError(say("needs-moves"))
    if not (scenario.expect or table.goal):
        raise InputError(say("needs-goal"))
    samples = rules.write_position(scenario.start), Replay.of(rules, scenario.start, solution).state
    with inside("goal"):
        conditions = tuple(Condition.read(text, samples) for text in table.goal)
    par = table.par or len(solution)
    budget = table.budget or par + SPARE_MOVES
    if budget < par:
        raise InputError(say("budget-below-par", par=par), "budget")
    kinds = table.use or tuple(dict.fromkeys(move.verb for move in solution))
    return Task(goal=Goal(scenario.expect, conditions), par=par, budget=budget, kinds=kinds, **shared)


def _prediction(scenario: Scenario[P], table: ExerciseTable, shared: dict[str, Any]) -> Puzzle[P]:
    with inside("ask"):
        question, about = read_ask(shared["course"], table.ask)
        if question is ALLOWED and not scenario.moves:
            raise InputError(say("needs-moves"))
        prediction = Prediction(question=question, about=about, **shared)
        try:
            prediction.answer  # noqa: B018
        except InputError:
            raise
        except (LookupError, ValueError, StopIteration):
            raise InputError(say("ask-about-nothing", given=table.ask)) from None
    return prediction


def _spotting(scenario: Scenario[P], table: ExerciseTable, shared: dict[str, Any]) -> Puzzle[P]:
    mistakes = {mistake.id: mistake for mistake in shared["course"].misconceptions}
    mistake = mistakes[one_of(table.mistake, mistakes, "mistake")] if table.mistake else None
    spotting: Spotting[P] = Spotting(mistake=mistake, **shared)
    if len(spotting.wrong_steps) != 1:
        raise InputError(say("needs-one-wrong-step", count=len(spotting.wrong_steps)))
    return spotting
