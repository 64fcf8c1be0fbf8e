"""How a game is played well: the interface behind the bots and the coach.

Nothing here may depend on what players can't see: the answers are the same for any `rules.redeal`.
"""

from __future__ import annotations

import pickle
from collections.abc import Callable, Iterator, Sequence
from copy import deepcopy
from dataclasses import dataclass, field
from functools import cache
from random import Random
from typing import Any, Generic, TypeAlias

from rulebook_engine.bots.phrasebook import say
from rulebook_engine.core.arguments import argument, check_kind, name_argument
from rulebook_engine.core.errors import InputError, one_of
from rulebook_engine.core.events import Mark, P
from rulebook_engine.core.game import ONLY_SEAT, Game
from rulebook_engine.core.match import Match
from rulebook_engine.core.messages import Message
from rulebook_engine.core.parts import load_part
from rulebook_engine.core.rules import SCORES, Move, Outcome, R, Rules, Table, Variant, result_of

BOT_NAMES = ("random", "greedy", "planner")

# Chooses among the legal moves of one game, and may remember its plan from move to move.
Bot: TypeAlias = Callable[[P, Sequence[Move]], Move]


@dataclass(frozen=True)
class Remark:
    """The coach's sentence, the rules behind it and the places that it is about.

    A warning may say what is at stake: that the move `lets_a_win_slip`, or which loss it `foresees`,
    as a test of a lost game's last position.
    """

    message: Message
    rules: tuple[str, ...]
    marks: tuple[Mark, ...] = ()
    lets_a_win_slip: bool = field(default=False, repr=False)
    foresees: Callable[[Any], bool] | None = field(default=None, repr=False, compare=False)


@dataclass(frozen=True)
class Advice:
    move: Move
    why: Remark


class Strategy(Generic[P, R]):
    """A game's bots and coach.

    By default there is one player, a random bot and no coach. A game overrides what it knows better.
    """

    # Those of `BOT_NAMES` that `bot` can make, the weakest first.
    bot_names: Sequence[str] = ("random",)
    # What `simulate --without ID` takes out of the game, to measure what it is worth.
    handicaps: Sequence[Variant] = ()
    # The move that gives up a stalled game, if there is one.
    resignation: Move | None = None
    # The rules of blows that stand out to a player. The review calls one unlucky only if it was unlikely.
    mishaps: Sequence[str] = ()
    # All seats win or lose together. Otherwise the learner has the first, and the others are rivals.
    is_cooperative = False

    @property
    def has_coach(self) -> bool:
        return type(self).advise is not Strategy.advise

    def bot(self, name: str, rules: R, random: Random) -> Bot[P]:
        """The bot of that name, for one game."""
        return lambda position, legal: random.choice(legal)

    def opening(self, name: str, rules: R, position: P, random: Random) -> P:
        """Where that bot begins a simulated game, if not from the fresh position."""
        return position

    def advise(self, rules: R, position: P) -> Advice | None:
        """The planner's move in an unfinished game, with its goal; None where there is no coach."""
        return None

    def warn(self, rules: R, position: P, move: Move) -> Remark | None:
        """Why a legal move is a blunder, if it is one. The move that `advise` gives never is."""
        return None

    def standoff(self, rules: R, position: P) -> Remark | None:
        """Why playing on would change nothing, if that is so."""
        return None

    def outlook(self, rules: R, position: P) -> float:
        """A quick score of the position, from 0 (lost) to 1 (won)."""
        return SCORES[result_of(rules.ending(position))]

    def takes_a_chance(self, move: Move) -> bool:
        """Whether what comes of the move may depend on what is hidden."""
        return True

    def possibilities(self, rules: R, position: P, move: Move) -> Sequence[Outcome[P]]:
        """All that might come of the move, each equally likely; none if there is too much to list."""
        return ()

    def seats(self, position: P) -> Sequence[str]:
        """The ids of the players' seats. `Game.seat_name` gives each its name."""
        return (ONLY_SEAT,)

    def seat_to_move(self, position: P) -> str:
        return self.seats(position)[0]

    def rivals(self, position: P) -> Sequence[str]:
        """The seats that play against the learner. Bots take them unless the learner says otherwise."""
        return () if self.is_cooperative else self.seats(position)[1:]

    def is_rivals_turn(self, position: P) -> bool:
        return self.seat_to_move(position) in self.rivals(position)

    def awaits_the_table(self, position: P) -> bool:
        """Whether the players must carry out a card by hand first. On a page, bots wait for that."""
        return False

    def ends_turn(self, move: Move) -> bool:
        """Whether another turn follows this move, for counting a game's length."""
        return True

    def is_stalled(self, position: P) -> bool:
        """Whether a simulated game has gone on so long that it counts as lost."""
        return False

    def dealt(self, positions: Iterator[P]) -> Table:
        """What chance dealt in a simulated game, as values for its row. `positions` are all of the game's."""
        return {}


@cache
def find_strategy(game: Game[P]) -> Strategy[P]:
    return load_part("strategy", game.strategy, Strategy) if game.strategy else Strategy()


def bot(name: str, seed: int = 0) -> Callable[[Match[Any]], str]:
    """The bot "random", "greedy" or "planner": a function from a match to a move, as `legal` spells it.

    It plays any game and any seat, and sees only what a player could. `seed` starts its random choices.
    It resigns only a game that has stalled, so a loop like this one always ends.

    >>> match, planner = new_game("kingsguard", seed=1), bot("planner")
    >>> while match.legal():
    ...     outcome = match.play(planner(match))
    >>> match.state()["phase"] in ("won", "lost")
    True
    """
    return _NamedBot(one_of(name_argument("name", name), BOT_NAMES), argument("seed", seed, int))


class _NamedBot:
    """What `bot` gives. A copy or a pickle of it goes on to make the same choices."""

    def __init__(self, name: str, seed: int) -> None:
        self._name, self._seed, self._random = name, seed, Random(seed)
        # The game's own bot, with the rules that it is for. It is kept, since a planner remembers its plan.
        self._player: tuple[Rules[Any], Bot[Any]] | None = None

    def __call__(self, match: Match[Any]) -> str:
        check_kind("match", match, Match, "match")
        rules, position = match.rules, match.position
        if not (legal := rules.legal(position)):
            raise InputError(say("bot-too-late"))
        strategy = find_strategy(match.edition.game)
        if strategy.resignation and strategy.is_stalled(position):
            return rules.write_move(strategy.resignation)
        if self._player is None or self._player[0] is not rules:
            name = one_of(self._name, strategy.bot_names, "bot")
            self._player = rules, strategy.bot(name, rules, self._random)
        return rules.write_move(self._player[1](position, legal))

    def __getstate__(self) -> dict[str, object]:
        try:
            pickle.dumps(self._player)
        except (pickle.PicklingError, AttributeError, TypeError):
            # A game may give its bot as a lambda, which the copy then asks for anew.
            return vars(self) | {"_player": None}
        return vars(self)

    def __copy__(self) -> _NamedBot:
        return deepcopy(self)

    def __repr__(self) -> str:
        return f"bot({self._name!r}, seed={self._seed})"
