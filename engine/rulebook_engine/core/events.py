"""Events (what a move did) and refusals (why it is forbidden). Each cites a rule id."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any, Generic, Literal, NamedTuple, TypeVar

from rulebook_engine.core.arguments import language_argument
from rulebook_engine.core.messages import Message
from rulebook_engine.core.words import say

P = TypeVar("P")

MarkKind = Literal[
    "focus",  # look here
    "open",  # can be clicked
    "chosen",  # has been clicked
    "target",  # is aimed at
    "good",  # healed, gained, right
    "bad",  # hurt, forbidden, wrong
    "arrow",  # through the places in order
    "travel",  # an arrow along which a piece went
    "gone",  # the piece here left the board
    "note",  # a badge with the text
    "label",  # one of the manual's letters
]


class Mark(NamedTuple):
    """Something to point at. Places are spelled as in scenario files; `text` is a few symbols, as `-1`."""

    kind: MarkKind
    places: tuple[str, ...]
    text: str = ""


@dataclass(frozen=True, slots=True, repr=False)
class Event(Generic[P]):
    """One thing that happened, and the board just after it. `inferred` marks what a ruling decided."""

    rule: str
    message: Message
    position: P
    marks: tuple[Mark, ...] = ()
    inferred: bool = False

    def text(self, language: str = "en") -> str:
        return _cited(self.message, self, language)

    def __repr__(self) -> str:
        return f"{self.message} [{self.rule}]"


@dataclass(frozen=True, slots=True, repr=False)
class Refusal:
    """A rule that forbids a move: its id, and the reason in words. `inferred` marks what a ruling decided.

    >>> result = new_game("sinister").play("end")
    >>> isinstance(result, Refusal), result.rule
    (True, 'turn.order')
    """

    rule: str
    message: Message
    marks: tuple[Mark, ...] = ()
    inferred: bool = False

    def text(self, language: str = "en") -> str:
        """The reason and its rule, in "en" or "ja". A move that was played has `text` too.

        >>> new_game("sinister").play("end").text().startswith("Refused:")
        True
        """
        return _cited(say("refusal-text", reason=self.message), self, language)

    def __repr__(self) -> str:
        return f"Refused: {self.message} [{self.rule}]"


def _cited(message: Message, said: Event[Any] | Refusal, language: str) -> str:
    citation = say("cited-with-ruling" if said.inferred else "cited", words=message, rule=said.rule)
    return citation.text(language_argument(language))
