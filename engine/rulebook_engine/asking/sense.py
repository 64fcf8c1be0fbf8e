"""Who does what to whom in a question, and whether that is what a FAQ asks."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from rulebook_engine.asking.questions import Index, WrittenFaq, everyday
from rulebook_engine.asking.terms import Term

# A question with no subject, as most Japanese ones have none, is about the player who asks.
_ASKER = "me"


class Sense(NamedTuple):
    """What a FAQ is about: its entry in the index, and the terms of each way of asking it."""

    written: WrittenFaq
    wordings: Sequence[Sequence[Term]]


def party_of(term: Term, index: Index) -> str | None:
    return next((party for party, things in index.parties.items() if term.name in things), None)


def doers(terms: Sequence[Term], index: Index) -> Iterator[tuple[str, str]]:
    """Who does what in a question: each deed, with the party that was last named as a subject."""
    who, is_object = _ASKER, False
    for term in terms:
        party = party_of(term, index)
        if party and term.may_be_subject and not is_object:
            who = party
        if is_deed := term.is_thing and term.name in index.deeds:
            yield who, term.name
        is_object = is_deed and term.is_english


def asks_the_same(terms: Sequence[Term], sense: Sense, index: Index) -> bool:
    """Whether the question names all that the FAQ is about and nothing else, with the same subject."""
    faq, named, done = sense.written, _named(terms), set(doers(terms, index))
    if any(named == _named(each) and done == set(doers(each, index)) for each in sense.wordings):
        return True
    for pattern in faq.about:
        needed = [set(choice.split("|")) for choice in pattern.split()]
        allowed = {*faq.also, *everyday().incidental}.union(*needed)
        subjects = {who for who, deed in done if deed in needed[0]} or {_ASKER}
        if all(choice & named for choice in needed) and named <= allowed and subjects == {faq.who}:
            return True
    return False


def _named(terms: Sequence[Term]) -> set[str]:
    return {term.name if term.is_thing else f"'{term.name}'" for term in terms} - {_ASKER}
