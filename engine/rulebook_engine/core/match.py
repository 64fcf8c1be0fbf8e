"""A game in progress, with its history."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, Generic
from warnings import warn
from weakref import WeakKeyDictionary, WeakMethod

import tomli_w

from rulebook_engine.core.arguments import argument, check_kind, keywords, name_argument, wrong_argument
from rulebook_engine.core.errors import InputError, InputWarning, inside
from rulebook_engine.core.events import P, Refusal
from rulebook_engine.core.files import tidy_table
from rulebook_engine.core.game import Edition, find_game
from rulebook_engine.core.phrasebook import say
from rulebook_engine.core.replay import replay
from rulebook_engine.core.rules import Components, Move, Outcome, Rules, Table
from rulebook_engine.core.saving import check_can_be_saved, saved_game
from rulebook_engine.core.scenario import Scenario, pack_argument, read_scenario
from rulebook_engine.core.schema import MoveText, structure


class Match(Generic[P]):
    """A game in progress. Play moves, take them back, and save it as a scenario file.

    >>> match = new_game("kingsguard")
    >>> outcome = match.play("ready")
    >>> match
    King's Guard, after 1 move
    """

    def __init__(self, edition: Edition[P], start: P) -> None:
        check_kind("edition", edition, Edition, "edition")
        self.edition = edition
        self.rules: Rules[P] = edition.rules
        self.start = start
        # Undone moves stay at the end of the history until another move is played.
        self.history: list[Outcome[P]] = []
        self.cursor = 0

    @classmethod
    def resume(cls, scenario: str | bytes | Scenario[P]) -> Match[P]:
        """The match that `save` wrote, or the one that a scenario leaves. Undone moves are there to redo.

        >>> text = 'format = 2\\ngame = "kingsguard"\\nmoves = ["ready"]\\nundone = ["spawn"]'
        >>> Match.resume(text).legal()
        ['spawn', 'resign']
        """
        # Any scenario's text has an equals sign. What has none is more likely a file's name.
        if isinstance(scenario, bytes) or (isinstance(scenario, str) and "=" in scenario):
            scenario = read_scenario(scenario)
            for warning in scenario.warnings:
                warn(warning.text(), InputWarning, stacklevel=2)
        if not isinstance(scenario, Scenario):
            raise wrong_argument("scenario", scenario, "saved")
        played = replay(scenario)
        if played.mismatches:
            raise InputError(played.mismatches[0])
        match = cls(scenario.edition, scenario.start)
        match.history = played.outcomes
        match.cursor = made = len(match.history)
        for number, move in enumerate(scenario.undone, 1):
            if isinstance(refusal := match.play(move), Refusal):
                raise InputError(
                    say("was-refused", rule=refusal.rule, reason=refusal.message), "undone", number
                )
        match.seek(made)
        return match

    @property
    def position(self) -> P:
        """The present position, as the engine keeps it. It never changes, so it can be kept and compared.

        >>> match = new_game("kingsguard")
        >>> match.position == match.start
        True
        """
        return self.history[self.cursor - 1].position if self.cursor else self.start

    @property
    def played(self) -> list[Outcome[P]]:
        """The outcome of each move so far, without those that were taken back.

        >>> match = new_game("kingsguard")
        >>> outcome = match.play("ready")
        >>> [str(outcome.move) for outcome in match.played]
        ['ready']
        """
        return self.history[: self.cursor]

    def state(self) -> Table:
        """The position as a scenario file spells it. `new_game` takes it back as its `position`.

        >>> new_game("sinister", difficulty="deadly").state()["sorcerer_health"]
        39
        """
        return self.rules.write_position(self.position)

    def legal(self) -> list[str]:
        """The moves open now. There are none once the game is over.

        >>> new_game("sinister").legal()
        ['story']
        """
        return [self.rules.write_move(move) for move in self.rules.legal(self.position)]

    def play(self, move: str | Move) -> Outcome[P] | Refusal:
        """Play a move, spelled as `legal` spells it or taken from an earlier result's `move`.

        The result has the move's `events`, each with its `rule` and `message`. A forbidden move changes
        nothing and gives a `Refusal`.

        >>> match = new_game("kingsguard", position={"cards": {"1:1": "fighter", "1:0": "golem"}})
        >>> match.play("attack 1:1 1:0").events[-1].rule
        'attack.damage'
        >>> match.play("attack 1:1 1:0").rule
        'attack.once'
        """
        result = self.rules.apply(self.position, read_move(self.rules, move))
        if isinstance(result, Outcome):
            self.history[self.cursor :] = [result]
            self.cursor += 1
            self._tell_followers()
        return result

    def undo(self) -> None:
        """Take back the last move, if there is one.

        >>> match = new_game("sinister")
        >>> outcome = match.play("story")
        >>> match.undo()
        >>> match.legal()
        ['story']
        """
        self.seek(self.cursor - 1)

    def redo(self) -> None:
        """Play again the last move that was taken back, if there is one.

        >>> match = new_game("sinister")
        >>> outcome = match.play("story")
        >>> match.undo()
        >>> match.redo()
        >>> match.position == outcome.position
        True
        """
        self.seek(self.cursor + 1)

    def seek(self, moves: int) -> None:
        """Go to the position after that many moves, or the nearest that there is.

        >>> match = new_game("kingsguard")
        >>> outcomes = [match.play(move) for move in ("ready", "spawn", "wheel")]
        >>> match.seek(1)
        >>> match.state()["phase"]
        'spawn'
        """
        cursor = max(0, min(argument("moves", moves, int), len(self.history)))
        if cursor != self.cursor:
            self.cursor = cursor
            self._tell_followers()

    def copy(self) -> Match[P]:
        """A match with the same history, to try moves on. No board follows it.

        >>> match = new_game("sinister")
        >>> outcome = match.copy().play("story")
        >>> match.legal()
        ['story']
        """
        twin = type(self)(self.edition, self.start)
        twin.rules, twin.history, twin.cursor = self.rules, list(self.history), self.cursor
        return twin

    def save(self) -> str:
        """The whole game, with any moves that were taken back, as the text of a scenario file.

        >>> match = new_game("sinister", seed=7)
        >>> Match.resume(match.save()).state() == match.state()
        True
        """
        moves = [outcome.move for outcome in self.history]
        return tomli_w.dumps(saved_game(self.edition, self.start, moves[: self.cursor], moves[self.cursor :]))

    def _tell_followers(self) -> None:
        for follower in tuple(_followers.get(self, ())):
            if method := follower():
                method()

    def __copy__(self) -> Match[P]:
        return self.copy()

    def __deepcopy__(self, memo: object) -> Match[P]:
        # Nothing that a copy shares can change.
        return self.copy()

    def __repr__(self) -> str:
        return say("match-summary", game=self.edition.game.title, moves=self.cursor).text()


# Weak at both ends: a match keeps no board alive, and following keeps no match alive.
_followers: WeakKeyDictionary[Match[Any], list[WeakMethod[Callable[[], None]]]] = WeakKeyDictionary()


def follow(match: Match[Any], method: Callable[[], None]) -> Callable[[], None]:
    """Call the method after each change to the match. The result is a function that stops the calls."""
    followers = _followers.setdefault(match, [])
    followers.append(follower := WeakMethod(method))

    def stop() -> None:
        followers[:] = [other for other in followers if other is not follower and other()]

    return stop


def read_move(rules: Rules[Any], move: object) -> Move:
    """The move that `Match.play` was given, as its spelling or as an earlier result's `move`."""
    if isinstance(move, Move) and isinstance(move, tuple(rules.moves)):
        return move
    check_kind("move", move, str, "move")
    return rules.read_move(structure(move, MoveText))


