"""The rules of Sinister Institute as one object. Each of them is in `rules/`."""

from collections.abc import Iterable, Mapping, Sequence
from random import Random

from rulebook_engine.authoring import Components, Message, Move, Refusal, Rules, Table
from rulebook_engine.sinister.files import components, expectations, positions
from rulebook_engine.sinister.files.changes import Change
from rulebook_engine.sinister.pack import Pack
from rulebook_engine.sinister.pack.effects import BY_HAND
from rulebook_engine.sinister.phrasebook import say
from rulebook_engine.sinister.position import Position
from rulebook_engine.sinister.rules import ending, hidden
from rulebook_engine.sinister.rules.carrying import Drop, PickUp
from rulebook_engine.sinister.rules.channelling import Channel
from rulebook_engine.sinister.rules.choices import Choose, PlayOn, Take
from rulebook_engine.sinister.rules.classes import Ability
from rulebook_engine.sinister.rules.emergency import Emergency
from rulebook_engine.sinister.rules.exploring import Explore
from rulebook_engine.sinister.rules.moving import MoveTo
from rulebook_engine.sinister.rules.rituals import Keep, Ritual
from rulebook_engine.sinister.rules.setup import set_up
from rulebook_engine.sinister.rules.state import State
from rulebook_engine.sinister.rules.story import Story
from rulebook_engine.sinister.rules.turn import End
from rulebook_engine.sinister.rules.using import Use

# The moves of each step of a turn.
TURN: Mapping[str, Sequence[type[Move]]] = {
    "story": [Story],
    "actions": [MoveTo, Explore, PickUp, Drop, Use, Channel, Ritual, Emergency, Ability, End],
    "take": [Take],
    "keep": [Keep],
    "or": [Choose],
    BY_HAND: [PlayOn, Change],
}


def _awaited(position: Position) -> str:
    """The step of the turn: the phase, or in the `choice` phase the effect that asks."""
    return "keep" if position.drawn else position.pending[0].verb if position.pending else position.phase


class SinisterRules(Rules[Position]):
    pack: Pack
    position_type = Position
    state_type = State
    moves = tuple(kind for kinds in TURN.values() for kind in kinds)

    def set_up(self, state: State, setup: Table, seed: int) -> None:
        set_up(state, setup, seed)

    def ending(self, position: Position) -> str | None:
        return ending.ending(position)

    def moves_in_turn(self, position: Position) -> Sequence[type[Move]]:
        return TURN.get(_awaited(position), ())

    def legal(self, position: Position) -> list[Move]:
        # Half of all positions have only one move, so a search is spared the asking: the story card, or the
        # end of a turn with no action left. Only a variant could have a free action to offer there.
        if position.phase == "story":
            return [Story.shared()]
        if position.phase == "actions" and not (position.actions or position.boots or self.replacements):
            return [End.shared()]
        return super().legal(position)

    def out_of_turn(self, position: Position, move: Move) -> Iterable[Refusal]:
        yield Refusal("turn.order", say("refuse-order", awaited=_awaited(position)))

    def too_late(self, position: Position) -> Message:
        return say("refuse-over", phase=position.phase)

    def redeal(self, position: Position, random: Random) -> Position:
        return hidden.redeal(self.pack, position, random)

    @classmethod
    def read_components(cls, given: Components, standard: Components) -> Pack:
        return components.read_components(given)

    @classmethod
    def clean_component(cls, section: str, name: str, table: Table, standard: Components) -> Table:
        return components.clean_component(section, name, table)

    def components_in_play(self, position: Position) -> Iterable[tuple[str, str]]:
        held = [
            ("story", position.story_card),
            *(("classes", player.class_) for player in position.players),
            *(("rituals", player.ritual) for player in position.players),
            *(("rituals", card) for card in position.drawn),
            *(("tiles", tile.id) for tile in position.tiles if tile.face_up),
        ]
        return [(section, name) for section, name in held if name]

    def read_position(self, table: Table, seed: int) -> Position:
        return positions.read_position(self, table, seed)

    def write_position(self, position: Position) -> Table:
        return positions.write_position(position)

    def read_expectation(self, table: Table) -> Table:
        return expectations.read_expectation(self.pack, table)

    def mismatches(self, position: Position, expectation: Table) -> list[Message]:
        return expectations.mismatches(State(self, position), expectation)
