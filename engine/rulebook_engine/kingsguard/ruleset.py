"""The rules of King's Guard: a module per section of the manual, joined by `KingsGuardRules`."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from random import Random
from typing import NamedTuple

from rulebook_engine.core.events import Refusal
from rulebook_engine.core.expect import differences
from rulebook_engine.core.messages import Message
from rulebook_engine.core.rules import Move, Rules, Table
from rulebook_engine.kingsguard.files import moves, positions
from rulebook_engine.kingsguard.grid import Cell, Grid
from rulebook_engine.kingsguard.pack import Battlefield, Pack
from rulebook_engine.kingsguard.position import Log, Phase, Position, Side
from rulebook_engine.kingsguard.rules import (
    army,
    damage,
    deploy,
    enemy,
    forms,
    march,
    reach,
    slide,
    spawn,
    turn,
)
from rulebook_engine.kingsguard.rules.army import Strike
from rulebook_engine.kingsguard.rules.enemy import Aim, Priority
from rulebook_engine.kingsguard.rules.forms import Formation


class _Verb(NamedTuple):
    phase: Phase | None
    play: Callable[[KingsGuardRules, Position, Move, Log], Position]
    objections: Callable[[KingsGuardRules, Position, Move], Iterable[Refusal]] | None = None


_VERBS = {
    "swap": _Verb("deploy", deploy.swap, deploy.objections),
    "ready": _Verb("deploy", deploy.ready),
    "spawn": _Verb("spawn", spawn.spawn, spawn.objections),
    "wheel": _Verb("wheel", turn.spin),
    "attack": _Verb("army", army.attack, army.objections),
    "done": _Verb("army", army.finish),
    "enemy": _Verb("monsters", enemy.attack),
    "advance": _Verb("advance", march.advance),
    "slide": _Verb("slide", slide.slide, slide.objections),
    "end": _Verb("slide", turn.end),
    "resign": _Verb(None, turn.resign),
}
RESIGN: Move = ("resign",)


@dataclass(frozen=True, eq=False)
class KingsGuardRules(Rules[Position]):
    """Each field after the pack is one small rule. Its default says what it is given and what it decides."""

    pack: Pack

    melee_reach: Callable[[Position, Cell], Collection[Cell]] = reach.beside
    archer_reach: Callable[[Position, Cell], Collection[Cell]] = reach.along_line_or_rank
    wizard_reach: Callable[[Position, Cell], Collection[Cell]] = reach.any_monster

    place_forms: Callable[[Pack], Iterable[Formation]] = forms.unturned_placements
    find_formations: Callable[[KingsGuardRules, Position], Sequence[Formation]] = forms.standing
    life_givers: Callable[[KingsGuardRules, Position, Position], Sequence[Formation]] = forms.still_standing
    combine_life: Callable[[int, Sequence[int]], int] = forms.highest_life
    collapsing: Callable[[KingsGuardRules, Position, Position], Sequence[Cell]] = damage.out_of_life

    spawn_count: Callable[[Battlefield, Position], int] = spawn.full_draw
    lines_allowed: Callable[[Sequence[int]], bool] = spawn.all_different
    spawn_cell: Callable[[Battlefield, Position, int], Cell] = spawn.before_foremost_card

    first_side: Callable[[Position, Side], Side] = turn.as_the_wheel_says
    after_attack: Callable[[Position], Phase] = turn.other_side_then_advance

    may_attack: Callable[[Position, Sequence[Cell]], bool] = army.none_spent
    spends: Callable[[Strike], Iterable[Cell]] = army.every_member
    form_strength: Callable[[KingsGuardRules, Position, Sequence[Formation]], int] = army.strongest_form
    struck: Callable[[Position, Strike], Sequence[Cell]] = army.target_only
    add_damage: Callable[[int, int], int] = damage.adds_up
    is_defeated: Callable[[int], bool] = damage.at_zero_or_less
    lasting_damage: Callable[[Position], Grid[int]] = damage.none_lasts

    attack_order: Callable[[Position], Sequence[Cell]] = enemy.from_the_left
    arrows: Callable[[Pack, Position, Cell], Sequence[Cell]] = enemy.printed_arrows
    crowd: Callable[[Position, Sequence[Cell]], Collection[Cell]] = enemy.yet_to_attack
    is_sure: Callable[[int, int], bool] = enemy.within_attack
    priorities: Sequence[Priority] = (enemy.most_pointed_at, enemy.sure_kills)
    break_tie: Callable[[Sequence[Cell]], Cell] = enemy.leftmost_then_lowest
    victims: Callable[[Aim, Cell], Sequence[Cell]] = enemy.chosen_only

    advance_to: Callable[[Battlefield, Position, Cell], Cell] = march.until_blocked

    slide_steps: Callable[[Cell], Iterable[Cell]] = reach.neighbours
    slide_area: Callable[[Battlefield], Sequence[Cell]] = slide.the_box
    after_slide: Callable[[KingsGuardRules, Position, Log], Position] = slide.go_on_sliding

    is_won: Callable[[Position], bool] = turn.no_monster_anywhere
    is_breach: Callable[[Battlefield, Cell], bool] = march.level_with_king

    # What follows from the fields is cached on the instance, so `replacing` starts afresh.

    @cached_property
    def placements(self) -> forms.Placements:
        return forms.Placements(self.place_forms(self.pack))

    @cached_property
    def reaches(self) -> Mapping[str, Callable[[Position, Cell], Collection[Cell]]]:
        by_range = {1: self.melee_reach, 3: self.archer_reach, "any": self.wizard_reach}
        return {name: by_range[kind.range] for name, kind in self.pack.units.items()}

    @cached_property
    def openings(self) -> army.Openings:
        return army.Openings(self)

    @cached_property
    def ways_in(self) -> slide.WaysIn:
        return slide.ways_in(self)

    @cached_property
    def _fixed_moves(self) -> Mapping[Phase, tuple[Move, ...]]:
        return {
            "deploy": (*deploy.swaps(self.pack.board), ("ready",), RESIGN),
            "spawn": (("spawn",), RESIGN),
            "wheel": (("wheel",), RESIGN),
            "monsters": (("enemy",), RESIGN),
            "advance": (("advance",), RESIGN),
            "won": (),
            "lost": (),
        }

    # What a view or a bot asks about a position.

    def formations(self, position: Position) -> Sequence[Formation]:
        """Every formation that stands, whether or not it can attack now."""
        return self.find_formations(self, position)

    def life(self, position: Position, cell: Cell) -> int:
        """The card's full life, with its forms' effect."""
        return damage.life(self, position, position, cell)

    def life_left(self, position: Position, cell: Cell) -> int:
        return self.life(position, cell) - position.damage.get(cell, 0)

    def reach(self, position: Position, cell: Cell) -> list[Cell]:
        """The cells that the card there can hit by itself: a unit's reach, or a monster's arrows."""
        if cell in position.units:
            cells = self.reaches[position.units[cell].kind](position, cell)
        else:
            cells = self.arrows(self.pack, position, cell)
        board = self.pack.board
        return sorted(at for at in cells if 1 <= at[0] <= board.lines and at[1] <= board.king_rank)

    def slide_path(self, position: Position, source: Cell, target: Cell) -> list[Move] | None:
        """The fewest slides that take a unit to a far cell, if a path is open."""
        return slide.paths(self, position, source).get(target)

    # The interface of every game.

    def start(self, setup: Table, seed: int, log: Log = None) -> Position:
        return deploy.start(self, setup, seed, log)

    def legal(self, position: Position) -> Sequence[Move]:
        if position.phase == "slide":
            return [*slide.moves(self, position), ("end",), RESIGN]
        if position.phase == "army":
            return [*army.moves(self, position), ("done",), RESIGN]
        return self._fixed_moves[position.phase]

    def objections(self, position: Position, move: Move) -> Sequence[Refusal]:
        if ending := self.ending(position):
            return [turn.too_late(ending)]
        verb = _VERBS[move[0]]
        refusals = [] if verb.phase in (None, position.phase) else turn.out_of_order(position, move)
        if verb.objections:
            refusals += verb.objections(self, position, move)
        return refusals

    def advance(self, position: Position, move: Move, log: Log = None) -> Position:
        return _VERBS[move[0]].play(self, position, move, log)

    def ending(self, position: Position) -> str | None:
        if position.phase == "lost":
            return "end.king" if march.breaches(self, position) else "end.resign"
        return "end.win" if position.phase == "won" else None

    def redeal(self, position: Position, random: Random) -> Position:
        deck = sorted(position.deck)
        random.shuffle(deck)
        return position._replace(deck=tuple(deck), chance=random.getrandbits(63))

    def read_move(self, text: str) -> Move:
        return moves.read_move(text, self.pack.board.lines)

    def write_move(self, move: Move) -> str:
        return moves.write_move(move)

    def name_move(self, move: Move) -> Message:
        return moves.name_move(move)

    def read_position(self, table: Table, seed: int) -> Position:
        return positions.read_position(self, table, seed)

    def write_position(self, position: Position) -> Table:
        return positions.write_position(position)

    def read_expectation(self, table: Table) -> Table:
        return positions.read_expectation(self.pack, table)

    def mismatches(self, position: Position, expectation: Table) -> list[Message]:
        written = self.write_position(position)
        return differences(expectation, written, whole=("cards", "damage"), ordered=("deck",))
