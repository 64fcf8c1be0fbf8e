"""The coach's explanation of a goal, with the rules behind it."""

from collections.abc import Iterator, Sequence
from operator import le

from rulebook_engine.authoring import Mark, Message, Move, Remark, of_kind
from rulebook_engine.sinister import names
from rulebook_engine.sinister.bots.blunders import danger, foreseen, waste
from rulebook_engine.sinister.bots.foresight import next_card_risks
from rulebook_engine.sinister.bots.goals import Objective
from rulebook_engine.sinister.grid import CELL_NAMES, Cell
from rulebook_engine.sinister.pack.effects import EMPOWERS_RITUALS
from rulebook_engine.sinister.phrasebook import say
from rulebook_engine.sinister.position import Position
from rulebook_engine.sinister.rules.cards import CAUSE_RULES
from rulebook_engine.sinister.rules.choices import Choose
from rulebook_engine.sinister.rules.exploring import Explore
from rulebook_engine.sinister.rules.moving import MoveTo
from rulebook_engine.sinister.rules.passives import has_passive
from rulebook_engine.sinister.rules.rituals import missing_items
from rulebook_engine.sinister.rules.state import State
from rulebook_engine.sinister.rules.turn import End
from rulebook_engine.sinister.rules.using import Use
from rulebook_engine.sinister.ruleset import SinisterRules

# The answer to a card cites the rule for that kind of card.
_RULES = {
    "win": ("end.win",),
    "shard": ("pickup.shard",),
    "ritual": ("ritual.needs", "ritual.resolve"),
    "gather": ("ritual.needs",),
    "channel": ("channel.place", "channel.damage"),
    "explore": ("explore.adjacent", "explore.reveal"),
    "minion": ("move.minion", "end.minions"),
    "heal": ("faint.when",),
    "stock": ("use.item",),
    "hand-over": ("drop.space", "ritual.needs"),
    "keep": ("ritual.draw",),
    "story": ("turn.order",),
    "dodge": ("sorcerer.damage", "end.minions"),
    "wait": ("emergency.plan",),
    "rest": ("turn.actions",),
}
_MEANS = {"ability": "class.level", "emergency": "emergency.plan", "move": "move.adjacent"}


def explain(rules: SinisterRules, position: Position, goal: Objective) -> Remark:
    cited = _RULES.get(goal.purpose) or (CAUSE_RULES[position.cause],)
    return Remark(_sentence(rules, position, goal), (*cited, *_means(goal.moves[0])), _marks(position, goal))


def _sentence(rules: SinisterRules, position: Position, goal: Objective) -> Message:
    pack, key, space = rules.pack, f"advice-{goal.purpose}", position.place_name(rules.pack, goal.spot)
    if goal.purpose in ("shard", "gather", "stock"):
        return say(key, item=names.item(pack, goal.subject), space=space)
    if goal.purpose in ("hand-over", "take"):
        return say(key, item=names.item(pack, goal.subject))
    if goal.purpose in ("ritual", "keep"):
        card = pack.rituals[goal.subject]
        if missing := missing_items(State(rules, position), card) if goal.purpose == "ritual" else []:
            key = "advice-ritual-fetch"
        ritual, place, items = (
            names.ritual(pack, card.id),
            names.place(card.place, pack),
            names.items(pack, missing),
        )
        damage = card.damage + has_passive(pack, position.player, EMPOWERS_RITUALS)
        return say(key, ritual=ritual, place=place, damage=damage, items=items)
    if goal.purpose == "channel":
        return say(key, place=names.place(goal.subject, pack), level=names.level(position.player.level + 1))
    if goal.purpose == "explore":
        return say(key, tile=_unexplored(position, goal))
    if goal.purpose == "minion":
        return say(key, tile=position.place_name(pack, goal.spot.cell), count=len(position.minions))
    if goal.purpose == "choose":
        chosen = position.pending[0].options[of_kind(Choose, goal.moves)[0].option - 1]
        return say(key, text=names.effect(chosen))
    if goal.purpose == "win":
        return say(key, moves=[*_narrated(rules, position, goal.moves)])
    if goal.purpose == "dodge" and (why_not := _too_soon_to_end(rules, position, goal.moves[0])):
        return say("advice-not-yet", why=why_not.message)
    return say(key, space=space) if goal.purpose == "wait" else say(key, health=position.player.health)


def _means(move: Move) -> tuple[str, ...]:
    if isinstance(move, Use):
        return (f"use.{move.item}",)
    return (_MEANS[move.verb],) if move.verb in _MEANS else ()


def _narrated(rules: SinisterRules, position: Position, moves: Sequence[Move]) -> Iterator[Message]:
    for move in moves:
        yield rules.narrate_move(position, move)
        position = rules.advance(position, move)


def _too_soon_to_end(rules: SinisterRules, position: Position, move: Move) -> Remark | None:
    """The warning against ending the turn, unless the move itself lessens the next card's risks."""
    now, then = (next_card_risks(rules, foreseen(rules, position, each)) for each in (End(), move))
    is_safer = then != now and all(map(le, then, now))
    return None if is_safer else danger(rules, position, End()) or waste(rules, position, End())


def _explored(goal: Objective) -> Cell:
    return of_kind(Explore, goal.moves)[-1].cell


def _unexplored(position: Position, goal: Objective) -> Message:
    if isinstance(goal.moves[0], Explore):
        return names.beside(position.player.at.cell, _explored(goal))
    return names.marked(_explored(goal))


def _marks(position: Position, goal: Objective) -> tuple[Mark, ...]:
    way = (position.player.at, *(move.spot for move in of_kind(MoveTo, goal.moves)))
    marks = [Mark("arrow", tuple(map(str, way)))] if len(way) > 1 else []
    if goal.purpose == "explore":
        marks.append(Mark("target", (CELL_NAMES[_explored(goal)],)))
    elif goal.purpose not in ("story", "rest", "keep", "win", "dodge", "choose", "by-hand"):
        marks.append(Mark("target", (str(goal.spot),)))
    return tuple(marks)
