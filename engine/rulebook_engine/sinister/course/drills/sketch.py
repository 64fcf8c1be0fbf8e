"""A small random part of the map, on which a drill generator places pieces."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache
from random import Random
from typing import cast

from rulebook_engine.authoring import Components, Draft, Edition, Message, box_for, is_corrected
from rulebook_engine.sinister import GAME, names
from rulebook_engine.sinister.course.reading import rectangle
from rulebook_engine.sinister.files.positions import write_position
from rulebook_engine.sinister.grid import CELL_NAMES, CELLS, HALLWAY, RINGS, SIDE, SPOTS, Cell, Spot
from rulebook_engine.sinister.pack import HALLWAY_TILE, Pack
from rulebook_engine.sinister.pack.items import USABLE, is_shard
from rulebook_engine.sinister.phrasebook import say
from rulebook_engine.sinister.position import SEATS, Deck, Player, Position, Tile
from rulebook_engine.sinister.rules.moving import destinations
from rulebook_engine.sinister.rules.setup import BESIDE_THE_HALLWAY
from rulebook_engine.sinister.rules.spaces import area, layout, neighbours
from rulebook_engine.sinister.rules.state import State, plus
from rulebook_engine.sinister.ruleset import SinisterRules

BLUE, RED, GREEN = range(3)
# Story cards with short walks and no event.
WALKS = {"footsteps": (2, 2, 2), "empty-portrait": (3, 2, 1), "cold-wind": (4, 3, 2), "thick-fog": (5, 4, 3)}
_EXPLORED_SHARE = 0.7


def drill_pack(random: Random) -> Pack:
    return _rules(box_for(random, GAME)).pack


@lru_cache(maxsize=4)
def _rules(box: Edition[Position]) -> SinisterRules:
    return cast(SinisterRules, box.changed(_story_cards({card: card for card in WALKS})).rules)


def _story_cards(ids: Mapping[str, str]) -> Components:
    return {"story": {ids[card]: {"walk": list(walk)} for card, walk in WALKS.items()}}


@lru_cache(maxsize=4)
def _story_ids(box: Edition[Position]) -> dict[str, str]:
    """The ids for the drills' story cards, which avoid those of cards that the owner has corrected."""
    return {
        card: f"practice-{number}" if is_corrected(box, "story", card) else card
        for number, card in enumerate(WALKS, 1)
    }


