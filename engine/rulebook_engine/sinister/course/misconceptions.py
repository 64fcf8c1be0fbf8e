"""What people assume in place of a stated rule. Where the manual is silent, no reading is a mistake."""

from collections.abc import Sequence

from rulebook_engine.authoring import Misconception
from rulebook_engine.sinister.course.drills import actions, cards, story, ways
from rulebook_engine.sinister.grid import SIDE, SPOTS, Cell, Edge, Spot, across_the_map, opposite
from rulebook_engine.sinister.pack import RitualCard, StoryCard
from rulebook_engine.sinister.pack.items import is_shard
from rulebook_engine.sinister.rules.aiming import turnable
from rulebook_engine.sinister.rules.carrying import drop_cost, shard_dropped, shard_picked_up, within_reach
from rulebook_engine.sinister.rules.channelling import channel_places
from rulebook_engine.sinister.rules.classes import ability_cost, is_spent, is_unlocked
from rulebook_engine.sinister.rules.ending import finish
from rulebook_engine.sinister.rules.exploring import explorable, reveal, uncover_sorcerer
from rulebook_engine.sinister.rules.fainting import drop_everything, faint_if_spent, lose_story_card
from rulebook_engine.sinister.rules.health import healed, lose_health
from rulebook_engine.sinister.rules.moving import destinations, meet_minion, meet_sorcerer
from rulebook_engine.sinister.rules.rituals import missing_items, spent_items
from rulebook_engine.sinister.rules.sorcerer import ambush, next_tile, strikes_here, takes_minion
from rulebook_engine.sinister.rules.spaces import area, joined, layout, lowest, neighbour, neighbours
from rulebook_engine.sinister.rules.state import State, minus, plus
from rulebook_engine.sinister.rules.story import draw_story
from rulebook_engine.sinister.rules.using import use_cost


def _forgotten(*_: object) -> None:
    """Do nothing, in place of a rule that the learner leaves out."""


def _round_his_row(state: State) -> Cell:
    row, column = divmod(state.sorcerer, SIDE)
    return row * SIDE + (column + 1) % SIDE


def _minion_leaves(state: State, cell: Cell, *_: object) -> None:
    state.minions = minus(state.minions, cell)


def _minion_stands(state: State, cell: Cell, met: list[int] | None = None) -> None:
    victims = met or [state.active]
    lose_health(state, victims)
    faint_if_spent(state, victims)


def _neighbour_without_wrapping(state: State, cell: Cell, edge: Edge) -> Cell | None:
    beyond = neighbour.ours(state, cell, edge)
    return None if beyond is None or across_the_map(cell, beyond) else beyond


def _over_dotted_lines(state: State, origin: Spot) -> list[Spot]:
    here = area(state, origin)
    ends = {end for line in here.open_lines for end in line}.difference(here.spaces)
    beyond = {lowest(state, Spot(origin.cell, end)) for end in ends}
    return destinations.ours(state, origin) + sorted(beyond)


def _tile_to_tile(state: State, origin: Spot) -> list[Spot]:
    return [
        SPOTS[cell][space]
        for cell in neighbours(state, origin.cell)
        if cell is not None and state.tiles[cell].face_up
        for space, there in layout(state, state.tiles[cell]).areas.items()
        if space == there.spaces[0] and there.edges
    ]


def _any_neighbour(state: State, origin: Spot) -> list[Cell]:
    beyond = neighbours(state, origin.cell)
    return [cell for cell in beyond if cell is not None and not state.tiles[cell].face_up]


def _reveal_and_enter(state: State, cell: Cell) -> None:
    reveal.ours(state, cell)
    edge = neighbours(state, state.player.at.cell).index(cell)
    door = layout(state, state.tiles[cell]).doors[opposite(edge)]
    state.change(state.active, at=SPOTS[cell][door or 1])


def _minion_appears(state: State) -> None:
    state.minions = plus(state.minions, state.sorcerer)


def _through_portals(state: State, origin: Spot) -> list[Spot]:
    portals = [ends for ends in state.tiles[origin.cell].portals if origin.space in ends]
    beyond = [Spot(origin.cell, end) for ends in portals for end in ends if end != origin.space]
    return destinations.ours(state, origin) + beyond


def _either_place(state: State) -> tuple[str, ...]:
    """Let either place work for channelling, but only at level I: nobody expects one place to work twice."""
    player = state.player
    return state.pack.classes[player.class_].channel[player.level - 1 :] if player.class_ else ()


def _missing_from_the_team(state: State, card: RitualCard) -> list[str]:
    """The ritual's items that are missing if teammates could lend theirs.

    Only shards are lent, since any other item would have to be discarded from a backpack.
    """
    lent = {item for player in state.players for item in player.backpack if is_shard(item)}
    return [item for item in missing_items.ours(state, card) if item not in lent]


def _all_it_needs(state: State, card: RitualCard) -> Sequence[str]:
    return card.needs


