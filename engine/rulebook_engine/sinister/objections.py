"""Why a move is forbidden: every rule against it, the most helpful first."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from typing import TYPE_CHECKING, Any

from rulebook_engine.core.events import Mark, Refusal
from rulebook_engine.core.messages import Message
from rulebook_engine.core.rules import Move
from rulebook_engine.sinister import names
from rulebook_engine.sinister.events.cards import CAUSE_RULES
from rulebook_engine.sinister.grid import CELL_NAMES, Cell, Line, Spot
from rulebook_engine.sinister.pack.effects import Effect
from rulebook_engine.sinister.pack.items import is_shard
from rulebook_engine.sinister.position import Position
from rulebook_engine.sinister.rules.classes import can_channel
from rulebook_engine.sinister.rules.using import PLANS
from rulebook_engine.sinister.words import say

if TYPE_CHECKING:
    from rulebook_engine.sinister.ruleset import SinisterRules

Refusals = Iterator[Refusal]

_AIM_LENGTHS = {"talisman": 2, "pendant": 1}


def objections(rules: SinisterRules, position: Position, move: Move) -> list[Refusal]:
    if ending := rules.ending(position):
        return [Refusal(ending, say("refuse-over", phase=position.phase))]
    verb = move[0]
    found = list(_out_of_order(position, verb))
    if _is_unaffordable(rules, position, move):
        found.append(Refusal("turn.actions", say("refuse-no-actions", left=position.actions)))
    if verb in _CHECKS:
        particular = list(_CHECKS[verb](rules, position, *move[1:]))
        # Whoever tries the emergency plan too late learns more from its own rule.
        found = (
            particular + found if verb == "emergency" and position.phase == "actions" else found + particular
        )
    return found


def _refusal(rule: str, message: Message, *places: object, inferred: bool = False) -> Refusal:
    return Refusal(rule, message, tuple(Mark("bad", (str(place),)) for place in places), inferred)


def _out_of_order(position: Position, verb: str) -> Refusals:
    awaited = "keep" if position.drawn else "take" if position.pending else position.phase
    if awaited != (verb if verb in ("story", "keep", "take") else "actions"):
        yield Refusal("turn.order", say("refuse-order", awaited=awaited))


def _is_unaffordable(rules: SinisterRules, position: Position, move: Move) -> bool:
    verb = move[0]
    if verb == "ability":
        ability = _ability_at(rules, position, move[1])
        return position.actions < (rules.ability_cost(ability) if ability else 1)
    return position.actions < rules.costs.get(verb, 0) and not (verb == "move" and position.boots)


def _move(rules: SinisterRules, position: Position, target: Spot) -> Refusals:
    origin, tile, name = position.player.at, position.tiles[target.cell], CELL_NAMES[target.cell]
    if rules.lowest(position, target) in rules.destinations(rules, position, origin):
        return
    if not tile.face_up:
        yield _refusal("move.adjacent", say("refuse-move-face-down", tile=name), name)
    elif target.space not in rules.layouts[tile].areas:
        yield _refusal("move.adjacent", say("refuse-no-space", tile=name, space=str(target.space)), name)
    elif target in rules.spots(position, origin):
        yield _refusal("move.adjacent", say("refuse-move-here"), target)
    elif target.cell == origin.cell:
        # The manual's example forbids a move along a dotted line in so many words.
        dotted = any(target.space in ends for ends in rules.area(position, origin).open_lines)
        yield _refusal("move.adjacent", say("refuse-move-same-tile"), target, inferred=not dotted)
    elif target.cell in rules.move_neighbours[origin.cell]:
        yield _refusal("move.adjacent", say("refuse-move-wall", space=str(target)), target)
    else:
        yield _refusal("move.adjacent", say("refuse-far", tile=name), target)


def _explore(rules: SinisterRules, position: Position, cell: Cell) -> Refusals:
    origin, name = position.player.at, CELL_NAMES[cell]
    if cell in rules.explorable(rules, position, origin):
        return
    if position.tiles[cell].face_up:
        yield _refusal("explore.adjacent", say("refuse-explored", tile=name), name)
    elif cell in rules.explore_neighbours[origin.cell]:
        yield _refusal("explore.adjacent", say("refuse-explore-wall", tile=name), name)
    else:
        yield _refusal("explore.adjacent", say("refuse-far", tile=name), name)


def _pickup(rules: SinisterRules, position: Position, item: str) -> Refusals:
    lying = [spot for spot, other in position.items if other == item]
    if set(lying).isdisjoint(rules.within_reach(rules, position)):
        near = [spot for spot in lying if spot.cell == position.player.at.cell]
        key = "refuse-pickup-wall" if near else "refuse-pickup"
        yield _refusal("pickup.space", say(key, item=names.item(rules.pack, item)), *near)


def _drop(rules: SinisterRules, position: Position, item: str) -> Refusals:
    if item not in position.player.backpack:
        yield Refusal("drop.space", say("refuse-not-carried", item=names.item(rules.pack, item)))


def _use(rules: SinisterRules, position: Position, item: str, *aim: Any) -> Refusals:
    if is_shard(item):
        yield Refusal("use.item", say("refuse-use-shard"))
    elif item not in position.player.backpack:
        yield Refusal("use.item", say("refuse-not-carried", item=names.item(rules.pack, item)))
    yield from _aim(rules, position, item, *aim)


def _aim(rules: SinisterRules, position: Position, item: str, *aim: Any) -> Refusals:
    if item == "talisman" and aim[0] not in rules.turnable(position):
        name = CELL_NAMES[aim[0]]
        yield _refusal("use.talisman", say("refuse-turn-face-down", tile=name), name)
    elif item == "pendant" and aim[0] not in rules.portal_lines(rules, position):
        yield _bad_line(rules, position, aim[0])


def _bad_line(rules: SinisterRules, position: Position, line: Line) -> Refusal:
    tile = position.tiles[line.cell]
    if not tile.face_up or line.ends not in rules.pack.tiles[tile.id].dotted:
        return _refusal("use.pendant", say("refuse-no-line", line=str(line)), CELL_NAMES[line.cell])
    if line.ends in tile.portals:
        return _refusal("use.pendant", say("refuse-line-taken", line=str(line)), line, inferred=True)
    return _refusal("use.pendant", say("refuse-line-elsewhere", line=str(line)), line)


def _emergency(rules: SinisterRules, position: Position, plan: str, *aim: Any) -> Refusals:
    if position.actions < rules.costs["emergency"]:
        yield Refusal("emergency.plan", say("refuse-emergency", left=position.actions), inferred=True)
    for refusal in _aim(rules, position, PLANS[plan], *aim):
        yield refusal
        yield Refusal("emergency.plan", say("refuse-emergency-aim"), refusal.marks)


def _channel(rules: SinisterRules, position: Position) -> Refusals:
    player = position.player
    if can_channel(rules, position):
        return
    if not player.class_:
        yield Refusal("channel.place", say("refuse-no-class"))
    elif places := rules.channel_places(rules.pack.classes[player.class_], player.level):
        message = say("refuse-channel", level=names.level(player.level), place=names.place(places[0]))
        yield Refusal("channel.place", message, _pointing_at(rules, position, places[0]))
    else:
        yield Refusal("channel.place", say("refuse-top-level"))


def _ritual(rules: SinisterRules, position: Position) -> Refusals:
    card = rules.pack.rituals.get(position.player.ritual)
    if card is None:
        yield Refusal("ritual.needs", say("refuse-no-ritual"))
        return
    if not rules.is_in_place(rules, position, card.place):
        message = say("refuse-ritual-place", place=names.place(card.place))
        yield Refusal("ritual.needs", message, _pointing_at(rules, position, card.place))
    if missing := rules.missing_items(position, card):
        yield Refusal("ritual.needs", say("refuse-ritual-items", items=names.items(rules.pack, missing)))


def _pointing_at(rules: SinisterRules, position: Position, place: str) -> tuple[Mark, ...]:
    return tuple(Mark("focus", (str(spot),)) for spot in rules.find_place(position, place))


def _ability_at(rules: SinisterRules, position: Position, level: int) -> Effect | None:
    face = rules.pack.classes.get(position.player.class_)
    return face.abilities[level - 1] if face else None


def _ability(rules: SinisterRules, position: Position, level: int, *aim: Any) -> Refusals:
    if (ability := _ability_at(rules, position, level)) is None:
        yield Refusal("class.level", say("refuse-no-class"))
        return
    if not rules.is_unlocked(level, position.player.level):
        have = names.level(position.player.level)
        yield Refusal("class.level", say("refuse-level", needed=names.level(level), level=have))
    if ability.verb == "passive":
        yield Refusal("class.passive", say("refuse-passive"))
    if rules.is_spent(position, level):
        yield Refusal("class.once", say("refuse-once" if level in position.used else "refuse-second-ability"))
    if ability.verb == "take" and not rules.takeable(position, ability.subject):
        yield Refusal("class.level", say("refuse-nothing-to-take"), inferred=True)
    item = ability.subject if ability.verb == "free" else ""
    if len(aim) != _AIM_LENGTHS.get(item, 0) or not rules.has_what_it_takes(position, ability):
        message = say("refuse-ability-aim", ability=names.effect(ability), item=item)
        yield Refusal("class.free" if item else "class.level", message)
    else:
        yield from _aim(rules, position, item, *aim)


def _take(rules: SinisterRules, position: Position, spot: Spot, item: str) -> Refusals:
    if not position.pending:
        return
    effect, rule = position.pending[0], CAUSE_RULES[position.cause]
    wanted = (rules.lowest(position, spot), item)
    if all((rules.lowest(position, at), it) != wanted for at, it in rules.takeable(position, effect.subject)):
        message = say(
            "refuse-take", item=names.item(rules.pack, item), space=str(spot), effect=names.effect(effect)
        )
        yield _refusal(rule, message, CELL_NAMES[spot.cell])


def _keep(rules: SinisterRules, position: Position, card: str, _reverse: bool) -> Refusals:
    if card not in position.drawn:
        yield Refusal("ritual.draw", say("refuse-keep", ritual=names.ritual(rules.pack, card)))


_CHECKS: Mapping[str, Callable[..., Refusals]] = {
    "move": _move,
    "explore": _explore,
    "pickup": _pickup,
    "drop": _drop,
    "use": _use,
    "emergency": _emergency,
    "channel": _channel,
    "ritual": _ritual,
    "ability": _ability,
    "take": _take,
    "keep": _keep,
}
