"""Beside the board: where the turn stands, the deck, the line cards, the wheel, and a key to the cards."""

from collections.abc import Sequence
from functools import cache

from rulebook_engine.authoring import Message
from rulebook_engine.kingsguard.position import Position, Side
from rulebook_engine.kingsguard.ruleset import KingsGuardRules
from rulebook_widgets.kingsguard.art import cards, formations
from rulebook_widgets.kingsguard.art.cards import Figure, Life
from rulebook_widgets.kingsguard.describe import deck_contents, phase_name
from rulebook_widgets.kingsguard.marks import READY
from rulebook_widgets.kingsguard.phrasebook import say
from rulebook_widgets.view import (
    GOLD,
    INK,
    PAPER,
    Circle,
    Content,
    Group,
    Node,
    Path,
    Picture,
    Scene,
    Shape,
    Sprite,
    Text,
    folded,
    rectangle,
    source_mark,
    tag,
)

_UNSPUN = ("deploy", "spawn", "wheel")
# The symbols that a tutorial names as it teaches each rule.
_SYMBOLS_TAUGHT = {
    "spawn.draw": ("hollow",),
    "card.unit": ("life", "attack"),
    "attack.damage": ("spent",),
    "reach.wizard": ("hurt",),
    "form.shape": ("formation",),
}


def glance(rules: KingsGuardRules, position: Position) -> Node:
    turn = say("status-turn", turn=position.turn) if position.phase != "deploy" else phase_name("deploy")
    over: list[Content] = [" · ", phase_name(position.phase)] if rules.ending(position) else []
    track = _track(position, _spun(position))
    return tag("div", [tag("strong", [turn, *over]), track], "rt-kg-turn")


def uncounted_glance(position: Position) -> Node:
    """The glance for a copied battle, whose turns nobody has counted."""
    is_off_the_track = position.phase in ("deploy", "won", "lost")
    phase = [tag("strong", phase_name(position.phase))] if is_off_the_track else []
    return tag("div", [*phase, _track(position, _spun(position))], "rt-kg-turn")


def uncounted_status() -> Node:
    """What lies beside a copied battle whose deck is not known."""
    return tag("div", [tag("div", say("status-deck-untold"), "rt-aside"), _key()], "rt-kg-status")


def _spun(position: Position) -> Side | None:
    return None if position.phase in _UNSPUN else position.first


def status(rules: KingsGuardRules, position: Position) -> Node:
    spun = _spun(position)
    props = [
        _prop(_deck(empty=not position.deck), say("status-deck", count=len(position.deck))),
        _prop(_line_cards(rules.pack.board.lines), say("status-lines", lines=rules.pack.board.lines)),
        _prop(_wheel(spun), say(f"status-wheel-{spun or 'unspun'}")),
    ]
    left = say("status-left", kinds=deck_contents(rules.pack, position)) if position.deck else ""
    return tag(
        "div",
        [
            tag("div", props, "rt-kg-props"),
            tag("div", left, "rt-aside") if left else "",
            _key(),
        ],
        "rt-kg-status",
    )


def at_hand(position: Position, taught: Sequence[str]) -> Node:
    """The wheel while it matters, and the symbols that these rules are about."""
    named = (name for rule in taught for name in _SYMBOLS_TAUGHT.get(rule, ()))
    props = [_prop(_icon(_symbols()[name], 34, 28), say(f"at-hand-{name}")) for name in named]
    if position.phase == "wheel" or "wheel.first" in taught:
        spun = _spun(position)
        props.insert(0, _prop(_wheel(spun), say(f"status-wheel-{spun or 'unspun'}")))
    return tag("div", props, "rt-kg-at-hand")


def _track(position: Position, spun: Side | None) -> Node:
    attacks = {None: ["both"], "army": ["army", "monsters"], "monsters": ["monsters", "army"]}[spun]
    items = (
        tag("li", say(f"step-{step}"), aria_current="step" if step == position.phase else None)
        for step in ("spawn", "wheel", *attacks, "advance", "slide")
    )
    return tag("ol", items, "rt-kg-track")


def _prop(picture: Node, label: Message) -> Node:
    return tag("div", [picture, tag("span", label)])


def _icon(shapes: tuple[Shape, ...], side: int = 72, shown: int = 38) -> Node:
    return Picture(Scene(side, side, pieces=(Sprite(shapes, side / 2, side / 2),)), width=shown)


@cache
def _deck(*, empty: bool) -> Node:
    if empty:
        return _icon((Path(rectangle(-26, -29, 52, 58, 6), None, "#8d8499", 2.5, dashed=True),))
    return _icon((Group(cards.MONSTER_BACK[:1], 4, 3), Group(cards.MONSTER_BACK, -3, -2)))


@cache
def _line_cards(lines: int) -> Node:
    return _icon(
        (Group(line_card_shapes(1), -14, 0, turn=-10), Group(line_card_shapes(lines), 14, 0, turn=10))
    )


def line_card_shapes(number: int) -> tuple[Shape, ...]:
    return (
        Path(rectangle(-16, -25, 32, 50, 5), PAPER, INK, 2),
        Text(0, 0, str(number), 26, INK, bold=True, room=26),
    )


@cache
def _wheel(spun: Side | None) -> Node:
    return _icon(wheel_shapes(spun))


def wheel_shapes(spun: Side | None) -> tuple[Shape, ...]:
    """The wheel: a square that is spun, with the chosen side uppermost."""
    sides = (
        Path("M0 0L-25 -25L25 -25ZM0 0L-25 25L25 25Z", "#4f86e8", INK, 2),
        Path("M0 0L-25 -25L-25 25ZM0 0L25 -25L25 25Z", "#8a2f45", INK, 2),
    )
    turn = {None: 45, "army": 0, "monsters": 90}[spun]
    hub = Text(0, 2, {None: "?", "army": "1", "monsters": "2"}[spun], 22, INK, bold=True)
    pointer = (Path("M-9 -35L9 -35L0 -21Z", GOLD, INK, 2),) if spun else ()
    return Group(sides, 0, 2, 0.95, turn), Circle(0, 2, 14, PAPER, INK, 2), hub, *pointer


@cache
def _symbols() -> dict[str, tuple[Shape, ...]]:
    stated, ours = Figure(1, "stated"), Figure(3, "stand-in")
    return {
        "life": cards.heart(Life(stated, 1)),
        "attack": cards.burst(Figure(2, "stated")),
        "hollow": cards.heart(Life(ours, 3)),
        "hurt": (Group(cards.heart(Life(Figure(4, "stated"), 4, 3)), 0, 6, 0.8),),
        "ready": (Group(READY, scale=1.3),),
        "formation": formations.clasp(1, 0),
        "form-life": (Group(cards.heart(Life(stated, 2)), 0, 2),),
        "target": (Group(formations.target(3), scale=0.8),),
        "spent": (
            Group(cards.unit_card("fighter", "A", Life(stated, 1), Figure(2, "stated"), True), scale=0.5),
        ),
    }


@cache
def _key() -> Node:
    entries = [_prop(_icon(shapes, 34, 34), say(f"key-{name}")) for name, shapes in _symbols().items()]
    notes = tag("p", say("key-cells"))
    key = folded(say("key-title"), [*entries, notes], "rt-kg-key")
    return tag("div", [key, source_mark("stand-in", say("key-stand-in"))], "rt-kg-notes")
