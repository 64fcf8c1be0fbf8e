"""The rules of Sinister Academy as one object, whose every named rule can be replaced."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from random import Random

from rulebook_engine.core.chance import seeded
from rulebook_engine.core.events import Event, Refusal
from rulebook_engine.core.messages import Message
from rulebook_engine.core.rules import Move, Rules, Table
from rulebook_engine.core.schema import structure
from rulebook_engine.sinister import legal, names, objections
from rulebook_engine.sinister.files import expectations, moves, positions
from rulebook_engine.sinister.grid import CELLS, EDGES, SPOTS, Cell, Edge, Line, Spot
from rulebook_engine.sinister.pack import ClassFace, Pack, RitualCard, StoryCard
from rulebook_engine.sinister.pack.effects import Effect
from rulebook_engine.sinister.play import GameOver, Play, State
from rulebook_engine.sinister.position import MINION_SUPPLY, Player, Position, Tile
from rulebook_engine.sinister.rules import (
    cards,
    carrying,
    classes,
    ending,
    exploring,
    fainting,
    hidden,
    moving,
    passives,
    rituals,
    sorcerer,
    turn,
    using,
)
from rulebook_engine.sinister.rules.setup import Setup, set_up, story_cards_removed
from rulebook_engine.sinister.rules.spaces import Area, Layouts

Neighbours = tuple[tuple[Cell | None, ...], ...]

# Moves that `advance` pays for by `costs`, and moves that cost nothing or pay for themselves.
_PRICED: Mapping[str, Callable[..., None]] = {
    "pickup": carrying.pick_up,
    "drop": carrying.drop,
    "explore": exploring.explore,
    "use": using.use,
    "channel": classes.channel,
    "ritual": rituals.complete,
    "emergency": using.emergency,
}
_UNPRICED: Mapping[str, Callable[..., None]] = {
    "story": turn.play_story,
    "move": moving.move,
    "ability": classes.use_ability,
    "take": cards.take,
    "keep": rituals.keep,
    "end": turn.end_turn,
}


@dataclass(frozen=True, eq=False, repr=False)
class SinisterRules(Rules[Position]):
    """A rule that is given a `Play` may change it. `legal` and `objections` ask the same rules."""

    pack: Pack

    story_cards_removed: Callable[[int], int] = story_cards_removed

    costs: Mapping[str, int] = field(default_factory=lambda: turn.COSTS)
    draw_story: Callable[[Play], StoryCard] = turn.draw_story
    resolve_story: Callable[[Play, StoryCard], None] = turn.resolve_story
    actions_next_turn: Callable[[Play], int] = turn.actions_next_turn
    takeable: Callable[[State, str], list[tuple[Spot, str]]] = cards.takeable

    walk_length: Callable[[StoryCard, int], int] = sorcerer.walk_length
    walk: Callable[[Play, int], None] = sorcerer.walk
    next_tile: Callable[[Play], Cell] = sorcerer.next_tile
    walk_victims: Callable[[Play, int], list[int]] = sorcerer.walk_victims
    event_walk: Callable[[Play, int], None] = sorcerer.event_walk
    minion_tile: Callable[[Play], Cell | None] = sorcerer.minion_tile
    place_minion: Callable[[Play], None] = sorcerer.place_minion
    ambush: Callable[[Play, Cell, list[int]], None] = sorcerer.ambush

    move_neighbour: Callable[[Cell, Edge], Cell | None] = moving.neighbour
    destinations: Callable[[SinisterRules, State, Spot], list[Spot]] = moving.destinations
    pay_for_move: Callable[[Play], None] = moving.pay_for_move
    arrive: Callable[[Play, Cell], None] = moving.arrive
    meet_sorcerer: Callable[[Play], bool] = moving.meet_sorcerer
    meet_minion: Callable[[Play, Cell], None] = moving.meet_minion

    explore_neighbour: Callable[[Cell, Edge], Cell | None] = moving.neighbour
    explorable: Callable[[SinisterRules, State, Spot], list[Cell]] = exploring.explorable
    reveal: Callable[[Play, Cell], None] = exploring.reveal
    uncover_sorcerer: Callable[[Play], None] = exploring.uncover_sorcerer
    refill_pile: Callable[[Play], None] = exploring.refill_pile

    within_reach: Callable[[SinisterRules, State], Sequence[Spot]] = carrying.within_reach
    shard_picked_up: Callable[[Play], None] = carrying.shard_picked_up
    shard_dropped: Callable[[Play], None] = carrying.shard_dropped

    use_up: Callable[[Play, str], None] = using.use_up
    put_on_boots: Callable[[Play], None] = using.put_on_boots
    interrupt_boots: Callable[[Play], None] = using.interrupt_boots
    eat_herb: Callable[[Play], None] = using.eat_herb
    healed: Callable[[int, int], int] = using.healed
    turnable: Callable[[State], list[Cell]] = using.turnable
    turn_tile: Callable[[Play, Cell, int], None] = using.turn_tile
    portal_lines: Callable[[SinisterRules, State], list[Line]] = using.portal_lines
    place_portal: Callable[[Play, Line], None] = using.place_portal
    joined: Callable[[Tile, int], tuple[int, ...]] = using.joined

    is_in_place: Callable[[SinisterRules, State, str], bool] = classes.is_in_place
    channel_places: Callable[[ClassFace, int], tuple[str, ...]] = classes.channel_places
    channel_damage: Callable[[Play], None] = classes.channel_damage
    is_unlocked: Callable[[int, int], bool] = classes.is_unlocked
    is_spent: Callable[[State, int], bool] = classes.is_spent
    still_used: Callable[[Play], tuple[int, ...]] = classes.still_used
    ability_cost: Callable[[Effect], int] = classes.ability_cost
    has_what_it_takes: Callable[[State, Effect], bool] = classes.has_what_it_takes
    has_passive: Callable[[Pack, Player, str], bool] = passives.has_passive

    missing_items: Callable[[State, RitualCard], list[str]] = rituals.missing_items
    spent_items: Callable[[RitualCard], Sequence[str]] = rituals.spent_items
    conclude_ritual: Callable[[Play], None] = rituals.conclude_ritual
    draw_rituals: Callable[[Play], None] = rituals.draw_rituals
    return_rituals: Callable[[Play, tuple[str, ...]], None] = rituals.return_rituals

    must_faint: Callable[[Play, int], bool] = fainting.must_faint
    faint: Callable[[Play, int], None] = fainting.faint
    faint_drop: Callable[[Play, int], None] = fainting.faint_drop
    shards_lost: Callable[[Play, int], None] = fainting.shards_lost
    faint_return: Callable[[Play, int], None] = fainting.faint_return
    wake_in_hallway: Callable[[Play, int], None] = fainting.wake_in_hallway
    faint_recover: Callable[[Play, int], None] = fainting.faint_recover
    faint_story: Callable[[Play, int], None] = fainting.faint_story
    resume_turn: Callable[[Play], None] = fainting.resume_turn

    is_defeated: Callable[[Play], bool] = ending.is_defeated
    is_overrun: Callable[[Play], bool] = ending.is_overrun
    is_out_of_time: Callable[[Play], bool] = ending.is_out_of_time

    # These caches are not fields, so the copy that `replacing` makes starts without them.

    @cached_property
    def layouts(self) -> Layouts:
        return Layouts(self.pack, self.joined)

    @cached_property
    def move_neighbours(self) -> Neighbours:
        return _tabulate(self.move_neighbour)

    @cached_property
    def explore_neighbours(self) -> Neighbours:
        return _tabulate(self.explore_neighbour)

    def area(self, state: State, spot: Spot) -> Area:
        """The space, with all that portals have joined to it."""
        return self.layouts[state.tiles[spot.cell]].areas[spot.space]

    def spots(self, state: State, spot: Spot) -> list[Spot]:
        """Every name of a space, lowest first."""
        of_tile = SPOTS[spot.cell]
        return [of_tile[space] for space in self.area(state, spot).spaces]

    def lowest(self, state: State, spot: Spot) -> Spot:
        """The name that `legal` uses for a space. One that the tile lacks is left as it is."""
        area = self.layouts[state.tiles[spot.cell]].areas.get(spot.space)
        return SPOTS[spot.cell][area.spaces[0]] if area else spot

    def find_place(self, state: State, place: str) -> list[Spot]:
        """Where a named place is printed on the face-up tiles."""
        return [
            SPOTS[cell][number]
            for cell, tile in enumerate(state.tiles)
            if tile.face_up
            for number, space in enumerate(self.pack.tiles[tile.id].spaces, 1)
            if space.place == place
        ]

    def start(self, setup: Table, seed: int, log: list[Event[Position]] | None = None) -> Position:
        play = Play(self, Position(chance=seeded(seed)), log)
        set_up(play, structure(setup, Setup))
        return play.position()

    def legal(self, position: Position) -> Sequence[Move]:
        return legal.legal_moves(self, position)

    def objections(self, position: Position, move: Move) -> Sequence[Refusal]:
        return objections.objections(self, position, move)

    def advance(self, position: Position, move: Move, log: list[Event[Position]] | None = None) -> Position:
        play, verb = Play(self, position, log), move[0]
        try:
            if verb in _PRICED:
                turn.spend(play, self.costs[verb])
                _PRICED[verb](play, *move[1:])
            else:
                _UNPRICED[verb](play, *move[1:])
        except GameOver:
            pass
        return play.position()

    def ending(self, position: Position) -> str | None:
        if position.phase == "lost":
            return "end.minions" if len(position.minions) >= MINION_SUPPLY else "end.story"
        return "end.win" if position.phase == "won" else None

    def redeal(self, position: Position, random: Random) -> Position:
        return hidden.redeal(self.pack, position, random)

    def read_move(self, text: str) -> Move:
        return moves.read_move(self.pack, text)

    def write_move(self, move: Move) -> str:
        return moves.write_move(move)

    def name_move(self, move: Move) -> Message:
        return names.move(self.pack, move)

    def read_position(self, table: Table, seed: int) -> Position:
        return positions.read_position(self, table, seed)

    def write_position(self, position: Position) -> Table:
        return positions.write_position(position)

    def read_expectation(self, table: Table) -> Table:
        return expectations.read_expectation(self.pack, table)

    def mismatches(self, position: Position, expectation: Table) -> list[Message]:
        return expectations.mismatches(self, position, expectation)


def _tabulate(neighbour: Callable[[Cell, Edge], Cell | None]) -> Neighbours:
    return tuple(tuple(neighbour(cell, edge) for edge in EDGES) for cell in CELLS)
