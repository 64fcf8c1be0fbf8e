"""Warnings about a pack that is valid, but probably doesn't do what its owner meant."""

from collections import Counter
from collections.abc import Iterator
from difflib import get_close_matches
from typing import Any

from rulebook_engine.authoring import Edition, InputError, Message, at
from rulebook_engine.sinister.files.components import read_components
from rulebook_engine.sinister.grid import RINGS
from rulebook_engine.sinister.pack import Card, Pack
from rulebook_engine.sinister.pack.effects import ANY_ITEM, BY_HAND, PASSIVES, Effect, possibilities
from rulebook_engine.sinister.pack.items import SHARD, is_shard
from rulebook_engine.sinister.phrasebook import say
from rulebook_engine.sinister.position import SEATS


def pack_warnings(edition: Edition[Any]) -> Iterator[Message]:
    pack = read_components(edition.components)
    yield from _needs(pack)
    yield from _effects(pack)
    yield from _tiles(pack)
    yield from _players(edition)


def _needs(pack: Pack) -> Iterator[Message]:
    box = Counter(pack.item_pile)
    shards = [item.removeprefix(SHARD) for item in box if is_shard(item)]
    for card in pack.rituals.values():
        for item, needed in Counter(card.needs).items():
            if needed <= box[item]:
                continue
            if item in pack.items or not is_shard(item):
                problem = say("warning-too-few-items", item=item, needed=needed, count=box[item])
            elif nearest := get_close_matches(item.removeprefix(SHARD), shards, n=1):
                problem = say("warning-shard-nearest", item=item, nearest=SHARD + nearest[0])
            else:
                problem = say("warning-no-shard", item=item)
            yield at(problem, "components", "rituals", card.id, "needs")


def _effects(pack: Pack) -> Iterator[Message]:
    box = {ANY_ITEM, *pack.item_pile}
    lists: list[tuple[str, Card, str, tuple[Effect, ...]]] = [
        *(("story", card, "effects", card.effects) for card in pack.story.values()),
        *(("rituals", card, "effects", card.effects) for card in pack.rituals.values()),
        *(("classes", face, "abilities", face.abilities) for face in pack.classes.values()),
    ]
    for section, card, key, effects in lists:
        where = ("components", section, card.id, key)
        for effect in possibilities(effects):
            if effect.verb == "take" and effect.subject not in box:
                yield at(say("warning-nothing-to-take", item=effect.subject), *where)
            elif effect.verb == "passive" and effect.subject not in PASSIVES:
                yield at(_unknown_passive(effect.subject), *where)
            elif effect.verb == BY_HAND and not card.text:
                yield at(say("warning-no-text"), *where)


def _unknown_passive(name: str) -> Message:
    if nearest := get_close_matches(name, PASSIVES, n=1):
        return say("warning-passive-nearest", name=name, nearest=nearest[0])
    return say("warning-passive", name=name, known=PASSIVES)


def _tiles(pack: Pack) -> Iterator[Message]:
    for kind, ring in RINGS.items():
        tiles = pack.ring_tiles(kind)
        # Tiles with places are dealt first.
        placed = sum(bool(pack.tiles[tile].places) for tile in tiles)
        if len(tiles) > len(ring) and placed >= len(ring):
            yield at(
                say("warning-crowded-ring", kind=kind, count=placed, room=len(ring)), "components", "tiles"
            )
    for face in pack.tiles.values():
        joined = {end for line in face.dotted for end in line}
        for number, space in enumerate(face.spaces, 1):
            if space.place and not space.edges and number not in joined:
                problem = say("warning-walled-in", place=space.place)
                yield at(problem, "components", "tiles", face.id, "spaces", number)
    if not any(space.icons for face in pack.tiles.values() for space in face.spaces):
        yield at(say("warning-no-icons"), "components", "tiles")


def _players(edition: Edition[Any]) -> Iterator[Message]:
    for players in range(2, len(SEATS) + 1):
        try:
            edition.rules.start({"players": players}, 0)
        except InputError as error:
            yield say("warning-players", players=players, problem=error.message)
