"""What things are called and what cards say, as messages.

The keys `tile-`, `place-`, `story-`, `ritual-`, `class-`, `item-`, `shard-` and `passive-` are followed by
ids that a user may choose, so no other message may start that way.
"""

from collections.abc import Iterable

from rulebook_engine.authoring import Message, Pointer, pointer
from rulebook_engine.sinister.grid import EDGE_LETTERS, SIDE, STEPS, Cell, Line, Spot, spell
from rulebook_engine.sinister.pack import Card, Component, Pack
from rulebook_engine.sinister.pack.effects import Effect
from rulebook_engine.sinister.pack.items import SHARD, is_shard
from rulebook_engine.sinister.phrasebook import say

# How the id begins of each story card that players read out to the referee.
READ_OUT = "as-read-out"


def seat(seat_id: str) -> Message:
    return say(f"seat-{seat_id}")


def level(number: int) -> str:
    return "I" * number


def place(place_id: str, pack: Pack | None = None) -> Message:
    """A place by the name that the pack's owner gave it, or else by ours."""
    if pack and (name := pack.place_names.get(place_id)):
        return say("own-name", name=name)
    return say.name("place", place_id)


def marked(at: Cell | Spot | Line) -> Pointer:
    """A pointer to a tile, space or dotted line that has no name of its own: "the marked tile"."""
    kind = "line" if isinstance(at, Line) else "space" if isinstance(at, Spot) else "tile"
    return pointer(say(f"marked-{kind}"), spell(at))


def scene_of(what: str, *at: Cell | Spot | Line) -> Pointer:
    """A pointer named by its part in an event, as "the sorcerer's tile" or "an item icon"."""
    return pointer(say(f"scene-{what}"), *map(spell, at))


def beside(origin: Cell, at: Cell | Spot) -> Pointer:
    """A pointer to a neighbour by its direction, also round the map's edge: "the tile above"."""
    cell, kind = (at.cell, "space") if isinstance(at, Spot) else (at, "tile")
    for edge, (columns, rows) in zip(EDGE_LETTERS, STEPS, strict=True):
        if divmod(cell, SIDE) == ((origin // SIDE + rows) % SIDE, (origin + columns) % SIDE):
            return pointer(say(f"beside-{kind}", edge=edge), spell(at))
    return marked(at)


def toward(origin: Cell, at: Cell | Spot) -> Pointer:
    """A pointer to a neighbour that needs no mark, since the sentence says whose step it is."""
    return pointer(say("scene-toward", place=beside(origin, at)), spell(at))


def tile(pack: Pack, tile_id: str) -> Message:
    return _component("tile", tile_id, pack.tiles.get(tile_id))


def story(pack: Pack, card_id: str) -> Message:
    return _component("story", READ_OUT if card_id.startswith(READ_OUT) else card_id, pack.story.get(card_id))


def ritual(pack: Pack, card_id: str) -> Message:
    return _component("ritual", card_id, pack.rituals.get(card_id))


def class_(pack: Pack, class_id: str) -> Message:
    return _component("class", class_id, pack.classes.get(class_id))


def shard(pack: Pack, item_id: str) -> Message:
    """A shard's own name, as "Cursed Water"."""
    return _component("shard", item_id.removeprefix(SHARD), pack.items.get(item_id))


def usable(item_id: str) -> Message:
    return say(f"item-{item_id}")


def item_label(pack: Pack, item_id: str) -> Message:
    """An item as a label or a button has it: "Herb"."""
    return say("label-shard", name=shard(pack, item_id)) if is_shard(item_id) else usable(item_id)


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
    if of.options:
        return say("effect-or", options=_run_on(_numbered(of.options)))
    if of.has_amount and of.subject:
        return say(f"effect-{of.verb}-all", amount=of.amount)
    return say(f"effect-{of.verb}-{of.subject}") if of.subject else say(f"effect-{of.verb}", amount=of.amount)


def _numbered(options: Iterable[Effect]) -> list[Message]:
    return [say("effect-option", number=number, text=effect(each)) for number, each in enumerate(options, 1)]


def card_text(effects: Iterable[Effect]) -> Message:
    """A card's effects as one run of sentences."""
    return _run_on([effect(each) for each in effects] or [say("effect-none")])


def printed(card: Card) -> list[Message]:
    """The text that an owner has entered for a card, if any."""
    return [say("own-text", text=card.text.strip())] if card.text.strip() else []


def _run_on(sentences: list[Message]) -> Message:
    first, *rest = sentences
    for sentence in rest:
        first = say("effect-then", first=first, second=sentence)
    return first


def _component(kind: str, component_id: str, component: Component | None) -> Message:
    if component and component.name.strip():
        return say("own-name", name=component.name)
    return say.name(kind, component_id)
