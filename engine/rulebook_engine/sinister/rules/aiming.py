"""Turning a tile and placing a portal, which an item, a class action and the emergency plan can each do."""

from abc import abstractmethod
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple, Self, TypeAlias, cast

from rulebook_engine.authoring import Message, Move, Refusal, read_integer, replaceable, reporting
from rulebook_engine.sinister import names
from rulebook_engine.sinister.grid import (
    CELL_NAMES,
    CELLS,
    Cell,
    Line,
    mark,
    marks,
    read_cell,
    read_line,
)
from rulebook_engine.sinister.phrasebook import say
from rulebook_engine.sinister.position import Tile
from rulebook_engine.sinister.rules.spaces import area
from rulebook_engine.sinister.rules.state import State, plus

QUARTER_TURNS = (1, 2, 3)
_AIM_SAMPLES = {"talisman": " b3 1", "pendant": " b3.1-2"}


class Rotation(NamedTuple):
    """A tile, and its quarter turns clockwise."""

    cell: Cell
    quarters: int

    def __str__(self) -> str:
        return f"{CELL_NAMES[self.cell]} {self.quarters}"


_ROTATIONS = [[Rotation(cell, quarters) for quarters in QUARTER_TURNS] for cell in CELLS]
# What a talisman is aimed at, what a pendant is, and what the other items are.
Aim: TypeAlias = Rotation | Line | None


class AimedMove(Move):
    """A move that may name a target: a tile to rotate, or a dotted line for a portal."""

    aim: Aim

    @property
    @abstractmethod
    def what(self) -> str | int:
        """The word between its verb and its aim."""

    @classmethod
    def every_aim(cls, state: State, what: str | int, item: str) -> list[Move]:
        """The move that begins with `what`, aimed in each way that the item allows."""
        if item == "talisman":
            return _rotations(cls.shared, what, tuple(turnable(state)))
        if item == "pendant":
            return [cls.shared(what, line) for line in portal_lines(state)]
        return [cls.shared(what)]

    def aimed_at(self, aim: Aim) -> Self:
        return cast(Self, type(self).shared(self.what, aim))

    def is_same_action(self, other: Move) -> bool:
        """Whether the other is this move, however either is aimed."""
        return isinstance(other, type(self)) and other.what == self.what

    def with_aim_read(self, item: str, text: str) -> Self:
        """The move with the aim that the text gives, which must suit the item."""
        cell, _, quarters = text.rpartition(" ")
        if item == "talisman" and cell:
            return self.aimed_at(Rotation(read_cell(cell), read_integer(quarters, 1, len(QUARTER_TURNS))))
        if item == "pendant" and text:
            return self.aimed_at(read_line(text))
        if text or item in _AIM_SAMPLES:
            raise self.misspelled(f"{self}{_AIM_SAMPLES.get(item, '')}")
        return self

    def with_any_aim_read(self, text: str) -> Self:
        """The move with any aim that the text spells, for when its item depends on the position."""
        return self.with_aim_read("pendant" if "." in text else "talisman" if text else "", text)

    def with_aim_named(self, action: Message) -> Message:
        match self.aim:
            case Rotation(cell, quarters):
                return say("do-turning", action=action, tile=CELL_NAMES[cell], degrees=90 * quarters)
            case Line() as line:
                return say("do-portal", action=action, line=str(line))
        return action

    def narrated(self, state: State) -> Message:
        named = self.name(state.pack)
        match self.aim:
            case Rotation(cell, _):
                return replace(named, subjects={**named.subjects, "tile": state.place_name(cell)})
            case Line() as line:
                return replace(named, subjects={**named.subjects, "line": names.marked(line)})
        return named


# These are most of a turn's legal moves, and they change only when a tile is explored.
@lru_cache(maxsize=256)
def _rotations(make: Callable[..., Move], what: str | int, cells: tuple[Cell, ...]) -> list[Move]:
    return [make(what, rotation) for cell in cells for rotation in _ROTATIONS[cell]]


def item_for(aim: Aim) -> str:
    """The item that takes this kind of target, if any."""
    return "talisman" if isinstance(aim, Rotation) else "pendant" if aim else ""


def bad_aim(state: State, aim: Aim) -> Iterator[Refusal]:
    if isinstance(aim, Rotation) and aim.cell not in turnable(state):
        why = say("refuse-turn-face-down", tile=names.marked(aim.cell))
        yield Refusal("use.talisman", why, marks("bad", aim.cell))
    elif isinstance(aim, Line) and aim not in portal_lines(state):
        yield _bad_line(state, aim)


def follow_aim(state: State, aim: Aim) -> None:
    if isinstance(aim, Rotation):
        _turn_tile(state, aim)
    elif aim:
        place_portal(state, aim)


@replaceable
def turnable(state: State) -> list[Cell]:
    """The tiles that can be rotated: any that is face up, wherever the player stands."""
    return [cell for cell, tile in enumerate(state.tiles) if tile.face_up]


def _turn_tile(state: State, rotation: Rotation) -> None:
    """Rotate a tile. Pawns, items and portals belong to printed spaces, so they turn with the tile."""
    tile = state.tiles[rotation.cell]
    state.lay(rotation.cell, Tile(tile.id, (tile.turn + rotation.quarters) % 4, tile.face_up, tile.portals))
    _report_turn(state, rotation)


def portal_lines(state: State) -> list[Line]:
    """The dotted lines of the active player's space that have no portal."""
    at = state.player.at
    return [Line(at.cell, ends) for ends in area(state, at).open_lines]


def place_portal(state: State, line: Line) -> None:
    tile = state.tiles[line.cell]
    state.lay(line.cell, tile._replace(portals=plus(tile.portals, line.ends)))
    _report_portal(state, line)


def _bad_line(state: State, line: Line) -> Refusal:
    tile = state.tiles[line.cell]
    if not tile.face_up or line.ends not in state.pack.tiles[tile.id].dotted:
        return Refusal(
            "use.pendant", say("refuse-no-line", tile=names.marked(line.cell)), marks("bad", line.cell)
        )
    taken = line.ends in tile.portals
    why = say("refuse-line-taken" if taken else "refuse-line-elsewhere", line=names.marked(line))
    return Refusal("use.pendant", why, marks("bad", line), inferred=taken)


@reporting
def _report_portal(state: State, line: Line) -> None:
    state.report(
        "use.pendant", say("event-portal", spaces=names.scene_of("spaces", line)), mark("good", line)
    )


@reporting
def _report_turn(state: State, rotation: Rotation) -> None:
    cell, quarters = rotation
    message = say("event-turned", tile=names.scene_of("tile", cell), degrees=90 * quarters)
    state.report("use.talisman", message, mark("focus", cell), inferred=bool(state.tiles[cell].portals))
