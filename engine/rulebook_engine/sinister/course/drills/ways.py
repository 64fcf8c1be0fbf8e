"""Drills about the map: where a pawn can go, and what it can explore or turn."""

from random import Random

from rulebook_engine.authoring import Draft
from rulebook_engine.sinister.course.drills.sketch import BLUE, Sketch, moves_along
from rulebook_engine.sinister.grid import CELL_NAMES, SCHOOL_RING, SIDE, Cell, Spot
from rulebook_engine.sinister.rules.aiming import place_portal, portal_lines
from rulebook_engine.sinister.rules.exploring import explorable

# The ends of the rows that have a row above and below them.
_ROW_ENDS = (5, 9, 10, 14, 15, 19)


def _centred(random: Random, cells: tuple[Cell, ...] = SCHOOL_RING) -> Sketch:
    """A sketch with Blue on a divided tile, and all four neighbours in the picture."""
    cell = random.choice(cells)
    width = SIDE if cell in _ROW_ENDS else 3
    while len((sketch := Sketch(random, width, around=cell)).nearby(cell)) < 4:
        continue
    sketch.divide(cell)
    sketch.stand(BLUE, cell)
    return sketch


def _darken(sketch: Sketch, count: int) -> None:
    for cell in sketch.random.sample(sketch.nearby(sketch.player.at.cell), count):
        sketch.flip(cell, face_up=False)


def _open_portal(sketch: Sketch) -> None:
    lines = portal_lines(sketch)
    place_portal(sketch, sketch.random.choice(lines))


def walled_in(random: Random) -> Draft:
    sketch = _centred(random)
    return sketch.draft((), f"steps {sketch.corners}")


def at_the_edge(random: Random) -> Draft:
    sketch = _centred(random, _ROW_ENDS)
    return sketch.draft((), f"ways {sketch.corners}")


def portal(random: Random) -> Draft:
    sketch = _centred(random)
    _open_portal(sketch)
    return sketch.draft((), f"steps {sketch.corners}")


def in_the_dark(random: Random) -> Draft:
    sketch = _centred(random)
    for cell in random.sample(sketch.cells, 6):
        sketch.flip(cell, face_up=cell == sketch.player.at.cell)
    _darken(sketch, 3)
    return sketch.draft((), f"ways {sketch.corners}")


def crossroads(random: Random) -> Draft:
    sketch = _centred(random, _ROW_ENDS)
    _darken(sketch, 1)
    if random.random() < 1 / 3:
        _open_portal(sketch)
    return sketch.draft((), f"ways {sketch.corners}")


def talisman(random: Random) -> Draft:
    sketch = Sketch(random)
    sketch.stand(BLUE, sketch.any_cell())
    sketch.give(BLUE, "talisman")
    return sketch.draft((), f"turnable {sketch.corners}")


def unexplored(sketch: Sketch, spot: Spot) -> list[Cell]:
    """A tile in the picture that can be explored from there, if there is one."""
    beside = [cell for cell in sketch.nearby(spot.cell) if cell != sketch.player.at.cell]
    for cell in sketch.random.sample(beside, min(2, len(beside))):
        sketch.flip(cell, face_up=False)
    return [cell for cell in explorable(sketch, spot) if cell in sketch.cells][:1]


def explorations(cells: list[Cell]) -> list[str]:
    return [f"explore {CELL_NAMES[cell]}" for cell in cells]


def one_step_away(sketch: Sketch) -> list[str]:
    """Put Blue a move away, if there is a way, and give the move that leads back."""
    here = sketch.player.at
    for spot in sketch.stroll(1):
        sketch.change(BLUE, at=spot)
        return moves_along([here])
    return []


def look_around(random: Random) -> Draft:
    sketch = _centred(random)
    here, moves = sketch.player.at, one_step_away(sketch)
    moves += explorations(unexplored(sketch, here))
    return sketch.told(moves, f"pawn {sketch.corners}")


def uncover(random: Random) -> Draft:
    """Blue defeats a minion on the way to exploring the sorcerer's tile."""
    sketch = _centred(random)
    here, moves = sketch.player.at, one_step_away(sketch)
    if cells := unexplored(sketch, here):
        sketch.sorcerer = cells[0]
    sketch.add_minions([here.cell] if moves else [])
    sketch.add_idle_minion()
    return sketch.told([*moves, *explorations(cells)], f"minions {sketch.corners}")
