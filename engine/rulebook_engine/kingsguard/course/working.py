"""The steps that lead to each question's answer, with their rules."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from rulebook_engine.core.events import Refusal
from rulebook_engine.core.examples import Step, steps_of
from rulebook_engine.core.rules import of_kind
from rulebook_engine.kingsguard import GAME, names
from rulebook_engine.kingsguard.course import reading
from rulebook_engine.kingsguard.course.reading import Trial, cell_at
from rulebook_engine.kingsguard.grid import Cell, neighbours, spell
from rulebook_engine.kingsguard.phrasebook import say
from rulebook_engine.kingsguard.position import Position
from rulebook_engine.kingsguard.rules.army import Attack
from rulebook_engine.kingsguard.rules.damage import life_left
from rulebook_engine.kingsguard.rules.enemy import attack_order
from rulebook_engine.kingsguard.rules.reach import reach, reach_rule
from rulebook_engine.kingsguard.rules.slide import Slide, paths
from rulebook_engine.kingsguard.rules.state import State

Steps = Iterator[Step[Position]]
Working = Callable[[Trial, str, Sequence[str]], Iterable[Step[Position]]]

# Each of these is a rule's id, or how several ids begin.
_ARMY = ("reach.", "form.", "attack.damage")
_CHOICE = ("enemy.crowd", "enemy.sure")
_BATTLE = ("wheel.first", *_ARMY, "enemy.arrows", *_CHOICE, "enemy.damage")


def _told(trial: Trial, *rules: str) -> Steps:
    """The refusals, and the events of these rules. Of a monster's weighing, only its choice is told."""
    pairs = zip(trial.narrated, trial.results, strict=True)
    refused = (move for move, (_, result) in pairs if isinstance(result, Refusal))
    steps = steps_of(trial)
    for step, following in pairwise([*steps, *steps[:1]]):
        if step.refused:
            named = say("working-move", move=next(refused), step=step.caption)
            yield replace(step, caption=named)
        elif str(step.rule).startswith(rules) and not (step.rule in _CHOICE and following.rule in _CHOICE):
            yield step


def _rule(trial: Trial, rule: str) -> Step[Position]:
    return Step(trial.position, GAME.notes[rule].text, rule)


def battle(trial: Trial, *_: object) -> Steps:
    return _told(trial, *_BATTLE)


def life(trial: Trial, *_: object) -> Steps:
    return _told(trial, *_ARMY, "enemy.damage", "attack.recover")


def advance(trial: Trial, *_: object) -> Steps:
    return _told(trial, *_BATTLE, "advance.gap", "end.")


def breachers(trial: Trial, *_: object) -> Steps:
    yield from _told(trial, "advance.gap")
    yield _rule(trial, "end.king")


def next_step(trial: Trial, *_: object) -> Steps:
    yield from _told(trial, "wheel.first")
    yield _rule(trial, "turn.order")


def monsters(trial: Trial, *_: object) -> Steps:
    yield from _told(trial, "attack.damage", "spawn.draw", "end.")
    drawn = len(trial.start.deck) - len(trial.position.deck)
    left = len(trial.position.monsters) - drawn
    yield Step(
        trial.position, say("working-monsters", left=left, drawn=drawn, sum=left + drawn), "spawn.draw"
    )


def outcome(trial: Trial, *_: object) -> Steps:
    yield from _told(trial, "attack.damage", "advance.gap", "end.")
    if not trial.rules.ending(end := trial.position):
        yield Step(end, say("working-not-won", board=len(end.monsters), deck=len(end.deck)), "end.win")
        yield Step(end, say("working-not-lost"), "end.king")


def leader(trial: Trial, *_: object) -> Steps:
    start = State(trial.rules, trial.start)
    yield Step(
        trial.start, say("event-order-first", card=start.card_name(attack_order(start)[0])), "enemy.order"
    )


def victims(trial: Trial, monster: str, _: Sequence[str]) -> Steps:
    """One monster's turn, up to its blow; with no `monster`, the first one's."""
    order = attack_order(State(trial.rules, trial.start))
    wanted, turn = order.index(cell_at(monster)) if monster else 0, -1
    for step in steps_of(trial):
        turn += step.rule == "enemy.order"
        if turn == wanted and step.rule in ("enemy.order", "enemy.arrows", *_CHOICE):
            yield step


