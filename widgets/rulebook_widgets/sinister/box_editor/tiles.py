"""The form of a tile: its picture, with handles for whichever tool is in hand."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from itertools import combinations

from rulebook_engine.authoring import LONGEST_WORD, Message, Table
from rulebook_engine.sinister import names
from rulebook_engine.sinister.grid import MOST_SPACES
from rulebook_engine.sinister.pack import HALLWAY_TILE, TileFace
from rulebook_widgets.sinister.art import signs
from rulebook_widgets.sinister.art.arrangement import arrangement, dotted_links
from rulebook_widgets.sinister.art.geometry import DIRECTIONS, HALF
from rulebook_widgets.sinister.box_editor import places, walls
from rulebook_widgets.sinister.gallery import tile_scene
from rulebook_widgets.sinister.phrasebook import say
from rulebook_widgets.view import (
    Bounds,
    Menu,
    Part,
    PictureButton,
    Point,
    Sheet,
    form_button,
    form_row,
    tappable,
    text_field,
)

_TOOLS = ("walls", "lines", "icons", "place")
# Room around the tile for the handles on its edges, and half a handle's side.
_SIZE, _REACH = 122, 10
_TOWARD_A_CORNER = 31
# One more tap clears them.
_MOST_ICONS_TAPPED = 3


def form(sheet: Sheet) -> Iterator[Part]:
    table, face = sheet.table, sheet.edition.rules.pack.tiles[sheet.id]
    tool, _, chosen = (sheet.tool or _TOOLS[0]).partition(" ")
    if tool == "lines":
        handles, more = _lines(table, face)
    elif tool == "icons":
        handles, more = _icons(table, face), []
    elif tool == "place":
        handles, more = _place(sheet, face, chosen)
    else:
        handles, more = _walls(table), _other_walls(table)
    yield form_row(
        [form_button(f"tool {name}", say(f"form-tool-{name}"), name, name == tool) for name in _TOOLS]
    )
    yield tappable(tile_scene(face, sheet.language, _SIZE), handles)
    yield say("form-help-one-space" if tool == "lines" and not face.spaces[1:] else f"form-help-{tool}")
    yield from more
    if sheet.id != HALLWAY_TILE:
        kinds = [(say(f"form-kind-{kind}"), kind) for kind in ("school", "swamp")]
        yield Menu("kind", say("field-kind"), kinds, face.kind, sheet.setting("kind"))


def _handle(
    name: str, label: Message, then: Callable[[], Table] | str, at: Point, sign: str, *, is_on: bool
) -> PictureButton:
    area = Bounds.around([(at[0] + _SIZE / 2, at[1] + _SIZE / 2)], _REACH)
    return form_button(name, label, then, is_on, sign, area)


def _toggle(name: str, label: Message, then: Callable[[], Table], at: Point, *, is_on: bool) -> PictureButton:
    return _handle(name, label, then, at, "×" if is_on else "+", is_on=is_on)


def _edge_name(edge: str) -> Message:
    return say(f"form-edge-{edge}")


def _walls(table: Table) -> list[PictureButton]:
    taps = []
    for edge, corner in zip(walls.EDGES, walls.CORNERS, strict=True):
        (x, y), (dx, dy) = DIRECTIONS[edge], DIRECTIONS[corner[1]]
        label, tapped = say("form-edge-wall", edge=_edge_name(edge)), partial(walls.edge_tapped, table, edge)
        taps.append(
            _toggle(f"edge {edge}", label, tapped, (x * HALF, y * HALF), is_on=not walls.owner(table, edge))
        )
        one, other = (walls.owner(table, each) for each in corner)
        if one and other and (one != other or len(table["spaces"]) < MOST_SPACES):
            label = say("form-corner-wall", one=_edge_name(edge), other=_edge_name(corner[1]))
            at = (x + dx) * _TOWARD_A_CORNER, (y + dy) * _TOWARD_A_CORNER
            taps.append(
                _toggle(
                    f"corner {corner}",
                    label,
                    partial(walls.corner_tapped, table, corner),
                    at,
                    is_on=one != other,
                )
            )
    return taps


def _other_walls(table: Table) -> list[Part]:
    """What no wall into a corner gives: a way through the middle, and a space with no edge."""
    spaces, taps = table["spaces"], []
    has_room = len(spaces) < MOST_SPACES
    for pair in ("NS", "EW"):
        one, other = (walls.owner(table, edge) for edge in pair)
        if (
            one
            and other
            and set(spaces[one - 1]["edges"] + spaces[other - 1]["edges"]) == set(pair)
            and (has_room or one != other)
        ):
            taps.append(
                form_button(
                    f"through {pair}",
                    say(f"form-through-{pair}"),
                    partial(walls.crossing_tapped, table, pair),
                    one == other,
                )
            )
    if has_room:
        taps.append(form_button("enclose", say("form-enclose"), partial(walls.with_new_space, table)))
    for number, space in enumerate(spaces, 1):
        if not space["edges"] and spaces[1:]:
            label = say("form-remove-space", number=number)
            taps.append(
                form_button(
                    f"unenclose {number} of {len(spaces)}", label, partial(walls.without_space, table, number)
                )
            )
    return [form_row(taps)]


def _lines(table: Table, face: TileFace) -> tuple[list[PictureButton], list[Part]]:
    """The controls for dotted lines.

    Between spaces that touch, a handle on their wall. For any other two, a button.
    """
    plan = arrangement(signs.face(face, 0)).plan
    pairs = list(combinations(range(1, len(face.spaces) + 1), 2))
    touching = [
        (one, other) for one, other in pairs if (one - 1, other - 1) in plan.walls and len(pairs) <= 6
    ]
    links, handles, others = dotted_links(plan, touching), [], []
    for ends in pairs:
        name, label = f"line {ends[0]}-{ends[1]}", say("form-line", one=ends[0], other=ends[1])
        tapped, is_on = partial(walls.line_tapped, table, ends), ends in face.dotted
        if ends in links:
            handles.append(_toggle(name, label, tapped, links[ends].socket, is_on=is_on))
        else:
            others.append(form_button(name, label, tapped, is_on))
    return handles, [form_row(others)] if others else []


def _middles(face: TileFace) -> list[Point]:
    return [floor.stand(0) for floor in arrangement(signs.face(face, 0)).floors]


def _icons(table: Table, face: TileFace) -> list[PictureButton]:
    taps = []
    # They stay where they are in the bare tile, so that a handle doesn't move from under a finger.
    bare = replace(face, spaces=tuple(space._replace(icons=0) for space in face.spaces))
    for number, (space, at) in enumerate(zip(face.spaces, _middles(bare), strict=True), 1):
        more = space.icons + 1 if space.icons < _MOST_ICONS_TAPPED else 0
        label, tapped = (
            say("form-icons", number=number, count=space.icons),
            partial(walls.with_space, table, number, icons=more),
        )
        taps.append(_handle(f"icons {number}", label, tapped, at, str(space.icons), is_on=bool(space.icons)))
    return taps


def _place(sheet: Sheet, face: TileFace, chosen: str) -> tuple[list[PictureButton], list[Part]]:
    numbers = range(1, len(face.spaces) + 1)
    named = next((number for number in numbers if face.spaces[number - 1].place), 1)
    number = next((each for each in numbers if str(each) == chosen), named)
    handles = [
        _handle(
            f"space {each}",
            say("form-space", number=each),
            f"place {each}",
            at,
            str(each),
            is_on=each == number,
        )
        for each, at in zip(numbers, _middles(face), strict=True)
    ]
    pack, place = sheet.edition.rules.pack, face.spaces[number - 1].place
    options = [(say("form-no-place"), ""), *places.options(pack, places.known(pack), sheet.language)]
    name = names.place(place, pack).text(sheet.language) if place else ""
    rename = partial(places.with_name, pack, sheet.table, number)
    choose = partial(places.with_place, pack, sheet.table, number)
    return handles, [
        # Its id has the place, so that a late press can't give the name to another.
        text_field(
            f"place name {number} {place}",
            say("form-place-name", number=number),
            name,
            LONGEST_WORD,
            rename,
            live=False,
        ),
        Menu("place", say("form-place"), options, place, choose),
    ]
