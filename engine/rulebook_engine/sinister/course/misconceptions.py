"""What people assume in place of a stated rule, each with the drill that shows it."""

from typing import Any

from rulebook_engine.sinister.course import mistaken_rules as wrong
from rulebook_engine.sinister.course.drills import actions, cards, story, ways
from rulebook_engine.teaching.course import Generator, Misconception


def _belief(belief_id: str, rule: str, drill: Generator, **changes: Any) -> Misconception:
    return Misconception(belief_id, rule, changes, drill)


MISCONCEPTIONS = (
    _belief("he-stays-in-his-row", "sorcerer.walk", story.row_end, next_tile=wrong.round_his_row),
    _belief("hurts-where-he-stops", "sorcerer.damage", story.in_his_path, walk_victims=wrong.last_tile_only),
    _belief("minions-on-face-down", "minion.place", story.dark_stop, minion_tile=wrong.face_up_or_down),
    _belief("ambush-is-harmless", "minion.ambush", story.ambush_health, ambush=wrong.minion_leaves),
    _belief("ambusher-stays", "minion.ambush", story.ambush_minions, ambush=wrong.minion_stands),
    _belief(
        "no-wrap",
        "move.wrap",
        ways.at_the_edge,
        move_neighbour=wrong.neighbour_on_the_table,
        explore_neighbour=wrong.neighbour_on_the_table,
    ),
    _belief("dotted-lines-are-open", "move.adjacent", ways.walled_in, destinations=wrong.over_dotted_lines),
    _belief("tile-to-tile", "move.adjacent", ways.walled_in, destinations=wrong.tile_to_tile),
    _belief("safe-to-visit-him", "move.sorcerer", actions.visit, meet_sorcerer=wrong.never),
    _belief("minions-fall-for-free", "move.minion", actions.fight_health, meet_minion=wrong.minion_leaves),
    _belief("minions-stay", "move.minion", actions.fight_minions, meet_minion=wrong.minion_stands),
    _belief("exploring-through-walls", "explore.adjacent", ways.in_the_dark, explorable=wrong.any_neighbour),
    _belief("exploring-moves-you", "explore.reveal", ways.look_around, reveal=wrong.reveal_and_enter),
    _belief(
        "uncovering-brings-minion", "explore.sorcerer", ways.uncover, uncover_sorcerer=wrong.minion_appears
    ),
    _belief("whole-tile-in-reach", "pickup.space", actions.gather, within_reach=wrong.whole_tile),
    _belief("shards-wait-for-rituals", "pickup.shard", actions.trade, shard_picked_up=wrong.nothing),
    _belief("dropped-shards-still-count", "drop.shard", actions.trade, shard_dropped=wrong.nothing),
    _belief("dropping-is-free", "drop.space", actions.unpack, costs=wrong.free_of_charge("drop")),
    _belief("items-take-no-action", "use.item", actions.unpack, costs=wrong.free_of_charge("use")),
    _belief("healing-passes-five", "use.herb", actions.herb, healed=wrong.without_limit),
    _belief("talisman-turns-own-tile", "use.talisman", ways.talisman, turnable=wrong.own_tile),
    _belief(
        "portal-costs-a-move",
        "use.pendant",
        ways.portal,
        joined=wrong.kept_apart,
        destinations=wrong.through_portals,
    ),
    _belief("channel-in-any-order", "channel.place", cards.second_place, channel_places=wrong.either_place),
    _belief("only-the-current-level", "class.level", cards.class_actions, is_unlocked=wrong.same_level),
    _belief("class-actions-repeat", "class.once", cards.class_actions, is_spent=wrong.never),
    _belief("free-takes-no-action", "class.free", cards.free_action, ability_cost=wrong.free_means_free),
    _belief(
        "team-shares-items", "ritual.needs", cards.whose_shard, missing_items=wrong.missing_from_the_team
    ),
    _belief("rituals-spend-shards", "ritual.spend", cards.after_ritual, spent_items=wrong.all_it_needs),
    _belief("fainting-keeps-items", "faint.drop", story.spilled_shards, faint_drop=wrong.nothing),
    _belief("fainting-costs-no-card", "faint.story", story.lost_time, faint_story=wrong.nothing),
    _belief("last-card-loses", "end.story", story.countdown, draw_story=wrong.lose_on_the_last_card),
)

MIXED_DRILLS = (
    story.rough_turn,
    story.minion_turn,
    story.scouting_turn,
    story.costly_turn,
    story.lost_time,
    ways.crossroads,
    actions.gauntlet,
    cards.busy_turn,
    cards.rich_ritual,
    cards.hopeful_tries,
    cards.bold_plan,
)