def hardy(trial: Trial, strength: str, astray: Sequence[str]) -> Steps:
    start = State(trial.rules, trial.start)
    for cell in sorted((*start.monsters, *start.units)):
        left = (full := life_left(start, cell)) - int(strength)
        if left > 0 or spell(cell) in astray:
            key = "working-survives" if left > 0 else "working-falls"
            words = say(key, card=start.card_name(cell), life=full, strength=int(strength))
            yield Step(trial.start, words, "card.unit" if cell in start.units else "card.monster")


def aims(trial: Trial, monster: str, _: Sequence[str]) -> Steps:
    start, cell = State(trial.rules, trial.start), cell_at(monster)
    units = [start.card_name(aim) for aim in reach(start, cell) if aim in start.units]
    words = say("working-aims", card=start.card_name(cell), count=len(units), cards=units)
    yield Step(trial.start, words, "card.monster")


def _reaching(trial: Trial, pairs: Iterable[tuple[Cell, Cell]], astray: Sequence[str]) -> Steps:
    """For pairs of a unit and a monster: each in reach, and each out of reach that was chosen."""
    start, steps = State(trial.rules, trial.start), []
    for unit, monster in pairs:
        rule = reach_rule(start, unit)
        if monster in reach(start, unit):
            distance = abs(unit[0] - monster[0]) + abs(unit[1] - monster[1])
            cards = {"card": start.card_name(unit), "target": start.card_name(monster)}
            steps.append(Step(trial.start, say(f"working-{rule}", **cards, distance=distance), rule))
        elif {spell(unit), spell(monster)}.intersection(astray):
            objections = Attack((unit,), monster).objections(start)
            steps += [Step(trial.start, it.message, rule) for it in objections if it.rule == rule]
    return iter(sorted(steps, key=lambda step: str(step.rule)))


def targets(trial: Trial, unit: str, astray: Sequence[str]) -> Steps:
    return _reaching(trial, ((cell_at(unit), monster) for monster in sorted(trial.start.monsters)), astray)


def attackers(trial: Trial, monster: str, astray: Sequence[str]) -> Steps:
    return _reaching(trial, ((unit, cell_at(monster)) for unit in sorted(trial.start.units)), astray)


def attackable(trial: Trial, _: str, astray: Sequence[str]) -> Steps:
    yield from _told(trial, *_ARMY)
    end = State(trial.rules, trial.position)
    for attack in of_kind(Attack, trial.rules.legal(trial.position)):
        rule = "form.attack" if attack.members[1:] else reach_rule(end, attack.members[0])
        yield Step(trial.position, say("working-still-open", move=attack.narrated(end)), rule)
    for cell in filter(end.monsters.__contains__, map(cell_at, astray)):
        yield Step(trial.position, say("working-out-of-reach", target=end.card_name(cell)), "attack.once")


def slides(trial: Trial, unit: str, astray: Sequence[str]) -> Steps:
    start = State(trial.rules, trial.start)
    for target, path in paths(start, cell_at(unit)).items():
        way = [names.way(slide.source, slide.target) for slide in path]
        yield Step(
            trial.start,
            say("working-path", cell=names.marked(target), count=len(path), way=way),
            "slide.step",
        )
    for place in astray:
        if start.pack.board.in_box(cell_at(place)):
            yield Step(trial.start, say("working-no-path", cell=names.marked(cell_at(place))), "slide.step")
        else:
            yield Step(
                trial.start, say("refusal-slide-outside", cell=names.marked(cell_at(place))), "slide.box"
            )


def movers(trial: Trial, _: str, astray: Sequence[str]) -> Steps:
    start = State(trial.rules, trial.start)
    for slide in of_kind(Slide, trial.rules.legal(trial.start)):
        words = say(
            "working-can-slide", card=start.card_name(slide.source), way=names.way(slide.source, slide.target)
        )
        yield Step(trial.start, words, "slide.step")
    outside = {cell for cell in reading.open_cells(trial) if not start.pack.board.in_box(cell)}
    for cell in map(cell_at, astray):
        rule = "slide.box" if outside.intersection(neighbours(cell)) else "slide.step"
        yield Step(trial.start, say("working-hemmed-in", card=start.card_name(cell)), rule)
