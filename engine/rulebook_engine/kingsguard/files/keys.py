"""The keys of a position, which `[position]` and `[expect]` share: their types, ids and spelling."""

from collections.abc import Iterable, Mapping
from string import ascii_lowercase
from typing import Annotated, TypeVar

import attrs

from rulebook_engine.authoring import LARGEST_STATE, Between, InputError, MoveText, inside, one_of
from rulebook_engine.kingsguard.grid import Cell, close_up, read_cell, spell
from rulebook_engine.kingsguard.pack import MOST_MONSTERS, MOST_POINTS, Pack
from rulebook_engine.kingsguard.phrasebook import say
from rulebook_engine.kingsguard.position import Phase, Side

T = TypeVar("T")

_MANY = Between(0, MOST_MONSTERS)


@attrs.frozen
class Written:
    phase: Phase = "army"
    first: Side = "army"
    turn: Annotated[int, Between(1, 1_000_000_000)] = 1
    deck: Annotated[tuple[str, ...], _MANY] = ()
    cards: Annotated[dict[str, str], _MANY] = attrs.Factory(dict)
    damage: Annotated[dict[str, Annotated[int, Between(0, MOST_POINTS)]], _MANY] = attrs.Factory(dict)
    spent: Annotated[tuple[str, ...], _MANY] = ()
    letters: Annotated[dict[str, str], _MANY] = attrs.Factory(dict)
    chance: Annotated[int, Between(0, LARGEST_STATE)] = 0
    real_cards: bool = False
    corrected: Annotated[tuple[MoveText, ...], _MANY] = ()


def spelled(table: Mapping[Cell, T]) -> dict[str, T]:
    return {spell(cell): table[cell] for cell in sorted(table)}


def _by_cell(pack: Pack, key: str, entries: Iterable[tuple[str, T]]) -> dict[Cell, T]:
    table: dict[Cell, T] = {}
    for word, value in entries:
        with inside(key, word):
            if (cell := read_cell(close_up(word), pack.board.lines)) in table:
                raise InputError(say("problem-cell-twice", cell=spell(cell)))
        table[cell] = value
    return table


def read_deck(pack: Pack, written: Written) -> tuple[str, ...]:
    return tuple(one_of(kind, pack.monsters, "deck", number) for number, kind in enumerate(written.deck, 1))


def read_cards(pack: Pack, written: Written) -> dict[Cell, str]:
    known = [*pack.units, *pack.monsters]
    for word, kind in written.cards.items():
        if kind == "king" and kind not in known:
            raise InputError(say("problem-king-listed"), "cards", word)
        one_of(kind, known, "cards", word)
    return _by_cell(pack, "cards", written.cards.items())


def read_damage(pack: Pack, written: Written) -> dict[Cell, int]:
    return {cell: taken for cell, taken in _by_cell(pack, "damage", written.damage.items()).items() if taken}


def read_spent(pack: Pack, written: Written) -> list[Cell]:
    return sorted(_by_cell(pack, "spent", ((word, None) for word in written.spent)))


def read_letters(pack: Pack, written: Written) -> dict[Cell, str]:
    for word, letter in written.letters.items():
        if len(letter) != 1 or letter not in ascii_lowercase:
            raise InputError(say("problem-letter"), "letters", word)
    return _by_cell(pack, "letters", ((word, letter.upper()) for word, letter in written.letters.items()))