def chosen_edition(game: object, pack: object, rulings: object, components: object) -> Edition[Any]:
    """The game as these arguments of `new_game` have it."""
    found = find_game(name_argument("game", game))
    edition = pack_argument(pack, found) or found.standard
    with inside("components"):
        own = structure(tidy_table({} if components is None else components), Components)
    return edition.changed(own, rulings=argument("rulings", rulings, tuple[str, ...]))


def first_position(edition: Edition[P], seed: int, position: object, setup: Table) -> P:
    """Where play starts, by these arguments of `new_game`."""
    if position is None:
        return edition.rules.start(edition.setup_with(setup), seed)
    if setup:
        raise InputError(say("argument-setup-and-position", keys=list(setup)))
    rules = edition.rules
    with inside("position"):
        return rules.read_position(tidy_table(position), seed)


def new_game(
    game: str,
    *,
    seed: int = 0,
    position: Table | None = None,
    rulings: Sequence[str] = (),
    pack: str | Path | Edition[Any] | None = None,
    components: Components | None = None,
    **setup: object,
) -> Match[Any]:
    """A match of "sinister" or "kingsguard". Each keyword is spelled as in a scenario file.

    `seed` settles all chance. Without a `position` the game is dealt afresh, by the keys of `[setup]`.
    `rulings` switches to other readings of the manual. `pack` is a file of your own cards, or what
    `load_pack` gave, and `components` adds or replaces cards without a file.

    >>> new_game("sinister", players=3, classes={"red": "warden"}).state()["players"]["red"]["class"]
    'warden'
    >>> match = new_game("kingsguard", position={"cards": {"1:1": "fighter", "1:0": "kobold"}})
    >>> match.legal()
    ['attack 1:1 1:0', 'done', 'resign']
    """
    edition = chosen_edition(game, pack, rulings, components)
    with keywords(setup, new_game.__kwdefaults__ or ()):
        start = first_position(edition, argument("seed", seed, int), position, setup)
    if components:
        check_can_be_saved(edition, start)
    return Match(edition, start)
