"""Shapes as ipycanvas commands."""

import math
from collections.abc import Iterable
from functools import lru_cache
from typing import Any

from ipycanvas import Canvas

from rulebook_widgets.board.ipycanvas_internals import command, send_all, set_style
from rulebook_widgets.board.shapes import (
    DASHES,
    FONT,
    Bounds,
    Circle,
    Colour,
    Duo,
    Group,
    Path,
    Shape,
    Text,
    segments,
)

_VERBS = {"M": "moveTo", "L": "lineTo", "Q": "quadraticCurveTo", "C": "bezierCurveTo", "Z": "closePath"}


@lru_cache(maxsize=4096)
def _path_commands(data: str) -> tuple[object, ...]:
    return tuple(command(_VERBS[verb], numbers) for verb, numbers in segments(data))


class Pen:
    """Draws on one canvas inside `hold_canvas`, and sends a style only when it changes."""

    def __init__(self, canvas: Canvas, *, dark: bool) -> None:
        self._canvas = canvas
        self._dark = dark
        self._styles: dict[str, Any] = {}

    def wipe(self, areas: Iterable[Bounds], scale: float, backdrop: Canvas | None) -> None:
        """Clear these areas to the backdrop, and keep drawing within them until `finish`."""
        canvas = self._canvas
        canvas.save()
        canvas.begin_path()
        for area in areas:
            # Whole pixels: a softened edge would leave seams.
            left, top = math.floor(area.left * scale) - 1, math.floor(area.top * scale) - 1
            canvas.rect(
                left, top, math.ceil(area.right * scale) + 1 - left, math.ceil(area.bottom * scale) + 1 - top
            )
        canvas.clip()
        canvas.clear_rect(0, 0, canvas.width, canvas.height)
        if backdrop is not None:
            canvas.draw_image(backdrop, 0, 0)
        canvas.scale(scale)
        self._styles = {}
        self._style(line_cap="round", line_join="round")

    def finish(self) -> None:
        self._canvas.restore()

    def draw(self, shape: Shape) -> None:
        if isinstance(shape, Group):
            self._group(shape)
        elif isinstance(shape, Text):
            self._text(shape)
        else:
            self._figure(shape)

    def _group(self, group: Group) -> None:
        canvas, outer = self._canvas, dict(self._styles)
        cos, sin = (group.scale * ratio(math.radians(group.turn)) for ratio in (math.cos, math.sin))
        canvas.save()
        canvas.transform(cos, sin, -sin, cos, group.x, group.y)
        for shape in group.shapes:
            self.draw(shape)
        canvas.restore()
        self._styles = outer

    def _figure(self, shape: Path | Circle) -> None:
        canvas = self._canvas
        canvas.begin_path()
        if isinstance(shape, Circle):
            canvas.arc(shape.x, shape.y, shape.radius, 0, math.tau)
        else:
            send_all(canvas, _path_commands(shape.data))
        if shape.fill:
            self._style(fill_style=self._colour(shape.fill))
            canvas.fill()
        if shape.stroke:
            self._stroke_style(shape.stroke, shape.width, dashed=shape.dashed)
            canvas.stroke()

    def _text(self, text: Text) -> None:
        self._style(font=f"{'bold ' if text.bold else ''}{text.size}px {FONT}", text_align=text.align)
        if text.halo:
            self._stroke_style(text.halo, text.size / 4, dashed=False)
            self._canvas.stroke_text(text.text, text.x, text.baseline, text.room)
        self._style(fill_style=self._colour(text.fill))
        self._canvas.fill_text(text.text, text.x, text.baseline, text.room)

    def _stroke_style(self, colour: Colour, width: float, *, dashed: bool) -> None:
        self._style(stroke_style=self._colour(colour), line_width=width)
        if self._styles.get("dashed", False) != dashed:
            self._styles["dashed"] = dashed
            self._canvas.set_line_dash(list(DASHES) if dashed else [])

    def _colour(self, colour: Colour) -> str:
        return colour[self._dark] if isinstance(colour, Duo) else colour

    def _style(self, **styles: Any) -> None:
        for name, value in styles.items():
            if self._styles.get(name) != value:
                self._styles[name] = value
                set_style(self._canvas, name, value)
