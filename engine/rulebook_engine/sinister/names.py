"""What things are called and what cards say, as messages.

The keys `tile-`, `place-`, `story-`, `ritual-`, `class-`, `item-`, `shard-` and `passive-` are followed by
ids that a user may choose, so no other message may start that way.
"""

from collections.abc import Iterable
from typing import Any

from rulebook_engine.core.messages import Message
from rulebook_engine.core.rules import Move
from rulebook_engine.sinister.grid import CELL_NAMES
from rulebook_engine.sinister.pack import Component, Pack
from rulebook_engine.sinister.pack.effects import Effect
from rulebook_engine.sinister.pack.items import SHARD, is_shard
from rulebook_engine.sinister.words import say


def seat(seat_id: str) -> Message:
    return say(f"seat-{seat_id}")


def level(number: int) -> str:
    return "I" * number


def place(place_id: str) -> Message:
    return say.name("place", place_id)


def tile(pack: Pack, tile_id: str) -> Message:
    return _component("tile", tile_id, pack.tiles.get(tile_id))


def story(pack: Pack, card_id: str) -> Message:
    return _component("story", card_id, pack.story.get(card_id))


def ritual(pack: Pack, card_id: str) -> Message:
    return _component("ritual", card_id, pack.rituals.get(card_id))


def class_(pack: Pack, class_id: str) -> Message:
    return _component("class", class_id, pack.classes.get(class_id))


def shard(pack: Pack, item_id: str) -> Message:
    """A shard's own name, as "Cursed Water"."""
    return _component("shard", item_id.removeprefix(SHARD), pack.items.get(item_id))


def item_label(pack: Pack, item_id: str) -> Message:
    """An item as a label or a button has it: "Herb"."""
    return say("label-shard", name=shard(pack, item_id)) if is_shard(item_id) else say(f"item-{item_id}")


def item(pack: Pack, item_id: str) -> Message:
    """An item as a sentence has it: "a herb"."""
    return say("an-item-shard", name=shard(pack, item_id)) if is_shard(item_id) else say(f"an-item-{item_id}")


def items(pack: Pack, item_ids: Iterable[str]) -> list[Message]:
    return [item(pack, item_id) for item_id in item_ids]


def effect(of: Effect) -> Message:
    """An effect or ability as a sentence on its card."""
    if of.verb == "passive":
        key = f"passive-{of.subject}"
        return say(key) if say.has(key) else say("effect-passive", name=of.subject)
    if of.subject:
        return say(f"effect-{of.verb}-{of.subject}")
    return say(f"effect-{of.verb}", amount=of.amount)


def card_text(effects: Iterable[Effect]) -> Message:
    """A card's effects as one run of sentences."""
    first, *rest = [effect(each) for each in effects] or [say("effect-none")]
    for sentence in rest:
        first = say("effect-then", first=first, second=sentence)
    return first


def move(pack: Pack, of: Move) -> Message:
    match of:
        case ("move", spot):
            return say("do-move", space=str(spot))
        case ("explore", cell):
            return say("do-explore", tile=CELL_NAMES[cell])
        case ("pickup" | "drop" as verb, item_id):
            return say(f"do-{verb}", item=item(pack, item_id))
        case ("use", item_id, *aim):
            return _aimed(say("do-use", item=item(pack, item_id)), aim)
        case ("ability", number, *aim):
            return _aimed(say("do-ability", level=level(number)), aim)
        case ("emergency", _, *aim):
            return _aimed(say("do-emergency"), aim)
        case ("take", spot, item_id):
            return say("do-take", item=item(pack, item_id), space=str(spot))
        case ("keep", card, reverse):
            return say("do-keep-reversed" if reverse else "do-keep", ritual=ritual(pack, card))
    return say(f"do-{of[0]}")


def _aimed(action: Message, aim: list[Any]) -> Message:
    if len(aim) == 2:
        return say("do-turning", action=action, tile=CELL_NAMES[aim[0]], degrees=90 * aim[1])
    return say("do-portal", action=action, line=str(aim[0])) if aim else action


def _component(kind: str, component_id: str, component: Component | None) -> Message:
    if component and component.name:
        return say("own-name", name=component.name)
    return say.name(kind, component_id)
