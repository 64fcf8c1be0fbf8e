"""What people assume in place of a stated rule. Where the manual is silent, no reading is a mistake."""

from collections.abc import Collection, Sequence

from rulebook_engine.authoring import Misconception, remembered
from rulebook_engine.kingsguard.course.drills import army, monsters, turns
from rulebook_engine.kingsguard.grid import Cell, neighbours, shifted
from rulebook_engine.kingsguard.pack import MOST_LINES
from rulebook_engine.kingsguard.rules.advance import stopping_place
from rulebook_engine.kingsguard.rules.army import form_strength, may_attack, used_up
from rulebook_engine.kingsguard.rules.damage import added_damage, is_defeated, lasting_damage
from rulebook_engine.kingsguard.rules.ending import breaches, is_won
from rulebook_engine.kingsguard.rules.enemy import Priority, Sides, attack_order, priorities, sides, victims
from rulebook_engine.kingsguard.rules.forms import (
    Formation,
    combined_life,
    formations,
    life_givers,
    placements,
)
from rulebook_engine.kingsguard.rules.reach import (
    archer_reach,
    arrows,
    melee_reach,
    shot_length,
    wizard_reach,
)
from rulebook_engine.kingsguard.rules.slide import after_slide, slide_area
from rulebook_engine.kingsguard.rules.spawn import spawn_count
from rulebook_engine.kingsguard.rules.state import State
from rulebook_engine.kingsguard.rules.turn import End, after_attack

_every_placement = remembered(placements.ours)


def _around(cell: Cell, distance: int) -> Collection[Cell]:
    steps = range(-distance, distance + 1)
    return shifted(cell, ((lines, ranks) for lines in steps for ranks in steps if lines or ranks))


def _any_straight_distance(state: State, cell: Cell) -> Collection[Cell]:
    return neighbours(cell, MOST_LINES)


def _along_line(state: State, cell: Cell) -> Collection[Cell]:
    return [at for at in archer_reach.ours(state, cell) if at[0] == cell[0]]


def _of_any_kinds(state: State) -> Sequence[Formation]:
    units = state.units
    filled = (made for made in _every_placement(state) if all(map(units.__contains__, made.members)))
    return [made for made in filled if any(units[cell].kind == made.unit for cell in made.members)]


def _givers_of_any_kinds(state: State, cell: Cell) -> Sequence[Formation]:
    return [made for made in _of_any_kinds(state) if made.life and cell in made.members]


def _members_added_up(state: State, forms: Sequence[Formation]) -> int:
    return sum(state.pack.units[state.units[cell].kind].attack for cell in forms[0].members)


def _once_per_member(state: State, forms: Sequence[Formation]) -> int:
    return form_strength.ours(state, forms) * len(forms[0].members)


def _only_a_lone_attacker(state: State, members: Sequence[Cell]) -> Sequence[Cell]:
    return members if len(members) == 1 else ()


def _any_member_fresh(state: State, members: Sequence[Cell]) -> bool:
    return not state.spent.issuperset(members)


def _life_on_top(state: State, printed: int, of_forms: Sequence[int]) -> int:
    return printed + max(of_forms, default=0)


def _as_the_attack_began(state: State, cell: Cell) -> Sequence[Formation]:
    return life_givers.ours(state.rewound(), cell)


def _up_to_three_on_board(state: State) -> int:
    return max(0, min(state.pack.board.spawn - len(state.monsters), len(state.deck)))


def _nearest_the_king_first(state: State) -> Sequence[Cell]:
    return sorted(state.monsters, key=lambda cell: (-cell[1], cell[0]))


def _sure_kill_first(state: State) -> Sequence[Priority]:
    *crowd, sure = priorities.ours(state)
    return sure, *crowd


def _only_the_nearest(state: State, cell: Cell) -> Sides:
    left, right = sides.ours(state, cell)
    nearest = min((abs(line - cell[0]) for line, _ in (*left, *right)), default=0)
    return Sides(*([at for at in side if abs(at[0] - cell[0]) == nearest] for side in (left, right)))


def _one_cell(state: State, cell: Cell) -> Cell:
    return min(stopping_place.ours(state, cell), (cell[0], cell[1] + 1))


def _box_and_rank_ahead(state: State) -> Sequence[Cell]:
    board = state.pack.board
    return (*board.box, *((line, 0) for line in range(1, board.lines + 1)))


def _inside_the_box(state: State) -> list[Cell]:
    return sorted(cell for cell in state.monsters if cell[1] >= 1)


