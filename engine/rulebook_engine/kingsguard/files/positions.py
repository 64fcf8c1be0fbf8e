"""The `[position]` table, read and written."""

from rulebook_engine.authoring import InputError, Rules, Table, inside, seeded, structure
from rulebook_engine.kingsguard.files.keys import (
    Written,
    read_cards,
    read_damage,
    read_deck,
    read_letters,
    read_spent,
    spelled,
)
from rulebook_engine.kingsguard.files.possible import check_possible
from rulebook_engine.kingsguard.grid import Grid, places, spell
from rulebook_engine.kingsguard.pack import latest_faces
from rulebook_engine.kingsguard.phrasebook import say
from rulebook_engine.kingsguard.position import Position, lettered
from rulebook_engine.kingsguard.rules.corrections import read_face, spell_face
from rulebook_engine.kingsguard.rules.hidden import with_real_cards
from rulebook_engine.kingsguard.rules.state import State


def write_position(position: Position) -> Table:
    kinds = position.monsters | {cell: unit.kind for cell, unit in position.units.items()}
    written: Table = {
        "phase": position.phase,
        "first": position.first,
        "turn": position.turn,
        "deck": list(position.deck),
        "cards": spelled(kinds),
        "damage": spelled(position.damage),
        "spent": list(places(*sorted(position.spent))),
        "letters": spelled({cell: unit.letter for cell, unit in position.units.items()}),
    }
    written |= {"real_cards": True} if position.real_cards else {"chance": position.chance}
    return written | ({"corrected": [*map(spell_face, position.corrected)]} if position.corrected else {})


def read_position(rules: Rules[Position], table: Table, seed: int) -> Position:
    written = structure(table, Written)
    with inside("corrected"):
        faces = latest_faces(read_face(rules.pack, text) for text in written.corrected)
    pack = rules.pack
    cards, letters = read_cards(pack, written), read_letters(pack, written)
    units = {cell: kind for cell, kind in cards.items() if kind in pack.units}
    spent = read_spent(pack, written)
    for key, cells in (("letters", letters.keys()), ("spent", spent)):
        for cell in cells:
            if cell not in units:
                raise InputError(say("problem-no-unit", cell=spell(cell)), key)
    position = Position(
        written.phase,
        written.first,
        written.turn,
        read_deck(pack, written),
        lettered(units, letters),
        Grid({cell: kind for cell, kind in cards.items() if cell not in units}),
        Grid(read_damage(pack, written)),
        frozenset(spent),
        written.chance if "chance" in table else seeded(seed),
        corrected=faces,
    )
    check_possible(State(rules, position))
    return with_real_cards(position) if written.real_cards else position
