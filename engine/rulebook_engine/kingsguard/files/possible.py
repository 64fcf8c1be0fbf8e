"""The ways in which a described position can be impossible."""

from rulebook_engine.authoring import InputError
from rulebook_engine.kingsguard.grid import spell
from rulebook_engine.kingsguard.phrasebook import say
from rulebook_engine.kingsguard.rules.damage import collapsing, is_defeated, lasting_damage, life, life_left
from rulebook_engine.kingsguard.rules.ending import breaches
from rulebook_engine.kingsguard.rules.slide import slide_area
from rulebook_engine.kingsguard.rules.state import State

FARTHEST_RANK = -10_000


def check_possible(state: State) -> None:
    _check_places(state)
    _check_phase(state)
    _check_damage(state)


def _check_places(state: State) -> None:
    board, through = state.pack.board, breaches(state)
    for cell in state.units.keys() - set(slide_area(state)):
        raise InputError(
            say("problem-unit-outside", lines=board.lines, ranks=board.ranks), "cards", spell(cell)
        )
    for cell in state.monsters:
        if not FARTHEST_RANK <= cell[1] <= board.king_rank:
            problem = say("problem-monster-outside", low=FARTHEST_RANK, high=board.king_rank)
            raise InputError(problem, "cards", spell(cell))
        if cell in through and state.phase != "lost":
            raise InputError(say("problem-not-lost"), "cards", spell(cell))


def _check_phase(state: State) -> None:
    if state.phase == "won" and (state.monsters or state.deck):
        raise InputError(say("problem-not-won"), "phase")
    if state.spent and state.phase not in ("army", "won", "lost"):
        raise InputError(say("problem-spent-phase", phase=state.phase), "spent")


def _check_damage(state: State) -> None:
    between_battles = state.phase not in ("army", "monsters", "won", "lost")
    if between_battles and lasting_damage(state) != state.damage:
        raise InputError(say("problem-damage-phase", phase=state.phase), "damage")
    for cell in state.damage:
        if state.is_empty(cell):
            raise InputError(say("problem-no-card", cell=spell(cell)), "damage")
    fallen = [cell for cell in state.monsters if is_defeated(state, life_left(state, cell))]
    for cell in (*fallen, *collapsing(state)):
        problem = say("problem-fallen", card=state.card_name(cell), life=life(state, cell))
        raise InputError(problem, "damage", spell(cell))
