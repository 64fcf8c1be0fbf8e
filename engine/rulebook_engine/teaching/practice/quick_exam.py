"""The five-minute exam: a few questions on what the first game taught, some of them answered with moves."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, Generic
from zlib import crc32

from rulebook_engine.core.errors import InputError
from rulebook_engine.core.events import P
from rulebook_engine.core.replay import Replay
from rulebook_engine.core.schema import tidy
from rulebook_engine.teaching.course import Course, Essential
from rulebook_engine.teaching.goals import Condition, Goal
from rulebook_engine.teaching.practice.drills import draft_scenario
from rulebook_engine.teaching.progress.learner import SheetLine
from rulebook_engine.teaching.puzzles.quizzes import Prediction, read_ask
from rulebook_engine.teaching.puzzles.solver import Task
from rulebook_engine.teaching.puzzles.stored_answers import fingerprint, read_answer

_MOST_DRAFTS = 60
_SPARE_MOVES = 1


def quick_key(game: str) -> str:
    """The key of this exam's sheet and result in a learner's record. The full exam's is the game's id."""
    return f"{game}/quick"


@dataclass(frozen=True)
class Item(Generic[P]):
    """One question of the exam. Its answer is stored as text: the choices picked, or the moves made."""

    puzzle: Prediction[P] | Task[P]

    @property
    def fingerprint(self) -> int:
        if isinstance(puzzle := self.puzzle, Prediction):
            return fingerprint(puzzle)
        start = puzzle.scenario.rules.write_position(puzzle.scenario.start)
        return crc32(repr((start, puzzle.goal.conditions)).encode())

    def is_right(self, given: Sequence[str]) -> bool:
        if isinstance(puzzle := self.puzzle, Prediction):
            return read_answer(puzzle, given) == puzzle.answer
        rules = puzzle.scenario.rules
        try:
            played = Replay.of(rules, puzzle.scenario.start, [rules.read_move(tidy(move)) for move in given])
        except InputError:
            return False
        return puzzle.goal.reached(rules, played.position)


class QuickExam(Generic[P]):
    """One run of the exam, with a question from each group of the course's `essentials`.

    A question is drawn when it is first wanted, and depends on the seed and its number alone.
    """

    def __init__(self, course: Course[P], seed: int) -> None:
        self.seed = seed
        self.length = len(course.essentials)
        self.answers: list[SheetLine] = []
        self._course = course
        self._items: dict[int, Item[P]] = {}

    def item(self, index: int) -> Item[P]:
        if index not in self._items:
            random = Random(f"{self.seed} {index}")
            essential = random.choice(self._course.essentials[index])
            self._items[index] = Item(draw_essential(self._course, essential, random))
        return self._items[index]

    @property
    def question(self) -> Item[P] | None:
        return self.item(len(self.answers)) if len(self.answers) < self.length else None

    def answer(self, given: Sequence[str]) -> None:
        assert self.question is not None
        self.answers.append(SheetLine(self.question.fingerprint, tuple(given)))

    def resume(self, lines: Sequence[SheetLine]) -> None:
        """Take up stored answers, as far as the seed still gives the questions that they answered."""
        for line in lines:
            if not self.question or self.question.fingerprint != line.question:
                break
            self.answers.append(line)

    @property
    def missed(self) -> list[int]:
        return [
            index for index, line in enumerate(self.answers) if not self.item(index).is_right(line.chosen)
        ]

    @property
    def right(self) -> int:
        return len(self.answers) - len(self.missed)

    @property
    def to_reread(self) -> list[str]:
        return list(dict.fromkeys(self.item(index).puzzle.rules[0] for index in self.missed))


def draw_essential(course: Course[P], essential: Essential, random: Random) -> Prediction[P] | Task[P]:
    """Generate a question whose moves the rules allow, and whose answer no ruling would change."""
    for _ in range(_MOST_DRAFTS):
        puzzle = _puzzle(course, essential, random)
        if _is_fair(puzzle):
            return puzzle
    raise LookupError(f"No usable question on {essential.rules[0]}")


def _is_fair(puzzle: Prediction[Any] | Task[Any]) -> bool:
    truth = puzzle.truth
    if isinstance(puzzle, Task):
        reached = puzzle.solver.reached
        # A single move could be found by pressing every button.
        is_sound = puzzle.par > 1 and reached(truth.position) and not reached(truth.start)
    else:
        is_sound = (puzzle.tries or not truth.refusals) and not puzzle.can_be_copied
    return is_sound and not puzzle.rulings


def _puzzle(course: Course[P], essential: Essential, random: Random) -> Prediction[P] | Task[P]:
    draft = essential.generate(random)
    scenario = draft_scenario(course.game.standard, draft)
    shared: dict[str, Any] = {"course": course, "scenario": scenario, "intro": draft.intro}
    shared |= {"rules": essential.rules, "regardless": tuple(draft.regardless)}
    if not essential.verbs:
        question, about = read_ask(course, draft.ask)
        return Prediction(question=question, about=about, tries=draft.tries, **shared)
    played = Replay.of(scenario.rules, scenario.start, [scripted.move for scripted in scenario.moves])
    goal = Condition.read(draft.ask, (scenario.rules.write_position(scenario.start), played.state))
    par = len(draft.moves)
    return Task(goal=Goal({}, (goal,)), par=par, budget=par + _SPARE_MOVES, kinds=essential.verbs, **shared)
