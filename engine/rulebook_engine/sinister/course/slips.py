"""The obvious slips: wrong answers that have a name, though they are no lasting belief to drill."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cache

from rulebook_engine.core.messages import Subject
from rulebook_engine.core.rules import Variant
from rulebook_engine.sinister.course.reading import Trial, pack_of
from rulebook_engine.sinister.course.setup_questions import first_icons
from rulebook_engine.sinister.grid import CELL_NAMES, SCHOOL_RING
from rulebook_engine.sinister.pack import StoryCard
from rulebook_engine.sinister.phrasebook import say
from rulebook_engine.sinister.position import Position
from rulebook_engine.sinister.rules.setup import STORY_CARDS_REMOVED
from rulebook_engine.sinister.rules.state import State
from rulebook_engine.sinister.rules.story import Story, draw_story
from rulebook_engine.teaching.course import Answer, Misreading, Question

_Slip = tuple[Answer, Misreading[Position]]


def slips(trial: Trial, question: Question[Position], about: str) -> Iterator[_Slip]:
    if trial.moves[:1] == (Story(),) and trial.outcomes:
        yield from _miscounted_walks(trial, question, about)
    match question.id:
        case "cards-removed":
            for other, removed in STORY_CARDS_REMOVED.items():
                yield removed, _named("other-removal", "setup.story", trial, other=other)
        case "first-items":
            yield len(first_icons(trial)), _named("one-item-a-tile", "setup.reveal", trial)
        case "first-tiles":
            ring = frozenset(CELL_NAMES[cell] for cell in SCHOOL_RING)
            yield ring, _named("whole-school", "setup.reveal", trial)
        case "turns":
            yield len(trial.start.story), _named("this-turn-counted", "end.story", trial)
        case "ritual-deck" if trial.outcomes:
            yield len(trial.outcomes[0].position.rituals), _named("others-discarded", "ritual.draw", trial)


def _named(slip: str, rule: str, expected: Trial, **subjects: Subject) -> Misreading[Position]:
    return Misreading(rule, say(f"slip-{slip}", **subjects), say(f"slip-{slip}-fact", **subjects), expected)


def _miscounted_walks(trial: Trial, question: Question[Position], about: str) -> Iterator[_Slip]:
    def walked(slip: str, tiles: int, **subjects: Subject) -> _Slip:
        expected = trial.under(_walking(tiles))
        return question.answer(expected, about), _named(slip, "sorcerer.walk", expected, **subjects)

    players = len(trial.start.players)
    walks = dict(enumerate(pack_of(trial).story[trial.start.story[0]].walk, 2))
    for other, tiles in walks.items():
        if tiles != walks[players]:
            yield walked("other-walk", tiles, other=other, players=players, steps=walks[players])
    if question.id == "stop" and walks[players]:
        yield walked("counts-his-own-tile", walks[players] - 1)


@cache
def _walking(steps: int) -> Variant:
    def draw(state: State) -> StoryCard:
        card = draw_story.ours(state)
        return replace(card, walk=(steps,) * len(card.walk))

    return Variant(f"walks-{steps}", "sorcerer.walk", draw_story.replaced_by(draw))
