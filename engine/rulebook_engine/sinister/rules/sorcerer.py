"""The sorcerer's walk (邪悪な魔術師を動かす) and his minions (ミニオンを配置する)."""

from rulebook_engine.authoring import replaceable, reporting
from rulebook_engine.sinister import names
from rulebook_engine.sinister.grid import CELLS, SIDE, Cell, mark
from rulebook_engine.sinister.pack.effects import HIDES_FROM_SORCERER, WARDS_OFF_MINIONS
from rulebook_engine.sinister.phrasebook import say
from rulebook_engine.sinister.position import MINION_SUPPLY
from rulebook_engine.sinister.rules.ending import finish
from rulebook_engine.sinister.rules.fainting import faint_if_spent
from rulebook_engine.sinister.rules.health import lose_health, wounds
from rulebook_engine.sinister.rules.passives import unprotected
from rulebook_engine.sinister.rules.state import State, minus, plus


def walk(state: State, steps: int) -> None:
    """Walk the sorcerer, who hurts everyone on each tile that he enters.

    The walk pauses for a faint, and then goes on.
    """
    for step in range(1, steps + 1):
        origin, state.sorcerer = state.sorcerer, next_tile(state)
        _report_step(state, origin, step, steps)
        met = state.players_on(state.sorcerer)
        if met and strikes_here(state, steps - step):
            _strike(state, met)


@replaceable
def next_tile(state: State) -> Cell:
    """The sorcerer's next tile: in reading order, and from the last tile to the first."""
    return (state.sorcerer + 1) % len(CELLS)


@replaceable
def strikes_here(state: State, steps_left: int) -> bool:
    """Whether the sorcerer hurts players on this tile. He always does, even when only passing."""
    return True


def _strike(state: State, met: list[int]) -> None:
    if victims := unprotected(state, met, HIDES_FROM_SORCERER):
        lose_health(state, victims)
        _report_strike(state, victims)
        faint_if_spent(state, victims)


def place_minion(state: State) -> None:
    """Place a minion where the sorcerer stands, if one may go there.

    The last minion ends the game before it can ambush anyone.
    """
    cell = state.sorcerer
    if not takes_minion(state, cell):
        _report_no_minion(state, cell)
        return
    state.minions = plus(state.minions, cell)
    _report_minion(state, cell)
    if len(state.minions) >= MINION_SUPPLY:
        finish(state, "end.minions")
    if met := state.players_on(cell):
        ambush(state, cell, met)


@replaceable
def takes_minion(state: State, cell: Cell) -> bool:
    return state.tiles[cell].face_up and cell not in state.minions


@replaceable
def ambush(state: State, cell: Cell, met: list[int]) -> None:
    fight_minion(state, cell, met, "minion.ambush")


def fight_minion(state: State, cell: Cell, met: list[int], rule: str) -> None:
    """Each of these players loses 1 health, and the minion returns to the supply."""
    victims = unprotected(state, met, WARDS_OFF_MINIONS)
    lose_health(state, victims)
    state.minions = minus(state.minions, cell)
    _report_fight(state, cell, victims, rule)
    faint_if_spent(state, victims)


@reporting
def _report_step(state: State, origin: Cell, step: int, steps: int) -> None:
    cell = state.sorcerer
    way = "plain" if state.tiles[cell].face_up else "face-down"
    if cell % SIDE == 0:
        way = "new-row" if cell else "start"
    message = say("event-walked", way=way, sorcerer=names.scene_of("sorcerer", cell), left=steps - step)
    state.report("sorcerer.walk", message, mark("travel", origin, cell), inferred=way == "face-down")


@reporting
def _report_strike(state: State, victims: list[int]) -> None:
    message = say("event-struck", players=state.names(victims), count=len(victims))
    state.report("sorcerer.damage", message, *wounds(state, victims))


@reporting
def _report_no_minion(state: State, cell: Cell) -> None:
    key = "event-minion-already" if cell in state.minions else "event-minion-face-down"
    state.report("minion.place", say(key, tile=names.scene_of("sorcerers-tile", cell)), mark("focus", cell))


@reporting
def _report_minion(state: State, cell: Cell) -> None:
    message = say(
        "event-minion-placed",
        tile=names.scene_of("sorcerers-tile", cell),
        count=len(state.minions),
        most=MINION_SUPPLY,
    )
    state.report("minion.place", message, mark("focus", cell))


@reporting
def _report_fight(state: State, cell: Cell, victims: list[int], rule: str) -> None:
    if victims:
        message = say("event-minion-fought", players=state.names(victims), count=len(victims))
    else:
        message = say("event-minion-harmless")
    state.report(rule, message, *wounds(state, victims), mark("gone", cell))
