"""Setting up (セットアップ), in the manual's twelve steps."""

from __future__ import annotations

from functools import lru_cache
from typing import Annotated, Any, Literal

import attrs

from rulebook_engine.authoring import (
    Between,
    InputError,
    Table,
    below,
    inside,
    one_of,
    reporting,
    seeded,
    shuffled,
    structure,
)
from rulebook_engine.sinister.grid import HALLWAY, HALLWAY_SPOT, RINGS, SIDE, Cell, Spot, marks
from rulebook_engine.sinister.pack import HALLWAY_TILE, Pack
from rulebook_engine.sinister.pack.items import MOST_ITEMS
from rulebook_engine.sinister.phrasebook import say
from rulebook_engine.sinister.position import FULL_HEALTH, NORMAL_HEALTH, SEATS, Deck, Player, Tile
from rulebook_engine.sinister.rules.exploring import cover_icon, icons, turn_face_up
from rulebook_engine.sinister.rules.state import State

DIFFICULTIES = {"normal": NORMAL_HEALTH, "advanced": 35, "deadly": 39}
# By the number of players.
STORY_CARDS_REMOVED = {2: 6, 3: 5, 4: 4}
BESIDE_THE_HALLWAY = (HALLWAY - SIDE, HALLWAY - 1, HALLWAY + 1, HALLWAY + SIDE)


@attrs.frozen
class SetupTable:
    """The `[setup]` table."""

    players: Annotated[int, Between(2, len(SEATS))] = 2
    difficulty: Literal["normal", "advanced", "deadly"] = "normal"
    # By seat, the side of the dealt class card, as `Pack.sides` counts them. It changes nothing else.
    sides: dict[str, Annotated[int, Between(1, 2)]] = attrs.Factory(dict)
    # Class ids, by seat or in the seats' order. Nothing but the classes changes with them.
    classes: Any = attrs.Factory(dict)


def set_up(state: State, table: Table, seed: int) -> None:
    state.chance = seeded(seed)
    setup = structure(table, SetupTable)
    _check_pack(state.pack, setup.players, STORY_CARDS_REMOVED[setup.players])
    _lay_table(state, DIFFICULTIES[setup.difficulty])
    _seat_players(state, setup)


def _lay_table(state: State, health: int) -> None:
    state.lay(HALLWAY, Tile(HALLWAY_TILE, face_up=True))
    for kind in RINGS:
        _lay_ring(state, kind)
        _report_step(state, "setup.map", kind, *RINGS[kind])
    state.item_pile, state.chance = shuffled(state.chance, state.pack.item_pile)
    state.report("setup.items", say("event-setup-items", count=len(state.item_pile)))
    for cell in BESIDE_THE_HALLWAY:
        turn_face_up(state, cell)
        for spot in icons(state, cell)[: len(state.item_pile)]:
            cover_icon(state, spot)
    _report_step(state, "setup.reveal", "reveal", *BESIDE_THE_HALLWAY)
    state.sorcerer = 0
    _report_step(state, "setup.sorcerer", "sorcerer", state.sorcerer)
    state.sorcerer_health = health
    state.report("setup.sorcerer", say("event-setup-health", health=health))


def _lay_ring(state: State, kind: str) -> None:
    pack, ring = state.pack, RINGS[kind]
    spare, state.chance = shuffled(state.chance, pack.ring_tiles(kind))
    # From a pack with tiles to spare, those with named places come first: cards may need them.
    needed = sorted(spare, key=lambda tile_id: not pack.tiles[tile_id].places)[: len(ring)]
    dealt, state.chance = shuffled(state.chance, needed)
    tiles = list(state.tiles)
    for cell, tile_id in zip(ring, dealt, strict=True):
        turn, state.chance = below(state.chance, 4)
        tiles[cell] = Tile(tile_id, turn)
    state.tiles = tuple(tiles)


