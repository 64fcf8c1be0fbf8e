"""The tiles that a question can offer as answers, what they are called, and whom it is about."""

from collections.abc import Iterable

from rulebook_engine.authoring import Pointer, Subject
from rulebook_engine.sinister import names
from rulebook_engine.sinister.course.reading import Trial, rectangle
from rulebook_engine.sinister.grid import (
    CELL_NAMES,
    CELLS,
    Cell,
    read_cell,
    read_spot,
)


def region(corners: str) -> list[Cell]:
    """The tiles that can be clicked, as `b2 d4`. With no corners, the whole map."""
    if not corners:
        return list(CELLS)
    first, last = map(read_cell, corners.split())
    return rectangle(first, last)


def tile_names(cells: Iterable[Cell]) -> list[str]:
    return [CELL_NAMES[cell] for cell in cells]


def tiles_in(_: Trial, corners: str) -> list[str]:
    return tile_names(region(corners))


def name_place(trial: Trial, place: str) -> Pointer:
    """A tile or space that an answer names. Tiles can turn and repeat, so it is pointed at."""
    return names.marked(read_spot(place) if "." in place else read_cell(place))


def active_seat(trial: Trial, _: str) -> dict[str, Subject]:
    return {"who": names.seat(trial.start.player.seat)}


def active_pawn(trial: Trial, _: str) -> list[str]:
    return [str(trial.start.player.at)]
