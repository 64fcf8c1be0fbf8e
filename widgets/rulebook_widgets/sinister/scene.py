"""A position as a scene. Of a face-down tile, only the kind is looked at: its back shows that."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from functools import lru_cache

from rulebook_engine.authoring import Mark
from rulebook_engine.sinister.grid import CELL_NAMES, SPOTS, Cell, Line
from rulebook_engine.sinister.pack import Pack
from rulebook_engine.sinister.position import Position
from rulebook_widgets.sinister import describe
from rulebook_widgets.sinister.art import figures, items, signs, terrain
from rulebook_widgets.sinister.art.arrangement import Arrangement, arrangement, enemy_stand
from rulebook_widgets.sinister.art.floors import Disc
from rulebook_widgets.sinister.art.geometry import SQUARE, Outline, inset
from rulebook_widgets.sinister.art.trackers import with_trackers
from rulebook_widgets.sinister.art.window import Window, coordinates, mat
from rulebook_widgets.sinister.marks import highlights
from rulebook_widgets.view import Hotspot, Path, Point, Scene, Sprite, rectangle

_VACANT = (Path(rectangle(-47, -47, 94, 94, 6), None, "#5d5173", 1.5, dashed=True),)
_TILE_OUTLINE = inset(SQUARE, 2)
_SOCKET: Outline = ((0, -14), (14, 0), (0, 14), (-14, 0))
# Highlights keep off the walls, so that they never hide one.
_FLOOR_INSET = 7
_SMALL_FLOOR_INSET = 3
_MOST_KINDS_SHOWN = 14


def draw_scene(
    pack: Pack, position: Position, language: str, frame: Sequence[str], marks: Sequence[Mark]
) -> Scene:
    inviting = {place for mark in marks if mark.kind == "open" for place in mark.places}
    window = Window.holding(_widened(frame, position, inviting))
    ground = list(mat(window))
    auras: list[Sprite] = []
    plates: list[Sprite] = []
    pieces: list[Sprite] = []
    tiles: list[Hotspot] = []
    spaces: list[Hotspot] = []
    lines: list[Hotspot] = []
    for cell, centre in window.centres.items():
        tile, outline = position.tiles[cell], _moved(_TILE_OUTLINE, centre)
        label = None if tile.face_up else describe.covered_tile(pack, position, cell)
        tiles.append(Hotspot(CELL_NAMES[cell], outline, centre, label))
        auras += _auras(position, cell, centre)
        if not tile.face_up:
            ground.append(
                Sprite(terrain.tile_back(pack.tiles[tile.id].kind) if tile.id else _VACANT, *centre)
            )
            pieces += [Sprite(figures.sorcerer(), *centre, "sorcerer")] * (cell == position.sorcerer)
            continue
        printed = pack.tiles[tile.id]
        face = signs.face(printed, tile.turn)
        arranged = arrangement(face)
        ground.append(Sprite(terrain.tile_face(face), *centre))
        plates += [Sprite(plate, *centre) for plate in signs.name_plates(printed, tile.turn, language)]
        standing = _on_the_floor(pack, position, cell, centre, arranged)
        pieces += [*_enemies(position, cell, centre, arranged, standing), *standing]
        spaces += _spaces(pack, position, cell, centre, arranged)
        lines += _lines(position, cell, centre, arranged)
    spots = (*tiles, *spaces, *lines)
    lit = highlights({spot.name: spot for spot in spots}, marks)
    scene = Scene(
        *window.size, tuple(ground), (*auras, *lit, *plates, *pieces), spots, coordinates=coordinates(window)
    )
    lettered = [place for mark in marks if mark.kind == "label" for place in mark.places]
    return with_trackers(scene, pack, position, language, lettered)


def _widened(frame: Sequence[str], position: Position, inviting: Collection[str]) -> Sequence[str]:
    """The frame, enlarged to hold what the next click needs.

    While the board waits for a click, the active pawn is in view, and so is all that a card may take.
    """
    if not (frame and inviting):
        return frame
    return [*frame, *(inviting if position.pending else [str(position.player.at)])]


def _at(point: Point, centre: Point) -> Point:
    return (point[0] + centre[0], point[1] + centre[1])


@lru_cache(maxsize=1024)
def _moved(outline: Outline, centre: Point) -> Outline:
    return tuple(_at(point, centre) for point in outline)


def _auras(position: Position, cell: Cell, centre: Point) -> Iterator[Sprite]:
    if cell == position.sorcerer:
        yield Sprite(figures.aura(of_sorcerer=True), *centre, "aura")
    elif cell in position.minions:
        yield Sprite(figures.aura(of_sorcerer=False), *centre)


def _enemies(
    position: Position, cell: Cell, centre: Point, arranged: Arrangement, standing: Sequence[Sprite]
) -> Iterator[Sprite]:
    if cell != position.sorcerer and cell not in position.minions:
        return
    taken = tuple(Disc((piece.x - centre[0], piece.y - centre[1]), 12) for piece in standing)
    # His stand is kept for him, so that a minion doesn't jump as he comes and goes.
    his = Disc(enemy_stand(arranged, 19, taken), 19)
    if cell in position.minions:
        yield Sprite(figures.minion(), *_at(enemy_stand(arranged, 12, (*taken, his)), centre))
    if cell == position.sorcerer:
        yield Sprite(figures.sorcerer(), *_at(his.centre, centre), "sorcerer")


def _on_the_floor(
    pack: Pack, position: Position, cell: Cell, centre: Point, arranged: Arrangement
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
def _floor_outlines(arranged: Arrangement) -> list[tuple[int, Outline]]:
    plan = arranged.plan
    depth = _SMALL_FLOOR_INSET if plan.cramped else _FLOOR_INSET
    return [(space + 1, inset(plan.outlines[space], depth)) for space in plan.stacking]


def _spaces(
    pack: Pack, position: Position, cell: Cell, centre: Point, arranged: Arrangement
) -> Iterator[Hotspot]:
    for space, outline in _floor_outlines(arranged):
        spot, stand = SPOTS[cell][space], arranged.floors[space - 1].stand(0)
        label = describe.space(pack, position, spot)
        yield Hotspot(str(spot), _moved(outline, centre), _at(stand, centre), label)


def _lines(position: Position, cell: Cell, centre: Point, arranged: Arrangement) -> Iterator[Hotspot]:
    """The hotspots of dotted lines.

    Only a line that could take a portal now can be clicked: others would steal clicks from spaces.
    """
    near = bool(position.players) and position.player.at.cell == cell
    for ends, link in arranged.links.items():
        line, socket = Line(cell, ends), _at(link.socket, centre)
        label = describe.line(position, line) if near and ends not in position.tiles[cell].portals else None
        yield Hotspot(str(line), _moved(_SOCKET, socket), socket, label)