def _seat_players(state: State, setup: SetupTable) -> None:
    pack, seats = state.pack, SEATS[: setup.players]
    for seat in setup.sides:
        one_of(seat, seats, "sides")
    story, state.chance = shuffled(state.chance, pack.story_deck)
    removed = STORY_CARDS_REMOVED[len(seats)]
    state.story = Deck(story[removed:])
    state.report("setup.story", say("event-setup-story", players=len(seats), removed=removed))
    state.players = tuple(Player(seat, health=0, level=0) for seat in seats)
    _report_step(state, "setup.players", "pawns", HALLWAY_SPOT)
    rituals, state.chance = shuffled(state.chance, pack.ritual_deck)
    state.rituals = rituals[len(seats) :]
    for who in range(len(seats)):
        state.change(who, ritual=rituals[who])
    _report_step(state, "setup.players", "rituals")
    cards, state.chance = shuffled(state.chance, pack.class_cards)
    chosen = chosen_classes(pack, setup)
    taken = [pack.sides(class_id) for class_id in chosen.values()]
    # A seat whose card another has chosen gets one that is left over.
    held = [card for seat, card in zip(seats, cards, strict=False) if seat not in chosen]
    spare = (card for card in cards if card not in (*taken, *held))
    for who, (seat, card) in enumerate(zip(seats, cards, strict=False)):
        side, state.chance = below(state.chance, len(card))
        sides = next(spare) if card in taken and seat not in chosen else card
        dealt = sides[min(setup.sides.get(seat, side + 1), len(sides)) - 1]
        state.change(who, class_=chosen.get(seat, dealt))
    _report_step(state, "setup.players", "classes")
    for who in range(len(seats)):
        state.change(who, health=FULL_HEALTH, level=1)
    _report_step(state, "setup.players", "trackers")
    state.active, state.chance = below(state.chance, len(seats))
    state.phase = "story"
    state.report("setup.players", say("event-setup-ready", player=state.name()))


def chosen_classes(pack: Pack, setup: SetupTable) -> dict[str, str]:
    """The class of each seat that chooses one."""
    seats = SEATS[: setup.players]
    with inside("classes"):
        if isinstance(setup.classes, dict):
            chosen = structure(setup.classes, dict[str, str])
        elif len(listed := structure(setup.classes, list[str])) <= len(seats):
            chosen = dict(zip(seats, listed, strict=False))
        else:
            raise InputError(say("bad-classes-count", given=len(listed), players=len(seats)))
        holders: dict[tuple[str, ...], str] = {}
        for seat, class_id in chosen.items():
            if one_of(seat, SEATS) not in seats:
                raise InputError(say("bad-classes-seat", seat=seat, players=len(seats)))
            card = pack.sides(one_of(class_id, pack.classes, seat))
            if (holder := holders.setdefault(card, seat)) != seat:
                raise InputError(say("bad-classes-card", seat=holder, held=chosen[holder]), seat)
            if seat in setup.sides:
                raise InputError(say("bad-classes-side"), seat)
    return chosen


@reporting
def _report_step(state: State, rule: str, step: str, *places: Cell | Spot) -> None:
    state.report(rule, say(f"event-setup-{step}"), *marks("focus", *places))


# A pack never changes, and a simulation deals from the same one thousands of times.
@lru_cache(maxsize=8)
def _check_pack(pack: Pack, players: int, removed: int) -> None:
    if HALLWAY_TILE not in pack.tiles:
        raise InputError(say("bad-pack-hallway", tile=HALLWAY_TILE))
    counts = {kind: (len(pack.ring_tiles(kind)), len(ring)) for kind, ring in RINGS.items()} | {
        "story": (len(pack.story_deck), removed + 1),
        "rituals": (len(pack.ritual_deck), players),
        "classes": (len(pack.class_cards), players),
    }
    for part, (given, needed) in counts.items():
        if given < needed:
            raise InputError(say("bad-pack-short", part=part, given=given, needed=needed))
    if len(pack.item_pile) > MOST_ITEMS:
        raise InputError(say("bad-item-count", most=MOST_ITEMS))
    if crowded := [sides for sides in pack.class_cards if len(sides) > 2]:
        raise InputError(say("bad-pack-sides", classes=crowded[0]))
    _check_places(pack)


def _check_places(pack: Pack) -> None:
    places = {place for face in pack.tiles.values() for place in face.places}
    wanted = [(card.id, card.place) for card in pack.rituals.values() if card.count]
    wanted += [(face.id, place) for face in pack.classes.values() for place in face.channel]
    for card_id, place in wanted:
        try:
            one_of(place, places)
        except InputError as error:
            raise InputError(say("bad-pack-place", card=card_id, problem=error.problem)) from None