MISCONCEPTIONS = (
    Misconception(
        "melee-diagonal",
        "reach.melee",
        melee_reach.replaced_by(lambda _, cell: _around(cell, 1)),
        army.surrounded,
    ),
    Misconception(
        "melee-ahead-only",
        "reach.melee",
        melee_reach.replaced_by(lambda _, cell: shifted(cell, [(0, -1)])),
        army.surrounded,
    ),
    Misconception(
        "archer-any-distance",
        "reach.archer",
        archer_reach.replaced_by(_any_straight_distance),
        army.surrounded,
    ),
    Misconception("archer-line-only", "reach.archer", archer_reach.replaced_by(_along_line), army.surrounded),
    Misconception(
        "archer-any-direction",
        "reach.archer",
        archer_reach.replaced_by(lambda state, cell: _around(cell, shot_length(state, cell))),
        army.surrounded,
    ),
    Misconception(
        "wizard-in-line", "reach.wizard", wizard_reach.replaced_by(_any_straight_distance), army.surrounded
    ),
    Misconception(
        "mixed-forms",
        "form.shape",
        formations.replaced_by(_of_any_kinds) | life_givers.replaced_by(_givers_of_any_kinds),
        army.member_first,
    ),
    Misconception(
        "form-adds-up", "form.attack", form_strength.replaced_by(_members_added_up), army.formation_first
    ),
    Misconception(
        "form-per-member", "form.attack", form_strength.replaced_by(_once_per_member), army.formation_first
    ),
    Misconception(
        "form-and-members", "form.attack", used_up.replaced_by(_only_a_lone_attacker), army.formation_first
    ),
    Misconception(
        "form-after-member", "form.separate", may_attack.replaced_by(_any_member_fresh), army.member_first
    ),
    Misconception("life-adds-up", "form.life", combined_life.replaced_by(_life_on_top), monsters.broken_file),
    Misconception(
        "life-outlasts-shape",
        "form.life",
        life_givers.replaced_by(_as_the_attack_began),
        monsters.crushed_file,
    ),
    Misconception(
        "one-monster-a-turn",
        "spawn.draw",
        spawn_count.replaced_by(lambda state: min(1, len(state.deck))),
        turns.next_wave,
    ),
    Misconception(
        "tops-up-to-three", "spawn.draw", spawn_count.replaced_by(_up_to_three_on_board), turns.next_wave
    ),
    Misconception(
        "one-side-attacks", "wheel.first", after_attack.replaced_by(lambda _: "advance"), turns.half_time
    ),
    Misconception(
        "one-blow",
        "attack.damage",
        added_damage.replaced_by(lambda _, taken, strength: max(taken, strength)),
        army.ganging_up,
    ),
    Misconception(
        "zero-survives", "attack.damage", is_defeated.replaced_by(lambda _, left: left < 0), army.ganging_up
    ),
    Misconception(
        "damage-carries-over",
        "attack.recover",
        lasting_damage.replaced_by(lambda state: state.damage),
        turns.two_turns,
    ),
    Misconception(
        "nearest-first", "enemy.order", attack_order.replaced_by(_nearest_the_king_first), monsters.ragged
    ),
    Misconception(
        "straight-ahead",
        "enemy.arrows",
        arrows.replaced_by(lambda _, cell: shifted(cell, [(0, 1)])),
        monsters.lone_monster,
    ),
    Misconception(
        "hits-every-arrow",
        "enemy.arrows",
        victims.replaced_by(lambda _, monster, chosen: monster.pointed),
        monsters.lone_monster,
    ),
    Misconception(
        "kill-before-crowd", "enemy.crowd", priorities.replaced_by(_sure_kill_first), monsters.first_blow
    ),
    Misconception(
        "toward-the-nearest", "enemy.crowd", sides.replaced_by(_only_the_nearest), monsters.distant_crowd
    ),
    Misconception(
        "leftmost-target", "enemy.sure", priorities.replaced_by(lambda _: ()), monsters.lone_monster
    ),
    Misconception(
        "advance-one-cell", "advance.gap", stopping_place.replaced_by(_one_cell), turns.after_the_battle
    ),
    Misconception("one-slide", "slide.step", after_slide.replaced_by(End().play), turns.corridor),
    Misconception("slide-out", "slide.box", slide_area.replaced_by(_box_and_rank_ahead), turns.corridor),
    Misconception(
        "clear-board-wins", "end.win", is_won.replaced_by(lambda state: not state.monsters), turns.next_wave
    ),
    Misconception("box-entry-loses", "end.king", breaches.replaced_by(_inside_the_box), turns.next_wave),
)
