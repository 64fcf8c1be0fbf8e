"""The host's script: what to tell a table, one screen at a time, as it sets up and plays a first round."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from rulebook_engine.core.events import Mark
from rulebook_engine.core.examples import find_example
from rulebook_engine.core.game import Game
from rulebook_engine.core.messages import Message, Subject
from rulebook_engine.core.rules import Table
from rulebook_engine.core.scenario import scenario_from


@dataclass(frozen=True)
class Illustration:
    """A position of the standard edition, which shows what a cue means."""

    position: Any
    marks: Sequence[Mark] = ()
    frame: Sequence[str] = ()

    @classmethod
    def of(cls, game: Game[Any], example_id: str, rule: str | None = None, nth: int = 0) -> Illustration:
        """An example's `nth` step of those that cite the rule, or none, without the manual's letters."""
        example = find_example(game, example_id)
        step = [step for step in example.steps() if step.rule == rule][nth]
        marks = [mark for mark in step.marks if mark.kind != "label"]
        return cls(step.position, marks, example.scenario.show.frame)

    @classmethod
    def of_setup(cls, game: Game[Any], setup: Table, seed: int) -> dict[str, Illustration]:
        """The table after each event of a deal, by the key of that event's message."""
        dealt = scenario_from({"format": 2, "game": game.id, "seed": seed, "setup": setup})
        return {event.message.key: cls(event.position, event.marks) for event in dealt.opening}


@dataclass(frozen=True)
class HostCue:
    """One screen of a script. `part` says where in the evening it is, and `rules` can be opened from it.

    Its text has a sentence to a line, and holds only what the manual states. What we infer is in `ruling`.
    """

    id: str
    part: Message
    title: Message
    text: Message
    ruling: Message | None = None
    rules: Sequence[str] = ()
    illustration: Illustration | None = None
    # It offers the script's answers.
    asks: bool = False

    @classmethod
    def of(
        cls,
        game: Game[Any],
        part: Message,
        name: str,
        rules: str = "",
        illustration: Illustration | None = None,
        *,
        asks: bool = False,
        **figures: Subject,
    ) -> HostCue:
        """The cue with the messages `host-NAME`, `…-title` and perhaps `…-ruling`. Spaces part the rules."""
        key, say = f"host-{name}", game.say
        ruling = say(f"{key}-ruling", **figures) if say.has(f"{key}-ruling") else None
        title, text = say(f"{key}-title", **figures), say(key, **figures)
        cited = [game.rule_id(rule) for rule in rules.split()]
        return cls(name, part, title, text, ruling, cited, illustration, asks)


@dataclass(frozen=True)
class HostScript:
    """A game's cues for each answer to the script's one question, such as how many are playing.

    The first answer holds until the host gives another. Up to the question, all have the same cues.
    """

    answers: Mapping[str, Message]
    cues: Callable[[str], Sequence[HostCue]]
