"""A quick guess at the chance of winning."""

from math import exp, sqrt

from rulebook_engine.sinister.position import ACTIONS_A_TURN, FULL_HEALTH, Position
from rulebook_engine.sinister.rules.rituals import missing_items
from rulebook_engine.sinister.rules.state import State
from rulebook_engine.sinister.ruleset import SinisterRules

# In points of damage: what an action still to come brings, and what exploring has already prepared.
_AN_ACTION = 0.33
_A_FACE_UP_TILE = 0.15
_A_HEALTH = 0.12
_A_READY_RITUAL = 0.4
# By the number of minions on the map, the share of games that they don't end.
_SURVIVAL = (1.0, 1.0, 1.0, 0.99, 0.97, 0.93, 0.83, 0.6)


def outlook(rules: SinisterRules, position: Position) -> float:
    """The chance of winning, from the sorcerer's health and the damage that the turns left should bring."""
    if rules.ending(position):
        return float(position.phase == "won")
    actions = ACTIONS_A_TURN * len(position.story) + (position.actions if position.phase != "story" else 0)
    prepared = _A_FACE_UP_TILE * sum(tile.face_up for tile in position.tiles)
    for who, player in enumerate(position.players):
        prepared -= _A_HEALTH * (FULL_HEALTH - player.health)
        card = rules.pack.rituals.get(player.ritual)
        if card and not missing_items(State(rules, position._replace(active=who)), card):
            prepared += _A_READY_RITUAL * card.damage
    # What has been prepared is worth nothing without the time to use it.
    margin = _AN_ACTION * actions + prepared * min(1.0, actions / 16) - position.sorcerer_health
    odds = max(-30.0, min(30.0, margin / (0.3 + 0.3 * sqrt(actions))))
    survival = _SURVIVAL[min(len(position.minions), 7)] if position.story else 1.0
    return survival / (1 + exp(-odds))
