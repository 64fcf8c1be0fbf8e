"""Naming places. A place keeps its id whatever it is called, so the cards that use it follow the name."""

from collections.abc import Iterable, Iterator
from itertools import count
from typing import Any

from rulebook_engine import InputError
from rulebook_engine.authoring import LANGUAGES, Edition, Message, Table, as_written, tidy
from rulebook_engine.sinister import GAME, names
from rulebook_engine.sinister.pack import Pack
from rulebook_widgets.sinister.box_editor import walls
from rulebook_widgets.sinister.phrasebook import say

# It leaves room for the number that tells two ids apart.
_LONGEST_ID = 180


def on_tiles(pack: Pack) -> list[str]:
    return sorted({place for tile in pack.tiles.values() for place in tile.places})


def on_cards(pack: Pack) -> Iterator[str]:
    yield from (card.place for card in pack.rituals.values())
    yield from (place for face in pack.classes.values() for place in face.channel)


def cards_using(pack: Pack, place: str) -> list[Message]:
    rituals = [names.ritual(pack, it.id) for it in pack.rituals.values() if it.count and it.place == place]
    return rituals + [names.class_(pack, it.id) for it in pack.classes.values() if place in it.channel]


def known(pack: Pack) -> list[str]:
    """The places that a space can be given: the box's first, and then ours."""
    return list(dict.fromkeys((*on_tiles(pack), *on_cards(pack), *on_tiles(GAME.standard.rules.pack))))


def options(pack: Pack, places: Iterable[str], language: str) -> list[tuple[Message | str, Any]]:
    named = [(names.place(place, pack), place) for place in set(places)]
    return [*sorted(named, key=lambda option: (option[0].text(language).casefold(), option[1]))]


def with_place(pack: Pack, tile: Table, number: int, place: str) -> Table:
    return walls.with_space(tile, number, place=place, name=pack.place_names.get(place, ""))


def with_name(pack: Pack, tile: Table, number: int, typed: str) -> Table:
    """The tile after a name is typed for a space. Its place is renamed, or it gets the place of that name."""
    place, name = tile["spaces"][number - 1].get("place", ""), " ".join(typed.split())
    if not tidy(name):
        return walls.with_space(tile, number, name="")
    in_use = {*on_tiles(pack), *on_cards(pack)}
    namesake = next((it for it in known(pack) if tidy(name) in map(tidy, _spellings(it, pack))), "")
    if not place:
        place = namesake or _new_id(name, known(pack))
    elif namesake != place and namesake in in_use:
        raise InputError(say("form-place-taken", name=names.place(namesake, pack)))
    # Our own name for it is left to the catalogues, which have both languages.
    return walls.with_space(tile, number, place=place, name="" if name in _spellings(place) else name)


def consequences(edition: Edition[Any], tile_id: str, tile: Table | None) -> dict[tuple[str, str], Table]:
    """The other changes that keep the box's places whole when a tile is changed, or with None removed."""
    pack: Pack = edition.rules.pack
    before = _written(edition, "tiles")
    old = before.pop(tile_id, {"spaces": []})["spaces"]
    before |= {tile_id: tile} if tile else {}
    tiles = dict(before)

    def replace_elsewhere(place: str, like: Table, but: int) -> None:
        for name, table in before.items():
            for number, space in enumerate(table["spaces"], 1):
                if space.get("place") == place and (name, number) != (tile_id, but):
                    changes = {"place": like["place"], "name": like.get("name", "")}
                    tiles[name] = walls.with_space(tiles[name], number, **changes)

    if tile and len(old) == len(tile["spaces"]):
        for number, (was, now) in enumerate(zip(old, tile["spaces"], strict=True), 1):
            place = now.get("place")
            if place and was.get("place", "") not in {"", *_lying(tiles)}:
                # The place that was here would be on no tile, so the two swap.
                replace_elsewhere(place, was, number)
            elif place and now.get("name", "") != pack.place_names.get(place, ""):
                replace_elsewhere(place, now, number)
    # Only a tile holds a place's name, and the cards that use the place would be left without it.
    for place in sorted(pack.place_names.keys() - _lying(tiles)):
        if cards := cards_using(pack, place):
            raise InputError(say("form-place-needed", name=names.place(place, pack), cards=cards))
    return {("tiles", name): table for name, table in tiles.items() if table != before[name]}


def _written(edition: Edition[Any], section: str) -> dict[str, Table]:
    return {name: as_written(GAME, section, name, it) for name, it in edition.components[section].items()}


def _lying(tiles: dict[str, Table]) -> set[str]:
    return {space.get("place", "") for tile in tiles.values() for space in tile["spaces"]}


def _spellings(place: str, pack: Pack | None = None) -> list[str]:
    return [names.place(place, pack).text(language) for language in LANGUAGES]


def _new_id(name: str, taken: Iterable[str]) -> str:
    stem, used = tidy(tidy(name)[:_LONGEST_ID]), set(taken)
    return next(it for it in (f"{stem} {n}" if n > 1 else stem for n in count(1)) if it not in used)
