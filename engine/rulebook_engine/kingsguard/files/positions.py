"""The `[position]` and `[expect]` tables."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from string import ascii_lowercase
from typing import TYPE_CHECKING, Annotated, TypeVar

import attrs

from rulebook_engine.core.chance import LARGEST_STATE, seeded
from rulebook_engine.core.errors import InputError, inside, one_of
from rulebook_engine.core.rules import Table
from rulebook_engine.core.schema import Between, structure
from rulebook_engine.kingsguard.files.moves import close_up
from rulebook_engine.kingsguard.grid import Cell, Grid, places, read_cell, spell
from rulebook_engine.kingsguard.pack import MOST_MONSTERS, MOST_POINTS, Pack
from rulebook_engine.kingsguard.position import Phase, Position, Side, lettered
from rulebook_engine.kingsguard.words import say

if TYPE_CHECKING:
    from rulebook_engine.kingsguard.ruleset import KingsGuardRules

T = TypeVar("T")

FARTHEST_RANK = -10_000
_MANY = Between(0, MOST_MONSTERS)


@attrs.frozen
class _Written:
    phase: Phase = "army"
    first: Side = "army"
    turn: Annotated[int, Between(1, 1_000_000_000)] = 1
    deck: Annotated[tuple[str, ...], _MANY] = ()
    cards: Annotated[dict[str, str], _MANY] = attrs.Factory(dict)
    damage: Annotated[dict[str, Annotated[int, Between(0, MOST_POINTS)]], _MANY] = attrs.Factory(dict)
    spent: Annotated[tuple[str, ...], _MANY] = ()
    letters: Annotated[dict[str, str], _MANY] = attrs.Factory(dict)
    chance: Annotated[int, Between(0, LARGEST_STATE)] = 0


def write_position(position: Position) -> Table:
    kinds = position.monsters | {cell: unit.kind for cell, unit in position.units.items()}
    return {
        "phase": position.phase,
        "first": position.first,
        "turn": position.turn,
        "deck": list(position.deck),
        "cards": _spelled(kinds),
        "damage": _spelled(position.damage),
        "spent": list(places(*sorted(position.spent))),
        "letters": _spelled({cell: unit.letter for cell, unit in position.units.items()}),
        "chance": position.chance,
    }


def read_expectation(pack: Pack, table: Table) -> Table:
    written = structure(table, _Written)
    clean = attrs.asdict(written) | {
        "deck": list(_deck(pack, written)),
        "cards": _spelled(_cards(pack, written)),
        "damage": _spelled(_damage(pack, written)),
        "spent": list(places(*_spent(pack, written))),
        "letters": _spelled(_letters(pack, written)),
    }
    return {key: clean[key] for key in table}


def read_position(rules: KingsGuardRules, table: Table, seed: int) -> Position:
    pack, written = rules.pack, structure(table, _Written)
    cards, letters = _cards(pack, written), _letters(pack, written)
    units = {cell: kind for cell, kind in cards.items() if kind in pack.units}
    spent = _spent(pack, written)
    for key, cells in (("letters", letters.keys()), ("spent", spent)):
        for cell in cells:
            if cell not in units:
                raise InputError(say("problem-no-unit", cell=spell(cell)), key)
    position = Position(
        written.phase,
        written.first,
        written.turn,
        _deck(pack, written),
        lettered(units, letters),
        Grid({cell: kind for cell, kind in cards.items() if cell not in units}),
        Grid(_damage(pack, written)),
        frozenset(spent),
        written.chance if "chance" in table else seeded(seed),
    )
    _check_places(rules, position)
    _check_phase(position)
    _check_damage(rules, position)
    return position


def _spelled(table: Mapping[Cell, T]) -> dict[str, T]:
    return {spell(cell): table[cell] for cell in sorted(table)}


def _by_cell(pack: Pack, key: str, entries: Iterable[tuple[str, T]]) -> dict[Cell, T]:
    table: dict[Cell, T] = {}
    for word, value in entries:
        with inside(key, word):
            if (cell := read_cell(close_up(word), pack.board.lines)) in table:
                raise InputError(say("problem-cell-twice", cell=spell(cell)))
        table[cell] = value
    return table


def _deck(pack: Pack, written: _Written) -> tuple[str, ...]:
    return tuple(one_of(kind, pack.monsters, "deck", number) for number, kind in enumerate(written.deck, 1))


def _cards(pack: Pack, written: _Written) -> dict[Cell, str]:
    known = [*pack.units, *pack.monsters]
    for word, kind in written.cards.items():
        if kind == "king" and kind not in known:
            raise InputError(say("problem-king-listed"), "cards", word)
        one_of(kind, known, "cards", word)
    return _by_cell(pack, "cards", written.cards.items())


def _damage(pack: Pack, written: _Written) -> dict[Cell, int]:
    return {cell: taken for cell, taken in _by_cell(pack, "damage", written.damage.items()).items() if taken}


def _spent(pack: Pack, written: _Written) -> list[Cell]:
    return sorted(_by_cell(pack, "spent", ((word, None) for word in written.spent)))


def _letters(pack: Pack, written: _Written) -> dict[Cell, str]:
    for word, letter in written.letters.items():
        if len(letter) != 1 or letter not in ascii_lowercase:
            raise InputError(say("problem-letter"), "letters", word)
    return _by_cell(pack, "letters", ((word, letter.upper()) for word, letter in written.letters.items()))


def _check_places(rules: KingsGuardRules, position: Position) -> None:
    board = rules.pack.board
    for cell in position.units.keys() - set(rules.slide_area(board)):
        raise InputError(
            say("problem-unit-outside", lines=board.lines, ranks=board.ranks), "cards", spell(cell)
        )
    for cell in position.monsters:
        if not FARTHEST_RANK <= cell[1] <= board.king_rank:
            problem = say("problem-monster-outside", low=FARTHEST_RANK, high=board.king_rank)
            raise InputError(problem, "cards", spell(cell))
        if rules.is_breach(board, cell) and position.phase != "lost":
            raise InputError(say("problem-not-lost"), "cards", spell(cell))


def _check_phase(position: Position) -> None:
    if position.phase == "won" and (position.monsters or position.deck):
        raise InputError(say("problem-not-won"), "phase")
    if position.spent and position.phase not in ("army", "won", "lost"):
        raise InputError(say("problem-spent-phase", phase=position.phase), "spent")


def _check_damage(rules: KingsGuardRules, position: Position) -> None:
    between_battles = position.phase not in ("army", "monsters", "won", "lost")
    if between_battles and rules.lasting_damage(position) != position.damage:
        raise InputError(say("problem-damage-phase", phase=position.phase), "damage")
    for cell in position.damage:
        if position.is_empty(cell):
            raise InputError(say("problem-no-card", cell=spell(cell)), "damage")
    fallen = [cell for cell in position.monsters if rules.is_defeated(rules.life_left(position, cell))]
    for cell in (*fallen, *rules.collapsing(rules, position, position)):
        problem = say("problem-fallen", card=position.card_name(cell), life=rules.life(position, cell))
        raise InputError(problem, "damage", spell(cell))
