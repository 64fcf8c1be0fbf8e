"""Weighing the options of a card that offers a choice. Worth is in points of damage, as in `goals`."""

from __future__ import annotations

from collections.abc import Callable
from math import inf

from rulebook_engine.authoring import Move, of_kind
from rulebook_engine.sinister.bots.goals import HEALTH_WORTH, MINION_WORTH
from rulebook_engine.sinister.position import Deck, Position
from rulebook_engine.sinister.rules.cards import takeable, waits
from rulebook_engine.sinister.rules.choices import Choose
from rulebook_engine.sinister.rules.state import State
from rulebook_engine.sinister.ruleset import SinisterRules

# A turn of the team's, and more than the health that the player wakes up with.
_A_FAINT = 3.5
_A_FREE_MOVE = 0.12
_AN_ITEM = 0.4
# More than the faints that one card can bring about in any likely pack.
_SPARE_CARDS = 40


def foretold(rules: SinisterRules, position: Position, choice: Move) -> tuple[Position, int]:
    """The position after an option and what the card does next without asking, and how many players faint."""
    state = State(rules, position)
    asked, *rest = position.pending
    alone = position._replace(
        pending=(asked, *(effect for effect in rest if not waits(state, effect))),
        # Nothing follows a class action, whereas a ritual would go on to draw unseen cards.
        cause="class",
        # A faint is what takes a story card.
        story=Deck([""] * _SPARE_CARDS),
    )
    after = rules.advance(alone, choice)
    while after.pending:
        after = rules.advance(after, rules.legal(after)[0])
    return after, _SPARE_CARDS - len(after.story)


def option_worth(
    rules: SinisterRules,
    position: Position,
    choice: Choose,
    item_worth: Callable[[str], float] = lambda item: _AN_ITEM,
) -> float:
    after, faints = foretold(rules, position, choice)
    if after.phase == "lost":
        return -inf
    option = position.pending[0].options[choice.option - 1]
    offered = takeable(State(rules, position), option.subject) if option.verb == "take" else []
    return (
        max((item_worth(item) for _, item in offered), default=0.0)
        + _A_FREE_MOVE * after.boots
        + sum(sum(HEALTH_WORTH[: player.health]) for player in after.players)
        - sum(MINION_WORTH[: len(after.minions) + 1])
        - _A_FAINT * faints
        - after.sorcerer_health
    )


def settled(rules: SinisterRules, position: Position) -> Position:
    """The position once a card has done all that could harm anyone, with the best option of each choice."""
    while any(effect.verb != "take" for effect in position.pending):
        position = rules.advance(position, _likely_answer(rules, position))
    return position


def _likely_answer(rules: SinisterRules, position: Position) -> Move:
    legal = rules.legal(position)
    if not position.pending[0].options:
        return legal[0]
    return max(of_kind(Choose, legal), key=lambda choice: option_worth(rules, position, choice))
