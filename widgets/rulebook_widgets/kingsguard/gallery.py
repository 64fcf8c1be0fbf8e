"""Every card and form of a pack, drawn to be checked against the box."""

from collections.abc import Collection, Iterable, Iterator, Mapping

from rulebook_engine.authoring import Message, Source
from rulebook_engine.kingsguard import GAME, names
from rulebook_engine.kingsguard.grid import Cell, Grid, Offset, neighbours
from rulebook_engine.kingsguard.pack import Component, Form, Pack, UnitKind
from rulebook_engine.kingsguard.position import SIDES, Position, lettered
from rulebook_engine.kingsguard.rules.reach import rule_of
from rulebook_engine.kingsguard.ruleset import KingsGuardRules
from rulebook_widgets.kingsguard.art import cards, formations
from rulebook_widgets.kingsguard.art.cards import Figure, Life
from rulebook_widgets.kingsguard.art.ground import GRASS, STONE
from rulebook_widgets.kingsguard.art.window import CELL_HEIGHT, CELL_WIDTH, Window
from rulebook_widgets.kingsguard.phrasebook import say
from rulebook_widgets.kingsguard.scene import card_shapes
from rulebook_widgets.kingsguard.status import line_card_shapes, wheel_shapes
from rulebook_widgets.view import Bounds, Duo, Exhibit, Group, Path, Scene, Shape, Sprite, rectangle

_LEAST_SURE_FIRST: tuple[Source, ...] = ("stand-in", "inferred", "own", "stated")
_POINTED = (Path("M-16 -16L16 16M16 -16L-16 16", None, Duo("#c92a36", "#ff8d8d"), 9),)
# Every diagram is at least this many cells each way, so that cards are one size throughout.
_LEAST_CELLS = 3
_RIM = 3
_CARDS_ACROSS = 4
_REACH_FIGURES = {
    "reach.melee": "reach-close",
    "reach.archer": "reach-archer",
    "reach.wizard": "reach-wizard",
}

_Drawn = tuple[tuple[float, float], tuple[Shape, ...]]


def gallery(rules: KingsGuardRules) -> list[Exhibit]:
    return [*_units(rules), *_monsters(rules), *(_form(rules, *entry) for entry in rules.pack.forms.items())]


def layouts(rules: KingsGuardRules) -> Iterator[Exhibit]:
    """The deployments and the board."""
    pack, board = rules.pack, rules.pack.board
    for name, each in pack.deployments.items():
        scene, title = army_scene(rules, each.kinds, has_king=False), names.deployment(pack, name)
        yield Exhibit("deployments", say("section-deployments"), title, scene, each.source, (), name)
    title = names.own(board.name) or say("section-board")
    yield Exhibit(
        "board", title, title, army_scene(rules, {}, has_king=True), board.source, (), pack.board_id
    )


def reaches(rules: KingsGuardRules, figure: str) -> Iterator[Exhibit]:
    """What each unit can hit, for the manual's figure of a reach, such as `reach-archer`.

    A unit stays in the figure where the manual has it, whatever range its owner has given it.
    """
    printed = GAME.standard.rules.pack.units
    for name, unit in rules.pack.units.items():
        if _REACH_FIGURES[rule_of(printed.get(name, unit))] == figure:
            anywhere = [(lines, ranks) for lines in range(-2, 3) for ranks in range(-2, 3) if lines or ranks]
            cells = anywhere if unit.range == "any" else neighbours((0, 0), unit.range)
            drawn: list[_Drawn] = [((0, 0), alone(rules, name)), *((cell, _POINTED) for cell in cells)]
            scene, title = _diagram(drawn, 0, Window.around(cells)), names.card(rules.pack, name)
            told = [say("gallery-reach", range=unit.range)]
            source = unit.source_of("range")
            # The manual counts a longer range in units. That they are cells is our ruling.
            is_ruled = source == "stated" and unit.range not in (1, "any")
            yield Exhibit("reaches", title, title, scene, "inferred" if is_ruled else source, told, name)


