"""Worked examples: scenario files, told one captioned step at a time.

An example's wording has `title`, `text` (the opening caption) and one for each stop of its `[[show.tour]]`.
It may have `move-N` (shown before move N) and `end`. In a catalogue their key is `example-ID`.
"""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cache
from importlib.resources.abc import Traversable
from itertools import count
from typing import Any, Generic, NamedTuple

from rulebook_engine.core.errors import one_of
from rulebook_engine.core.events import Event, Mark, P, Refusal, pointed_out
from rulebook_engine.core.game import Game, read_table, scenario_files
from rulebook_engine.core.messages import Message
from rulebook_engine.core.pointing import Pointer, reworded
from rulebook_engine.core.replay import Replay, replay
from rulebook_engine.core.scenario import Label, Scenario, Stop, scenario_from
from rulebook_engine.core.wording import Wording

# A stop with this id puts its marks on the opening caption's board.
# A stop of the tour with this id marks the opening board.
_OPENING = "text"


class Citation(NamedTuple):
    """A rule that a step names, and whether a ruling decided the matter."""

    rule: str
    inferred: bool


@dataclass(frozen=True)
class Step(Generic[P]):
    """One step of an example or explanation: a board with a caption. Narration cites no rule."""

    position: P
    caption: Message
    rule: str | None = None
    marks: tuple[Mark, ...] = ()
    inferred: bool = False
    refused: bool = False
    # What a retold step cites, in place of its one rule.
    cited: tuple[Citation, ...] | None = None

    @property
    def citations(self) -> tuple[Citation, ...]:
        own = (Citation(self.rule, self.inferred),) if self.rule else ()
        return own if self.cited is None else self.cited

    @classmethod
    def of_event(cls, event: Event[P]) -> Step[P]:
        return cls(event.position, event.message, event.rule, event.marks, event.inferred)

    @classmethod
    def of_refusal(cls, position: P, refusal: Refusal) -> Step[P]:
        return cls(position, refusal.message, refusal.rule, refusal.marks, refusal.inferred, refused=True)

    def pointed(self) -> Step[P]:
        """This step with a mark on everything that its caption names."""
        (caption,), wanted = pointed_out(self.caption)
        marked = {place for mark in self.marks for place in mark.places}
        more = [mark for mark in wanted if mark.text or not marked.issuperset(mark.places)]
        return replace(self, caption=caption, marks=(*self.marks, *more))


def steps_of(played: Replay[P]) -> list[Step[P]]:
    """Every event and refusal, with the board as it then stood."""
    steps, position = [], played.start
    for _, result in played.results:
        if isinstance(result, Refusal):
            steps.append(Step.of_refusal(position, result))
        else:
            steps += map(Step.of_event, result.events)
            position = result.position
    return steps


@dataclass(frozen=True)
class Example(Generic[P]):
    id: str
    scenario: Scenario[P]
    # A teacher's file, and not one of the game's.
    is_own: bool = False

    @property
    def words(self) -> Wording:
        return Wording(self.scenario.edition.game.say, f"example-{self.id}", self.scenario.words)

    @property
    def title(self) -> Message:
        return self.words("title")

    def steps(self) -> list[Step[P]]:
        """Every step, with the manual's letters where they then stand, on the board and in the caption."""
        labels = self.scenario.show.labels
        steps = []
        for step in self._told():
            caption = _lettered(step.caption, {label.at: label.text for label in labels if label.follow})
            labels = _carried(labels, step.marks)
            letters = tuple(Mark("label", (label.at,), label.text) for label in labels)
            steps.append(replace(step, caption=caption, marks=step.marks + letters))
        return steps

    def _told(self) -> Iterator[Step[P]]:
        scenario, words, position = self.scenario, self.words, self.scenario.start
        opening = next((stop for stop in scenario.show.tour if stop.id == _OPENING), Stop(_OPENING))
        yield self._stop(opening, position)
        yield from map(Step.of_event, scenario.opening)
        yield from self._stops(0, position)
        told = count(1)
        replaced = {stop.after - back for stop in scenario.show.tour for back in range(stop.replaces)}
        for number, (_, result) in enumerate(replay(scenario).results, 1):
            if words.has(f"move-{number}"):
                yield Step(position, words(f"move-{number}"))
            if isinstance(result, Refusal):
                yield Step.of_refusal(position, result)
            else:
                for event, events_told in zip(result.events, told, strict=False):
                    if events_told not in replaced:
                        yield Step.of_event(event)
                    yield from self._stops(events_told, event.position)
                position = result.position
        if words.has("end"):
            yield Step(position, words("end"))

    def _stops(self, after: int, position: P) -> Iterator[Step[P]]:
        for stop in self.scenario.show.tour:
            if stop.after == after and stop.id != _OPENING:
                yield self._stop(stop, position)

    def _stop(self, stop: Stop, position: P) -> Step[P]:
        marks = tuple(Mark(mark.kind, mark.places, mark.text) for mark in stop.marks)
        return Step(position, self.words(stop.id), stop.rule, marks)


def _lettered(message: Message, letters: Mapping[str, str]) -> Message:
    """The message with each piece called by the letter that the manual's picture gives it."""

    def reword(named: Pointer) -> Message:
        worn = [letters.get(place, "") for place in named.places]
        return named.lettered(worn) if all(worn) else named

    return reworded(message, reword)


def _carried(labels: tuple[Label, ...], marks: tuple[Mark, ...]) -> tuple[Label, ...]:
    moved = {mark.places[0]: mark.places[-1] for mark in marks if mark.kind == "travel"}
    gone = {place for mark in marks if mark.kind == "gone" for place in mark.places}
    return tuple(
        Label(label.text, moved.get(label.at, label.at), True) if label.follow else label
        for label in labels
        if not (label.follow and label.at in gone)
    )


def example_ids(game: Game[Any]) -> list[str]:
    return list(scenario_files(game.examples))


@cache
def find_example(game: Game[P], example_id: str) -> Example[P]:
    return Example(example_id, scenario_in(game.examples, example_id))


def scenario_in(folder: Traversable | None, scenario_id: str) -> Scenario[Any]:
    """The scenario with that id in one of a game's own folders."""
    files = scenario_files(folder)
    return scenario_from(read_table(files[one_of(scenario_id, files)]))


def manual_examples(game: Game[P]) -> list[Example[P]]:
    """The examples that the manual itself gives, in its order."""
    examples = (find_example(game, example_id) for example_id in example_ids(game))
    stated = [example for example in examples if example.scenario.show.origin == "manual"]
    return sorted(stated, key=lambda example: example.scenario.show.order)
