"""A scene as SVG, for notebooks read without a kernel, for print and for pictures within text."""

import zlib
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from html import escape

from markupsafe import Markup

from rulebook_widgets.board.scene import Scene
from rulebook_widgets.board.shapes import DASHES, FONT, Circle, Colour, Duo, Group, Path, Shape, Text, number

_ANCHORS = {"start": "start", "center": "middle", "end": "end"}
_WORTH_REUSING = 80


def scene_svg(scene: Scene, description: str = "", width: float | None = None) -> Markup:
    """The picture, `width` CSS pixels wide or as large as a live board. Undescribed, it is decoration."""
    zoom = width / scene.width if width else scene.zoom
    role = f'role="img" aria-label="{_escaped(description)}"' if description else 'aria-hidden="true"'
    body = _body([Group(sprite.shapes, sprite.x, sprite.y) for layer in scene.layers for sprite in layer])
    return Markup(
        f'<svg xmlns="http://www.w3.org/2000/svg" {role}'
        f' viewBox="0 0 {number(scene.width)} {number(scene.height)}"'
        f' width="{round(scene.width * zoom)}" height="{round(scene.height * zoom)}" fill="none"'
        f' stroke-linecap="round" stroke-linejoin="round" font-family="{escape(FONT)}">{body}</svg>'
    )


def _body(groups: list[Group]) -> str:
    """The groups as SVG.

    Artwork that recurs is written once. Its id comes from its content, so pictures can share a page.
    """
    uses: dict[tuple[Shape, ...], str] = {}
    definitions = ""
    for shapes, count in Counter(_contents(groups)).items():
        if count > 1 and len(drawn := "".join(_shape(shape, uses) for shape in shapes)) > _WORTH_REUSING:
            name = f"s{zlib.crc32(drawn.encode()):x}"
            definitions += f'<g id="{name}">{drawn}</g>'
            uses[shapes] = f'<use href="#{name}"/>'
    return (f"<defs>{definitions}</defs>" if uses else "") + "".join(_shape(group, uses) for group in groups)


def _contents(shapes: Iterable[Shape]) -> Iterator[tuple[Shape, ...]]:
    """What each group holds, the innermost first."""
    for shape in shapes:
        if isinstance(shape, Group):
            yield from _contents(shape.shapes)
            yield shape.shapes


def _shape(shape: Shape, uses: Mapping[tuple[Shape, ...], str]) -> str:
    if isinstance(shape, Text):
        return _text(shape)
    if isinstance(shape, Path):
        return f'<path d="{shape.data}"{_paint(shape)}/>'
    if isinstance(shape, Circle):
        x, y, radius = map(number, (shape.x, shape.y, shape.radius))
        return f'<circle cx="{x}" cy="{y}" r="{radius}"{_paint(shape)}/>'
    body = uses.get(shape.shapes) or "".join(_shape(part, uses) for part in shape.shapes)
    transform = (
        (f"translate({number(shape.x)} {number(shape.y)})" if shape.x or shape.y else "")
        + (f"rotate({number(shape.turn)})" if shape.turn else "")
        + (f"scale({shape.scale:.3g})" if shape.scale != 1 else "")
    )
    return f'<g transform="{transform}">{body}</g>' if transform else body


def _paint(shape: Path | Circle) -> str:
    paint = _colours(fill=shape.fill, stroke=shape.stroke)
    if shape.stroke and shape.width != 1:
        paint += f' stroke-width="{number(shape.width)}"'
    return paint + (f' stroke-dasharray="{DASHES[0]} {DASHES[1]}"' if shape.dashed else "")


def _colours(**colours: Colour | None) -> str:
    plain = "".join(
        f' {part}="{colour.light if isinstance(colour, Duo) else colour}"'
        for part, colour in colours.items()
        if colour
    )
    paired = ";".join(
        f"{part}:light-dark({colour.light},{colour.dark})"
        for part, colour in colours.items()
        if isinstance(colour, Duo)
    )
    return plain + (f' style="{paired}"' if paired else "")


def _text(text: Text) -> str:
    extras = _colours(fill=text.fill, stroke=text.halo)
    if text.halo:
        extras += f' stroke-width="{number(text.size / 4)}" paint-order="stroke"'
    if text.bold:
        extras += ' font-weight="bold"'
    if text.room and text.natural_width > text.room:
        extras += f' textLength="{number(text.room)}" lengthAdjust="spacingAndGlyphs"'
    return (
        f'<text x="{number(text.x)}" y="{number(text.baseline)}" font-size="{number(text.size)}"'
        f' text-anchor="{_ANCHORS[text.align]}"{extras}>{_escaped(text.text)}</text>'
    )


def _escaped(text: str) -> str:
    # XML has no way to write a control character.
    return escape("".join(letter for letter in text if letter.isprintable()))
