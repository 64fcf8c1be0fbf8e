"""Questions about which card can hit which."""

from collections.abc import Iterable, Sequence

from rulebook_engine.authoring import Answer, Question, Step, of_kind
from rulebook_engine.kingsguard.course.questions.choices import (
    about_card,
    as_answer,
    monster_cells,
    unit_cells,
)
from rulebook_engine.kingsguard.course.questions.working import (
    ARMY,
    Steps,
    steps_citing,
)
from rulebook_engine.kingsguard.course.reading import Trial, cell_at
from rulebook_engine.kingsguard.grid import Cell, spell
from rulebook_engine.kingsguard.phrasebook import say
from rulebook_engine.kingsguard.position import Position
from rulebook_engine.kingsguard.rules.army import Attack
from rulebook_engine.kingsguard.rules.reach import reach, reach_rule
from rulebook_engine.kingsguard.rules.state import State


def _in_reach(trial: Trial, card: str) -> Answer:
    start, cell = State(trial.rules, trial.start), cell_at(card)
    foes = start.monsters if cell in start.units else start.units
    return as_answer(at for at in reach(start, cell) if at in foes)


def _explain_aims(trial: Trial, monster: str, _: Sequence[str]) -> Steps:
    start, cell = State(trial.rules, trial.start), cell_at(monster)
    units = [start.card_name(aim) for aim in reach(start, cell) if aim in start.units]
    caption = say("working-aims", card=start.card_name(cell), count=len(units), cards=units)
    yield Step(trial.start, caption, "card.monster")


def _reaching(trial: Trial, pairs: Iterable[tuple[Cell, Cell]], wrong_picks: Sequence[str]) -> Steps:
    """For pairs of a unit and a monster: each in reach, and each out of reach that was chosen."""
    start, steps = State(trial.rules, trial.start), []
    for unit, monster in pairs:
        rule = reach_rule(start, unit)
        if monster in reach(start, unit):
            distance = abs(unit[0] - monster[0]) + abs(unit[1] - monster[1])
            cards = {"card": start.card_name(unit), "target": start.card_name(monster)}
            steps.append(Step(trial.start, say(f"working-{rule}", **cards, distance=distance), rule))
        elif {spell(unit), spell(monster)}.intersection(wrong_picks):
            objections = Attack((unit,), monster).objections(start)
            steps += [Step(trial.start, it.message, rule) for it in objections if it.rule == rule]
    return iter(sorted(steps, key=lambda step: str(step.rule)))


def _explain_targets(trial: Trial, unit: str, wrong_picks: Sequence[str]) -> Steps:
    return _reaching(
        trial, ((cell_at(unit), monster) for monster in sorted(trial.start.monsters)), wrong_picks
    )


def _attackers(trial: Trial, monster: str) -> Answer:
    start = State(trial.rules, trial.start)
    return as_answer(cell for cell in start.units if cell_at(monster) in reach(start, cell))


def _explain_attackers(trial: Trial, monster: str, wrong_picks: Sequence[str]) -> Steps:
    return _reaching(trial, ((unit, cell_at(monster)) for unit in sorted(trial.start.units)), wrong_picks)


def _attackable(trial: Trial, about: str) -> Answer:
    return as_answer(move.target for move in of_kind(Attack, trial.rules.legal(trial.position)))


def _explain_attackable(trial: Trial, _: str, wrong_picks: Sequence[str]) -> Steps:
    yield from steps_citing(trial, *ARMY)
    end = State(trial.rules, trial.position)
    for attack in of_kind(Attack, trial.rules.legal(trial.position)):
        rule = "form.attack" if attack.members[1:] else reach_rule(end, attack.members[0])
        yield Step(trial.position, say("working-still-open", move=attack.narrated(end)), rule)
    for cell in filter(end.monsters.__contains__, map(cell_at, wrong_picks)):
        yield Step(trial.position, say("working-out-of-reach", target=end.card_name(cell)), "attack.once")


QUESTIONS: tuple[Question[Position], ...] = (
    about_card(
        Question("aims", "places", _in_reach, unit_cells, rules=("card.monster",), working=_explain_aims)
    ),
    about_card(Question("targets", "places", _in_reach, monster_cells, working=_explain_targets)),
    about_card(Question("attackers", "places", _attackers, unit_cells, working=_explain_attackers)),
    Question("attackable", "places", _attackable, monster_cells, working=_explain_attackable),
)
