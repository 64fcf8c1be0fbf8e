"""What mattered in a run of steps: who appeared, who hit whom, who was defeated, and who advanced."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from rulebook_engine.authoring import Message, Step
from rulebook_engine.kingsguard.grid import Cell
from rulebook_engine.kingsguard.position import Phase, Position
from rulebook_engine.kingsguard.rules.damage import life_left
from rulebook_engine.kingsguard.rules.forms import formations
from rulebook_engine.kingsguard.rules.state import State
from rulebook_engine.kingsguard.ruleset import KingsGuardRules
from rulebook_widgets.kingsguard.art.window import cell_of
from rulebook_widgets.kingsguard.phrasebook import say

# A step, with the position before it.
_Run = Sequence[tuple[Position, Step[Position]]]
_Namer = Callable[[Cell], Message]
_NO_CHOICE = "only"
# By a rule or its section. A step under any other belongs with the one before.
_PHASES: dict[str, Phase] = {
    "spawn": "spawn",
    "wheel": "wheel",
    "attack": "army",
    "enemy": "monsters",
    "attack.recover": "advance",
    "advance": "advance",
    "slide": "slide",
}


def progress(position: Position) -> Message:
    monsters = len(position.monsters) + len(position.deck)
    told = say("summary-progress", turn=position.turn, monsters=monsters, units=len(position.units))
    return say("real-progress", progress=told) if position.real_cards else told


def summary(
    rules: KingsGuardRules, before: Position, steps: Sequence[Step[Position]], *, in_full: bool
) -> list[Message]:
    lines: list[Message] = []
    name = partial(_name, rules, before)
    for phase, run in _runs(before, steps):
        if phase not in ("army", "monsters", "advance"):
            name = partial(_name, rules, run[-1][1].position)
        if phase == "monsters":
            lines += _monsters_attack(rules, run, name, in_full=in_full)
        else:
            lines += _phase(rules, phase, run, name)
    return [*lines, steps[-1].caption] if rules.ending(steps[-1].position) else lines


def _runs(before: Position, steps: Sequence[Step[Position]]) -> list[tuple[Phase, _Run]]:
    """The steps by phase. A position can't tell which: a phase may end with no step to show it."""
    runs: list[tuple[Phase, list[tuple[Position, Step[Position]]]]] = []
    phase = before.phase
    for old, step in zip([before, *(step.position for step in steps)], steps, strict=False):
        rule = step.rule or ""
        phase = _PHASES.get(rule) or _PHASES.get(rule.partition(".")[0], phase)
        if not runs or runs[-1][0] != phase:
            runs.append((phase, []))
        runs[-1][1].append((old, step))
    return [*runs]


def _name(rules: KingsGuardRules, before_the_battle: Position, cell: Cell) -> Message:
    """What a summary calls a card. A card keeps one name while others fall.

    It gets no outline, as it may have left its cell by the end. The arrows and crosses show it.
    """
    named = before_the_battle.card_name(rules.pack, cell)
    return Message(named.book, named.key, named.subjects)


def _phase(rules: KingsGuardRules, phase: Phase, run: _Run, name: _Namer) -> Iterator[Message]:
    old, new = run[0][0], run[-1][1].position
    if phase == "wheel":
        yield run[0][1].caption
    elif phase == "spawn":
        if cards := [name(cell) for cell in sorted(new.monsters) if cell not in old.monsters]:
            yield say("summary-appear", cards=cards)
    elif phase == "army":
        if cards := [name(cell) for cell in sorted(old.monsters) if cell not in new.monsters]:
            yield say("summary-defeated", cards=cards)
        hurt = [cell for cell in sorted(new.monsters) if new.damage.get(cell, 0) > old.damage.get(cell, 0)]
        if hurt:
            yield say("summary-wounded", cards=[*map(name, hurt)])
    elif phase == "advance":
        yield from _advance(run, name)
    elif old.units != new.units:
        stood = formations(State(rules, old))
        stand = formations(State(rules, new))
        made = [formation.name for formation in stand if formation not in stood]
        yield say("summary-regrouped", count=len(made), forms=made)
        if broken := [formation.name for formation in stood if formation not in stand]:
            yield say("summary-broken", forms=broken)


def _advance(run: _Run, name: _Namer) -> Iterator[Message]:
    ways = [map(cell_of, mark.places) for _, step in run for mark in step.marks if mark.kind == "travel"]
    moves = [say("summary-way", card=name(start), cells=stop[1] - start[1]) for start, stop in ways]
    yield from (say("summary-recovered") for _, step in run if step.rule == "attack.recover")
    if any(step.rule == "advance.gap" for _, step in run):
        yield say("summary-advance", count=len(moves), moves=moves)


def _monsters_attack(rules: KingsGuardRules, run: _Run, name: _Namer, *, in_full: bool) -> Iterator[Message]:
    pack, first, last = rules.pack, run[0][0], run[-1][1].position
    idle, reason = dict(first.monsters), _NO_CHOICE
    for old, step in run:
        if step.rule in ("enemy.arrows", "enemy.crowd", "enemy.sure"):
            reason = _NO_CHOICE if step.rule == "enemy.arrows" else step.caption.key
        blows = [mark.places for mark in step.marks if mark.kind == "arrow" and step.rule == "enemy.damage"]
        for attacker, victim in (map(cell_of, blow) for blow in blows):
            idle.pop(attacker, None)
            hit = say(
                "summary-hit",
                monster=name(attacker),
                unit=name(victim),
                attack=pack.monsters[old.monsters[attacker]].attack,
                life=max(0, life_left(State(rules, step.position), victim)),
            )
            # Whoever moves real cards for the monsters wants to check each choice.
            yield say("summary-with-reason", hit=hit, reason=reason) if first.real_cards else hit
        if step.rule == "form.life":
            for cell in sorted(old.units.keys() - step.position.units.keys()):
                yield say("summary-collapse", unit=name(cell))
        # A broken formation takes life from a unit that has been hit already.
        if step.rule == "form.life" and (drops := [mark for mark in step.marks if mark.kind == "bad"]):
            cell = cell_of(drops[0].places[0])
            if cell in last.units and cell in step.position.damage:
                life = life_left(State(rules, step.position), cell)
                yield say("summary-weakened", unit=name(cell), life=life)
    if len(idle) == len(first.monsters):
        yield say("summary-no-hit")
    elif idle and (in_full or first.real_cards):
        yield say("summary-idle", cards=[name(cell) for cell in sorted(idle)])
