"""Moves that a coach should warn against."""

from __future__ import annotations

from rulebook_engine.authoring import Mark, Move, Remark
from rulebook_engine.sinister import names
from rulebook_engine.sinister.bots.foresight import faints, next_card_risks, winning_line
from rulebook_engine.sinister.bots.options import foretold, settled
from rulebook_engine.sinister.grid import CELL_NAMES
from rulebook_engine.sinister.pack.items import count_shards, is_shard
from rulebook_engine.sinister.phrasebook import say
from rulebook_engine.sinister.position import FULL_HEALTH, Position
from rulebook_engine.sinister.rules.carrying import Drop
from rulebook_engine.sinister.rules.choices import Choose, Take
from rulebook_engine.sinister.rules.classes import Ability
from rulebook_engine.sinister.rules.ending import ending
from rulebook_engine.sinister.rules.exploring import Explore
from rulebook_engine.sinister.rules.moving import MoveTo
from rulebook_engine.sinister.rules.turn import End
from rulebook_engine.sinister.rules.using import Use
from rulebook_engine.sinister.ruleset import SinisterRules

# How much likelier a faint, or a loss, must be than after the safest move.
_FAINT_MARGIN = 0.3
_LOSS_MARGIN = 0.15


def blunder(rules: SinisterRules, position: Position, move: Move) -> Remark | None:
    if isinstance(move, Choose):
        return _bad_option(rules, position, move) or missed_win(rules, position, move)
    if isinstance(move, Take):
        return missed_win(rules, position, move)
    if position.phase != "actions":
        return None
    return missed_win(rules, position, move) or danger(rules, position, move) or waste(rules, position, move)


def _bad_option(rules: SinisterRules, position: Position, choice: Choose) -> Remark | None:
    """A warning of a loss, or a faint, that another of the card's options avoids."""
    after, fallen = foretold(rules, position, choice)
    others = [foretold(rules, position, other) for other in rules.legal(position)]
    if not (bearable := [count for result, count in others if result.phase != "lost"]):
        return None
    if after.phase == "lost":
        return _loses(after)
    if fallen <= min(bearable):
        return None
    message = say("warn-option", fewest=min(bearable), cost=_cost_of_a_faint(position))
    return Remark(message, ("faint.when", "faint.story"))


def missed_win(rules: SinisterRules, position: Position, move: Move) -> Remark | None:
    if not (line := winning_line(rules, position)) or move == line[0]:
        return None
    after = foreseen(rules, position, move)
    if move != End() and (after.phase == "won" or winning_line(rules, after)):
        return None
    message = say("warn-missed-win", move=rules.narrate_move(position, line[0]))
    return Remark(message, ("end.win",), lets_a_win_slip=True)


def danger(rules: SinisterRules, position: Position, move: Move) -> Remark | None:
    """A warning of a loss or a faint that the move brings about, or leaves likely when it need not."""
    player = position.player
    after = foreseen(rules, position, move)
    if after.phase == "lost":
        return _loses(after)
    faint_risk, loss_risk = _avoidable_risks(rules, position, move, after)
    if loss_risk >= _LOSS_MARGIN:
        left = (foreseen(rules, position, other).minions for other in _escapes(rules, position))
        remedy = "fight" if min(map(len, left)) < len(after.minions) else "other"
        message = say("warn-minions", count=len(after.minions), remedy=remedy)
        return Remark(message, ("end.minions", "move.minion"), _minions(after), foresees=_is_overrun)
    # A faint that removes a minion in time is the lesser evil.
    if (
        after.phase != "won"
        and faints(rules, position, move)
        and next_card_risks(rules, position)[1] <= next_card_risks(rules, after)[1]
    ):
        cost = _cost_of_a_faint(position)
        if not isinstance(move, MoveTo):
            return Remark(say("warn-card-faint", cost=cost), ("faint.when", "faint.story"))
        message = say(
            "warn-faint", player=names.seat(player.seat), shards=count_shards(player.backpack), cost=cost
        )
        return Remark(message, ("faint.when", "faint.drop", "faint.story"), (Mark("bad", (str(move.spot),)),))
    if faint_risk >= _FAINT_MARGIN:
        percent = round(100 * next_card_risks(rules, after)[0])
        message = say(
            "warn-faint-ahead", player=names.seat(player.seat), health=after.player.health, percent=percent
        )
        marks = (Mark("bad", (str(after.player.at),)), Mark("focus", (CELL_NAMES[after.sorcerer],)))
        return Remark(message, ("sorcerer.damage", "faint.when"), marks)
    return None


def foreseen(rules: SinisterRules, position: Position, move: Move) -> Position:
    """The position after the move, still in this player's turn and with nothing hidden revealed."""
    if move == End():
        return position._replace(actions=0, boots=0)
    if isinstance(move, Explore):
        return position._replace(actions=position.actions - 1, boots=0)
    after = settled(rules, rules.advance(position, move))
    return after._replace(phase="actions", drawn=()) if after.drawn else after


def _avoidable_risks(
    rules: SinisterRules, position: Position, move: Move, after: Position
) -> tuple[float, float]:
    """For a move that closes the turn, how much less risk the safest single move would leave."""
    if after.actions or after.boots or after.phase != "actions":
        return 0.0, 0.0
    faint_risk, loss_risk = next_card_risks(rules, after)
    if faint_risk < _FAINT_MARGIN and loss_risk < _LOSS_MARGIN:
        return 0.0, 0.0
    others = [next_card_risks(rules, foreseen(rules, position, other)) for other in _escapes(rules, position)]
    return (
        faint_risk - min((risk for risk, _ in others), default=faint_risk),
        loss_risk - min((risk for _, risk in others), default=loss_risk),
    )


def _escapes(rules: SinisterRules, position: Position) -> list[Move]:
    """The steps that don't end in a faint, and the ways to heal."""
    return [
        move
        for move in rules.legal(position)
        if (isinstance(move, MoveTo) and not faints(rules, position, move))
        or move == Use("herb")
        or (isinstance(move, Ability) and not move.aim)
    ]


def waste(rules: SinisterRules, position: Position, move: Move) -> Remark | None:
    if move == Use("herb") and position.player.health == FULL_HEALTH:
        return Remark(say("warn-herb"), ("use.herb",))
    if isinstance(move, Drop) and is_shard(move.item):
        rituals = (player.ritual for player in position.players if player is not position.player)
        if not any(move.item in rules.pack.rituals[ritual].needs for ritual in rituals if ritual):
            return Remark(say("warn-shard"), ("drop.shard",))
    if move == End():
        for other in rules.legal(position):
            if foreseen(rules, position, other).sorcerer_health < position.sorcerer_health and not danger(
                rules, position, other
            ):
                return Remark(
                    say("warn-unspent", move=rules.narrate_move(position, other)), ("turn.actions",)
                )
    return None


def _cost_of_a_faint(position: Position) -> str:
    """What a faint would cost the team: a story card, or nothing in the last turn."""
    return "card" if position.story else "nothing"


def _loses(after: Position) -> Remark:
    return Remark(say("warn-loses"), ("end.minions",), _minions(after), foresees=_is_overrun)


def _is_overrun(last: Position) -> bool:
    return ending(last) == "end.minions"


def _minions(position: Position) -> tuple[Mark, ...]:
    return tuple(Mark("bad", (CELL_NAMES[cell],)) for cell in position.minions)
