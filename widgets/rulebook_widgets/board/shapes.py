"""The shapes that all artwork is made of. They are immutable, so functions that draw can be cached."""

from __future__ import annotations

import math
import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache
from typing import Literal, NamedTuple, TypeAlias

Point: TypeAlias = tuple[float, float]

FONT = '"Noto Sans", "Segoe UI", "Hiragino Sans", "Yu Gothic UI", "Noto Sans CJK JP", sans-serif'
DASHES = (5, 5)

_SEGMENT = re.compile(r"([A-Za-z])([^A-Za-z]*)")
_NUMBER = re.compile(r"-?(?:\d+\.?\d*|\.\d+)")
_ARITY = {"M": 2, "L": 2, "Q": 4, "C": 6, "Z": 0}


class Duo(NamedTuple):
    """A colour that follows the reader's colour scheme."""

    light: str
    dark: str


# "#rrggbb", "#rrggbbaa" or a pair of them.
Colour: TypeAlias = str | Duo


class Path(NamedTuple):
    """SVG path data, with absolute M, L, Q, C and Z only. Ends and corners of strokes are round."""

    data: str
    fill: Colour | None = None
    stroke: Colour | None = None
    width: float = 1
    dashed: bool = False


class Circle(NamedTuple):
    x: float
    y: float
    radius: float
    fill: Colour | None = None
    stroke: Colour | None = None
    width: float = 1
    dashed: bool = False


class Text(NamedTuple):
    """One line, centred on `y`, and squeezed if it is wider than `room`. `halo` outlines it."""

    x: float
    y: float
    text: str
    size: float
    fill: Colour
    align: Literal["start", "center", "end"] = "center"
    bold: bool = False
    room: float | None = None
    halo: Colour | None = None

    @property
    def baseline(self) -> float:
        return self.y + self.size * 0.36

    @property
    def natural_width(self) -> float:
        """An estimate of the text's width, which errs on the wide side."""
        ems = sum(1 if unicodedata.east_asian_width(letter) in "WFA" else 0.6 for letter in self.text)
        return ems * self.size


class Group(NamedTuple):
    """Shapes scaled, then turned clockwise by degrees, then moved."""

    shapes: tuple[Shape, ...]
    x: float = 0
    y: float = 0
    scale: float = 1
    turn: float = 0


Shape: TypeAlias = Path | Circle | Text | Group


class Bounds(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @classmethod
    def around(cls, points: Iterable[Point], margin: float = 0) -> Bounds:
        xs, ys = zip(*(list(points) or [(0, 0)]), strict=True)
        return cls(min(xs) - margin, min(ys) - margin, max(xs) + margin, max(ys) + margin)

    @property
    def corners(self) -> tuple[Point, ...]:
        left, top, right, bottom = self
        return ((left, top), (right, top), (right, bottom), (left, bottom))

    def meets(self, other: Bounds) -> bool:
        across = self.left < other.right and other.left < self.right
        return across and self.top < other.bottom and other.top < self.bottom


def number(value: float) -> str:
    return f"{round(value, 2) + 0:g}"


def line(*points: Point) -> str:
    """Path data through the points."""
    return "M" + "L".join(f"{number(x)} {number(y)}" for x, y in points)


def polygon(*points: Point) -> str:
    return line(*points) + "Z"


def rectangle(x: float, y: float, width: float, height: float, radius: float = 0) -> str:
    """Path data of a rectangle, with rounded corners if it has a radius."""
    if not radius:
        return polygon(*Bounds(x, y, x + width, y + height).corners)
    x0, x1, x2, x3 = map(number, (x, x + radius, x + width - radius, x + width))
    y0, y1, y2, y3 = map(number, (y, y + radius, y + height - radius, y + height))
    return (
        f"M{x1} {y0}L{x2} {y0}Q{x3} {y0} {x3} {y1}L{x3} {y2}Q{x3} {y3} {x2} {y3}"
        f"L{x1} {y3}Q{x0} {y3} {x0} {y2}L{x0} {y1}Q{x0} {y0} {x1} {y0}Z"
    )


def ellipse(x: float, y: float, across: float, down: float) -> str:
    """Path data of an ellipse with these radii."""
    left, right, top, bottom = map(number, (x - across, x + across, y - down * 4 / 3, y + down * 4 / 3))
    middle = number(y)
    upper = f"M{left} {middle}C{left} {top} {right} {top} {right} {middle}"
    return f"{upper}C{right} {bottom} {left} {bottom} {left} {middle}Z"


@lru_cache(maxsize=4096)
def segments(data: str) -> tuple[tuple[str, tuple[float, ...]], ...]:
    """Each command of the path data with its numbers."""
    found = tuple((verb, tuple(map(float, _NUMBER.findall(rest)))) for verb, rest in _SEGMENT.findall(data))
    if any(_ARITY.get(verb) != len(numbers) for verb, numbers in found):
        raise ValueError(f"Path data takes absolute M, L, Q, C and Z, each spelled out: {data}")
    return found


@lru_cache(maxsize=2048)
def bounds(shape: Shape) -> Bounds:
    """A rectangle that holds all of the shape's ink."""
    if isinstance(shape, Path):
        numbers = [value for _, values in segments(shape.data) for value in values]
        return Bounds.around(zip(numbers[::2], numbers[1::2], strict=True), shape.width)
    if isinstance(shape, Circle):
        return Bounds.around([(shape.x, shape.y)], shape.radius + shape.width)
    if isinstance(shape, Text):
        width = min(shape.natural_width * 1.3, shape.room or math.inf)
        left = shape.x - width * {"start": 0, "center": 0.5, "end": 1}[shape.align]
        rise = shape.size / 2
        return Bounds.around([(left, shape.y - rise), (left + width, shape.y + rise)], shape.size * 0.3)
    cos, sin = (shape.scale * ratio(math.radians(shape.turn)) for ratio in (math.cos, math.sin))
    inner = Bounds.around(corner for part in shape.shapes for corner in bounds(part).corners)
    return Bounds.around((shape.x + x * cos - y * sin, shape.y + x * sin + y * cos) for x, y in inner.corners)
