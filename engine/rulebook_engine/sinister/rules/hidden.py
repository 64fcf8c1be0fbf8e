"""Reshuffling what the players can't see, so that bots and hints can't depend on it."""

from collections import Counter
from collections.abc import Collection, Iterable
from random import Random

from rulebook_engine.authoring import LARGEST_STATE
from rulebook_engine.sinister.grid import RINGS
from rulebook_engine.sinister.pack import Pack
from rulebook_engine.sinister.position import Deck, Position, Tile


def redeal(pack: Pack, position: Position, random: Random) -> Position:
    """Reshuffle all that is hidden.

    Players can count what the item pile and the ritual deck hold, but not which story cards are left.
    """
    tiles = list(position.tiles)
    shown = {tile.id for tile in tiles if tile.face_up}
    for kind, ring in RINGS.items():
        cells = [cell for cell in ring if not tiles[cell].face_up]
        dealt = _unseen(pack.ring_tiles(kind) or pack.tiles, shown, len(cells), random)
        for cell, tile_id in zip(cells, dealt, strict=True):
            tiles[cell] = Tile(tile_id, random.randrange(4))
    return position._replace(
        tiles=tuple(tiles),
        story=Deck(_unseen(pack.story_deck or pack.story, position.story_seen, len(position.story), random)),
        rituals=_mixed(position.rituals, random),
        item_pile=_mixed(position.item_pile, random),
        chance=random.randint(0, LARGEST_STATE),
    )


def _mixed(things: Iterable[str], random: Random) -> tuple[str, ...]:
    order = sorted(things)
    random.shuffle(order)
    return tuple(order)


def _unseen(ids: Collection[str], seen: Collection[str], count: int, random: Random) -> list[str]:
    """That many ids, those not yet seen first. Only a teaching position can need repeats."""
    fresh = _mixed((Counter(iter(ids)) - Counter(seen)).elements(), random)[:count]
    return [*fresh, *random.choices(sorted(ids), k=count - len(fresh))]
