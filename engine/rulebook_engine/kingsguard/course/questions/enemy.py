"""Questions about the monsters' attack: which goes first, and whom each hits."""

from collections.abc import Sequence

from rulebook_engine.authoring import Question, Step, steps_of
from rulebook_engine.kingsguard.course.questions.choices import (
    about_card,
    monster_cells,
    unit_cells,
)
from rulebook_engine.kingsguard.course.questions.working import (
    CHOICE,
    Steps,
)
from rulebook_engine.kingsguard.course.reading import Trial, cell_at, outcomes
from rulebook_engine.kingsguard.grid import Cell, spell
from rulebook_engine.kingsguard.phrasebook import say
from rulebook_engine.kingsguard.position import Position
from rulebook_engine.kingsguard.rules.enemy import Enemy, attack_order, strike_in_turn
from rulebook_engine.kingsguard.rules.state import State


def _leader(trial: Trial) -> Cell:
    return attack_order(State(trial.rules, trial.start))[0]


def _explain_leader(trial: Trial, *_: object) -> Steps:
    start = State(trial.rules, trial.start)
    yield Step(
        trial.start, say("event-order-first", card=start.card_name(attack_order(start)[0])), "enemy.order"
    )


def _victims(trial: Trial, monster: Cell) -> frozenset[str]:
    """The cells of the units that a monster hits."""
    # Not read from the events: putting those into words for every misconception is most of a drill's time.
    attacks = (strike_in_turn(State(trial.rules, outcome.before)) for outcome in outcomes(trial, Enemy))
    return frozenset(spell(victim) for blows in attacks for striker, victim in blows if striker == monster)


def _explain_victims(trial: Trial, monster: str, _: Sequence[str]) -> Steps:
    """One monster's turn, up to its blow; with no `monster`, the first one's."""
    order = attack_order(State(trial.rules, trial.start))
    wanted, turn = order.index(cell_at(monster)) if monster else 0, -1
    for step in steps_of(trial):
        turn += step.rule == "enemy.order"
        if turn == wanted and step.rule in ("enemy.order", "enemy.arrows", *CHOICE):
            yield step


QUESTIONS: tuple[Question[Position], ...] = (
    Question(
        "leader", "place", lambda trial, _: spell(_leader(trial)), monster_cells, working=_explain_leader
    ),
    Question(
        "first-victims",
        "places",
        lambda trial, _: _victims(trial, _leader(trial)),
        unit_cells,
        working=_explain_victims,
    ),
    about_card(
        Question(
            "victims",
            "places",
            lambda trial, card: _victims(trial, cell_at(card)),
            unit_cells,
            working=_explain_victims,
        )
    ),
)
