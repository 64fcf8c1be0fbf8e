"""The slips that can spoil any question. A slip is a careless mistake, not a lasting belief to drill."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cache

from rulebook_engine.authoring import Misreading, Question, Slip, Subject, Variant
from rulebook_engine.sinister.course.reading import Trial, pack_of
from rulebook_engine.sinister.pack import StoryCard
from rulebook_engine.sinister.phrasebook import say
from rulebook_engine.sinister.position import Position
from rulebook_engine.sinister.rules.state import State
from rulebook_engine.sinister.rules.story import Story, draw_story


def misreading(slip: str, rule: str, expected: Trial, **subjects: Subject) -> Misreading[Position]:
    return Misreading(rule, say(f"slip-{slip}", **subjects), say(f"slip-{slip}-fact", **subjects), expected)


def common_slips(trial: Trial, question: Question[Position], about: str) -> Iterator[Slip[Position]]:
    """The answers of someone who reads the story card's walk for another number of players."""
    players, walks = len(trial.start.players), printed_walks(trial)
    for other, tiles in walks.items():
        if tiles != walks[players]:
            expected = miswalked(trial, tiles)
            slip = misreading(
                "other-walk", "sorcerer.walk", expected, other=other, players=players, steps=walks[players]
            )
            yield question.answer(expected, about), slip


def printed_walks(trial: Trial) -> dict[int, int]:
    """The walk for each number of players on the story card that opens the trial; empty if none does."""
    if trial.moves[:1] != (Story(),) or not trial.outcomes:
        return {}
    return dict(enumerate(pack_of(trial).story[trial.start.story[0]].walk, 2))


def miswalked(trial: Trial, tiles: int) -> Trial:
    """The trial with the sorcerer walking that many tiles, whatever the card says."""
    return trial.under(_walking(tiles))


@cache
def _walking(steps: int) -> Variant:
    def draw(state: State) -> StoryCard:
        card = draw_story.ours(state)
        return replace(card, walk=(steps,) * len(card.walk))

    return Variant(f"walks-{steps}", "sorcerer.walk", draw_story.replaced_by(draw))
