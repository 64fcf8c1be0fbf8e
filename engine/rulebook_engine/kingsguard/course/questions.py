"""What can be asked about a battle. A question about one card names the cell that it starts in."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from typing import get_args

from rulebook_engine.core.messages import Subject
from rulebook_engine.core.rules import of_kind
from rulebook_engine.kingsguard import names
from rulebook_engine.kingsguard.course import reading, working
from rulebook_engine.kingsguard.course.reading import Trial, cell_at, pack_of
from rulebook_engine.kingsguard.grid import Cell, places, spell
from rulebook_engine.kingsguard.phrasebook import say
from rulebook_engine.kingsguard.position import Phase, Position
from rulebook_engine.kingsguard.rules.army import Attack
from rulebook_engine.kingsguard.rules.damage import is_defeated, life_left
from rulebook_engine.kingsguard.rules.ending import breaches
from rulebook_engine.kingsguard.rules.enemy import attack_order
from rulebook_engine.kingsguard.rules.reach import reach
from rulebook_engine.kingsguard.rules.slide import Slide
from rulebook_engine.kingsguard.rules.spawn import Spawn
from rulebook_engine.kingsguard.rules.state import State
from rulebook_engine.teaching.course import NOWHERE, Answer, AnswerKind, Question

_STEPS_OF_A_TURN = [phase for phase in get_args(Phase) if phase != "deploy"]


def _set(cells: Iterable[Cell]) -> frozenset[str]:
    return frozenset(places(*cells))


def _units(trial: Trial, about: str) -> Iterable[str]:
    return places(*sorted(trial.start.units))


def _monsters(trial: Trial, about: str) -> Iterable[str]:
    return places(*sorted(trial.start.monsters))


def _open_cells(trial: Trial, about: str) -> Iterable[str]:
    return places(*reading.open_cells(trial))


def _hardy(trial: Trial, strength: str) -> Answer:
    start = State(trial.rules, trial.start)
    cards = (*start.units, *start.monsters)
    return _set(cell for cell in cards if not is_defeated(start, life_left(start, cell) - int(strength)))


def _in_reach(trial: Trial, card: str) -> Answer:
    start, cell = State(trial.rules, trial.start), cell_at(card)
    foes = start.monsters if cell in start.units else start.units
    return _set(at for at in reach(start, cell) if at in foes)


def _attackers(trial: Trial, monster: str) -> Answer:
    start = State(trial.rules, trial.start)
    return _set(cell for cell in start.units if cell_at(monster) in reach(start, cell))


def _attackable(trial: Trial, about: str) -> Answer:
    return _set(move.target for move in of_kind(Attack, trial.rules.legal(trial.position)))


def _arrivals(trial: Trial, about: str) -> Answer:
    spawns = reading.outcomes(trial, Spawn)
    return _set(cell for done in spawns for cell in done.position.monsters if done.before.is_empty(cell))


def _arrival_choices(trial: Trial, about: str) -> Iterable[str]:
    top = min((rank - 1 for _, rank in trial.start.monsters), default=0)
    return places(*reading.open_cells(trial, top))


def _leader(trial: Trial) -> Cell:
    return attack_order(State(trial.rules, trial.start))[0]


def _removed(trial: Trial, cards: Iterable[Cell]) -> Answer:
    return _set(cell for cell in cards if reading.whereabouts(trial, cell) is None)


def _breachers(trial: Trial, about: str) -> Answer:
    through = breaches(State(trial.rules, trial.position))
    return _set(cell for cell in trial.start.monsters if reading.whereabouts(trial, cell) in through)


def _stop(trial: Trial, monster: str) -> Answer:
    cell = reading.whereabouts(trial, cell_at(monster))
    return spell(cell) if cell else NOWHERE


def _stop_choices(trial: Trial, monster: str) -> Iterable[str]:
    line, rank = cell_at(monster)
    cells = places(*((line, at) for at in range(rank, pack_of(trial).board.king_rank + 1)))
    return (*cells, NOWHERE) if of_kind(Attack, trial.moves) else cells


def _slides(trial: Trial, unit: str) -> Answer:
    return _set(reading.slide_range(trial, cell_at(unit)).intersection(reading.open_cells(trial)))


def _movers(trial: Trial, about: str) -> Answer:
    return _set(move.source for move in of_kind(Slide, trial.rules.legal(trial.start)))


def _card(trial: Trial, about: str) -> Mapping[str, Subject]:
    if trial.start.is_empty(cell := cell_at(about)):
        raise LookupError(about)
    return {"card": trial.start.card_name(trial.rules.pack, cell)}


def _about_card(
    name: str,
    kind: AnswerKind,
    answer: Callable[[Trial, str], Answer],
    work: working.Working,
    choices: Callable[[Trial, str], Iterable[str]] | None = None,
    rules: tuple[str, ...] = (),
) -> Question[Position]:
    return Question(
        name, kind, answer, choices, _card, focus=lambda _, about: [about], rules=rules, working=work
    )


_QUESTIONS: tuple[Question[Position], ...] = (
    Question(
        "hardy",
        "places",
        _hardy,
        lambda trial, about: (*_monsters(trial, about), *_units(trial, about)),
        subjects=lambda _, strength: {"strength": int(strength)},
        rules=("card.unit", "card.monster"),
        working=working.hardy,
    ),
    _about_card("aims", "places", _in_reach, working.aims, _units, rules=("card.monster",)),
    _about_card("targets", "places", _in_reach, working.targets, _monsters),
    _about_card("attackers", "places", _attackers, working.attackers, _units),
    Question("attackable", "places", _attackable, _monsters, working=working.attackable),
    _about_card("life", "number", lambda trial, card: reading.life_left(trial, cell_at(card)), working.life),
    Question("arrivals", "places", _arrivals, _arrival_choices),
    Question("monsters", "number", lambda trial, _: len(trial.position.monsters), working=working.monsters),
    Question("leader", "place", lambda trial, _: spell(_leader(trial)), _monsters, working=working.leader),
    Question(
        "first-victims",
        "places",
        lambda trial, _: reading.victims(trial, _leader(trial)),
        _units,
        working=working.victims,
    ),
    _about_card(
        "victims",
        "places",
        lambda trial, card: reading.victims(trial, cell_at(card)),
        working.victims,
        _units,
    ),
    Question(
        "kills",
        "places",
        lambda trial, _: _removed(trial, trial.start.monsters),
        _monsters,
        working=working.battle,
    ),
    Question(
        "losses",
        "places",
        lambda trial, _: _removed(trial, trial.start.units),
        _units,
        working=working.battle,
    ),
    Question("breachers", "places", _breachers, _monsters, rules=("end.king",), working=working.breachers),
    _about_card("stop", "place", _stop, working.advance, _stop_choices),
    _about_card("slides", "places", _slides, working.slides, _open_cells),
    Question("movers", "places", _movers, _units, rules=("slide.step",), working=working.movers),
    Question(
        "next",
        "option",
        lambda trial, _: trial.position.phase,
        lambda *_: _STEPS_OF_A_TURN,
        label=lambda _, phase: say(f"phase-{phase}"),
        rules=("turn.order",),
        hides_status=True,
        working=working.next_step,
    ),
    Question(
        "outcome",
        "option",
        lambda trial, _: trial.position.phase if trial.rules.ending(trial.position) else "undecided",
        lambda *_: ("won", "lost", "undecided"),
        working=working.outcome,
    ),
)

# These ask for cells, whatever stands in them now. The other questions about places ask for cards.
_ABOUT_CELLS = ("arrivals", "stop", "slides")


def _labelled(question: Question[Position]) -> Question[Position]:
    if question.id in _ABOUT_CELLS:
        return replace(question, label=lambda _, place: names.marked(cell_at(place)))
    return replace(question, label=reading.name_place) if question.kind in ("place", "places") else question


QUESTIONS = tuple(map(_labelled, _QUESTIONS))
