"""The manual's twelve steps of setting up."""

from __future__ import annotations

from functools import lru_cache
from typing import Annotated, Literal

import attrs

from rulebook_engine.core.chance import below, shuffled
from rulebook_engine.core.errors import InputError, one_of
from rulebook_engine.core.schema import Between
from rulebook_engine.sinister.events import setup as events
from rulebook_engine.sinister.grid import HALLWAY, RINGS, SIDE
from rulebook_engine.sinister.pack import HALLWAY_TILE, Pack
from rulebook_engine.sinister.pack.items import MOST_ITEMS
from rulebook_engine.sinister.play import Play
from rulebook_engine.sinister.position import FULL_HEALTH, NORMAL_HEALTH, SEATS, Deck, Player, Tile
from rulebook_engine.sinister.rules.exploring import cover_icon, icons, turn_face_up
from rulebook_engine.sinister.words import say

DIFFICULTIES = {"normal": NORMAL_HEALTH, "advanced": 35, "deadly": 39}
BESIDE_THE_HALLWAY = (HALLWAY - SIDE, HALLWAY - 1, HALLWAY + 1, HALLWAY + SIDE)


@attrs.frozen
class Setup:
    """The `[setup]` table."""

    players: Annotated[int, Between(2, len(SEATS))] = 2
    difficulty: Literal["normal", "advanced", "deadly"] = "normal"
    # By seat, the side of the dealt class card, as `Pack.sides` counts them. It changes nothing else.
    sides: dict[str, Annotated[int, Between(1, 2)]] = attrs.Factory(dict)


def story_cards_removed(players: int) -> int:
    return {2: 6, 3: 5, 4: 4}[players]


def set_up(play: Play, setup: Setup) -> None:
    _check_pack(play.rules.pack, setup.players, play.rules.story_cards_removed(setup.players))
    _lay_table(play, DIFFICULTIES[setup.difficulty])
    _seat_players(play, setup)


def _lay_table(play: Play, health: int) -> None:
    play.lay(HALLWAY, Tile(HALLWAY_TILE, face_up=True))
    for kind in RINGS:
        _lay_ring(play, kind)
        play.tell(events.ring_laid, kind)
    play.item_pile, play.chance = shuffled(play.chance, play.rules.pack.item_pile())
    play.tell(events.items_shuffled)
    for cell in BESIDE_THE_HALLWAY:
        turn_face_up(play, cell)
        for spot in icons(play, cell)[: len(play.item_pile)]:
            cover_icon(play, spot)
    play.tell(events.first_tiles_revealed, BESIDE_THE_HALLWAY)
    play.sorcerer = 0
    play.tell(events.sorcerer_placed)
    play.sorcerer_health = health
    play.tell(events.health_set)


def _lay_ring(play: Play, kind: str) -> None:
    pack, ring = play.rules.pack, RINGS[kind]
    spare, play.chance = shuffled(play.chance, pack.ring_tiles(kind))
    # From a pack with tiles to spare, those with named places come first: cards may need them.
    needed = sorted(spare, key=lambda tile_id: not pack.tiles[tile_id].places)[: len(ring)]
    dealt, play.chance = shuffled(play.chance, needed)
    tiles = list(play.tiles)
    for cell, tile_id in zip(ring, dealt, strict=True):
        turn, play.chance = below(play.chance, 4)
        tiles[cell] = Tile(tile_id, turn)
    play.tiles = tuple(tiles)


def _seat_players(play: Play, setup: Setup) -> None:
    pack, seats = play.rules.pack, SEATS[: setup.players]
    for seat in setup.sides:
        one_of(seat, seats, "sides")
    story, play.chance = shuffled(play.chance, pack.story)
    removed = play.rules.story_cards_removed(len(seats))
    play.story = Deck(story[removed:])
    play.tell(events.story_shuffled, len(seats), removed)
    play.players = tuple(Player(seat, health=0, level=0) for seat in seats)
    play.tell(events.pawns_placed)
    rituals, play.chance = shuffled(play.chance, pack.rituals)
    play.rituals = rituals[len(seats) :]
    for who in range(len(seats)):
        play.change(who, ritual=rituals[who])
    play.tell(events.rituals_dealt)
    cards, play.chance = shuffled(play.chance, pack.class_cards())
    for who, (seat, sides) in enumerate(zip(seats, cards, strict=False)):
        side, play.chance = below(play.chance, len(sides))
        play.change(who, class_=sides[min(setup.sides.get(seat, side + 1), len(sides)) - 1])
    play.tell(events.classes_dealt)
    play.players = tuple(player._replace(health=FULL_HEALTH, level=1) for player in play.players)
    play.tell(events.trackers_set)
    play.active, play.chance = below(play.chance, len(seats))
    play.phase = "story"
    play.tell(events.ready)


# A pack never changes, and a simulation deals from the same one thousands of times.
@lru_cache(maxsize=8)
def _check_pack(pack: Pack, players: int, removed: int) -> None:
    if HALLWAY_TILE not in pack.tiles:
        raise InputError(say("bad-pack-hallway", tile=HALLWAY_TILE))
    counts = {kind: (len(pack.ring_tiles(kind)), len(ring)) for kind, ring in RINGS.items()} | {
        "story": (len(pack.story), removed + 1),
        "rituals": (len(pack.rituals), players),
        "classes": (len(pack.class_cards()), players),
    }
    for part, (given, needed) in counts.items():
        if given < needed:
            raise InputError(say("bad-pack-short", part=part, given=given, needed=needed))
    if len(pack.item_pile()) > MOST_ITEMS:
        raise InputError(say("bad-item-count", most=MOST_ITEMS))
    if crowded := [sides for sides in pack.class_cards() if len(sides) > 2]:
        raise InputError(say("bad-pack-sides", classes=crowded[0]))
    _check_places(pack)


def _check_places(pack: Pack) -> None:
    places = {place for face in pack.tiles.values() for place in face.places}
    wanted = [(card.id, card.place) for card in pack.rituals.values()]
    wanted += [(face.id, place) for face in pack.classes.values() for place in face.channel]
    for card_id, place in wanted:
        try:
            one_of(place, places)
        except InputError as error:
            raise InputError(say("bad-pack-place", card=card_id, problem=error.problem)) from None
