"""The cheapest way from one space to each other, over the face-up tiles only."""

from __future__ import annotations

from collections.abc import Iterator
from functools import lru_cache
from heapq import heappop, heappush
from itertools import count
from typing import NamedTuple

from rulebook_engine.authoring import Move, RulesInForce
from rulebook_engine.sinister.grid import SPOTS, Line, Spot, opposite
from rulebook_engine.sinister.pack.effects import HIDES_FROM_SORCERER, WARDS_OFF_MINIONS, Effect
from rulebook_engine.sinister.position import ACTIONS_A_TURN, Position, Tile
from rulebook_engine.sinister.rules.aiming import Aim, AimedMove, Rotation
from rulebook_engine.sinister.rules.classes import Ability, abilities, is_spent, is_unlocked
from rulebook_engine.sinister.rules.emergency import PLANS, Emergency
from rulebook_engine.sinister.rules.moving import MoveTo, destinations
from rulebook_engine.sinister.rules.passives import has_passive
from rulebook_engine.sinister.rules.spaces import area, layout, lowest, neighbours
from rulebook_engine.sinister.rules.state import State
from rulebook_engine.sinister.rules.using import Use

# Costs are in actions. By the health that a blow leaves, what it is worth to avoid it.
_BLOW_COSTS = (12.0, 2.0, 1.1, 0.7, 0.5)
_ITEM_COST = 0.6
# The emergency plan also wastes what is left of the turn before it.
_EMERGENCY_COST = ACTIONS_A_TURN + 1.0
_EMERGENCY_PLANS = {item: plan for plan, item in PLANS.items()}


class Route(NamedTuple):
    """A way to a space. `cost` is `actions` plus an allowance for the health and items that it uses up."""

    cost: float = 0.0
    actions: int = 0
    damage: int = 0
    moves: tuple[Move, ...] = ()


class Means(NamedTuple):
    """A move that gives an item's effect, with no target chosen yet, and how often it can be made."""

    move: AimedMove
    cost: float
    actions: int
    times: int


def tools(state: State, item: str) -> list[Means]:
    """The active player's ways to an item's effect, cheapest first. The ritual's items are not spent."""
    player, found = state.player, []
    if level := ability_level(state, Effect("free", 0, item)):
        found.append(Means(Ability(level), 1.0, 1, 1))
    ritual = state.pack.rituals.get(player.ritual)
    if (spare := player.backpack.count(item) - (ritual.needs.count(item) if ritual else 0)) > 0:
        found.append(Means(Use(item), 1 + _ITEM_COST, 1, spare))
    if item in _EMERGENCY_PLANS:
        found.append(Means(Emergency(_EMERGENCY_PLANS[item]), _EMERGENCY_COST, ACTIONS_A_TURN, 1))
    return found


def ability_level(state: State, effect: Effect) -> int:
    """The level at which the active player can have this class action now; 0 if at none.

    A route can't wait for a choice to be aimed, so a free item counts only if it is no option.
    """
    for level, ability in enumerate(abilities(state), 1):
        is_offered = ability == effect or (effect in ability.options and effect.verb != "free")
        if is_offered and is_unlocked(state, level) and not is_spent(state, level):
            return level
    return 0


