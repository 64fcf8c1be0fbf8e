"""The group's tools while a `by-hand` card waits. Each press or click that changes something is one move.

A selection is one of:

    ("hand", drawer)                    a set of buttons is open
    ("hand", drawer, tool)              the tool waits for a click on the board
    ("hand", "items", "from", space)    several kinds of item lie in the chosen space
    ("hand", "items", "to", step)       the step takes an item from somewhere, and it needs a new place
"""

from collections.abc import Iterator

from rulebook_engine.authoring import Mark, Message
from rulebook_engine.sinister import names
from rulebook_engine.sinister.files.changes import Alteration, Change
from rulebook_engine.sinister.grid import CELL_NAMES, Cell, Line, Spot
from rulebook_engine.sinister.pack import Pack
from rulebook_engine.sinister.position import ACTIONS_A_TURN, FULL_HEALTH, SEATS, TOP_LEVEL, Position
from rulebook_engine.sinister.rules.cards import waiting_card
from rulebook_engine.sinister.rules.choices import PlayOn
from rulebook_widgets.sinister.phrasebook import say
from rulebook_widgets.view import Choice, Intent, Offer, Selection

_DRAWERS = ("health", "pieces", "items", "tiles", "turn")


def offer(pack: Pack, position: Position, selection: Selection) -> Offer:
    done = Choice(say("hand-done"), Intent((PlayOn(),)), primary=not selection)
    match selection:
        case ("hand", "items", "from", Spot() as spot):
            lying = [
                _taking(names.item_label(pack, item), ("items", str(spot)), item)
                for item in _at(position, spot)
            ]
            return Offer(say("ask-which-item"), lying, [Mark("chosen", (str(spot),))])
        case ("hand", "items", "to", Alteration() as taken):
            item = names.item(pack, str(taken.value))
            # The top of the pile stays unseen until it has been put somewhere.
            prompt = say("hand-where-top") if taken.path == ("item_pile",) else say("hand-where", item=item)
            return Offer(prompt, list(_destinations(position, taken)))
        case ("hand", "items"):
            spaces = [
                Mark("open", (str(spot),)) for spot in dict.fromkeys(spot for spot, _ in position.items)
            ]
            return Offer(say("hand-which-item"), [*_sources(pack, position), done], spaces)
        case ("hand", "pieces" | "tiles" as drawer, *tool):
            tools = _tools(position, str(drawer))
            prompt = say("hand-point", tool=tools[str(tool[0])]) if tool else say("hand-which-tool")
            others = [
                Choice(label, Intent(selection=("hand", drawer, name))) for name, label in tools.items()
            ]
            return Offer(prompt, [*others, done])
        case ("hand", "health"):
            return Offer(_instruction(pack, position), [*_health(position), done])
        case ("hand", "turn"):
            return Offer(_instruction(pack, position), [*_turn(position), done])
    drawers = [Choice(say(f"hand-{drawer}"), Intent(selection=("hand", drawer))) for drawer in _DRAWERS]
    return Offer(_instruction(pack, position), [*drawers, done])


def click(position: Position, selection: Selection, cell: Cell, spot: Spot | None, line: Line) -> Intent:
    """What a click means while a card is carried out by hand.

    `spot` is None on a face-down tile, and `line` is the dotted line nearest to the click.
    """
    name, tile, space = CELL_NAMES[cell], position.tiles[cell], str(spot or Spot(cell, 1))
    match selection:
        case ("hand", "items", "to", Alteration() as taken):
            return _making(selection[:2], taken, Alteration("add", ("items", space), taken.value))
        case ("hand", "items", *_):
            if not (spot and (lying := _at(position, spot))):
                return Intent(selection=selection, remark=say("nothing-lies-there"))
            taken = Alteration("remove", ("items", space), lying[0])
            return Intent(selection=("hand", "items", *(("from", spot) if lying[1:] else ("to", taken))))
        case ("hand", _, str(seat)) if seat in SEATS:
            step = Alteration("set", ("players", seat, "at"), space)
        case ("hand", _, "sorcerer"):
            step = Alteration("set", ("sorcerer",), name)
        case ("hand", _, "minion"):
            step = Alteration("remove" if cell in position.minions else "add", ("minions",), name)
        case ("hand", _, "portal"):
            step = Alteration("remove" if line in position.portals else "add", ("portals",), str(line))
        case ("hand", _, "flip"):
            step = Alteration("set", ("tiles", name, "face"), "down" if tile.face_up else "up")
        case ("hand", _, "turn") if tile.face_up:
            step = Alteration("set", ("tiles", name, "turn"), (tile.turn + 1) % 4)
        case ("hand", _, "turn"):
            return Intent(selection=selection, remark=say("edit-face-down", tile=name))
        case _:
            return Intent(selection=selection, remark=say("hand-tool-first"))
    return _making(selection, step)


