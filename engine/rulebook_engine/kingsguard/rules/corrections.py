"""Putting the game right where a player's real cards differ from the pack.

A correction is a move, so it holds from there on and the turns before it stay as they were played.
"""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Self

from rulebook_engine.core.errors import InputError, quote
from rulebook_engine.core.events import Refusal
from rulebook_engine.core.messages import Message
from rulebook_engine.core.rules import Move
from rulebook_engine.core.schema import read_integer
from rulebook_engine.kingsguard import names
from rulebook_engine.kingsguard.grid import Offset, mark, spell
from rulebook_engine.kingsguard.pack import FARTHEST_OFFSET, MOST_OF_A_KIND, MOST_POINTS, CardFace, Pack
from rulebook_engine.kingsguard.phrasebook import say
from rulebook_engine.kingsguard.rules.ending import finish, is_won
from rulebook_engine.kingsguard.rules.state import State

_FACE = re.compile(r"(.+) life (\S+) attack (\S+)( arrows(?: \S+:\S+)*)?")


@dataclass(frozen=True)
class _Correction(Move):
    is_correction = True

    @classmethod
    def legal(cls, state: State) -> Iterable[Move]:
        """None is listed, since only the real cards can tell."""
        return ()


@dataclass(frozen=True)
class CorrectCard(_Correction):
    """Say what is printed on a kind of card. It may be a monster that the pack lacks."""

    face: CardFace

    verb = "card"
    sample = "card golem life 4 attack 2 arrows -1:1 1:1"

    def objections(self, state: State) -> Iterator[Refusal]:
        position, kind = state.position(), self.face.kind
        if hurt := sorted(cell for cell in state.damage if position.kind_at(cell) == kind):
            why = say("refusal-card-hurt", card=state.card_name(hurt[0]))
            yield Refusal("attack.recover", why, (mark("bad", *hurt),))

    def play(self, state: State) -> None:
        others = (face for face in state.corrected if face.kind != self.face.kind)
        state.corrected = tuple(sorted((*others, self.face)))
        rule = "card.unit" if self.face.arrows is None else "card.monster"
        name = names.card(state.pack, self.face.kind)
        state.report(rule, say("event-card", name=name, life=self.face.life, attack=self.face.attack))

    def name(self, pack: Pack) -> Message:
        return say("move-card", name=names.card(pack, self.face.kind))

    def __str__(self) -> str:
        return f"card {spell_face(self.face)}"

    @classmethod
    def read(cls, pack: Pack, text: str) -> Self:
        return cls(read_face(pack, text))


@dataclass(frozen=True)
class CorrectDeck(_Correction):
    """Say how many monsters of a kind are left in the deck."""

    kind: str
    left: int

    verb = "deck"
    sample = "deck golem 2"

    def objections(self, state: State) -> Iterator[Refusal]:
        return unknown_monsters(state, [self.kind])

    def play(self, state: State) -> None:
        others = [kind for kind in state.deck if kind != self.kind]
        state.deck = tuple(sorted(others + [self.kind] * self.left))
        if state.phase == "spawn" and not state.deck:
            state.phase = "wheel"
        name = names.card(state.pack, self.kind)
        state.report("card.monster", say("event-deck-corrected", name=name, count=self.left))
        if is_won(state):
            finish(state, "end.win")

    def name(self, pack: Pack) -> Message:
        return say("move-deck", name=names.card(pack, self.kind))

    @classmethod
    def read(cls, pack: Pack, text: str) -> Self:
        kind, _, left = text.rpartition(" ")
        if not kind:
            raise cls.misspelled()
        return cls(kind, read_integer(left, 0, MOST_OF_A_KIND))


def unknown_monsters(state: State, kinds: Iterable[str]) -> Iterator[Refusal]:
    """A refusal for each kind that is no monster. Reading a move can't tell: an earlier one may add it."""
    for kind in kinds:
        if kind not in state.pack.monsters:
            yield Refusal("card.monster", say("refusal-no-such-monster", name=quote(kind)))


def spell_face(face: CardFace) -> str:
    arrows = [] if face.arrows is None else ["arrows", *map(spell, face.arrows)]
    return " ".join([face.kind, "life", str(face.life), "attack", str(face.attack), *arrows])


def read_face(pack: Pack, text: str) -> CardFace:
    if not (found := _FACE.fullmatch(text)):
        raise CorrectCard.misspelled()
    kind, life, attack, listed = found.groups()
    if (kind in pack.units) == bool(listed):
        raise InputError(say("problem-face-arrows", name=quote(kind), side="unit" if listed else "monster"))
    arrows = tuple(sorted(set(map(_read_arrow, listed.split()[1:])))) if listed else None
    return CardFace(kind, read_integer(life, 1, MOST_POINTS), read_integer(attack, 0, MOST_POINTS), arrows)


def _read_arrow(word: str) -> Offset:
    lines, ranks = (read_integer(part, -FARTHEST_OFFSET, FARTHEST_OFFSET) for part in word.split(":", 1))
    if not (lines or ranks):
        raise InputError(say("problem-own-cell"))
    return lines, ranks