class Sketch(State):
    """A drill's position while it is being laid out.

    Blue is about to act. The others wait in the Hallway, and the sorcerer is out of the picture.
    """

    def __init__(
        self, random: Random, width: int = 3, height: int = 3, players: int = 2, around: Cell | None = None
    ) -> None:
        self._box = box_for(random, GAME)
        super().__init__(_rules(self._box), Position(phase="actions"))
        self.random = random
        pictures = [
            rectangle(first, first + (height - 1) * SIDE + width - 1)
            for first in rectangle(0, (SIDE - height) * SIDE + SIDE - width)
        ]
        self.cells = random.choice([cells for cells in pictures if around is None or around in cells])
        self.corners = f"{CELL_NAMES[self.cells[0]]} {CELL_NAMES[self.cells[-1]]}"
        self.players = tuple(map(Player, SEATS[:players]))
        self.sorcerer = random.choice([cell for cell in CELLS if cell not in (*self.cells, HALLWAY)])
        self.sorcerer_health = random.randint(8, 24)
        self.story = Deck(random.choices(list(WALKS), k=random.randint(5, 12)))
        self.item_pile = tuple(random.choices(USABLE, k=8))
        self._shards = [item for item in self.pack.items if is_shard(item)]
        random.shuffle(self._shards)
        self._lay_map()

    def _lay_map(self) -> None:
        tiles = [Tile(HALLWAY_TILE, face_up=True)] * len(CELLS)
        for kind, ring in RINGS.items():
            dealt = self.random.sample(self.pack.ring_tiles(kind), len(ring))
            for cell, tile in zip(ring, dealt, strict=True):
                explored = cell in self.cells and self.random.random() < _EXPLORED_SHARE
                tiles[cell] = Tile(tile, self.random.randrange(4), explored or cell in BESIDE_THE_HALLWAY)
        self.tiles = tuple(tiles)

    def flip(self, cell: Cell, *, face_up: bool = True) -> None:
        """Turn a tile over. The five tiles that start face up stay face up."""
        if cell not in (HALLWAY, *BESIDE_THE_HALLWAY):
            self.lay(cell, self.tiles[cell]._replace(face_up=face_up))

    def fetch(self, tile_id: str, cell: Cell) -> None:
        """Swap a tile of the same ring into this cell, face up."""
        origin = next(other for other, tile in enumerate(self.tiles) if tile.id == tile_id)
        self.lay(origin, self.tiles[origin]._replace(id=self.tiles[cell].id))
        self.lay(cell, self.tiles[cell]._replace(id=tile_id, face_up=True))

    def spaces(self, cell: Cell) -> list[Spot]:
        return [SPOTS[cell][space] for space in layout(self, self.tiles[cell]).areas]

    def stand(self, who: int, cell: Cell) -> Spot:
        """Put a pawn on a tile, in a space with a way out."""
        self.flip(cell)
        spot = self.random.choice([spot for spot in self.spaces(cell) if area(self, spot).edges])
        self.change(who, at=spot)
        return spot

    def divide(self, cell: Cell) -> None:
        """See that a tile has a dotted line."""
        pack = self.pack
        kind = pack.tiles[self.tiles[cell].id].kind
        self.fetch(self.random.choice([t for t in pack.ring_tiles(kind) if pack.tiles[t].dotted]), cell)

    def any_cell(self, *but: Cell) -> Cell:
        return self.random.choice([cell for cell in self.cells if cell not in (HALLWAY, *but)])

    def nearby(self, cell: Cell) -> list[Cell]:
        """The neighbours that the picture shows."""
        return [other for other in neighbours(self, cell) if other in self.cells]

    def stroll(self, steps: int) -> list[Spot]:
        """A way for Blue that visits no tile twice. It is shorter where walls end it."""
        path = [self.player.at]
        for _ in range(steps):
            seen = {spot.cell for spot in path}
            for cell in self.nearby(path[-1].cell):
                if cell != self.sorcerer:
                    self.flip(cell)
            onward = destinations(self, path[-1])
            if onward := [spot for spot in onward if spot.cell in self.cells and spot.cell not in seen]:
                path.append(self.random.choice(onward))
        return path[1:]

    def add_minions(self, cells: Iterable[Cell]) -> None:
        self.minions = tuple(sorted({*self.minions, *cells}))

    def add_idle_minion(self) -> None:
        """Perhaps add one more minion, where nobody stands."""
        taken = {self.sorcerer, *(player.at.cell for player in self.players)}
        free = [cell for cell in self.cells if self.tiles[cell].face_up and cell not in taken]
        self.add_minions(self.random.sample(free, min(len(free), self.random.randint(0, 1))))

    def shards(self, count: int, but: Sequence[str] = ()) -> list[str]:
        """Shards that are not yet in the position."""
        self._shards = [shard for shard in self._shards if shard not in but]
        return [self._shards.pop() for _ in range(count)]

    def give(self, who: int, *items: str) -> None:
        self.change(who, backpack=plus(self.players[who].backpack, *items))

    def put(self, spot: Spot, *items: str) -> None:
        self.items = plus(self.items, *((spot, item) for item in items))

    def draft(
        self, moves: Sequence[str], ask: str, intro: Message | None = None, regardless: Sequence[str] = ()
    ) -> Draft:
        table, ids = write_position(self.position()), _story_ids(self._box)
        table["story"] = [ids[card] for card in self.story]
        return Draft(table, moves, ask, _story_cards(ids), self.corners.split(), intro, regardless)

    def told(
        self, moves: Sequence[str], ask: str, key: str = "drill-plays", regardless: Sequence[str] = ()
    ) -> Draft:
        """A draft whose intro lists the moves."""
        intro = say(key, who=names.seat(self.player.seat), moves=self._listed(moves)) if moves else None
        return replace(self.draft(moves, ask, intro, regardless), tries=key == "drill-tries")

    def _listed(self, moves: Sequence[str]) -> Message:
        first = _rules(self._box).read_move(moves[0]).narrated(self)
        return say("drill-then", first=first, rest=self._listed(moves[1:])) if moves[1:] else first


def moves_along(path: Iterable[Spot]) -> list[str]:
    return [f"move {spot}" for spot in path]
