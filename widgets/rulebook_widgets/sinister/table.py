"""A position as a scene. Of a face-down tile, only the kind is looked at: its back shows that."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from functools import lru_cache

from rulebook_engine.core.events import Mark
from rulebook_engine.sinister.grid import CELL_NAMES, SPOTS, Cell, Line
from rulebook_engine.sinister.pack import Pack
from rulebook_engine.sinister.position import Position
from rulebook_widgets.board.marks import INK, PAPER
from rulebook_widgets.board.scene import Scene, Spot, Sprite
from rulebook_widgets.board.shapes import Circle, Path, Point, Shape, box, polygon
from rulebook_widgets.sinister import describing, signs
from rulebook_widgets.sinister.art import figures, items, terrain
from rulebook_widgets.sinister.art.geometry import SQUARE, Outline, inset
from rulebook_widgets.sinister.art.layout import Layout, layout
from rulebook_widgets.sinister.window import Window, mat

_VACANT = (Path(box(-47, -47, 94, 94, 6), None, "#5d5173", 1.5, dashed=True),)
_TILE_OUTLINE = inset(SQUARE, 2)
_SOCKET: Outline = ((0, -14), (14, 0), (0, 14), (-14, 0))
# Highlights keep off the walls, so that they never hide one.
_FLOOR_INSET = 7
_SMALL_FLOOR_INSET = 3
_MOST_KINDS_SHOWN = 14


def draw_table(
    pack: Pack, position: Position, language: str, frame: Sequence[str], marks: Sequence[Mark]
) -> Scene:
    inviting = {place for mark in marks if mark.kind == "open" for place in mark.places}
    window = Window.holding(_widened(frame, position, inviting))
    ground = list(mat(window))
    pieces: list[Sprite] = []
    tiles: list[Spot] = []
    spaces: list[Spot] = []
    lines: list[Spot] = []
    for cell, centre in window.centres.items():
        tile, outline = position.tiles[cell], _moved(_TILE_OUTLINE, centre)
        label = None if tile.face_up else describing.covered_tile(pack, position, cell)
        tiles.append(Spot(CELL_NAMES[cell], outline, centre, label))
        if not tile.face_up:
            ground.append(
                Sprite(terrain.tile_back(pack.tiles[tile.id].kind) if tile.id else _VACANT, *centre)
            )
            pieces += _enemies(position, cell, centre, [(-2, 2), (28, 28)])
            continue
        arranged = layout(signs.face(pack.tiles[tile.id], tile.turn))
        ground.append(Sprite(signs.tile_picture(pack.tiles[tile.id], tile.turn, language), *centre))
        pieces += _enemies(position, cell, centre, arranged.corners)
        pieces += _on_the_floor(pack, position, cell, centre, arranged)
        spaces += _spaces(pack, position, cell, centre, arranged)
        lines += _lines(position, cell, centre, arranged)
    spots = (*tiles, *spaces, *lines)
    invitations = [_invitation(spot) for spot in spots if spot.name in inviting]
    return Scene(*window.size, tuple(ground), (*invitations, *pieces), spots)


def _widened(frame: Sequence[str], position: Position, inviting: Collection[str]) -> Sequence[str]:
    """While the board waits for a click, the active pawn is in view, and so is all that a card may take."""
    if not (frame and inviting):
        return frame
    return [*frame, *(inviting if position.pending else [str(position.player.at)])]


def _invitation(spot: Spot) -> Sprite:
    """Solid, as a dashed outline would be mistaken for a tile's dotted lines."""
    outline = polygon(*spot.outline)
    shapes: tuple[Shape, ...] = (Path(outline, None, "#211b2baa", 4.6), Path(outline, None, PAPER, 2.6))
    if "-" not in spot.name:
        shapes += (Circle(*spot.centre, 6.5, PAPER, INK, 1.3), Circle(*spot.centre, 2.5, INK))
    return Sprite(shapes)


def _at(point: Point, centre: Point) -> Point:
    return (point[0] + centre[0], point[1] + centre[1])


def _moved(outline: Outline, centre: Point) -> Outline:
    return tuple(_at(point, centre) for point in outline)


def _enemies(position: Position, cell: Cell, centre: Point, stands: Sequence[Point]) -> Iterator[Sprite]:
    if cell in position.minions:
        yield Sprite(figures.aura(of_sorcerer=False), *centre)
        yield Sprite(figures.minion(), *_at(stands[cell == position.sorcerer], centre))
    if cell == position.sorcerer:
        yield Sprite(figures.aura(of_sorcerer=True), *centre, "aura")
        yield Sprite(figures.sorcerer(), *_at(stands[0], centre), "sorcerer")


def _on_the_floor(
    pack: Pack, position: Position, cell: Cell, centre: Point, arranged: Layout
) -> list[Sprite]:
    tile = position.tiles[cell]
    portals = [Sprite(figures.portal(), *_at(arranged.links[ends].socket, centre)) for ends in tile.portals]
    standing = []
    for space, floor in enumerate(arranged.floors, 1):
        spot, icons = SPOTS[cell][space], pack.tiles[tile.id].spaces[space - 1].icons
        lying = [item for at, item in position.items if at == spot]
        stacks = (
            [(item, 1) for item in lying]
            if len(lying) <= icons
            else Counter(lying).most_common(_MOST_KINDS_SHOWN)
        )
        for number, (item, count) in enumerate(stacks, 1):
            sign = items.counted(signs.item_sign(pack, item), count)
            standing.append(Sprite(sign, *_at(floor.stand(number), centre)))
        for number, player in enumerate(player for player in position.players if player.at == spot):
            pawn = figures.pawn(player.seat, active=player is position.player and position.phase != "setup")
            stand = floor.stand(number + max(icons, len(stacks)) if number else 0)
            standing.append(Sprite(pawn, *_at(stand, centre), player.seat))
    # Pawns go over items, and nearer pieces over farther ones.
    return portals + sorted(standing, key=lambda piece: (bool(piece.key), piece.y))


@lru_cache(maxsize=512)
def _floor_outlines(arranged: Layout) -> list[tuple[int, Outline]]:
    plan = arranged.plan
    depth = _SMALL_FLOOR_INSET if plan.cramped else _FLOOR_INSET
    return [(space + 1, inset(plan.outlines[space], depth)) for space in plan.stacking]


def _spaces(pack: Pack, position: Position, cell: Cell, centre: Point, arranged: Layout) -> Iterator[Spot]:
    for space, outline in _floor_outlines(arranged):
        spot, stand = SPOTS[cell][space], arranged.floors[space - 1].stand(0)
        label = describing.space(pack, position, spot)
        yield Spot(str(spot), _moved(outline, centre), _at(stand, centre), label)


def _lines(position: Position, cell: Cell, centre: Point, arranged: Layout) -> Iterator[Spot]:
    """Only a line that could take a portal now can be clicked: others would steal clicks from spaces."""
    near = bool(position.players) and position.player.at.cell == cell
    for ends, link in arranged.links.items():
        line, socket = Line(cell, ends), _at(link.socket, centre)
        label = describing.line(position, line) if near and ends not in position.tiles[cell].portals else None
        yield Spot(str(line), _moved(_SOCKET, socket), socket, label)
