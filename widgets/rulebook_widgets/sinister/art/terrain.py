"""Tiles: stone floors and walls for the school, marsh and trees for the swamp, and their backs."""

import math
import re
from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from random import Random

from rulebook_widgets.sinister.art.arrangement import DottedLink, Face, arrangement
from rulebook_widgets.sinister.art.floorplan import Plan
from rulebook_widgets.sinister.art.floors import Plate
from rulebook_widgets.sinister.art.geometry import HALF, SQUARE, TILE, Segment, spaced, toward, turned
from rulebook_widgets.sinister.art.landmarks import landmark
from rulebook_widgets.view import INK, PAPER, Circle, Group, Path, Point, Shape, Text, line, rectangle

GROUNDS = {"school": "#c7b2ec", "swamp": "#b5d18a"}

_SLAB = rectangle(-HALF, -HALF, TILE, TILE)
_FLAGSTONES = "".join(line((-50, y), (50, y)) for y in (-30, -10, 10, 30)) + "".join(
    line((x, y), (x, y + 20))
    for row, y in enumerate(range(-50, 50, 20))
    for x in ((-30, 0, 30), (-15, 15))[row % 2]
)
_PUDDLES = "M-30 -24L-16 -24M-22 -19L-8 -19M14 26L30 26M8 21L20 21M20 -14L30 -14M-30 16L-22 16"
_TUFTS = ((6, -30), (-12, 32), (30, 6), (-30, -2), (2, 2))
_WALL_REACH = HALF - 4.5
_STUB = 14
_NAME_SIZE = 9.5
_LANDMARK_SCALE = 0.85
# A space; or, in Japanese, where a kanji follows hiragana, or after a doubled consonant.
_LINE_BREAK = re.compile(r" |(?<=[ぁ-ん])(?=[一-龥])|(?<=ッ.)(?=.)")


def dots(points: Iterable[Point]) -> str:
    """Path data that a wide, round stroke turns into discs: far shorter than a circle for each."""
    return "".join(line((round(x), round(y)), (round(x) + 1, round(y))) for x, y in points)


@lru_cache(maxsize=512)
def tile_face(face: Face) -> tuple[Shape, ...]:
    """A face-up tile, without its names."""
    plan, floors = arrangement(face).plan, arrangement(face).floors
    shapes = list(_school(plan) if face.kind == "school" else _swamp(plan))
    if plan.bridge:
        shapes.append(_bridge(plan.bridge))
    for room, floor in zip(face.rooms, floors, strict=True):
        shapes += [Group(item_icon(), *floor.stand(1 + icon)) for icon in range(room.icons)]
    for number, floor in enumerate(floors, 1):
        if floor.nook:
            shapes.append(Text(*floor.nook, str(number), 10, "#3b2f4f", bold=True))
    for room, floor in zip(face.rooms, floors, strict=True):
        if floor.landmark:
            x, y = floor.landmark
            shapes.append(Group(landmark(room.place), x, y + 3, _LANDMARK_SCALE))
    for link in arrangement(face).links.values():
        shapes += _dotted(link)
    return tuple(shapes)


@cache
def tile_back(kind: str) -> tuple[Shape, ...]:
    if kind == "school":
        ground, trim = "#473573", "#6f5aa6"
        emblem = (
            "M-20 18L-20 -4L-14 -14L-8 -4L-8 -10L0 -25L8 -10L8 -4L14 -14L20 -4L20 18L4 18L4 9Q0 3 -4 9L-4 18Z"
        )
    else:
        ground, trim = "#28483c", "#47745b"
        emblem = (
            "M-14 20Q-3 16 -4 2L-19 -6L-21 -17L-15 -9L-4 -6L-6 -24L3 -8L15 -19L9 -6L21 -6L4 3Q3 16 14 20Z"
        )
    return (Path(_SLAB, ground), Path(rectangle(-43, -43, 86, 86), None, trim, 1.5), Path(emblem, trim))


@cache
def item_icon() -> tuple[Shape, ...]:
    """The printed mark that gets an item when its tile is explored."""
    sparkle = "M0 -6Q1 -1 6 0Q1 1 0 6Q-1 1 -6 0Q-1 -1 0 -6Z"
    return (Circle(0, 0, 7.5, "#ffffff44", "#3b2f4f44"), Path(sparkle, "#3b2f4f77"))


