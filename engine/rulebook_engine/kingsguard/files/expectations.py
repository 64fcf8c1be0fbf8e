"""The `[expect]` table."""

import attrs

from rulebook_engine.authoring import Message, Table, differences, structure
from rulebook_engine.kingsguard.files.keys import (
    Written,
    read_cards,
    read_damage,
    read_deck,
    read_letters,
    read_spent,
    spelled,
)
from rulebook_engine.kingsguard.files.positions import write_position
from rulebook_engine.kingsguard.grid import places
from rulebook_engine.kingsguard.pack import Pack
from rulebook_engine.kingsguard.position import Position
from rulebook_engine.kingsguard.rules.corrections import read_face, spell_face


def read_expectation(pack: Pack, table: Table) -> Table:
    written = structure(table, Written)
    clean = attrs.asdict(written) | {
        "deck": list(read_deck(pack, written)),
        "cards": spelled(read_cards(pack, written)),
        "damage": spelled(read_damage(pack, written)),
        "spent": list(places(*read_spent(pack, written))),
        "corrected": [spell_face(read_face(pack, text)) for text in written.corrected],
        "letters": spelled(read_letters(pack, written)),
    }
    return {key: clean[key] for key in table}


def mismatches(position: Position, expectation: Table) -> list[Message]:
    written = {"chance": 0, "real_cards": False, "corrected": []} | write_position(position)
    return differences(expectation, written, whole=("cards", "damage"), ordered=("deck",))
