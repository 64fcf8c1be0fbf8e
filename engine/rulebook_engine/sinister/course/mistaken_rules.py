"""Rules as people wrongly take them to be, each to replace a field of `SinisterRules`."""

from collections.abc import Sequence

from rulebook_engine.sinister.grid import SIDE, SPOTS, Cell, Edge, Spot, across_the_map, opposite
from rulebook_engine.sinister.pack import ClassFace, RitualCard, StoryCard
from rulebook_engine.sinister.pack.effects import Effect
from rulebook_engine.sinister.play import Play, State, minus, plus
from rulebook_engine.sinister.position import TOP_LEVEL, Tile
from rulebook_engine.sinister.rules import classes, exploring, moving, rituals, sorcerer, turn
from rulebook_engine.sinister.rules.ending import finish
from rulebook_engine.sinister.rules.fainting import faint_if_spent, lose_health
from rulebook_engine.sinister.ruleset import SinisterRules


def nothing(*_: object) -> None:
    """For a rule that is simply forgotten."""


def never(*_: object) -> bool:
    return False


def free_of_charge(verb: str) -> dict[str, int]:
    return {**turn.COSTS, verb: 0}


def round_his_row(play: Play) -> Cell:
    row, column = divmod(play.sorcerer, SIDE)
    return row * SIDE + (column + 1) % SIDE


def last_tile_only(play: Play, steps_left: int) -> list[int]:
    return [] if steps_left else sorcerer.walk_victims(play, steps_left)


def face_up_or_down(play: Play) -> Cell | None:
    return None if play.sorcerer in play.minions else play.sorcerer


def minion_leaves(play: Play, cell: Cell, *_: object) -> None:
    play.minions = minus(play.minions, cell)


def minion_stands(play: Play, cell: Cell, victims: list[int] | None = None) -> None:
    victims = victims or [play.active]
    lose_health(play, victims)
    faint_if_spent(play, victims)


def neighbour_on_the_table(cell: Cell, edge: Edge) -> Cell | None:
    beyond = moving.neighbour(cell, edge)
    return None if beyond is None or across_the_map(cell, beyond) else beyond


def over_dotted_lines(rules: SinisterRules, state: State, origin: Spot) -> list[Spot]:
    area = rules.area(state, origin)
    ends = {end for line in area.open_lines for end in line}.difference(area.spaces)
    beyond = {rules.lowest(state, Spot(origin.cell, end)) for end in ends}
    return moving.destinations(rules, state, origin) + sorted(beyond)


def tile_to_tile(rules: SinisterRules, state: State, origin: Spot) -> list[Spot]:
    cells = [cell for cell in rules.move_neighbours[origin.cell] if cell is not None]
    return [
        SPOTS[cell][space]
        for cell in cells
        if state.tiles[cell].face_up
        for space, area in rules.layouts[state.tiles[cell]].areas.items()
        if space == area.spaces[0] and area.edges
    ]


def any_neighbour(rules: SinisterRules, state: State, origin: Spot) -> list[Cell]:
    beyond = rules.explore_neighbours[origin.cell]
    return [cell for cell in beyond if cell is not None and not state.tiles[cell].face_up]


def reveal_and_enter(play: Play, cell: Cell) -> None:
    exploring.reveal(play, cell)
    edge = play.rules.explore_neighbours[play.player.at.cell].index(cell)
    door = play.rules.layouts[play.tiles[cell]].doors[opposite(edge)]
    play.change(play.active, at=SPOTS[cell][door or 1])


def minion_appears(play: Play) -> None:
    play.minions = plus(play.minions, play.sorcerer)


def whole_tile(rules: SinisterRules, state: State) -> Sequence[Spot]:
    return SPOTS[state.player.at.cell]


def without_limit(health: int, amount: int) -> int:
    return health + amount


def kept_apart(tile: Tile, space: int) -> tuple[int, ...]:
    return (space,)


def through_portals(rules: SinisterRules, state: State, origin: Spot) -> list[Spot]:
    portals = [ends for ends in state.tiles[origin.cell].portals if origin.space in ends]
    beyond = [Spot(origin.cell, end) for ends in portals for end in ends if end != origin.space]
    return moving.destinations(rules, state, origin) + beyond


def own_tile(state: State) -> list[Cell]:
    return [state.player.at.cell]


def free_means_free(ability: Effect) -> int:
    return 0 if ability.verb == "free" else classes.ability_cost(ability)


def same_level(ability_level: int, player_level: int) -> bool:
    return ability_level == player_level


def either_place(face: ClassFace, level: int) -> tuple[str, ...]:
    """At level I, that is: nobody expects the same place to work twice."""
    return face.channel[level - 1 :] if level < TOP_LEVEL else ()


def all_it_needs(card: RitualCard) -> Sequence[str]:
    return card.needs


def missing_from_the_team(state: State, card: RitualCard) -> list[str]:
    """Only shards are lent, since any other item would have to be discarded from a backpack."""
    spent = rituals.spent_items(card)
    carried = {item for player in state.players for item in player.backpack}.difference(spent)
    return [item for item in rituals.missing_items(state, card) if item not in carried]


def lose_on_the_last_card(play: Play) -> StoryCard:
    card = turn.draw_story(play)
    if not play.story:
        finish(play, "end.story")
    return card
