"""A story card that the group reads out to the referee: its walk and its event. No pack needs to hold it."""

from rulebook_engine.authoring import Message, Table
from rulebook_engine.sinister import names
from rulebook_engine.sinister.grid import CELLS
from rulebook_engine.sinister.pack import Pack
from rulebook_engine.sinister.pack.effects import ANY_ITEM, BY_HAND
from rulebook_engine.sinister.pack.items import USABLE
from rulebook_engine.sinister.position import FULL_HEALTH, Position
from rulebook_widgets.sinister.editor.menus import in_phase
from rulebook_widgets.sinister.phrasebook import say
from rulebook_widgets.view import Field, WhatIf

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
    event = chosen["card-event"] if chosen.get("card-event") in list(_EVENTS) else "none"
    events = [(_label(each), each) for each in _EVENTS]
    return [
        _number("card-walk", len(CELLS), chosen, _USUAL_WALK),
        Field("card-event", say("card-event"), events, event),
        *([_number("card-amount", most, chosen, 1)] if (most := _EVENTS[event]) else []),
    ]


def question(written: Table, position: Position, chosen: Table) -> WhatIf:
    """What happens if the card that was read out is played.

    The card takes the place of the deck's top one.
    """
    return WhatIf(
        say("question-read-out", player=names.seat(position.player.seat)),
        written | in_phase("story") | {"story": [card_id(0), *written["story"][1:]]},
        ["story"],
        {"story": {card_id(0): card(chosen)}},
        is_told=True,
    )


def card(chosen: Table) -> Table:
    """The card with these values of `fields`, as a pack has it."""
    walk, event = chosen["card-walk"], chosen["card-event"].format(chosen.get("card-amount"))
    return {"walk": [walk] * 3, "effects": [] if event == "none" else [event], "count": 0, "source": "own"}


def card_id(drawn_before: int) -> str:
    return f"{names.READ_OUT}-{drawn_before + 1}" if drawn_before else names.READ_OUT


def is_read_out(story_card: str) -> bool:
    return story_card.startswith(names.READ_OUT)


def put_away(pack: Pack, written: Table) -> None:
    written["story"] = [next(iter(pack.story)) if is_read_out(it) else it for it in written["story"]]
    written["story_seen"] = [it for it in written["story_seen"] if not is_read_out(it)]
    written["story_card"] = "" if is_read_out(written["story_card"]) else written["story_card"]


def _number(name: str, most: int, chosen: Table, usual: int) -> Field:
    value = chosen[name] if isinstance(chosen.get(name), int) else usual
    return Field(
        name, say(name), [(str(each), each) for each in range(1, most + 1)], max(1, min(value, most))
    )


def _label(event: str) -> Message:
    return say("read-out-" + "-".join(word for word in event.split() if word != "{}"))
