"""The planner's reasons, its warnings and its view of who is winning."""

from dataclasses import replace
from math import exp

from rulebook_engine.authoring import Advice, Event, Mark, MarkKind, Message, Move, Remark, of_kind
from rulebook_engine.kingsguard.bots.battle import best_assault, can_defeat_any, played_out
from rulebook_engine.kingsguard.bots.judgement import LOST, WON, Judge, blind, blockers
from rulebook_engine.kingsguard.bots.players import plan
from rulebook_engine.kingsguard.bots.regrouping import best_manoeuvre, regrouped
from rulebook_engine.kingsguard.grid import Cell, mark, places, spell
from rulebook_engine.kingsguard.phrasebook import say
from rulebook_engine.kingsguard.position import SIDES, Position
from rulebook_engine.kingsguard.rules.army import Attack, Done
from rulebook_engine.kingsguard.rules.damage import life, life_left
from rulebook_engine.kingsguard.rules.deploy import Ready, Swap
from rulebook_engine.kingsguard.rules.ending import Resign, breaches
from rulebook_engine.kingsguard.rules.enemy import Enemy
from rulebook_engine.kingsguard.rules.forms import formations
from rulebook_engine.kingsguard.rules.slide import Slide
from rulebook_engine.kingsguard.rules.state import State
from rulebook_engine.kingsguard.rules.turn import End
from rulebook_engine.kingsguard.rules.wheel import Wheel
from rulebook_engine.kingsguard.ruleset import KingsGuardRules

_ONWARD_RULES = {
    "ready": ("deploy.box",),
    "spawn": ("spawn.draw",),
    "wheel": ("wheel.first",),
    "done": ("attack.recover",),
    "enemy": ("enemy.order",),
    "advance": ("advance.gap",),
    "end": ("slide.step",),
}
_NOTABLE_RISK = 0.05
_NOTABLE_LOSS = 1.0
_WORTH_PLAYING_ON = 0.25
# A logistic curve fitted to the planner's own games: a constant, the score, and the monsters' points to come.
_ODDS = (0.17, 0.138, -0.028)


def advise(rules: KingsGuardRules, position: Position) -> Advice:
    position = blind(position)
    if remark := standoff(rules, position):
        return Advice(Resign(), remark)
    move = plan(rules, position)[0]
    if isinstance(move, Attack):
        return Advice(move, _why_attack(rules, position, move))
    if isinstance(move, Swap | Slide):
        return Advice(move, _why_manoeuvre(rules, position, move))
    if move == Done() and can_defeat_any(rules, position):
        return Advice(move, Remark(say("advice-spare"), ("enemy.crowd", "advance.gap")))
    if move == Enemy() and (remark := _choice_by_sides(rules, position)):
        return Advice(move, remark)
    return Advice(move, Remark(say(f"advice-{move.verb}"), _ONWARD_RULES[move.verb]))


def standoff(rules: KingsGuardRules, position: Position) -> Remark | None:
    """A remark if the next turn would leave every card where it is, and no short manoeuvre helps."""
    if position.deck or not position.monsters or position.phase not in ("slide", "spawn", "wheel"):
        return None
    position = blind(position)._replace(phase="slide")
    outcome = best_assault(rules, rules.advance(rules.advance(position, End()), Wheel("army"))).outcome
    if (outcome.units, outcome.monsters) != (position.units, position.monsters):
        return None
    if best_manoeuvre(rules, position).moves:
        return None
    return Remark(say("advice-standoff"), ("attack.recover", "end.resign"))


def _choice_by_sides(rules: KingsGuardRules, position: Position) -> Remark | None:
    """A remark on the first monster that will choose by counting its sides, which is easy to overlook."""
    events: list[Event[Position]] = []
    rules.advance(position, Enemy(), events)
    for event in events:
        if event.message.key == "event-choice-side":
            attacker = next(each.places[0] for each in event.marks if each.kind == "focus")
            [cell] = (cell for cell in position.monsters if spell(cell) == attacker)
            card = position.card_name(rules.pack, cell)
            return Remark(say("advice-enemy-sides", card=card), (event.rule,), event.marks)
    return None


def _why_attack(rules: KingsGuardRules, position: Position, move: Attack) -> Remark:
    state, members, target = State(rules, position), move.members, move.target
    assault = best_assault(rules, position)
    strengths = [each.strength(state) for each in assault.moves if each.target == target]
    card, left = state.card_name(target), life_left(state, target)
    how = say(
        "advice-defeat", card=card, life=left, count=len(strengths), sum=" + ".join(map(str, strengths))
    )
    cited = ("form.attack", "attack.damage") if len(members) > 1 else ("attack.damage",)
    marks = (*(Mark("arrow", places(member, target)) for member in members), Mark("target", places(target)))
    if assault.score == WON:
        return Remark(say("advice-to-win", how=how), (*cited, "end.win"), marks)
    if assault.score > LOST and played_out(rules, rules.advance(position, Done())).phase == "lost":
        return Remark(say("advice-to-survive", how=how), (*cited, "end.king"), marks)
    return Remark(how, cited, marks)


def _why_manoeuvre(rules: KingsGuardRules, position: Position, move: Move) -> Remark:
    moves, outcome = best_manoeuvre(rules, position)
    goal = _goal(rules, position, outcome)
    rule = "slide.step" if isinstance(move, Slide) else "deploy.box"
    message = say("advice-manoeuvre", goal=goal.message, count=len(moves))
    return Remark(message, (*goal.rules, rule), (*map(_arrow, moves), *goal.marks))


