"""The `[position]` table, read and written."""

from __future__ import annotations

from collections import Counter
from itertools import cycle

from rulebook_engine.authoring import (
    LARGEST_STATE,
    InputError,
    Rules,
    Table,
    below,
    inside,
    one_of,
    read_integer,
    seeded,
    shuffled,
)
from rulebook_engine.sinister.files.components import each
from rulebook_engine.sinister.files.keys import clean_keys
from rulebook_engine.sinister.files.possible import MOST_HEALTH, check_possible
from rulebook_engine.sinister.grid import (
    CELL_NAMES,
    HALLWAY,
    HALLWAY_SPOT,
    RINGS,
    read_cell,
    read_line,
    read_spot,
)
from rulebook_engine.sinister.pack import HALLWAY_TILE, Pack
from rulebook_engine.sinister.pack.effects import read_ability
from rulebook_engine.sinister.phrasebook import say
from rulebook_engine.sinister.position import (
    ACTIONS_A_TURN,
    BOOTS_MOVES,
    FULL_HEALTH,
    NORMAL_HEALTH,
    OFF_THE_MAP,
    SEATS,
    TOP_LEVEL,
    Deck,
    Player,
    Position,
    Tile,
)
from rulebook_engine.sinister.rules.state import State


def read_position(rules: Rules[Position], table: Table, seed: int) -> Position:
    given = clean_keys(rules.pack, table)
    players = _players(given.get("players", {}))
    seats = [player.seat for player in players]
    tiles, chance = _tiles(rules.pack, given, seeded(seed))
    lying = ((read_spot(spot), item) for spot, items in given.get("items", {}).items() for item in items)
    used = each(lambda level: read_integer(level, 1, TOP_LEVEL), given.get("used", ()), "used")
    position = Position(
        phase=given.get("phase", "actions"),
        active=seats.index(one_of(given.get("active", seats[0]), seats, "active")),
        actions=_number(given, "actions", ACTIONS_A_TURN, 0, ACTIONS_A_TURN),
        boots=_number(given, "boots", 0, 0, BOOTS_MOVES),
        used=tuple(sorted(used)),
        sorcerer=read_cell(given.get("sorcerer", "a1")),
        sorcerer_health=_number(given, "sorcerer_health", NORMAL_HEALTH, 0, MOST_HEALTH),
        minions=tuple(sorted(map(read_cell, given.get("minions", ())))),
        tiles=tiles,
        items=tuple(sorted(lying)),
        players=players,
        story=Deck(given.get("story", ())),
        story_card=given.get("story_card", ""),
        story_seen=_seen(rules.pack, given.get("story_seen", [])),
        rituals=tuple(given.get("rituals", ())),
        drawn=tuple(given.get("drawn", ())),
        item_pile=tuple(given.get("item_pile", ())),
        discards=tuple(given.get("discards", ())),
        pending=tuple(map(read_ability, given.get("pending", ()))),
        cause=given.get("cause", ""),
        chance=_number(given, "chance", chance, 0, LARGEST_STATE),
    )
    check_possible(State(rules, position))
    return position


def _seen(pack: Pack, cards: list[str]) -> tuple[str, ...]:
    """The cards seen, each no more often than the deck holds it, though a teaching position may repeat it."""
    copies = Counter({card: pack.story[card].count or 1 for card in cards})
    return tuple(sorted((Counter(cards) & copies).elements()))


def _number(given: Table, key: str, default: int, low: int, high: int) -> int:
    with inside(key):
        return read_integer(given.get(key, default), low, high)


def _players(given: Table) -> tuple[Player, ...]:
    if len(given) < 2:
        raise InputError(say("bad-few-players"), "players")
    return tuple(_player(seat, given[seat]) for seat in SEATS if seat in given)


def _player(seat: str, given: Table) -> Player:
    with inside("players", seat):
        return Player(
            seat,
            read_spot(given["at"]) if "at" in given else HALLWAY_SPOT,
            _number(given, "health", FULL_HEALTH, 1, FULL_HEALTH),
            tuple(sorted(given.get("backpack", ()))),
            _number(given, "level", 1, 1, TOP_LEVEL),
            given.get("class", ""),
            given.get("ritual", ""),
        )


def _tiles(pack: Pack, given: Table, chance: int) -> tuple[tuple[Tile, ...], int]:
    written: Table = given.get("tiles", {})
    tiles, chance = _default_tiles(pack, written, chance)
    for name, entry in written.items():
        cell = read_cell(name)
        with inside("tiles", name):
            turn = _number(entry, "turn", 0, 0, 3)
        tiles[cell] = Tile(entry.get("tile", tiles[cell].id), turn, entry.get("face", "up") == "up")
    if tiles[HALLWAY].id not in pack.tiles:
        raise InputError(say("bad-pack-hallway", tile=HALLWAY_TILE), "tiles")
    for cell, ends in sorted(map(read_line, given.get("portals", ()))):
        tiles[cell] = tiles[cell]._replace(portals=(*tiles[cell].portals, ends))
    return tuple(tiles), chance


def _default_tiles(pack: Pack, written: Table, chance: int) -> tuple[list[Tile], int]:
    """The Hallway amid face-down tiles of the pack, repeating one only when the pack runs out."""
    tiles = [Tile(HALLWAY_TILE, face_up=True)] * len(CELL_NAMES)
    placed = {read_cell(name): entry["tile"] for name, entry in written.items() if "tile" in entry}
    for kind, ring in RINGS.items():
        of_kind = pack.ring_tiles(kind) or list(pack.tiles)
        spare, chance = shuffled(chance, sorted(set(of_kind) - set(placed.values())) or of_kind)
        for cell, tile_id in zip(sorted(set(ring) - set(placed)), cycle(spare), strict=False):
            turn, chance = below(chance, 4)
            tiles[cell] = Tile(tile_id, turn)
    return tiles, chance


def write_position(position: Position) -> Table:
    """The position as a `[position]` table. That of a setup step leaves out what is not yet laid out."""
    items: dict[str, list[str]] = {}
    for spot, item in position.items:
        items.setdefault(str(spot), []).append(item)
    return {
        "phase": position.phase,
        "active": position.player.seat if position.players else "",
        "actions": position.actions,
        "boots": position.boots,
        "used": list(position.used),
        "sorcerer": "" if position.sorcerer == OFF_THE_MAP else CELL_NAMES[position.sorcerer],
        "sorcerer_health": position.sorcerer_health,
        "minions": [CELL_NAMES[cell] for cell in position.minions],
        "portals": [str(line) for line in position.portals],
        "story": list(position.story),
        "rituals": list(position.rituals),
        "item_pile": list(position.item_pile),
        "discards": list(position.discards),
        "drawn": list(position.drawn),
        "story_card": position.story_card,
        "story_seen": list(position.story_seen),
        "pending": [str(effect) for effect in position.pending],
        "cause": position.cause,
        "chance": position.chance,
        "tiles": {
            name: {"tile": tile.id, "turn": tile.turn, "face": "up" if tile.face_up else "down"}
            for name, tile in zip(CELL_NAMES, position.tiles, strict=True)
            if tile.id
        },
        "items": items,
        "players": {player.seat: _write_player(player) for player in position.players},
    }


def _write_player(player: Player) -> Table:
    return {
        "at": str(player.at),
        "health": player.health,
        "backpack": list(player.backpack),
        "level": player.level,
        "class": player.class_,
        "ritual": player.ritual,
    }
