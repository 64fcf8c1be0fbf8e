"""Putting the game right where a player's real cards differ from the pack.

A correction is a move, so it holds from there on and the turns before it stay as they were played.
"""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Self

from rulebook_engine.authoring import InputError, Message, Move, Refusal, one_of, quote, read_integer
from rulebook_engine.kingsguard import names
from rulebook_engine.kingsguard.grid import Offset, mark, spell
from rulebook_engine.kingsguard.pack import (
    FARTHEST_OFFSET,
    MOST_OF_A_KIND,
    MOST_POINTS,
    CardFace,
    Face,
    FormFace,
    Pack,
    check_form,
    latest_faces,
)
from rulebook_engine.kingsguard.phrasebook import say
from rulebook_engine.kingsguard.rules.ending import finish, is_won
from rulebook_engine.kingsguard.rules.state import State

_CARD = re.compile(r"(.+) life (\S+) attack (\S+)( arrows(?: \S+:\S+)*)?")
_FORM = re.compile(r"(.+) shape((?: \S+:\S+)*)(?: targets((?: \S+:\S+)*))?(?: attack (\S+))?(?: life (\S+))?")


@dataclass(frozen=True)
class _Correction(Move):
    is_correction = True

    @classmethod
    def legal(cls, state: State) -> Iterable[Move]:
        """None is listed, since only the real cards can tell."""
        return ()


@dataclass(frozen=True)
class CorrectCard(_Correction):
    """Say what is printed on a kind of card."""

    face: CardFace

    verb = "card"
    sample = "card golem life 4 attack 2 arrows -1:1 1:1"

    def objections(self, state: State) -> Iterator[Refusal]:
        return _wounded(state, self.face.kind)

    def play(self, state: State) -> None:
        state.corrected = latest_faces((*state.corrected, self.face))
        rule = "card.unit" if self.face.arrows is None else "card.monster"
        name = names.card(state.pack, self.face.kind)
        state.report(rule, say("event-card", name=name, life=self.face.life, attack=self.face.attack))

    def name(self, pack: Pack) -> Message:
        return say("move-card", name=names.card(pack, self.face.kind))

    def __str__(self) -> str:
        return f"card {spell_face(self.face)}"

    @classmethod
    def read(cls, pack: Pack, text: str) -> Self:
        return cls(_read_card(pack, text))


@dataclass(frozen=True)
class CorrectForm(_Correction):
    """Say what shape a form has, and what it gives."""

    face: FormFace

    verb = "form"
    sample = "form lancer-file shape 0:0 0:1 targets 0:-1 attack 3 life 5"

    def objections(self, state: State) -> Iterator[Refusal]:
        return _wounded(state, state.pack.forms[self.face.kind].unit)

    def play(self, state: State) -> None:
        state.corrected = latest_faces((*state.corrected, self.face))
        state.report("form.shape", say("event-form-entered", name=self._form_name(state.pack)))

    def name(self, pack: Pack) -> Message:
        return say("move-form", name=self._form_name(pack))

    def _form_name(self, pack: Pack) -> Message:
        return names.form(self.face.kind, pack.forms[self.face.kind].name)

    def __str__(self) -> str:
        return f"form {spell_face(self.face)}"

    @classmethod
    def read(cls, pack: Pack, text: str) -> Self:
        return cls(_read_form(pack, text))


@dataclass(frozen=True)
class CorrectDeck(_Correction):
    """Say how many monsters of a kind are left in the deck."""

    kind: str
    left: int

    verb = "deck"
    sample = "deck golem 2"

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
        return cls(one_of(kind, pack.monsters), read_integer(left, 0, MOST_OF_A_KIND))


def _wounded(state: State, kind: str) -> Iterator[Refusal]:
    """A refusal if a card of the kind has damage, since with another life it might have fallen."""
    position = state.position()
    if hurt := sorted(cell for cell in state.damage if position.kind_at(cell) == kind):
        why = say("refusal-card-hurt", card=state.card_name(hurt[0]))
        yield Refusal("attack.recover", why, (mark("bad", *hurt),))


def spell_face(face: Face) -> str:
    if isinstance(face, CardFace):
        arrows = [] if face.arrows is None else ["arrows", *map(spell, face.arrows)]
        return " ".join([face.kind, "life", str(face.life), "attack", str(face.attack), *arrows])
    attack = ["targets", *map(spell, face.targets), "attack", str(face.attack)] if face.targets else []
    life = ["life", str(face.life)] if face.life else []
    return " ".join([face.kind, "shape", *map(spell, face.shape), *attack, *life])


def read_face(pack: Pack, text: str) -> Face:
    return _read_form(pack, text) if _FORM.fullmatch(text) else _read_card(pack, text)


def _read_card(pack: Pack, text: str) -> CardFace:
    if not (found := _CARD.fullmatch(text)):
        raise CorrectCard.misspelled()
    kind, life, attack, listed = found.groups()
    if (one_of(kind, [*pack.units, *pack.monsters]) in pack.units) == bool(listed):
        raise InputError(say("problem-face-arrows", name=quote(kind), side="unit" if listed else "monster"))
    arrows = _read_offsets(listed.removeprefix(" arrows")) if listed else None
    if (0, 0) in (arrows or ()):
        raise InputError(say("problem-own-cell"))
    return CardFace(kind, read_integer(life, 1, MOST_POINTS), read_integer(attack, 0, MOST_POINTS), arrows)


def _read_form(pack: Pack, text: str) -> FormFace:
    if not (found := _FORM.fullmatch(text)):
        raise CorrectForm.misspelled()
    kind, shape, targets, attack, life = found.groups("")
    face = FormFace(
        one_of(kind, pack.forms),
        _read_offsets(shape),
        _read_offsets(targets),
        read_integer(attack, 0, MOST_POINTS) if attack else None,
        read_integer(life, 1, MOST_POINTS) if life else None,
    )
    check_form(face)
    return face


def _read_offsets(text: str) -> tuple[Offset, ...]:
    def read(part: str) -> int:
        return read_integer(part, -FARTHEST_OFFSET, FARTHEST_OFFSET)

    pairs = (word.split(":", 1) for word in text.split())
    return tuple(sorted({(read(lines), read(ranks)) for lines, ranks in pairs}))
