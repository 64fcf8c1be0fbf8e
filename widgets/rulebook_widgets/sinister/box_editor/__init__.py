"""Editing Sinister Institute's tiles, cards and items on the page."""

from collections.abc import Mapping, Sequence
from typing import Any

from rulebook_engine import InputError
from rulebook_engine.authoring import Edition, Message, Table
from rulebook_engine.sinister import names
from rulebook_engine.sinister.pack import HALLWAY_TILE
from rulebook_engine.sinister.pack.items import SHARD, is_shard
from rulebook_widgets.sinister.box_editor import cards, places, tiles, wording
from rulebook_widgets.sinister.phrasebook import say
from rulebook_widgets.view import BoxEditor, Part, Sheet

_FORMS = {
    "tiles": tiles.form,
    "story": cards.story_form,
    "rituals": cards.ritual_form,
    "classes": cards.class_form,
    "items": cards.item_form,
}


class SinisterBoxEditor(BoxEditor):
    sections: Mapping[str, Message] = {section: say(f"section-{section}") for section in _FORMS}

    def form(self, sheet: Sheet) -> Sequence[Part]:
        return list(_FORMS[sheet.section](sheet))

    def blank(self, edition: Edition[Any], section: str) -> Table | None:
        place = next(iter(places.on_tiles(edition.rules.pack)), HALLWAY_TILE)
        blanks: dict[str, Table] = {
            "tiles": {"kind": "swamp", "spaces": [{"edges": "NESW"}]},
            "story": {"walk": [3, 3, 3]},
            "rituals": {"place": place, "needs": ["herb"], "damage": 2},
            "classes": {"channel": [place, place], "abilities": ["heal 1"] * 3},
            "items": {"count": 1},
        }
        return blanks[section]

    def label(self, section: str, key: str) -> Message:
        return say.name("field", key)

    def new_id(self, section: str, unique: str) -> str:
        return SHARD + unique if section == "items" else unique

    def copied(self, section: str, name: str, table: Table) -> Table | None:
        if section == "items" and not is_shard(name):
            return None
        # A card has only two sides.
        return table | {"card": 0} if section == "classes" else table

    def consequences(
        self, edition: Edition[Any], section: str, name: str, table: Table | None
    ) -> Mapping[tuple[str, str], Table | None]:
        pack = edition.rules.pack
        # Its name would go with it, and the cards would be left with a bare id.
        if section == "items" and table is None and name in pack.items and pack.items[name].name:
            needing = [names.ritual(pack, card.id) for card in pack.rituals.values() if name in card.needs]
            if needing:
                raise InputError(say("owner-item-needed", item=names.item_label(pack, name), cards=needing))
        return places.consequences(edition, name, table) if section == "tiles" else {}

    def reworded(self, edition: Edition[Any], problem: Message) -> Message:
        return wording.reworded(edition.rules.pack, problem)

    def removal(
        self, edition: Edition[Any], section: str, name: str
    ) -> Mapping[tuple[str, str], Table | None]:
        return {} if (section, name) == ("tiles", HALLWAY_TILE) else super().removal(edition, section, name)
