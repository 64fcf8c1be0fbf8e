"""What people assume in place of a stated rule. Where the manual is silent, no reading is a mistake."""

from collections.abc import Collection, Iterable, Sequence

from rulebook_engine.kingsguard.course.drills import army, monsters, turns
from rulebook_engine.kingsguard.grid import Cell, shifted
from rulebook_engine.kingsguard.pack import MOST_LINES, Battlefield, Pack
from rulebook_engine.kingsguard.position import Log, Position
from rulebook_engine.kingsguard.rules import enemy, march, turn
from rulebook_engine.kingsguard.rules.army import Strike, strongest_form
from rulebook_engine.kingsguard.rules.forms import Formation
from rulebook_engine.kingsguard.rules.reach import ARCHER_RANGE, along_line_or_rank, neighbours
from rulebook_engine.kingsguard.ruleset import KingsGuardRules
from rulebook_engine.teaching.course import Misconception


def _around(cell: Cell, distance: int) -> Collection[Cell]:
    steps = range(-distance, distance + 1)
    return shifted(cell, ((lines, ranks) for lines in steps for ranks in steps if lines or ranks))


def _any_straight_distance(position: Position, cell: Cell) -> Collection[Cell]:
    return neighbours(cell, MOST_LINES)


def _along_line(position: Position, cell: Cell) -> Collection[Cell]:
    return [at for at in along_line_or_rank(position, cell) if at[0] == cell[0]]


def _of_any_kinds(rules: KingsGuardRules, position: Position) -> Sequence[Formation]:
    units = position.units
    filled = (made for made in rules.placements.formations if all(map(units.__contains__, made.members)))
    return [made for made in filled if any(units[cell].kind == made.unit for cell in made.members)]


def _members_added_up(rules: KingsGuardRules, position: Position, covering: Sequence[Formation]) -> int:
    return sum(rules.pack.units[position.units[cell].kind].attack for cell in covering[0].members)


def _once_per_member(rules: KingsGuardRules, position: Position, covering: Sequence[Formation]) -> int:
    return strongest_form(rules, position, covering) * len(covering[0].members)


def _only_a_lone_attacker(strike: Strike) -> Iterable[Cell]:
    return () if strike.formations else strike.members


def _any_member_fresh(position: Position, members: Sequence[Cell]) -> bool:
    return not position.spent.issuperset(members)


def _life_on_top(printed: int, of_forms: Sequence[int]) -> int:
    return printed + max(of_forms, default=0)


def _as_the_attack_began(rules: KingsGuardRules, opening: Position, _: Position) -> Sequence[Formation]:
    return rules.formations(opening)


def _up_to_three_on_board(board: Battlefield, position: Position) -> int:
    return max(0, min(board.spawn - len(position.monsters), len(position.deck)))


def _nearest_the_king_first(position: Position) -> Sequence[Cell]:
    return sorted(position.monsters, key=lambda cell: (-cell[1], cell[0]))


def _straight_ahead(pack: Pack, position: Position, cell: Cell) -> Sequence[Cell]:
    return shifted(cell, [(0, 1)])


def _one_cell(board: Battlefield, position: Position, cell: Cell) -> Cell:
    return min(march.until_blocked(board, position, cell), (cell[0], cell[1] + 1))


def _turn_is_over(rules: KingsGuardRules, position: Position, log: Log) -> Position:
    return turn.begin(position, position.turn + 1, log)


def _box_and_rank_ahead(board: Battlefield) -> Sequence[Cell]:
    return (*board.box, *((line, 0) for line in range(1, board.lines + 1)))


MISCONCEPTIONS = (
    Misconception(
        "melee-diagonal", "reach.melee", {"melee_reach": lambda _, cell: _around(cell, 1)}, army.surrounded
    ),
    Misconception(
        "melee-ahead-only",
        "reach.melee",
        {"melee_reach": lambda _, cell: shifted(cell, [(0, -1)])},
        army.surrounded,
    ),
    Misconception(
        "archer-any-distance", "reach.archer", {"archer_reach": _any_straight_distance}, army.surrounded
    ),
    Misconception("archer-line-only", "reach.archer", {"archer_reach": _along_line}, army.surrounded),
    Misconception(
        "archer-any-direction",
        "reach.archer",
        {"archer_reach": lambda _, cell: _around(cell, ARCHER_RANGE)},
        army.surrounded,
    ),
    Misconception(
        "wizard-in-line", "reach.wizard", {"wizard_reach": _any_straight_distance}, army.surrounded
    ),
    Misconception("mixed-forms", "form.shape", {"find_formations": _of_any_kinds}, army.member_first),
    Misconception("form-adds-up", "form.attack", {"form_strength": _members_added_up}, army.formation_first),
    Misconception(
        "form-per-member", "form.attack", {"form_strength": _once_per_member}, army.formation_first
    ),
    Misconception("form-and-members", "form.attack", {"spends": _only_a_lone_attacker}, army.formation_first),
    Misconception("form-after-member", "form.separate", {"may_attack": _any_member_fresh}, army.member_first),
    Misconception("life-adds-up", "form.life", {"combine_life": _life_on_top}, monsters.broken_file),
    Misconception(
        "life-outlasts-shape", "form.life", {"life_givers": _as_the_attack_began}, monsters.broken_file
    ),
    Misconception(
        "one-monster-a-turn",
        "spawn.draw",
        {"spawn_count": lambda _, position: min(1, len(position.deck))},
        turns.next_wave,
    ),
    Misconception("tops-up-to-three", "spawn.draw", {"spawn_count": _up_to_three_on_board}, turns.next_wave),
    Misconception("one-side-attacks", "wheel.first", {"after_attack": lambda _: "advance"}, turns.half_time),
    Misconception("one-blow", "attack.damage", {"add_damage": max}, army.ganging_up),
    Misconception("zero-survives", "attack.damage", {"is_defeated": lambda left: left < 0}, army.ganging_up),
    Misconception(
        "damage-carries-over",
        "attack.recover",
        {"lasting_damage": lambda position: position.damage},
        turns.two_turns,
    ),
    Misconception("nearest-first", "enemy.order", {"attack_order": _nearest_the_king_first}, monsters.ragged),
    Misconception("straight-ahead", "enemy.arrows", {"arrows": _straight_ahead}, monsters.lone_monster),
    Misconception(
        "hits-every-arrow", "enemy.arrows", {"victims": lambda aim, _: aim.pointed}, monsters.lone_monster
    ),
    Misconception(
        "kill-before-crowd",
        "enemy.crowd",
        {"priorities": (enemy.sure_kills, enemy.most_pointed_at)},
        monsters.first_blow,
    ),
    Misconception("leftmost-target", "enemy.sure", {"priorities": ()}, monsters.lone_monster),
    Misconception("advance-one-cell", "advance.gap", {"advance_to": _one_cell}, turns.after_the_battle),
    Misconception("one-slide", "slide.step", {"after_slide": _turn_is_over}, turns.corridor),
    Misconception("slide-out", "slide.box", {"slide_area": _box_and_rank_ahead}, turns.corridor),
    Misconception(
        "clear-board-wins", "end.win", {"is_won": lambda position: not position.monsters}, turns.next_wave
    ),
    Misconception(
        "box-entry-loses", "end.king", {"is_breach": lambda _, cell: cell[1] >= 1}, turns.next_wave
    ),
)