def _arrow(move: Swap | Slide) -> Mark:
    return (
        mark("arrow", move.one, move.other)
        if isinstance(move, Swap)
        else mark("arrow", move.source, move.target)
    )


def _goal(rules: KingsGuardRules, before: Position, after: Position) -> Remark:
    """The plainest thing that a manoeuvre achieves."""
    judge = Judge(rules, before)
    old, new = judge.standing(before), judge.standing(after)
    line = max(old.risks, key=lambda line: old.risks[line] - new.risks[line])
    safer = old.risks[line] - new.risks[line]
    if safer > _NOTABLE_RISK and len(blockers(after, line)) > len(blockers(before, line)):
        key = "goal-reinforce" if blockers(before, line) else "goal-close"
        return Remark(say(key, line=line), ("advance.gap", "end.king"), (_line_mark(rules, "focus", line),))
    for cell in sorted(
        before.monsters, key=lambda cell: new.firepower[cell] - old.firepower[cell], reverse=True
    ):
        if old.firepower[cell] < min(new.firepower[cell], life(State(rules, before), cell)):
            message = say("goal-surround", card=before.card_name(rules.pack, cell))
            return Remark(message, ("attack.damage", "attack.recover"), (Mark("target", places(cell)),))
    for formation in formations(State(rules, after)):
        if formation not in formations(State(rules, before)):
            # They are named for the board on which they have yet to move.
            cells = {unit: cell for cell, unit in before.units.items()}
            units = [before.card_name(rules.pack, cells[after.units[cell]]) for cell in formation.members]
            message = say("goal-form", form=formation.name, units=units, effect=formation.effect)
            return Remark(message, ("form.shape",), formation.marks)
    if before.deck:
        return Remark(say("goal-front"), ("spawn.front",))
    return Remark(say("goal-shelter"), ("enemy.arrows",))


def _line_mark(rules: KingsGuardRules, kind: MarkKind, line: int) -> Mark:
    return Mark(kind, places(*(cell for cell in rules.pack.board.box if cell[0] == line)))


def warn(rules: KingsGuardRules, position: Position, move: Move) -> Remark | None:
    position = blind(position)
    if isinstance(move, Attack | Done):
        return _against_attack(rules, position, move)
    if isinstance(move, End | Ready):
        return _against_standing(rules, position)
    if move == Resign() and outlook(rules, position) > _WORTH_PLAYING_ON and not standoff(rules, position):
        return Remark(say("warning-resign"), ("end.resign",), foresees=lambda _: True)
    return None


def _against_attack(rules: KingsGuardRules, position: Position, move: Move) -> Remark | None:
    best, after = best_assault(rules, position), rules.advance(position, move)
    outcome = best_assault(rules, after).outcome if after.phase == "army" else played_out(rules, after)
    could_win = best.score == WON
    if outcome.phase == "lost" and best.score > LOST:
        line = breaches(State(rules, outcome))[0][0]
        return replace(_breach(rules, say("warning-breach", line=line), line), lets_a_win_slip=could_win)
    missed = len(outcome.monsters) > len(best.outcome.monsters)
    if not missed or best.score - Judge(rules, position).score(outcome) < _NOTABLE_LOSS:
        return None
    still = best_assault(rules, after).defeated if after.phase == "army" else frozenset()
    spared: Cell = min(cell for cell in best.defeated - still if cell in after.monsters)
    key = "warning-kill-left" if move == Done() else "warning-kill-lost"
    cited = ("attack.recover",) if move == Done() else ("attack.once", "attack.recover")
    why = say(key, card=position.card_name(rules.pack, spared))
    message = say("warning-missed-win", why=why) if could_win else why
    return Remark(message, cited, (Mark("target", places(spared)),), lets_a_win_slip=could_win)


def _breach(rules: KingsGuardRules, message: Message, line: int) -> Remark:
    return Remark(
        message,
        ("advance.gap", "end.king"),
        (_line_mark(rules, "bad", line),),
        foresees=lambda last: any(cell[0] == line for cell in breaches(State(rules, last))),
    )


def _against_standing(rules: KingsGuardRules, position: Position) -> Remark | None:
    held = {cell[0] for cell in position.monsters}
    lines = range(1, rules.pack.board.lines + 1)
    if gaps := [line for line in lines if not blockers(position, line) and (position.deck or line in held)]:
        better = regrouped(rules, position)
        for line in gaps:
            if blockers(better, line):
                message = say("warning-open-line" if line in held else "warning-empty-line", line=line)
                return _breach(rules, message, line)
    if position.phase == "deploy" and not formations(State(rules, position)):
        # Unless a swap helps, the coach itself would start the battle.
        swaps = of_kind(Swap, rules.legal(position)) if best_manoeuvre(rules, position).moves else ()
        if any(formations(State(rules, rules.advance(position, swap))) for swap in swaps):
            return Remark(say("warning-no-formation"), ("form.shape",))
    return None


def outlook(rules: KingsGuardRules, position: Position) -> float:
    position = played_out(rules, blind(position))
    if position.phase == "wheel":
        return sum(outlook(rules, rules.advance(position, Wheel(side))) for side in SIDES) / len(SIDES)
    if position.phase == "army":
        position = best_assault(rules, position).outcome
    if position.phase in ("won", "lost"):
        return float(position.phase == "won")
    monsters = rules.pack.monsters
    to_come = sum(monsters[kind].life + monsters[kind].attack for kind in position.deck)
    constant, per_score, per_point = _ODDS
    odds = constant + per_score * Judge(rules, position).score(position) + per_point * to_come
    # Only a finished game is certain.
    return 1 / (1 + exp(-max(-5.0, min(5.0, odds))))
