"""Drills: generated predictions on which a misconception and the true game disagree."""

from __future__ import annotations

import json
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import lru_cache
from random import Random
from typing import Any, NamedTuple, TypeAlias

from rulebook_engine.core.errors import InputError
from rulebook_engine.core.events import P
from rulebook_engine.core.game import Edition
from rulebook_engine.core.saving import FORMAT
from rulebook_engine.core.scenario import Scenario, scenario_from
from rulebook_engine.teaching.course import BoxRandom, Course, Draft, Generator, Misconception
from rulebook_engine.teaching.phrasebook import say
from rulebook_engine.teaching.puzzles.quizzes import ALLOWED, Prediction, read_ask

_MOST_DRAFTS = 60
_MOST_AMBIGUOUS = 4


@dataclass(frozen=True, eq=False, kw_only=True)
class Drill(Prediction[P]):
    @property
    def tested(self) -> tuple[str, ...]:
        """The rules that the drill tests: its question's, and each that gives another answer if misread."""
        misread = (mistake.rule for mistake in self.tempting)
        return tuple(dict.fromkeys([*self.rules, *misread, *self.question.rules]))


class Topic(NamedTuple):
    """A kind of drill: a generator, and the misconception that its drills must show (with none, any two)."""

    generate: Generator
    target: Misconception | None

    @property
    def name(self) -> str:
        return self.target.id if self.target else getattr(self.generate, "__name__", "mixed")


# Where practice and exams get their drills: `draw_drill`, unless a simulation keeps a stock.
Supply: TypeAlias = Callable[[Course[P], Topic, Random], Prediction[P]]


def topics(course: Course[Any]) -> list[Topic]:
    aimed = [Topic(mistake.drill, mistake) for mistake in course.misconceptions]
    return [*(Topic(generate, None) for generate in course.mixed_drills), *aimed]


def draw_drill(course: Course[P], topic: Topic, random: Random) -> Prediction[P]:
    """Generate a drill that rests on stated rules alone. The same state of `random` gives the same drill.

    One whose misconception shares its answer with another is taken only after a few more tries.
    """
    faults, ambiguous = set(), []
    box = random.box if isinstance(random, BoxRandom) else None
    # Generators are written for our pack, and an owner's may lack any card or space that they reach for.
    unsuitable = (ValueError, LookupError, StopIteration) if box else (InputError,)
    for _ in range(_MOST_DRAFTS):
        try:
            drill = _drill(course, box or course.game.standard, topic.generate(random), topic.target)
            fault = (box and _refused_move(drill)) or _fault(drill, topic.target)
        except unsuitable as error:
            faults.add(str(error))
            continue
        if fault:
            faults.add(fault)
            continue
        if not topic.target or list(drill.tempting.values()).count(drill.tempting[topic.target]) == 1:
            return drill
        ambiguous.append(drill)
        if len(ambiguous) == _MOST_AMBIGUOUS:
            break
    if ambiguous:
        return ambiguous[0]
    raise LookupError(f"No usable drill for {topic.name}: {'; '.join(sorted(faults))}")


def _fault(drill: Prediction[Any], target: Misconception | None) -> str | None:
    if target and not drill.changes_under(target):
        return "the misconception gives the right answer"
    if drill.can_be_copied:
        return "the moves leave the answer as it was"
    if drill.rulings:
        return f"it rests on the ruling of {', '.join(drill.rulings)}"
    if target and target not in drill.tempting:
        return "the misconception forbids a move, so the draft must say `tries`"
    if not target and len(drill.tempting) < 2:
        return "fewer than two misconceptions show"
    return None


def _refused_move(drill: Prediction[Any]) -> str | None:
    """A move that the drill says is played but the rules refuse, as they may with an owner's numbers."""
    truth = drill.truth
    if drill.tries or drill.question.judges_moves or not truth.refusals:
        return None
    return f"a move is refused by {truth.refusals[0].rule}"


def draft_scenario(box: Edition[P], draft: Draft) -> Scenario[P]:
    file = {
        "format": FORMAT,
        "game": box.game.id,
        "moves": list(draft.moves),
        "position": draft.position,
        "show": {"frame": list(draft.frame)},
    }
    return scenario_from(file, _edition(box, json.dumps(draft.components)))


def _drill(course: Course[P], box: Edition[P], draft: Draft, target: Misconception | None) -> Prediction[P]:
    question, about = read_ask(course, draft.ask)
    drill = Drill(
        course=course,
        scenario=draft_scenario(box, draft),
        rules=(target.rule,) if target else (),
        intro=draft.intro,
        regardless=tuple(draft.regardless),
        question=question,
        about=about,
        tries=draft.tries,
    )
    # A question that judges the moves lists them as its choices.
    if draft.intro or (question.judges_moves and question is not ALLOWED):
        return drill
    # The board shows the position before the moves, so they must be told. `allowed` names the last itself.
    told = drill.truth.narrated[: -1 if question is ALLOWED else None]
    return (
        replace(drill, intro=say("drill-tried" if draft.tries else "drill-played", moves=told))
        if told
        else drill
    )


@lru_cache(maxsize=64)
def _edition(box: Edition[Any], components: str) -> Edition[Any]:
    return box.changed(json.loads(components))
