"""Every card and form of a pack, drawn to be checked against the box."""

from collections.abc import Iterator

from rulebook_engine.core.game import Source
from rulebook_engine.core.messages import Message
from rulebook_engine.kingsguard import names
from rulebook_engine.kingsguard.grid import Grid, Offset
from rulebook_engine.kingsguard.pack import Component, Form
from rulebook_engine.kingsguard.position import Position, lettered
from rulebook_engine.kingsguard.ruleset import KingsGuardRules
from rulebook_widgets.board.scene import Scene, Sprite
from rulebook_widgets.board.shapes import Duo, Group, Path, Shape, box
from rulebook_widgets.kingsguard.art import cards, formations
from rulebook_widgets.kingsguard.art.cards import Figure, Life
from rulebook_widgets.kingsguard.art.ground import GRASS, STONE
from rulebook_widgets.kingsguard.art.window import CELL_HEIGHT, CELL_WIDTH, Window
from rulebook_widgets.kingsguard.scene import card_shapes
from rulebook_widgets.kingsguard.words import say
from rulebook_widgets.view import Exhibit

_LEAST_SURE_FIRST: tuple[Source, ...] = ("stand-in", "inferred", "own", "stated")
_POINTED = (Path("M-16 -16L16 16M16 -16L-16 16", None, Duo("#c92a36", "#ff8d8d"), 9),)
# Every diagram is at least this many cells each way, so that cards are one size throughout.
_LEAST_CELLS = 3


def gallery(rules: KingsGuardRules) -> list[Exhibit]:
    return [*_units(rules), *_monsters(rules), *(_form(rules, *entry) for entry in rules.pack.forms.items())]


def _alone(rules: KingsGuardRules, kind: str) -> tuple[Shape, ...]:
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
        yield Exhibit(
            "units", heading, names.card(rules.pack, name), _large(_alone(rules, name)), source, lines
        )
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
        scene = _with_arrow_map(_alone(rules, name), monster.offsets)
        source = _least_sure(monster, "life", "attack", "arrows")
        yield Exhibit("monsters", say("gallery-monsters"), names.card(rules.pack, name), scene, source, lines)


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
                Sprite((Group((Path(box(-33, -33, 66, 66, 8), STONE), *shown), scale=side / 70),), x, y)
            )
    return Scene(200, 130, pieces=(Sprite((Group(card, scale=1.75),), 55, 66), *cells))


def _form(rules: KingsGuardRules, name: str, form: Form) -> Exhibit:
    members, unit = form.member_offsets, rules.pack.units[form.unit]
    life = Life(Figure(unit.life, unit.source_of("life")), max(unit.life, form.life or 0))
    attack, links = Figure(unit.attack, unit.source_of("attack")), formations.links(members)
    drawn: list[tuple[tuple[float, float], tuple[Shape, ...]]] = [
        ((0, 0), formations.plate(tuple(links))),
        *(
            (cell, cards.unit_card(form.unit, card.letter, life, attack))
            for cell, card in lettered(dict.fromkeys(members, form.unit)).items()
        ),
        *((((a + c) / 2, (b + d) / 2), formations.clasp(c - a, d - b)) for (a, b), (c, d) in links),
        *((cell, formations.target(form.attack or 0)) for cell in form.target_offsets),
    ]
    lines = [
        *(
            [_sourced(form, "attack", say("gallery-attack", attack=form.attack))]
            if form.attack is not None
            else []
        ),
        *([_sourced(form, "life", say("gallery-life", life=form.life))] if form.life else []),
        say(f"gallery-shape-{form.source_of('shape')}"),
    ]
    scene = _diagram(drawn, first_rank=min(rank for _, rank in members))
    return Exhibit(
        "forms", say("gallery-forms"), names.form(name, form.name), scene, form.source_of("shape"), lines
    )


def _diagram(drawn: list[tuple[tuple[float, float], tuple[Shape, ...]]], first_rank: int) -> Scene:
    """Shapes at offsets, on a patch of ground that is stone from `first_rank` down."""
    window = Window.around((int(lines), int(ranks)) for (lines, ranks), _ in drawn)
    across, down = (max(_LEAST_CELLS, len(span)) for span in (window.lines, window.ranks))
    left = (across - len(window.lines)) * CELL_WIDTH / 2 + 3
    top = (down - len(window.ranks)) * CELL_HEIGHT / 2 + 3
    origin = window.area((0, 0))
    x, y = origin.left - window.left + left + CELL_WIDTH / 2, origin.top - window.top + top + CELL_HEIGHT / 2

    def sprite(at: tuple[float, float], shapes: tuple[Shape, ...]) -> Sprite:
        return Sprite(shapes, x + at[0] * CELL_WIDTH, y + at[1] * CELL_HEIGHT)

    tile = box(-32, -34, 64, 68, 5)
    tiles = tuple(
        sprite((lines, ranks), (Path(tile, GRASS if ranks < first_rank else STONE),))
        for lines in window.lines
        for ranks in window.ranks
    )
    return Scene(
        across * CELL_WIDTH + 6, down * CELL_HEIGHT + 6, tiles, tuple(sprite(*each) for each in drawn)
    )
