"""A game in progress, with its history."""

from __future__ import annotations

from typing import Any, Generic

import tomli_w

from rulebook_engine.core.errors import InputError
from rulebook_engine.core.events import P, Refusal
from rulebook_engine.core.game import Edition, find_game
from rulebook_engine.core.replay import replay
from rulebook_engine.core.rules import Move, Outcome, Rules, Table
from rulebook_engine.core.saving import saved_game
from rulebook_engine.core.scenario import Scenario
from rulebook_engine.core.schema import MoveText, structure
from rulebook_engine.core.words import say


class Match(Generic[P]):
    """Play moves, take them back, and save the game as a scenario file."""

    def __init__(self, edition: Edition[P], start: P) -> None:
        self.edition = edition
        self.start = start
        # Undone moves stay at the end of the history until another move is played.
        self.history: list[Outcome[P]] = []
        self.cursor = 0

    @classmethod
    def resume(cls, scenario: Scenario[P]) -> Match[P]:
        """The game after the scenario's moves. Its `undone` moves are there to redo."""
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
    def rules(self) -> Rules[P]:
        return self.edition.rules

    @property
    def position(self) -> P:
        return self.history[self.cursor - 1].position if self.cursor else self.start

    @property
    def played(self) -> list[Outcome[P]]:
        return self.history[: self.cursor]

    def state(self) -> Table:
        """The position as a scenario file's `[position]` has it."""
        return self.rules.write_position(self.position)

    def legal(self) -> list[str]:
        """The moves open now."""
        return [self.rules.write_move(move) for move in self.rules.legal(self.position)]

    def play(self, move: str | Move | tuple[Any, ...]) -> Outcome[P] | Refusal:
        """Play a move, spelled as `legal` spells it or taken from an earlier result's `move`.

        A forbidden one changes nothing and gives the rule that refuses it.
        """
        if isinstance(move, tuple):
            # Programs may spell a move as its verb and its parts: ("attack", ((1, 1),), (1, 0)).
            move = str(self.rules.kind_of(move[0]).from_parts(*move[1:]))
        if not isinstance(move, Move):
            move = self.rules.read_move(structure(move, MoveText))
        result = self.rules.apply(self.position, move)
        if isinstance(result, Outcome):
            self.history[self.cursor :] = [result]
            self.cursor += 1
        return result

    def undo(self) -> None:
        self.seek(self.cursor - 1)

    def redo(self) -> None:
        self.seek(self.cursor + 1)

    def seek(self, moves: int) -> None:
        """Go to the position after that many moves, or the nearest that there is."""
        self.cursor = max(0, min(moves, len(self.history)))

    def save(self) -> str:
        """The whole game, with any moves that were taken back, as the text of a scenario file."""
        moves = [outcome.move for outcome in self.history]
        return tomli_w.dumps(saved_game(self.edition, self.start, moves[: self.cursor], moves[self.cursor :]))

    def __repr__(self) -> str:
        return say("match-summary", game=self.edition.game.title, moves=self.cursor).text()


def new_game(game: str, *, seed: int = 0, pack: Edition[Any] | None = None, **setup: object) -> Match[Any]:
    """A fresh game. `setup` takes the keys of a scenario's `[setup]`, and `pack` comes from `load_pack`."""
    found = find_game(structure(game, str))
    edition = pack.of_game(found) if pack else found.standard
    return Match(edition, edition.rules.start(edition.setup_with(setup), structure(seed, int)))