def _within(point: Point, reach: float) -> Point:
    x, y = (round(min(reach, max(-reach, value)) * 2) / 2 for value in point)
    return (x, y)


def _school(plan: Plan) -> Iterator[Shape]:
    # Short walls at the corners make an archway of each open edge.
    stubs = [
        (corner, toward(corner, turned(corner, quarters), _STUB)) for corner in SQUARE for quarters in (1, 3)
    ]
    walls = [
        (_within(start, _WALL_REACH), _within(end, _WALL_REACH)) for start, end in (*plan.barriers, *stubs)
    ]
    run = "".join(line(*wall) for wall in walls)
    yield Path(_SLAB, GROUNDS["school"])
    yield Path(_FLAGSTONES, None, "#b29cdc")
    thickness = 5 if plan.cramped else 9
    yield Path(run, None, "#2a2340", thickness)
    yield Path(run, None, "#8c8794", thickness - 2.6)
    yield Path("".join(joint for wall in walls for joint in _joints(wall, thickness)), None, "#2a2340")


def _joints(wall: Segment, thickness: float) -> Iterator[str]:
    (x0, y0), (x1, y1) = wall
    dx, dy = turned(toward((0, 0), (x1 - x0, y1 - y0), thickness / 3), 1)
    for x, y in spaced(wall, 13)[1:-1]:
        yield line((round(x - dx), round(y - dy)), (round(x + dx), round(y + dy)))


def _swamp(plan: Plan) -> Iterator[Shape]:
    crown = 8 if plan.cramped else 13
    reach = HALF - crown / 2 - 0.5
    trees: list[Point] = [_within(corner, reach) for corner in SQUARE]
    for start, end in plan.barriers:
        row = spaced((_within(start, reach), _within(end, reach)), crown * 0.75)
        trees += [tree for tree in row if all(math.dist(tree, other) > crown / 3 for other in trees)]
    sway = Random(len(trees))
    trees = [_within((x + sway.uniform(-1.5, 1.5), y + sway.uniform(-1.5, 1.5)), reach) for x, y in trees]
    yield Path(_SLAB, GROUNDS["swamp"])
    yield Path(_PUDDLES, None, "#94c4a6", 7)
    yield Path("".join(line((x - 3, y - 4), (x, y), (x + 2, y - 5)) for x, y in _TUFTS), None, "#7fa25a", 1.3)
    yield Path(dots(trees), None, "#16351f", crown)
    yield Path(dots(trees), None, "#2f7040", crown - 3)
    yield Path(dots((x - 1, y - 2) for x, y in trees), None, "#5fa050", crown / 3)


def _bridge(ends: Segment) -> Shape:
    planks = "".join(line((x, -9), (x, 9)) for x in range(-18, 19, 6))
    shapes = (
        Path(rectangle(-24, -9, 48, 18), "#d9b57c"),
        Path(planks, None, "#a27c45"),
        Path("M-24 -9L24 -9M-24 9L24 9", None, "#4a3018", 3),
    )
    return Group(shapes, turn=0 if ends[0][0] else 90)


def _dotted(link: DottedLink) -> tuple[Shape, ...]:
    """Beads in the colour of the portal that could stand on them."""
    beads = dots(spaced(link.ends, 6))
    return (Path(beads, None, INK, 5), Path(beads, None, "#b8f4ff", 3))


def name_plate(name: str, plate: Plate) -> tuple[Shape, ...]:
    (x, y), room = plate.centre, plate.width - 4
    lines = _two_lines(name) if plate.lines > 1 else [name]
    height = 2 + 10 * len(lines)
    texts = [
        Text(x, y + 10 * number - 5 * (len(lines) - 1), text, _NAME_SIZE, INK, bold=True, room=room)
        for number, text in enumerate(lines)
    ]
    width = 4 + min(room, 3 + max(text.natural_width for text in texts))
    return (Path(rectangle(x - width / 2, y - height / 2, width, height, 3), PAPER, "#3b2f4f88", 0.8), *texts)


def _two_lines(name: str) -> list[str]:
    if not (breaks := [found.start() for found in _LINE_BREAK.finditer(name)]):
        return [name]
    cut = min(breaks, key=lambda at: abs(at - len(name) / 2))
    return [name[:cut], name[cut:].lstrip()]