def props(rules: KingsGuardRules, figure: str) -> Iterator[Exhibit]:
    """The wheel, the line cards or an owner's board, for the manual's figures of them."""
    board = rules.pack.board
    for side in {"wheel-box": SIDES, "wheel": (None, *SIDES)}.get(figure, ()):
        title = say(f"real-wheel-{side}" if side else "status-wheel-unspun")
        scene = Scene(72, 72, pieces=(Sprite(wheel_shapes(side), 36, 36),))
        yield Exhibit("wheels", title, title, scene, "stand-in")
    if figure == "line-cards":
        title = say("status-lines", lines=board.lines)
        yield Exhibit("lines", title, title, _line_cards(board.lines), board.source_of("lines"))
    if figure == "deploy-box" and board != GAME.standard.rules.pack.board:
        yield from (each for each in layouts(rules) if each.section == "board")


def _line_cards(count: int) -> Scene:
    spots = (divmod(index, _CARDS_ACROSS) for index in range(count))
    drawn = tuple(
        Sprite(line_card_shapes(number), 20 + 40 * column, 28 + 56 * row)
        for number, (row, column) in enumerate(spots, 1)
    )
    return Scene(40 * _CARDS_ACROSS, drawn[-1].y + 28, pieces=drawn)


def alone(rules: KingsGuardRules, kind: str) -> tuple[Shape, ...]:
    held = {(1, 1): kind}
    units, monsters = (
        (lettered(held), Grid[str]()) if kind in rules.pack.units else (lettered({}), Grid(held))
    )
    return card_shapes(
        rules, Position("army", "army", 1, (), units, monsters, Grid(), frozenset(), 0), (1, 1)
    )


def _large(shapes: tuple[Shape, ...]) -> Scene:
    return Scene(200, 130, pieces=(Sprite((Group(shapes, scale=1.9),), 100, 66),))


def _least_sure(component: Component, *keys: str) -> Source:
    return min(map(component.source_of, keys), key=_LEAST_SURE_FIRST.index)


def _sourced(component: Component, key: str, value: Message) -> Message:
    return say(f"sourced-{component.source_of(key)}", value=value)


def _units(rules: KingsGuardRules) -> Iterator[Exhibit]:
    heading = say("gallery-units")
    for name, unit in rules.pack.units.items():
        lines = [
            say("gallery-count", count=unit.count),
            say("gallery-reach", range=unit.range),
            _sourced(unit, "life", say("gallery-life", life=unit.life)),
            _sourced(unit, "attack", say("gallery-attack", attack=unit.attack)),
        ]
        source = _least_sure(unit, "life", "attack", "range")
        title = names.card(rules.pack, name)
        yield Exhibit("units", heading, title, _large(alone(rules, name)), source, lines, name)
    yield Exhibit(
        "units",
        heading,
        names.card(rules.pack, "king"),
        _large(cards.KING_CARD),
        "inferred",
        [say("gallery-king")],
    )


def _monsters(rules: KingsGuardRules) -> Iterator[Exhibit]:
    for name, monster in rules.pack.monsters.items():
        lines = [
            say("gallery-count", count=monster.count),
            _sourced(monster, "life", say("gallery-life", life=monster.life)),
            _sourced(monster, "attack", say("gallery-attack", attack=monster.attack)),
            _sourced(monster, "arrows", say("gallery-arrows", count=len(monster.offsets))),
        ]
        scene = _with_arrow_map(alone(rules, name), monster.offsets)
        source = _least_sure(monster, "life", "attack", "arrows")
        yield Exhibit(
            "monsters", say("gallery-monsters"), names.card(rules.pack, name), scene, source, lines, name
        )


def _with_arrow_map(card: tuple[Shape, ...], arrows: tuple[Offset, ...]) -> Scene:
    """The card, and beside it the cells that it points at."""
    window = Window.around([(-1, 0), (1, 1), *arrows])
    side = 84 / max(len(window.lines), len(window.ranks))
    cells = []
    for lines in window.lines:
        for ranks in window.ranks:
            x = 156 + side * (lines - (window.lines[0] + window.lines[-1]) / 2)
            y = 66 + side * (ranks - (window.ranks[0] + window.ranks[-1]) / 2)
            shown = cards.MONSTER_BACK if (lines, ranks) == (0, 0) else _POINTED * ((lines, ranks) in arrows)
            cells.append(
                Sprite((Group((Path(rectangle(-33, -33, 66, 66, 8), STONE), *shown), scale=side / 70),), x, y)
            )
    return Scene(200, 130, pieces=(Sprite((Group(card, scale=1.75),), 55, 66), *cells))


