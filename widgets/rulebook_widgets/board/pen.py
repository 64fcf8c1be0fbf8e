"""Shapes as ipycanvas commands."""

import math
from collections.abc import Iterable
from functools import lru_cache
from typing import Any

from ipycanvas import Canvas

from rulebook_widgets.board.ipycanvas_internals import command, send_all, style_command
from rulebook_widgets.board.scene import Sprite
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


def repaint(
    canvas: Canvas,
    backdrop: Canvas | None,
    areas: Iterable[Bounds],
    sprites: Iterable[Sprite],
    scale: float,
    dark: bool,
) -> None:
    """Clear these areas to the backdrop, and draw the sprites within them. Call it inside `hold_canvas`."""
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
    send_all(canvas, [style_command("line_cap", "round"), style_command("line_join", "round")])
    for sprite in sprites:
        canvas.save()
        canvas.translate(sprite.x, sprite.y)
        send_all(canvas, _commands(sprite.shapes, dark))
        canvas.restore()
    canvas.restore()


@lru_cache(maxsize=1024)
def _commands(shapes: tuple[Shape, ...], dark: bool) -> list[object]:
    pen = _Pen(dark)
    for shape in shapes:
        pen.draw(shape)
    return pen.commands


@lru_cache(maxsize=4096)
def _path_commands(data: str) -> tuple[object, ...]:
    return tuple(command(_VERBS[verb], *numbers) for verb, numbers in segments(data))


class _Pen:
    """Gathers commands, and sets a style only when it changes."""

    def __init__(self, dark: bool) -> None:
        self.commands: list[object] = []
        self._dark = dark
        self._styles: dict[str, Any] = {}

    def draw(self, shape: Shape) -> None:
        if isinstance(shape, Group):
            self._group(shape)
        elif isinstance(shape, Text):
            self._text(shape)
        else:
            self._figure(shape)

    def _add(self, name: str, *arguments: object) -> None:
        self.commands.append(command(name, *arguments))

    def _group(self, group: Group) -> None:
        outer = dict(self._styles)
        cos, sin = (group.scale * ratio(math.radians(group.turn)) for ratio in (math.cos, math.sin))
        self._add("save")
        self._add("transform", cos, sin, -sin, cos, group.x, group.y)
        for shape in group.shapes:
            self.draw(shape)
        self._add("restore")
        self._styles = outer

    def _figure(self, shape: Path | Circle) -> None:
        self._add("beginPath")
        if isinstance(shape, Circle):
            self._add("arc", shape.x, shape.y, shape.radius, 0, math.tau, False)
        else:
            self.commands += _path_commands(shape.data)
        if shape.fill:
            self._style(fill_style=self._colour(shape.fill))
            self._add("fill", "nonzero")
        if shape.stroke:
            self._stroke_style(shape.stroke, shape.width, dashed=shape.dashed)
            self._add("stroke")

    def _text(self, text: Text) -> None:
        where = (text.x, text.baseline, *([text.room] if text.room else ()))
        self._style(font=f"{'bold ' if text.bold else ''}{text.size}px {FONT}", text_align=text.align)
        if text.halo:
            self._stroke_style(text.halo, text.size / 4, dashed=False)
            self._add("strokeText", text.text, *where)
        self._style(fill_style=self._colour(text.fill))
        self._add("fillText", text.text, *where)

    def _stroke_style(self, colour: Colour, width: float, *, dashed: bool) -> None:
        self._style(stroke_style=self._colour(colour), line_width=width)
        if self._styles.get("dashed", False) != dashed:
            self._styles["dashed"] = dashed
            self._add("setLineDash", list(DASHES) if dashed else [])

    def _colour(self, colour: Colour) -> str:
        return colour[self._dark] if isinstance(colour, Duo) else colour

    def _style(self, **styles: Any) -> None:
        for name, value in styles.items():
            if self._styles.get(name) != value:
                self._styles[name] = value
                self.commands.append(style_command(name, value))
