"""A game's `questions` folder: how players ask about its rules, and what its manual leaves unsaid.

When a question finds the wrong rule, add a synonym or a wording to the folder's `index.toml`. It holds:

    [synonyms]  for each thing, players' words for it in both languages. `everyday.toml` has any game's
    names       the things that show best that a question is about this game
    deeds       the things that are done. A deed with no subject is done by the party `me`
    [parties]   those who do them
    [asked]     for each rule id, ways to ask about it. Through the synonyms, English also serves Japanese
    [faq.ID]    a question that no rule answers in so many words: the nearest `rule`, more ways in which
                it is `asked`, and a `source` if that isn't `inferred`

A FAQ's short answer is given only if the question has the same terms and subjects as one of its wordings,
or fits a pattern in its `about`. The pattern "give item|herb" needs `give` and one of the other two. The
subject of its first thing must be the FAQ's `who`, and the question may name nothing else but the things
in `also` and the everyday `incidental` ones.

A FAQ has a scenario, `ID.toml`, and the messages `faq-ID`, `faq-ID-answer`, `faq-ID-reason` and
`faq-ID-board` (the first caption). Word the answer as a statement that names its subject, never as yes
or no, so that it is true whatever was asked.
"""

from __future__ import annotations

from dataclasses import dataclass
from functools import cache, cached_property
from importlib import resources
from typing import Any, Literal

import attrs

from rulebook_engine.core.errors import in_file
from rulebook_engine.core.examples import Step, scenario_in, steps_of
from rulebook_engine.core.game import Game, Source, read_table
from rulebook_engine.core.messages import Message
from rulebook_engine.core.replay import replay
from rulebook_engine.core.scenario import Scenario
from rulebook_engine.core.schema import Prose, structure


@attrs.frozen
class WrittenFaq:
    rule: str
    who: str = "me"
    about: list[Prose] = attrs.Factory(list)
    also: list[str] = attrs.Factory(list)
    asked: list[Prose] = attrs.Factory(list)
    source: Literal["stated", "inferred"] = "inferred"


@attrs.frozen
class Index:
    synonyms: dict[str, list[Prose]] = attrs.Factory(dict)
    asked: dict[str, list[Prose]] = attrs.Factory(dict)
    faq: dict[str, WrittenFaq] = attrs.Factory(dict)
    names: list[str] = attrs.Factory(list)
    deeds: list[str] = attrs.Factory(list)
    parties: dict[str, list[str]] = attrs.Factory(dict)


@attrs.frozen
class Everyday:
    """The words of `everyday.toml`, which any game's players use."""

    ignored: list[str]
    grammar: list[str]
    incidental: list[str]
    synonyms: dict[str, list[str]]


@dataclass(frozen=True)
class Faq:
    """A common question that no rule answers directly. `rule` is the nearest rule."""

    game: Game[Any]
    id: str
    rule: str
    source: Source

    @property
    def question(self) -> Message:
        return self.game.say(f"faq-{self.id}")

    @property
    def answer(self) -> Message:
        return self.game.say(f"faq-{self.id}-answer")

    @property
    def reason(self) -> Message:
        """What the manual does and doesn't say about it."""
        return self.game.say(f"faq-{self.id}-reason")

    @cached_property
    def scenario(self) -> Scenario[Any]:
        return scenario_in(self.game.questions, self.id)

    def steps(self) -> list[Step[Any]]:
        opening = Step(self.scenario.start, self.game.say(f"faq-{self.id}-board"))
        return [opening, *steps_of(replay(self.scenario))]


@cache
def everyday() -> Everyday:
    return Everyday(**read_table(resources.files(__package__) / "everyday.toml"))


@cache
def index_of(game: Game[Any]) -> Index:
    if not game.questions:
        return Index()
    with in_file(str(file := game.questions / "index.toml")):
        index = structure(read_table(file), Index)
        for rule in (*index.asked, *(faq.rule for faq in index.faq.values())):
            game.rule_id(rule)
    return index


@cache
def faqs(game: Game[Any]) -> dict[str, Faq]:
    return {name: Faq(game, name, faq.rule, faq.source) for name, faq in index_of(game).faq.items()}
