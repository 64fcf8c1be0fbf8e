"""Moves as files spell them, and as the engine holds them.

    ("story",)  ("channel",)  ("ritual",)  ("end",)
    ("move", Spot)  ("explore", Cell)  ("pickup", item)  ("drop", item)
    ("use", item, *aim)  ("ability", level, *aim)  ("emergency", "rotate" or "portal", *aim)
    ("take", Spot, item)  ("keep", card, reversed)

An aim is a cell and quarter turns for a talisman, a `Line` for a pendant, and otherwise nothing.
"""

import re
from typing import Any

from rulebook_engine.core.errors import InputError, one_of
from rulebook_engine.core.rules import Move
from rulebook_engine.core.schema import read_integer
from rulebook_engine.sinister.grid import CELL_NAMES, read_cell, read_line, read_spot
from rulebook_engine.sinister.pack import Pack
from rulebook_engine.sinister.pack.items import read_item
from rulebook_engine.sinister.position import TOP_LEVEL
from rulebook_engine.sinister.rules.using import PLANS
from rulebook_engine.sinister.words import say

# A sample of each verb, for the message when a move has too many or too few words.
_SAMPLES = {
    "story": "story",
    "channel": "channel",
    "ritual": "ritual",
    "end": "end",
    "move": "move b3.1",
    "explore": "explore b3",
    "pickup": "pickup herb",
    "drop": "drop herb",
    "use": "use herb",
    "ability": "ability 2",
    "emergency": "emergency rotate b3 1",
    "take": "take b3.1 herb",
    "keep": "keep CARD",
}
_AIM_SAMPLES = {"talisman": " b3 1", "pendant": " b3.1-2"}
_SPOT_THEN_ITEM = re.compile(r"(.*?[0-9]) ([^0-9.].*)")


def read_move(pack: Pack, text: str) -> Move:
    verb, _, rest = text.partition(" ")
    sample = _SAMPLES[one_of(verb, _SAMPLES)]
    if bool(rest) != (" " in sample):
        raise _misshapen(sample)
    return (verb, *_arguments(pack, verb, rest)) if rest else (verb,)


def _arguments(pack: Pack, verb: str, text: str) -> tuple[Any, ...]:
    first, _, rest = text.partition(" ")
    if verb == "move":
        return (read_spot(text),)
    if verb == "explore":
        return (read_cell(text),)
    if verb in ("pickup", "drop") or (verb == "use" and first.startswith("shard")):
        return (read_item(text),)
    if verb == "use":
        return first, *_aim(read_item(first), rest, f"use {first}")
    if verb == "emergency":
        return first, *_aim(PLANS[one_of(first, PLANS)], rest, f"emergency {first}")
    if verb == "ability":
        item = "pendant" if "." in rest else "talisman" if rest else ""
        return read_integer(first, 1, TOP_LEVEL), *_aim(item, rest, f"ability {first}")
    if verb == "keep":
        card = text if text in pack.rituals else text.removesuffix(" reversed")
        return one_of(card, pack.rituals), card != text
    if not (found := _SPOT_THEN_ITEM.fullmatch(text)):
        raise _misshapen(_SAMPLES[verb])
    return read_spot(found[1]), read_item(found[2])


def _aim(item: str, text: str, start: str) -> tuple[Any, ...]:
    cell, _, quarters = text.rpartition(" ")
    if item == "talisman" and cell:
        return read_cell(cell), read_integer(quarters, 1, 3)
    if item == "pendant" and text:
        return (read_line(text),)
    if text or item in _AIM_SAMPLES:
        raise _misshapen(start + _AIM_SAMPLES.get(item, ""))
    return ()


def _misshapen(sample: str) -> InputError:
    return InputError(say("bad-move", sample=sample))


def write_move(move: Move) -> str:
    match move:
        case ("explore", cell):
            return f"explore {CELL_NAMES[cell]}"
        case ("keep", card, reverse):
            return f"keep {card} reversed" if reverse else f"keep {card}"
        case (verb, what, cell, quarters):
            return f"{verb} {what} {CELL_NAMES[cell]} {quarters}"
    return " ".join(map(str, move))