class Router:
    """Finds routes for the active player. A minion on the way is worth `minion_bonus` actions to remove."""

    def __init__(self, state: State, minion_bonus: float, *, with_tools: bool) -> None:
        self._state, self._minion_bonus = state, minion_bonus
        self._exits = _exits(state.rules, state.tiles)
        self._pendants = tools(state, "pendant") if with_tools else []
        self._talismans = tools(state, "talisman") if with_tools else []
        self._blows = dict.fromkeys(state.minions, self._hurts(WARDS_OFF_MINIONS))
        self._blows[state.sorcerer] = self._blows.get(state.sorcerer, 0) + self._hurts(HIDES_FROM_SORCERER)
        self._found: dict[Spot, dict[Spot, Route]] = {}

    def routes(self, origin: Spot) -> dict[Spot, Route]:
        """The cheapest route to each space that can be reached, keyed by the space's lowest name."""
        if origin not in self._found:
            best = self._found[origin] = self._walk(origin)
            # A turned tile changes the map, so a route goes no further than the step that follows.
            for spot, route in list(best.items()):
                for target, turned in self._turnings(spot, route):
                    if target not in best or turned.cost < best[target].cost:
                        best[target] = turned
        return self._found[origin]

    def _hurts(self, protection: str) -> int:
        return not has_passive(self._state.pack, self._state.player, protection)

    def _walk(self, origin: Spot) -> dict[Spot, Route]:
        best: dict[Spot, Route] = {}
        # Numbering the entries settles ties, so that routes themselves are never compared.
        numbers = count(1)
        frontier = [(0.0, 0, origin, Route())]
        while frontier:
            _, _, spot, route = heappop(frontier)
            if spot in best:
                continue
            best[spot] = route
            for target, line in self._exits[spot]:
                if target in best:
                    continue
                longer = self._paid(route, self._pendants, line) if line else self._stepped(route, target)
                if longer:
                    heappush(frontier, (longer.cost, next(numbers), target, longer))
        return best

    def _stepped(self, route: Route, target: Spot) -> Route:
        cost, damage = 1.0, route.damage
        for _ in range(self._blows.get(target.cell, 0)):
            damage += 1
            cost += _BLOW_COSTS[max(0, min(self._state.player.health - damage, len(_BLOW_COSTS) - 1))]
        if target.cell in self._state.minions:
            cost = max(0.5, cost - self._minion_bonus)
        return Route(route.cost + cost, route.actions + 1, damage, (*route.moves, MoveTo(target)))

    @staticmethod
    def _paid(route: Route, means: list[Means], aim: Aim) -> Route | None:
        for tool in means:
            if sum(map(tool.move.is_same_action, route.moves)) < tool.times:
                moves = (*route.moves, tool.move.aimed_at(aim))
                return Route(route.cost + tool.cost, route.actions + tool.actions, route.damage, moves)
        return None

    def _turnings(self, spot: Spot, route: Route) -> Iterator[tuple[Spot, Route]]:
        """The spaces that a step reaches once a neighbour, or the tile underfoot, has been turned."""
        if not self._talismans:
            return
        for rotation, target in _turned_exits(self._state.rules, self._state.tiles)[spot]:
            if turned := self._paid(route, self._talismans, rotation):
                yield target, self._stepped(turned, target)


@lru_cache(maxsize=16)
def _exits(rules: RulesInForce, tiles: tuple[Tile, ...]) -> dict[Spot, list[tuple[Spot, Line | None]]]:
    """From each space, those one move away, and those across a dotted line that has no portal yet."""
    board = State(rules, Position(tiles=tiles))
    exits: dict[Spot, list[tuple[Spot, Line | None]]] = {}
    for cell, tile in enumerate(tiles):
        for part in dict.fromkeys(layout(board, tile).areas.values()) if tile.face_up else ():
            spot = SPOTS[cell][part.spaces[0]]
            exits[spot] = [(target, None) for target in destinations(board, spot)]
            exits[spot] += [
                (lowest(board, SPOTS[cell][end]), Line(cell, ends))
                for ends in part.open_lines
                for end in ends
            ]
    return exits


@lru_cache(maxsize=16)
def _turned_exits(rules: RulesInForce, tiles: tuple[Tile, ...]) -> dict[Spot, list[tuple[Rotation, Spot]]]:
    """From each space: a tile to turn, and the space that is then one move away."""
    board = State(rules, Position(tiles=tiles))
    exits: dict[Spot, list[tuple[Rotation, Spot]]] = {}
    for spot in _exits(rules, tiles):
        edges, found = area(board, spot).edges, []
        for edge, cell in enumerate(neighbours(board, spot.cell)):
            if cell is None or not tiles[cell].face_up or not edges:
                continue
            beyond, facing = layout(board, tiles[cell]), opposite(edge)
            if edge in edges:
                shut = (part for part in beyond.areas.values() if part.edges and facing not in part.edges)
                found += [
                    (Rotation(cell, (facing - part.edges[0]) % 4), SPOTS[cell][part.spaces[0]])
                    for part in shut
                ]
            elif door := beyond.doors[facing]:
                found.append((Rotation(spot.cell, (edge - edges[0]) % 4), SPOTS[cell][door]))
        exits[spot] = found
    return exits
