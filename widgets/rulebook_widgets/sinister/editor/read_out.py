"""A story card that the group reads out to the referee: its walk and its event. No pack needs to hold it."""

from rulebook_engine.core.messages import Message
from rulebook_engine.core.rules import Table
from rulebook_engine.sinister import names
from rulebook_engine.sinister.grid import CELLS
from rulebook_engine.sinister.pack import Pack
from rulebook_engine.sinister.pack.effects import ANY_ITEM, BY_HAND
from rulebook_engine.sinister.pack.items import USABLE
from rulebook_engine.sinister.position import FULL_HEALTH, Position
from rulebook_widgets.sinister.editor.menus import in_phase
from rulebook_widgets.sinister.phrasebook import say
from rulebook_widgets.view import Field, WhatIf

_CARD = "as-read-out"
_USUAL_WALK = 4
# Each event as a pack spells it, with the largest number that its menu offers.
_EVENTS = {
    "none": 0,
    "hurt {}": FULL_HEALTH,
    "hurt {} all": FULL_HEALTH,
    "heal {}": FULL_HEALTH,
    "heal {} all": FULL_HEALTH,
    "walk {}": len(CELLS),
    "minion": 0,
    **{f"take {item}": 0 for item in (ANY_ITEM, *USABLE)},
    BY_HAND: 0,
}


def fields(chosen: Table) -> list[Field]:
    event = chosen["card-event"] if chosen.get("card-event") in _EVENTS else "none"
    events = [(_label(each), each) for each in _EVENTS]
    return [
        _number("card-walk", len(CELLS), chosen.get("card-walk", _USUAL_WALK)),
        Field("card-event", say("card-event"), events, event),
        *([_number("card-amount", most, chosen.get("card-amount", 1))] if (most := _EVENTS[event]) else []),
    ]


def question(written: Table, position: Position, card: Table) -> WhatIf:
    """What happens if the card that was read out is played.

    The card takes the place of the deck's top one.
    """
    walk, event = card["card-walk"], card["card-event"].format(card.get("card-amount"))
    story = {"walk": [walk] * 3, "effects": [] if event == "none" else [event], "count": 0, "source": "own"}
    return WhatIf(
        say("question-read-out", player=names.seat(position.player.seat)),
        written | in_phase("story") | {"story": [_CARD, *written["story"][1:]]},
        ["story"],
        {"story": {_CARD: story}},
    )


def put_away(pack: Pack, written: Table) -> None:
    written["story"] = [next(iter(pack.story)) if card == _CARD else card for card in written["story"]]
    written["story_seen"] = [card for card in written["story_seen"] if card != _CARD]
    written["story_card"] = "" if written["story_card"] == _CARD else written["story_card"]


def _number(name: str, most: int, value: int) -> Field:
    return Field(
        name, say(name), [(str(each), each) for each in range(1, most + 1)], max(1, min(value, most))
    )


def _label(event: str) -> Message:
    return say("read-out-" + "-".join(word for word in event.split() if word != "{}"))
