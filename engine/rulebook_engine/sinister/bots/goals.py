"""The goals that a bot may pursue, judged from what lies face up. Worth is in points of damage."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Literal, NamedTuple

from rulebook_engine.authoring import Move
from rulebook_engine.sinister.bots.routes import Route, Router, ability_level, tools
from rulebook_engine.sinister.grid import Spot
from rulebook_engine.sinister.pack import RitualCard
from rulebook_engine.sinister.pack.effects import ANY_ITEM, Effect, possibilities
from rulebook_engine.sinister.pack.items import is_shard
from rulebook_engine.sinister.position import ACTIONS_A_TURN, FULL_HEALTH, Position
from rulebook_engine.sinister.rules.carrying import Drop, PickUp
from rulebook_engine.sinister.rules.channelling import Channel, channel_places
from rulebook_engine.sinister.rules.classes import Ability, abilities
from rulebook_engine.sinister.rules.exploring import Explore, explorable
from rulebook_engine.sinister.rules.moving import MoveTo
from rulebook_engine.sinister.rules.rituals import Ritual, missing_items
from rulebook_engine.sinister.rules.spaces import find_place, lowest
from rulebook_engine.sinister.rules.state import State
from rulebook_engine.sinister.rules.using import Use
from rulebook_engine.sinister.ruleset import SinisterRules

Purpose = Literal[
    "win", "shard", "ritual", "gather", "channel", "explore", "minion", "heal", "stock", "hand-over",
    "take", "keep", "choose", "by-hand", "story", "dodge", "wait", "rest",
]  # fmt: skip

# What an action deals on average, over a game that is won.
DAMAGE_AN_ACTION = 0.36
# By the number of minions on the map, what removing one is worth.
MINION_WORTH = (0.0, 0.05, 0.1, 0.15, 0.3, 0.7, 2.0, 6.0)
# By a player's health, what one more is worth.
HEALTH_WORTH = (0.0, 0.9, 0.45, 0.2, 0.1, 0.0)
_ITEM_WORTH = {"boots": 0.5, "herb": 0.45, "talisman": 0.35, "pendant": 0.4}
_EXPLORING_WORTH = 0.75
_LEVEL_WORTH = 0.7
# What a ritual is reckoned to cost for each thing that has not been found yet.
_SEARCH_COST = 8.0


class Objective(NamedTuple):
    """Something to achieve at `spot`, with the moves that start towards it. `subject` is an item or card."""

    purpose: Purpose
    moves: tuple[Move, ...]
    spot: Spot
    subject: str = ""
    worth: float = 0.0
    cost: float = 1.0
    actions: int = 1


def _goal(purpose: Purpose, route: Route, last: Move, spot: Spot, subject: str, worth: float) -> Objective:
    return Objective(purpose, (*route.moves, last), spot, subject, worth, route.cost + 1, route.actions + 1)


class Survey:
    """What the active player can reach and achieve. Without tools, routes use no portal and turn no tile."""

    def __init__(self, rules: SinisterRules, position: Position, *, with_tools: bool = True) -> None:
        self.rules, self.position, self.player = rules, position, position.player
        self.state = State(rules, position)
        self.later_turns = len(position.story) // len(position.players)
        self.actions_left = position.actions + position.boots + ACTIONS_A_TURN * self.later_turns
        # In the last turn no more minions can come.
        self.minion_worth = MINION_WORTH[min(len(position.minions), 7)] if position.story else 0.0
        bonus = min(self.minion_worth / DAMAGE_AN_ACTION, 1.5)
        self.router = Router(self.state, bonus, with_tools=with_tools)
        self.here = lowest(self.state, self.player.at)
        self.routes = self.router.routes(self.here)
        self.lying = [(lowest(self.state, spot), item) for spot, item in position.items]
        self.ritual = rules.pack.rituals.get(self.player.ritual)
        self.missing = missing_items(self.state, self.ritual) if self.ritual else []
        # The shards that team-mates need for their rituals, with the damage at stake.
        self.reserved = {
            item: card.damage
            for player in position.players
            if player is not self.player and (card := rules.pack.rituals.get(player.ritual))
            for item in card.needs
            if is_shard(item) and len(position.story) >= 2 * len(position.players)
        }

    def goals(self) -> list[Objective]:
        """The goals that the player has time to reach."""
        kinds = (
            self._rituals,
            self._pickups,
            self._channelling,
            self._exploring,
            self._fighting,
            self._upkeep,
        )
        return [goal for kind in kinds for goal in kind() if goal.actions <= self.actions_left]

    def item_worth(self, item: str) -> float:
        if self.ritual and item in self.missing:
            return (is_shard(item) or 0.4) + 0.25 * self.ritual.damage / len(self.missing)
        if is_shard(item):
            return 0.1 if item in self.reserved else 1.0
        hurt = HEALTH_WORTH[min(self.player.health, FULL_HEALTH)] if item == "herb" else 0.0
        time_to_use = min(1.0, self.later_turns / 2)
        return (_ITEM_WORTH[item] + hurt) * time_to_use / (1 + self.player.backpack.count(item))

    def ritual_promise(self, card: RitualCard) -> float:
        """Damage per action, if this card were the player's."""
        if goal := min(self._ritual_goals(card), key=lambda goal: goal.cost, default=None):
            return goal.worth / goal.cost * (1.0 if goal.actions <= self.actions_left else 0.1)
        missing = missing_items(self.state, card)
        lost = [item for item in missing if all(item != other for _, other in self.lying)]
        unknown = sum(1 + is_shard(item) for item in lost) + (not self._places(card.place))
        return card.damage / (_SEARCH_COST * (1 + unknown))

    def _places(self, place: str) -> list[Spot]:
        spots = (lowest(self.state, spot) for spot in find_place(self.state, place))
        return [spot for spot in spots if spot in self.routes]

    def _rituals(self) -> Iterator[Objective]:
        return self._ritual_goals(self.ritual) if self.ritual else iter(())

    def _ritual_goals(self, card: RitualCard) -> Iterator[Objective]:
        missing = missing_items(self.state, card)
        for place in self._places(card.place):
            if route := self._errand(missing, place):
                worth = card.damage + 0.5 + sum(map(is_shard, missing))
                yield _goal("ritual", route, Ritual(), place, card.id, worth)

    def _errand(self, missing: list[str], place: Spot) -> Route | None:
        """A route that fetches the missing items and then goes to the place.

        Each item comes by class action, or from where it least lengthens the way.
        """
        at, legs, lying, onward = self.here, [], list(self.lying), self.router.routes(place)
        for item in missing:
            if (taking := self._taking(item)) and Route(1.0, 1, 0, (taking,)) not in legs:
                legs.append(Route(1.0, 1, 0, (taking,)))
                continue
            routes = self.router.routes(at)
            spots = [spot for spot, other in lying if other == item and spot in routes and spot in onward]
            if not spots:
                return None
            _, at = min((routes[spot].cost + onward[spot].cost, spot) for spot in spots)
            lying.remove((at, item))
            legs += [routes[at], Route(1.0, 1, 0, (PickUp(item),))]
        if (last := self.router.routes(at).get(place)) is None:
            return None
        legs.append(last)
        cost, actions = sum(leg.cost for leg in legs), sum(leg.actions for leg in legs)
        return Route(cost, actions, 0, tuple(move for leg in legs for move in leg.moves))

    def _taking(self, item: str) -> Move | None:
        if not is_shard(item) and any(item == other for _, other in self.lying):
            for subject in (item, ANY_ITEM):
                if level := ability_level(self.state, Effect("take", 0, subject)):
                    return Ability(level)
        return None

    def _pickups(self) -> Iterator[Objective]:
        for spot, item in self.lying:
            purpose: Purpose = "gather" if item in self.missing else "shard" if is_shard(item) else "stock"
            worth = self.item_worth(item)
            if taking := self._taking(item):
                yield _goal(purpose, Route(), taking, spot, item, worth)
            if spot in self.routes:
                yield _goal(purpose, self.routes[spot], PickUp(item), spot, item, worth)

    def _channelling(self) -> Iterator[Objective]:
        worth = 1 + _LEVEL_WORTH * min(1.0, self.later_turns / 3)
        for place in channel_places(self.state):
            for spot in self._places(place):
                yield _goal("channel", self.routes[spot], Channel(), spot, place, worth)

    def _exploring(self) -> Iterator[Objective]:
        for spot, route in self.routes.items():
            if cells := explorable(self.state, spot):
                worth = _EXPLORING_WORTH * (1 + 0.15 * (len(cells) - 1))
                if len(self.position.story) < len(self.position.players):
                    worth /= 3
                yield _goal("explore", route, Explore(cells[0]), spot, "", worth)

    def _fighting(self) -> Iterator[Objective]:
        for spot, route in self.routes.items():
            if spot.cell in self.position.minions and route.moves[-1:] == (MoveTo(spot),):
                # The way was made cheaper by this very minion, which must not count twice.
                cost = max(route.cost, route.actions + 0.6 * route.damage)
                in_time = route.actions <= self.position.actions + self.position.boots
                worth = self.minion_worth * (1.0 if in_time else 0.5)
                yield Objective("minion", route.moves, spot, "", worth, cost, route.actions)

    def _upkeep(self) -> Iterator[Objective]:
        remedies: list[tuple[Move, int, float]] = [
            (tool.move, 3, tool.cost) for tool in tools(self.state, "herb")
        ]
        if "herb" in self.player.backpack:
            remedies.append((Use("herb"), 3, 2.5))
        for ability in possibilities(abilities(self.state)):
            if ability.verb == "heal" and (level := ability_level(self.state, ability)):
                remedies.append((Ability(level), ability.amount, 1.0))
        for move, amount, cost in remedies if self.position.story else ():
            worth = sum(HEALTH_WORTH[self.player.health : self.player.health + amount])
            yield Objective("heal", (move,), self.here, "", worth, cost)
        for item in self.player.backpack:
            if item in self.reserved and not (self.ritual and item in self.ritual.needs):
                yield Objective("hand-over", (Drop(item),), self.here, item, 0.15 * self.reserved[item])