def _instruction(pack: Pack, position: Position) -> Message:
    card = waiting_card(pack, position)
    return say("hand-prompt", text=names.printed(card)) if card and card.text else say("hand-prompt-bare")


def _making(selection: Selection, *steps: Alteration) -> Intent:
    return Intent((Change(steps),), selection)


def _at(position: Position, spot: Spot) -> list[str]:
    return list(dict.fromkeys(item for where, item in position.items if where == spot))


def _tools(position: Position, drawer: str) -> dict[str, Message]:
    if drawer == "tiles":
        return {name: say(f"tool-{name}") for name in ("flip", "turn")}
    pawns = {player.seat: say("tool-pawn", player=names.seat(player.seat)) for player in position.players}
    return pawns | {name: say(f"tool-{name}") for name in ("sorcerer", "minion", "portal")}


def _steps(drawer: str, what: Message, path: tuple[str, ...], now: int, low: int, high: int) -> list[Choice]:
    """The buttons that lower and raise a number.

    Both buttons stay where they are at the end of a track, so that no other slides under a finger.
    """

    def intent(value: int) -> Intent:
        if low <= value <= high:
            return _making(("hand", drawer), Alteration("set", path, value))
        return Intent(selection=("hand", drawer), remark=say("hand-range", low=low, high=high))

    return [
        Choice(say("hand-less", what=what), intent(now - 1)),
        Choice(say("hand-more", what=what), intent(now + 1)),
    ]


def _health(position: Position) -> Iterator[Choice]:
    for player in position.players:
        path = ("players", player.seat, "health")
        yield from _steps("health", names.seat(player.seat), path, player.health, 0, FULL_HEALTH)
    health = position.sorcerer_health
    yield from _steps("health", say("tool-sorcerer"), ("sorcerer_health",), health, 0, health + 1)


def _turn(position: Position) -> Iterator[Choice]:
    player, stay = position.player, ("hand", "turn")
    mine = ("players", player.seat)
    yield from _steps("turn", say("hand-actions"), ("actions",), position.actions, 0, ACTIONS_A_TURN)
    yield from _steps("turn", say("hand-level"), (*mine, "level"), player.level, 1, TOP_LEVEL)
    if position.story:
        yield Choice(say("hand-story"), _making(stay, Alteration("remove", ("story",), position.story[0])))
    if position.rituals and position.cause != "ritual":
        top = position.rituals[0]
        swap = [Alteration("remove", ("rituals",), top), Alteration("set", (*mine, "ritual"), top)]
        swap += [Alteration("add", ("rituals",), player.ritual)] if player.ritual else []
        yield Choice(say("hand-ritual"), _making(stay, *swap))


def _taking(label: Message, path: tuple[str, ...], item: str) -> Choice:
    return Choice(label, Intent(selection=("hand", "items", "to", Alteration("remove", path, item))))


def _sources(pack: Pack, position: Position) -> Iterator[Choice]:
    for player in position.players:
        for item in dict.fromkeys(player.backpack):
            label = say("hand-carried", player=names.seat(player.seat), item=names.item_label(pack, item))
            yield _taking(label, ("players", player.seat, "backpack"), item)
    if position.item_pile:
        yield _taking(say("hand-pile"), ("item_pile",), position.item_pile[0])
    for item in dict.fromkeys(position.discards):
        yield _taking(say("hand-discarded", item=names.item_label(pack, item)), ("discards",), item)


def _destinations(position: Position, taken: Alteration) -> Iterator[Choice]:
    places: list[tuple[Message, tuple[str, ...]]] = [
        (say("field-backpack", player=names.seat(player.seat)), ("players", player.seat, "backpack"))
        for player in position.players
    ]
    for label, path in [*places, (say("hand-discards"), ("discards",))]:
        if path != taken.path:
            yield Choice(label, _making(("hand", "items"), taken, Alteration("add", path, taken.value)))
