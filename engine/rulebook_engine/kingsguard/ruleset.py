"""The rules of King's Guard as one object. Each of them is in `rules/`."""

from collections.abc import Iterable, Mapping, Sequence
from random import Random

from rulebook_engine.authoring import Components, Message, Move, Refusal, Rules, Table
from rulebook_engine.kingsguard.files import components, expectations, positions
from rulebook_engine.kingsguard.grid import close_up
from rulebook_engine.kingsguard.pack import Pack
from rulebook_engine.kingsguard.phrasebook import say
from rulebook_engine.kingsguard.position import Position
from rulebook_engine.kingsguard.rules import ending, hidden
from rulebook_engine.kingsguard.rules.advance import Advance
from rulebook_engine.kingsguard.rules.army import Attack, Done
from rulebook_engine.kingsguard.rules.corrections import CorrectCard, CorrectDeck, CorrectForm
from rulebook_engine.kingsguard.rules.deploy import Ready, Swap
from rulebook_engine.kingsguard.rules.ending import Resign
from rulebook_engine.kingsguard.rules.enemy import Enemy
from rulebook_engine.kingsguard.rules.forms import formations
from rulebook_engine.kingsguard.rules.setup import set_up
from rulebook_engine.kingsguard.rules.slide import Slide
from rulebook_engine.kingsguard.rules.spawn import Spawn
from rulebook_engine.kingsguard.rules.state import State
from rulebook_engine.kingsguard.rules.turn import End
from rulebook_engine.kingsguard.rules.wheel import Wheel

# The moves of each step of a turn.
TURN: Mapping[str, Sequence[type[Move]]] = {
    "deploy": [Swap, Ready, Resign],
    "spawn": [Spawn, Resign],
    "wheel": [Wheel, Resign],
    "army": [Attack, Done, Resign],
    "monsters": [Enemy, Resign],
    "advance": [Advance, Resign],
    "slide": [Slide, End, Resign],
}
# With real cards, these are open at every step.
CORRECTIONS = (CorrectCard, CorrectDeck, CorrectForm)
# The move that closes each step.
ONWARD: Mapping[str, Move] = {
    "deploy": Ready(),
    "spawn": Spawn(),
    "wheel": Wheel(),
    "army": Done(),
    "monsters": Enemy(),
    "advance": Advance(),
    "slide": End(),
}


class KingsGuardRules(Rules[Position]):
    pack: Pack
    position_type = Position
    state_type = State
    moves = tuple(kind for kinds in (*TURN.values(), CORRECTIONS) for kind in kinds)

    def set_up(self, state: State, setup: Table, seed: int) -> None:
        set_up(state, setup, seed)

    def ending(self, position: Position) -> str | None:
        return ending.ending(State(self, position))

    def moves_in_turn(self, position: Position) -> Sequence[type[Move]]:
        kinds = TURN.get(position.phase, ())
        if not (position.real_cards and kinds):
            return kinds
        # A real deck may have cards left when our count has none.
        late = [Spawn] if position.phase == "wheel" and not position.deck else []
        return [*late, *kinds, *CORRECTIONS]

    def out_of_turn(self, position: Position, move: Move) -> Iterable[Refusal]:
        if move.is_correction:
            yield Refusal("turn.order", say("refusal-not-real-cards"))
            return
        yield Refusal("turn.order", say(f"refusal-phase-{position.phase}"))
        if position.phase == "advance" and isinstance(move, Slide):
            yield Refusal("advance.gap", say("refusal-monsters-move-first"))

    def too_late(self, position: Position) -> Message:
        return say(f"refusal-{self.ending(position)}")

    def redeal(self, position: Position, random: Random) -> Position:
        return hidden.redeal(position, random)

    @classmethod
    def read_components(cls, given: Components, standard: Components) -> Pack:
        return components.read_components(given, standard)

    @classmethod
    def clean_component(cls, section: str, name: str, table: Table, standard: Components) -> Table:
        return components.clean_component(section, name, table, standard)

    def components_in_play(self, position: Position) -> Iterable[tuple[str, str]]:
        yield from (("units", unit.kind) for unit in position.units.values())
        yield from (("monsters", kind) for kind in position.monsters.values())
        yield from (("forms", made.form) for made in formations(State(self, position)))
        yield "board", self.pack.board_id

    def read_position(self, table: Table, seed: int) -> Position:
        return positions.read_position(self, table, seed)

    def write_position(self, position: Position) -> Table:
        return positions.write_position(position)

    def read_expectation(self, table: Table) -> Table:
        return expectations.read_expectation(self.pack, table)

    def mismatches(self, position: Position, expectation: Table) -> list[Message]:
        return expectations.mismatches(position, expectation)

    def read_move(self, text: str) -> Move:
        return super().read_move(close_up(text))
