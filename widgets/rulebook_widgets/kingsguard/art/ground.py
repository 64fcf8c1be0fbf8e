"""What lies under the cards: the field, the box, the defeat area, and the line and rank numbers."""

from functools import lru_cache

from rulebook_engine.kingsguard.pack import Battlefield
from rulebook_widgets.kingsguard.art.window import CELL_HEIGHT, CELL_WIDTH, GUTTER, HEADER, RIM, Window
from rulebook_widgets.kingsguard.phrasebook import say
from rulebook_widgets.view import Bounds, Duo, Path, Shape, Text, line, polygon, rectangle

_SURROUND = Duo("#332c42", "#0f0d15")
_NUMBERS = "#f3ecdb"
GRASS = Duo("#9dbb72", "#33482f")
_MOWN = Duo("#93b269", "#2e422b")
_TUFT = Duo("#749652", "#486340")
_FOREST = Duo("#4f7350", "#1c2c22")
_PINE = Duo("#3a5a42", "#142018")
STONE = Duo("#d8d0bd", "#4a4756")
_JOINT = Duo("#b7ad96", "#36333f")
_BOX_BLUE = Duo("#2f6fdc", "#6ea3ff")
_CARPET = Duo("#8e2434", "#591824")
_WEAVE = Duo("#7c1d2d", "#48121d")
_CARPET_TEXT = "#ffe7b0"


@lru_cache(maxsize=128)
def ground(board: Battlefield, window: Window, language: str) -> tuple[Shape, ...]:
    if window.is_one_cell:
        return (Path(rectangle(0, 0, window.width, window.height, 4), STONE),)
    return (
        Path(rectangle(0, 0, window.width, window.height, 9), _SURROUND),
        *_field(window),
        *_forest(window),
        *_defeat_area(board, window, language),
        *_box(board, window),
    )


def _rows(window: Window, first: int, last: int) -> Bounds:
    return Bounds.around(
        window.area((window.lines[0], first)).corners + window.area((window.lines[-1], last)).corners
    )


def _field(window: Window) -> list[Shape]:
    cells = [(across, rank) for across in window.lines for rank in window.ranks if rank < 1]
    if not cells:
        return []
    mown = "".join(polygon(*window.area(cell).corners) for cell in cells if sum(cell) % 2)
    tufts = ""
    for across, rank in cells:
        left, top, _, _ = window.area((across, rank))
        x, y = left + 10 + (across * 29 + rank * 17) % 44, top + 16 + (across * 19 + rank * 31) % 44
        tufts += line((x - 4, y - 4), (x - 1, y), (x, y - 7), (x + 1, y), (x + 5, y - 5))
    field = _rows(window, window.ranks[0], cells[-1][1])
    return [Path(polygon(*field.corners), GRASS), Path(mown, _MOWN), Path(tufts, None, _TUFT, 1.4)]


def _forest(window: Window) -> list[Shape]:
    if not window.queue:
        return []
    right, foot = window.width - RIM, window.top
    skyline = [(GUTTER, foot)]
    for number, x in enumerate(range(GUTTER, right, 22)):
        tip = HEADER + 4 + number * 7 % 12
        skyline += [(x, foot - 6), (x + 11, tip)]
    skyline += [(right, foot - 6), (right, foot)]
    return [
        Path(polygon(*Bounds(GUTTER, HEADER, right, foot).corners), _FOREST),
        Path(polygon(*skyline), _PINE),
    ]


def _box(board: Battlefield, window: Window) -> list[Shape]:
    ranks = [rank for rank in window.ranks if 1 <= rank <= board.ranks]
    if not ranks:
        return []
    left, top, right, bottom = area = _rows(window, ranks[0], ranks[-1])
    joints = [line((x, top), (x, bottom)) for x in range(int(left) + CELL_WIDTH, int(right), CELL_WIDTH)]
    joints += [line((left, y), (right, y)) for y in range(int(top) + CELL_HEIGHT, int(bottom), CELL_HEIGHT)]
    # Only the box's true edges are blue, so a cropped one is seen to go on.
    edges = {
        line((left, top), (right, top)): ranks[0] == 1,
        line((left, bottom), (right, bottom)): ranks[-1] == board.ranks,
        line((left, top), (left, bottom)): window.lines[0] == 1,
        line((right, top), (right, bottom)): window.lines[-1] == board.lines,
    }
    return [
        Path(polygon(*area.corners), STONE),
        Path("".join(joints), None, _JOINT, 1.5),
        Path("".join(edge for edge, true in edges.items() if true), None, _BOX_BLUE, 4),
    ]


def _defeat_area(board: Battlefield, window: Window, language: str) -> list[Shape]:
    if board.king_rank not in window.ranks:
        return []
    left, top, right, bottom = area = _rows(window, board.king_rank, board.king_rank)
    middle = (top + bottom) / 2
    weave = "".join(
        polygon((x, middle), (x + 33, top + 4), (x + 66, middle), (x + 33, bottom - 4))
        for x in range(int(left), int(right), CELL_WIDTH)
    )
    shapes: list[Shape] = [Path(polygon(*area.corners), _CARPET), Path(weave, _WEAVE)]
    king, name = window.area(board.king_cell), say("defeat-area").text(language)
    sides = (left, min(right, king.left)), (max(left, king.right), right)
    # The name is squeezed into a single cell only if neither side has more room.
    least = min(2 * CELL_WIDTH, max(end - start for start, end in sides))
    for start, end in sides:
        if end - start >= least > 0:
            shapes.append(
                Text((start + end) / 2, middle, name, 16, _CARPET_TEXT, bold=True, room=end - start - 8)
            )
    return shapes


@lru_cache(maxsize=128)
def coordinates(window: Window) -> tuple[Shape, ...]:
    across = [
        Text(window.area((number, 0)).left + CELL_WIDTH / 2, HEADER / 2, str(number), 16, _NUMBERS, bold=True)
        for number in window.lines
    ]
    down = [
        Text(GUTTER / 2 - 1, window.area((1, rank)).top + CELL_HEIGHT / 2, str(rank), 14, _NUMBERS)
        for rank in window.ranks
    ]
    return (*across, *down)
