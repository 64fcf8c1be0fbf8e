"""Events of card text, classes and rituals."""

from rulebook_engine.sinister import names
from rulebook_engine.sinister.events.subjects import mark, name
from rulebook_engine.sinister.grid import Spot
from rulebook_engine.sinister.pack import RitualCard
from rulebook_engine.sinister.pack.effects import Effect
from rulebook_engine.sinister.pack.items import is_shard
from rulebook_engine.sinister.play import Play, Told
from rulebook_engine.sinister.position import RITUALS_DRAWN
from rulebook_engine.sinister.words import say

# The rule under which each kind of card has its text carried out.
CAUSE_RULES = {"story": "story.event", "ritual": "ritual.resolve", "class": "class.level"}


def take_offered(play: Play) -> Told:
    spots = sorted({spot for spot, _ in play.rules.takeable(play, play.pending[0].subject)})
    marks = tuple(mark("target", spot) for spot in spots)
    return Told(CAUSE_RULES[play.cause], say("event-take-offered", player=name(play)), marks)


def nothing_to_take(play: Play, rule: str) -> Told:
    return Told(rule, say("event-nothing-to-take"), inferred=True)


def taken(play: Play, origin: Spot, item: str, rule: str) -> Told:
    message = say("event-taken", player=name(play), item=names.item(play.rules.pack, item), space=str(origin))
    return Told(rule, message, (mark("focus", origin), mark("good", play.player.at)))


def channelled(play: Play) -> Told:
    message = say("event-channelled", player=name(play), level=names.level(play.player.level))
    return Told("channel.place", message, (mark("good", play.player.at),))


def ability_used(play: Play, level: int, ability: Effect) -> Told:
    message = say("event-ability", player=name(play), level=names.level(level), text=names.effect(ability))
    return Told("class.level", message, (mark("focus", play.player.at),))


def free_action(play: Play, item: str) -> Told:
    return Told("class.free", say("event-free", item=names.item(play.rules.pack, item)))


def passive_applied(play: Play, who: int, passive: str) -> Told:
    message = say("event-passive", player=name(play, who), text=names.effect(Effect("passive", 0, passive)))
    return Told("class.passive", message, (mark("good", play.players[who].at),))


def ritual_begun(play: Play, card: RitualCard) -> Told:
    pack = play.rules.pack
    message = say(
        "event-ritual",
        player=name(play),
        ritual=names.ritual(pack, card.id),
        place=names.place(card.place),
        items=names.items(pack, card.needs),
    )
    return Told("ritual.needs", message, (mark("good", play.player.at),))


def ritual_item_spent(play: Play, item: str) -> Told:
    message = say("event-ritual-spent", item=names.item(play.rules.pack, item))
    return Told("ritual.spend", message, inferred=True)


def ritual_items_kept(play: Play, kept: list[str]) -> Told:
    message = say("event-ritual-not-spent", player=name(play), items=names.items(play.rules.pack, kept))
    return Told("ritual.spend", message, inferred=not all(map(is_shard, kept)))


def rituals_drawn(play: Play) -> Told:
    count = len(play.drawn)
    message = say("event-rituals-drawn", player=name(play), count=count)
    return Told("ritual.draw", message, inferred=count < RITUALS_DRAWN)


def ritual_kept(play: Play, others: int) -> Told:
    ritual = names.ritual(play.rules.pack, play.player.ritual)
    return Told("ritual.draw", say("event-ritual-kept", player=name(play), ritual=ritual, others=others))