def _lose_on_the_last_card(state: State) -> StoryCard:
    card = draw_story.ours(state)
    if not state.story:
        finish(state, "end.story")
    return card


MISCONCEPTIONS = (
    Misconception(
        "he-stays-in-his-row", "sorcerer.walk", next_tile.replaced_by(_round_his_row), story.row_end
    ),
    Misconception(
        "hurts-where-he-stops",
        "sorcerer.damage",
        strikes_here.replaced_by(lambda _, steps_left: not steps_left),
        story.in_his_path,
    ),
    Misconception(
        "minions-on-face-down",
        "minion.place",
        takes_minion.replaced_by(lambda state, cell: cell not in state.minions),
        story.dark_stop,
    ),
    Misconception(
        "ambush-is-harmless", "minion.ambush", ambush.replaced_by(_minion_leaves), story.ambush_health
    ),
    Misconception(
        "ambusher-stays", "minion.ambush", ambush.replaced_by(_minion_stands), story.ambush_minions
    ),
    Misconception(
        "no-wrap", "move.wrap", neighbour.replaced_by(_neighbour_without_wrapping), ways.at_the_edge
    ),
    Misconception(
        "dotted-lines-are-open", "move.adjacent", destinations.replaced_by(_over_dotted_lines), ways.walled_in
    ),
    Misconception("tile-to-tile", "move.adjacent", destinations.replaced_by(_tile_to_tile), ways.walled_in),
    Misconception(
        "safe-to-visit-him", "move.sorcerer", meet_sorcerer.replaced_by(lambda _: False), actions.visit
    ),
    Misconception(
        "minions-fall-for-free", "move.minion", meet_minion.replaced_by(_minion_leaves), actions.fight_health
    ),
    Misconception(
        "minions-stay", "move.minion", meet_minion.replaced_by(_minion_stands), actions.fight_minions
    ),
    Misconception(
        "exploring-through-walls",
        "explore.adjacent",
        explorable.replaced_by(_any_neighbour),
        ways.in_the_dark,
    ),
    Misconception(
        "exploring-moves-you", "explore.reveal", reveal.replaced_by(_reveal_and_enter), ways.look_around
    ),
    Misconception(
        "uncovering-brings-minion",
        "explore.sorcerer",
        uncover_sorcerer.replaced_by(_minion_appears),
        ways.uncover,
    ),
    Misconception(
        "whole-tile-in-reach",
        "pickup.space",
        within_reach.replaced_by(lambda state: SPOTS[state.player.at.cell]),
        actions.gather,
    ),
    Misconception(
        "shards-wait-for-rituals", "pickup.shard", shard_picked_up.replaced_by(_forgotten), actions.trade
    ),
    Misconception(
        "dropped-shards-still-count", "drop.shard", shard_dropped.replaced_by(_forgotten), actions.trade
    ),
    Misconception("dropping-is-free", "drop.space", drop_cost.replaced_by(lambda _: 0), actions.unpack),
    Misconception("items-take-no-action", "use.item", use_cost.replaced_by(lambda _: 0), actions.unpack),
    Misconception(
        "healing-passes-five",
        "use.herb",
        healed.replaced_by(lambda _, health, amount: health + amount),
        actions.herb,
    ),
    Misconception(
        "talisman-turns-own-tile",
        "use.talisman",
        turnable.replaced_by(lambda state: [state.player.at.cell]),
        ways.talisman,
    ),
    Misconception(
        "portal-costs-a-move",
        "use.pendant",
        joined.replaced_by(lambda _, tile, space: (space,)) | destinations.replaced_by(_through_portals),
        ways.portal,
    ),
    Misconception(
        "channel-in-any-order", "channel.place", channel_places.replaced_by(_either_place), cards.second_place
    ),
    Misconception(
        "only-the-current-level",
        "class.level",
        is_unlocked.replaced_by(lambda state, level: level == state.player.level),
        cards.class_actions,
    ),
    Misconception(
        "class-actions-repeat", "class.once", is_spent.replaced_by(lambda *_: False), cards.class_actions
    ),
    Misconception(
        "free-takes-no-action",
        "class.free",
        ability_cost.replaced_by(lambda _, ability: 0 if ability.verb == "free" else 1),
        cards.free_action,
    ),
    Misconception(
        "team-shares-items",
        "ritual.needs",
        missing_items.replaced_by(_missing_from_the_team),
        cards.whose_shard,
    ),
    Misconception(
        "rituals-spend-shards", "ritual.spend", spent_items.replaced_by(_all_it_needs), cards.after_ritual
    ),
    Misconception(
        "fainting-keeps-items", "faint.drop", drop_everything.replaced_by(_forgotten), story.spilled_shards
    ),
    Misconception(
        "fainting-costs-no-card", "faint.story", lose_story_card.replaced_by(_forgotten), story.lost_time
    ),
    Misconception(
        "last-card-loses", "end.story", draw_story.replaced_by(_lose_on_the_last_card), story.countdown
    ),
)