def arrows_scene(rules: KingsGuardRules, kind: str, arrows: Iterable[Offset], window: Window) -> Scene:
    card = alone(rules, kind) if kind in rules.pack.monsters else cards.MONSTER_BACK
    return _diagram([((0, 0), card), *((cell, _POINTED) for cell in arrows)], 1, window)


def form_scene(
    pack: Pack,
    kind: str,
    shape: Iterable[Offset],
    targets: Collection[Offset],
    attack: int | None,
    life: int | None,
    window: Window | None = None,
) -> Scene:
    """A form's diagram. It takes the form in parts, so as to draw one that its owner has not finished."""
    members, unit = sorted(shape), pack.units.get(kind) or UnitKind(life=1, attack=0)
    full = Life(Figure(unit.life, unit.source_of("life")), max(unit.life, life or 0))
    strength, links = (
        Figure(unit.attack, unit.source_of("attack")),
        formations.links(members) if members[1:] else [],
    )
    drawn: list[_Drawn] = [
        *([((0, 0), formations.plate(tuple(links)))] if links else []),
        *(
            (cell, cards.unit_card(kind, card.letter, full, strength))
            for cell, card in lettered(dict.fromkeys(members, kind)).items()
        ),
        *((((a + c) / 2, (b + d) / 2), formations.clasp(c - a, d - b)) for (a, b), (c, d) in links),
        *((cell, formations.target(attack or 0)) for cell in sorted(targets)),
    ]
    first_rank = min((rank for _, rank in members), default=0)
    return _diagram(drawn, first_rank, window or Window.around([*members, *targets]), is_padded=not window)


def army_scene(rules: KingsGuardRules, placed: Mapping[Cell, str], *, has_king: bool) -> Scene:
    board = rules.pack.board
    drawn: list[_Drawn] = [
        (cell, alone(rules, kind))
        for cell, kind in placed.items()
        if kind in rules.pack.units and board.in_box(cell)
    ]
    drawn += [(board.king_cell, cards.KING_CARD)] * has_king
    return _diagram(drawn, 1, Window.around([*board.box, *[board.king_cell] * has_king]))


def cell_area(window: Window, cell: Cell) -> Bounds:
    """Where a cell lies in a diagram of that window."""
    left = _RIM + (cell[0] - window.lines[0]) * CELL_WIDTH
    top = _RIM + (cell[1] - window.ranks[0]) * CELL_HEIGHT
    return Bounds(left, top, left + CELL_WIDTH, top + CELL_HEIGHT)


def _form(rules: KingsGuardRules, name: str, form: Form) -> Exhibit:
    lines = [
        *(
            [_sourced(form, "attack", say("gallery-attack", attack=form.attack))]
            if form.attack is not None
            else []
        ),
        *([_sourced(form, "life", say("gallery-life", life=form.life))] if form.life else []),
        say(f"gallery-shape-{form.source_of('shape')}"),
    ]
    scene = form_scene(
        rules.pack, form.unit, form.member_offsets, form.target_offsets, form.attack, form.life
    )
    title, source = names.form(name, form.name), _least_sure(form, "shape", *["targets"] * bool(form.targets))
    return Exhibit("forms", say("gallery-forms"), title, scene, source, lines, name)


def _diagram(drawn: list[_Drawn], first_rank: int, window: Window, *, is_padded: bool = False) -> Scene:
    """Shapes at offsets, on a patch of ground that is stone from `first_rank` down."""
    across, down = (max(_LEAST_CELLS * is_padded, len(span)) for span in (window.lines, window.ranks))
    origin = cell_area(window, (0, 0))
    x = origin.left + (across - len(window.lines) + 1) * CELL_WIDTH / 2
    y = origin.top + (down - len(window.ranks) + 1) * CELL_HEIGHT / 2

    def sprite(at: tuple[float, float], shapes: tuple[Shape, ...]) -> Sprite:
        return Sprite(shapes, x + at[0] * CELL_WIDTH, y + at[1] * CELL_HEIGHT)

    tile = rectangle(-32, -34, 64, 68, 5)
    tiles = tuple(
        sprite((lines, ranks), (Path(tile, GRASS if ranks < first_rank else STONE),))
        for lines in window.lines
        for ranks in window.ranks
    )
    return Scene(
        across * CELL_WIDTH + 2 * _RIM,
        down * CELL_HEIGHT + 2 * _RIM,
        tiles,
        tuple(sprite(*each) for each in drawn),
    )
