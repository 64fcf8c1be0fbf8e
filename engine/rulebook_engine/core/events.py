"""Events (what a move did) and refusals (why it is forbidden). Each cites a rule id."""

from __future__ import annotations

from collections import defaultdict
from dataclasses import dataclass
from typing import Any, Generic, Literal, NamedTuple, TypeVar

from rulebook_engine.core.arguments import language_argument
from rulebook_engine.core.messages import Message
from rulebook_engine.core.phrasebook import say
from rulebook_engine.core.pointing import Pointer, located, pointers, reworded

P = TypeVar("P")
_CIRCLED = "①②③④⑤⑥⑦⑧⑨⑩⑪⑫⑬⑭⑮⑯⑰⑱⑲⑳"

MarkKind = Literal[
    "focus",  # look here
    "open",  # can be clicked
    "touch",  # is the one to click now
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
    """A highlight on the board, such as an arrow.

    Places are spelled as in scenario files; `text` is a few symbols, as `-1`.
    """

    kind: MarkKind
    places: tuple[str, ...]
    text: str = ""


def pointed_out(*messages: Message, among_marks: bool = False) -> tuple[list[Message], tuple[Mark, ...]]:
    """The sentences to show beside one board, and marks on everything that they name.

    Where one name would stand for different places, each gets a number, in the text and on the board.
    So does each place that only its mark would tell, if the board is to have other marks too.
    """
    namesakes: defaultdict[str, dict[tuple[str, ...], None]] = defaultdict(dict)
    for named in pointers(messages):
        namesakes[named.text()][named.places] = None

    def is_unclear(named: Pointer) -> bool:
        name = named.text()
        return len(namesakes[name]) > 1 or (among_marks and named.unmarked().text() != name)

    unclear = dict.fromkeys(named.places for named in pointers(messages) if is_unclear(named))
    numbers = {places: _circled(number) for number, places in enumerate(unclear, 1)}

    def numbered(named: Pointer) -> Message:
        return named.lettered(numbers[named.places]) if is_unclear(named) else named

    marks = [Mark("focus", places) for same in namesakes.values() for places in same]
    marks += [Mark("label", places, number) for places, number in numbers.items()]
    return [reworded(message, numbered) for message in messages], tuple(dict.fromkeys(marks))


def numbered(*messages: Message) -> tuple[list[Message], tuple[Mark, ...]]:
    """The sentences with a number for each nameless place, and the marks that put those on the board.

    Numbers go by first mention, so later sentences never change those of earlier ones.
    """
    nameless = dict.fromkeys(named.places for named in pointers(messages) if named.is_nameless)
    numbers = {places: _circled(number) for number, places in enumerate(nameless, 1)}

    def with_number(named: Pointer) -> Message:
        return named.lettered(numbers[named.places]) if named.is_nameless else named

    marks = tuple(Mark("label", places, number) for places, number in numbers.items())
    return [reworded(message, with_number) for message in messages], marks


def _circled(number: int) -> str:
    return _CIRCLED[number - 1] if number <= len(_CIRCLED) else str(number)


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
        return f"{located(self.message)} [{self.rule}]"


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
        return f"Refused: {located(self.message)} [{self.rule}]"


def _cited(message: Message, said: Event[Any] | Refusal, language: str) -> str:
    citation = say("cited-with-ruling" if said.inferred else "cited", words=message, rule=said.rule)
    return located(citation).text(language_argument(language))
