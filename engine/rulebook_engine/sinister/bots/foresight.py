"""What can be worked out for certain, or as odds, from what players can see."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from functools import lru_cache

from rulebook_engine.authoring import Move
from rulebook_engine.sinister.bots.options import settled
from rulebook_engine.sinister.pack import Pack
from rulebook_engine.sinister.pack.effects import Effect, possibilities
from rulebook_engine.sinister.pack.items import is_shard
from rulebook_engine.sinister.position import FULL_HEALTH, Deck, Position
from rulebook_engine.sinister.rules.aiming import AimedMove, Rotation
from rulebook_engine.sinister.rules.carrying import Drop, PickUp
from rulebook_engine.sinister.rules.classes import Ability
from rulebook_engine.sinister.rules.emergency import Emergency
from rulebook_engine.sinister.rules.exploring import Explore
from rulebook_engine.sinister.rules.moving import MoveTo
from rulebook_engine.sinister.rules.rituals import Keep, Ritual, missing_items
from rulebook_engine.sinister.rules.spaces import neighbours
from rulebook_engine.sinister.rules.state import State
from rulebook_engine.sinister.rules.story import Story
from rulebook_engine.sinister.rules.turn import End
from rulebook_engine.sinister.ruleset import SinisterRules

_MOST_POSITIONS = 1500
# The sorcerer and his minion take 2; more needs a card that hurts, or an event that hardly any card has.
_SAFE_HEALTH = 3


def winning_line(rules: SinisterRules, position: Position) -> tuple[Move, ...]:
    """The fewest moves that win in this turn without luck, if a short search finds any."""
    frontier: list[tuple[Position, tuple[Move, ...]]] = [(position, ())]
    seen = {position}
    for before, line in frontier:
        if len(seen) > _MOST_POSITIONS:
            break
        for move in rules.legal(before) if _could_win(rules, before) else ():
            if _is_promising(rules, before, move):
                after = rules.advance(before, move)
                if after.phase == "won":
                    return (*line, move)
                if after not in seen and not after.drawn:
                    seen.add(after)
                    frontier.append((after, (*line, move)))
    return ()


def _could_win(rules: SinisterRules, position: Position) -> bool:
    """Whether every action left, dealing its most, would be enough."""
    card = rules.pack.rituals.get(position.player.ritual)
    if position.cause == "ritual":
        return True
    # A ritual deals its damage, and perhaps 1 more, in place of the 1 that any other action deals at best.
    extra = card.damage if card and len(missing_items(State(rules, position), card)) < position.actions else 0
    return position.sorcerer_health <= position.actions + extra


def _is_promising(rules: SinisterRules, position: Position, move: Move) -> bool:
    """Whether a move is worth searching: not if it needs luck, is wasteful or rotates a distant tile."""
    if isinstance(move, Story | Explore | Drop | Emergency | Keep | End):
        return False
    if isinstance(move, PickUp):
        card = rules.pack.rituals.get(position.player.ritual)
        return is_shard(move.item) or move.item in ("boots", "pendant", *(card.needs if card else ()))
    if isinstance(move, AimedMove) and isinstance(move.aim, Rotation):
        cell = position.player.at.cell
        return move.aim.cell in (cell, *neighbours(State(rules, position), cell))
    return True


def faints(rules: SinisterRules, position: Position, move: Move) -> bool:
    """Whether a step makes the active player faint, or a ritual or class action that hurts makes anyone."""
    player = position.player
    if isinstance(move, Ritual):
        is_risky = harm(rules.pack.rituals[player.ritual].effects) > 0
    elif isinstance(move, Ability):
        is_risky = harm([rules.pack.classes[player.class_].abilities[move.level - 1]]) > 0
    else:
        is_risky = isinstance(move, MoveTo) and player.health < _SAFE_HEALTH
    if not is_risky:
        return False
    # A faint is what takes a story card, so give it one to take.
    return not settled(rules, rules.advance(position._replace(story=Deck([""])), move)).story


def next_card_risks(rules: SinisterRules, position: Position) -> tuple[float, float]:
    """The shares of unseen story cards that would make this player faint, and that would lose the game."""
    is_safe = position.player.health >= _SAFE_HEALTH + _worst_story_card(rules.pack)
    if not position.story or (is_safe and len(position.minions) < 6):
        return 0.0, 0.0
    players = tuple(
        player if player is position.player else player._replace(health=FULL_HEALTH)
        for player in position.players
    )
    next_turn = position._replace(phase="story", players=players, active=(position.active + 1) % len(players))
    cards = unseen_story_cards(rules.pack, position)
    fainted = lost = 0
    for card, copies in cards.items():
        result = settled(rules, rules.advance(next_turn._replace(story=Deck([card, card])), Story()))
        fainted += copies * (not result.story)
        lost += copies * (result.phase == "lost")
    return fainted / cards.total(), lost / cards.total()


def unseen_story_cards(pack: Pack, position: Position) -> Counter[str]:
    """The cards that the next may be, with their copies."""
    return Counter(pack.story_deck) - Counter(position.story_seen) or Counter(iter(pack.story))


def harm(effects: Iterable[Effect]) -> int:
    """The most health that these effects can take from a player outright."""
    return sum(effect.amount for effect in possibilities(effects) if effect.verb == "hurt")


@lru_cache(maxsize=8)
def _worst_story_card(pack: Pack) -> int:
    return max((harm(card.effects) for card in pack.story.values()), default=0)
