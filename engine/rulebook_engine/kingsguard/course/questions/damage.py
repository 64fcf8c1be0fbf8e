"""Questions about life and damage: what survives a blow, and what is removed."""

from collections.abc import Iterable, Sequence

from rulebook_engine.authoring import Answer, Outcome, Question, Step
from rulebook_engine.kingsguard.course.questions.choices import (
    about_card,
    as_answer,
    monster_cells,
    unit_cells,
    whereabouts,
)
from rulebook_engine.kingsguard.course.questions.working import (
    ARMY,
    BATTLE,
    Steps,
    steps_citing,
)
from rulebook_engine.kingsguard.course.reading import Trial, cell_at
from rulebook_engine.kingsguard.grid import Cell, spell
from rulebook_engine.kingsguard.phrasebook import say
from rulebook_engine.kingsguard.position import Position
from rulebook_engine.kingsguard.rules.damage import is_defeated, life_left
from rulebook_engine.kingsguard.rules.enemy import Enemy
from rulebook_engine.kingsguard.rules.state import State


def _hardy(trial: Trial, strength: str) -> Answer:
    start = State(trial.rules, trial.start)
    cards = (*start.units, *start.monsters)
    return as_answer(cell for cell in cards if not is_defeated(start, life_left(start, cell) - int(strength)))


def _explain_hardy(trial: Trial, strength: str, wrong_picks: Sequence[str]) -> Steps:
    start = State(trial.rules, trial.start)
    for cell in sorted((*start.monsters, *start.units)):
        left = (full := life_left(start, cell)) - int(strength)
        if left > 0 or spell(cell) in wrong_picks:
            key = "working-survives" if left > 0 else "working-falls"
            caption = say(key, card=start.card_name(cell), life=full, strength=int(strength))
            yield Step(trial.start, caption, "card.unit" if cell in start.units else "card.monster")


def _life(trial: Trial, card: str) -> int:
    """The life left, at the end, of the card that starts in that cell."""
    if (now := whereabouts(trial, cell_at(card))) is None:
        return 0
    # Just after the monsters' attack, a mistaken game may still count the formations that it broke.
    last = trial.results[-1][1] if trial.results else None
    state = State(trial.rules, trial.position)
    if isinstance(last, Outcome) and last.move == Enemy():
        state.before = last.before
    return life_left(state, now)


def _explain_life(trial: Trial, *_: object) -> Steps:
    return steps_citing(trial, *ARMY, "enemy.damage", "attack.recover")


def _removed(trial: Trial, cards: Iterable[Cell]) -> Answer:
    return as_answer(cell for cell in cards if whereabouts(trial, cell) is None)


def _explain_battle(trial: Trial, *_: object) -> Steps:
    return steps_citing(trial, *BATTLE)


QUESTIONS: tuple[Question[Position], ...] = (
    Question(
        "hardy",
        "places",
        _hardy,
        lambda trial, about: (*monster_cells(trial, about), *unit_cells(trial, about)),
        subjects=lambda _, strength: {"strength": int(strength)},
        rules=("card.unit", "card.monster"),
        working=_explain_hardy,
    ),
    about_card(Question("life", "number", _life, working=_explain_life)),
    Question(
        "kills",
        "places",
        lambda trial, _: _removed(trial, trial.start.monsters),
        monster_cells,
        working=_explain_battle,
    ),
    Question(
        "losses",
        "places",
        lambda trial, _: _removed(trial, trial.start.units),
        unit_cells,
        working=_explain_battle,
    ),
)
