"""One game on the screen: its board, its history, and its record among the saved games."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from datetime import datetime
from functools import lru_cache, partial
from typing import Any

import tomli_w

from rulebook_engine import Match
from rulebook_engine.core.game import Edition
from rulebook_engine.core.rules import Move, Outcome
from rulebook_engine.core.saving import saved_game
from rulebook_engine.teaching.bots import find_strategy
from rulebook_engine.teaching.coach import GameReview, review
from rulebook_widgets.activities.game.coach import Coach, CoachLevel
from rulebook_widgets.activities.game.log import log_html
from rulebook_widgets.activities.game.review import review_html
from rulebook_widgets.activities.game.saves import Saves, name_of
from rulebook_widgets.activities.moves import MoveMaker
from rulebook_widgets.activities.own_box import rulings_in_force
from rulebook_widgets.markup import live, notice
from rulebook_widgets.screens.controls import Action, Slider
from rulebook_widgets.screens.screen import Part, Screen, buttons
from rulebook_widgets.view import Intent
from rulebook_widgets.words import say

# Taking back up to a turn's actions and playing otherwise is a correction. More is another game.
MOST_MOVES_CORRECTED = 4


@lru_cache(maxsize=2)
def _components_text(edition: Edition[Any]) -> str:
    """Most of a saved game, which would otherwise be written anew after every move."""
    return tomli_w.dumps({"components": edition.components})


class Sitting:
    """`key` is the save that this game last wrote or was opened from, and `text` what that held."""

    def __init__(
        self, moves: MoveMaker, bots: dict[str, str], saves: Saves, key: str, now: Callable[[], datetime]
    ) -> None:
        self.moves = moves
        self.match: Match[Any] = moves.match
        self.coach = Coach(moves, bots)
        self.key = key
        self.text = saves.text(key)
        self._saves = saves
        self._now = now
        self._review: GameReview[Any] | None = None
        if self._is_finished(self.match.history):
            self.look_back()

    def file(self) -> str:
        """The whole game as a scenario file."""
        return self._file(self.match.history, self.match.cursor)

    def save(self) -> None:
        self.text = self.file()
        self.key = self._saves.save(self.key, self.text)

    def seek(self, moves: int) -> None:
        self.coach.proposal = None
        self.moves.seek(moves)
        self.save()

    def look_back(self) -> None:
        self._review = review(find_strategy(self.moves.view.game), self.match.history)

    def draw(self, level: CoachLevel, restart: Callable[[], None]) -> Screen:
        moves, match, language = self.moves, self.match, self.moves.language
        tools = [moves.undo(self.seek), moves.redo(self.seek), moves.restart(restart)]
        if self.coach.is_present and not match.rules.ending(match.position):
            tools.insert(0, Action(say("coach-suggest"), self.coach.suggest, key="h"))
        screen = moves.draw(partial(self._act, level), tools, actions=self._actions(level))
        slider = Slider("history", say("log-slider"), match.cursor, len(match.history), self.seek)
        return replace(
            screen,
            beside=[*screen.beside, rulings_in_force(match.edition, language)],
            below=[*self._review_parts(), slider, log_html(match, language)],
            style="rt-full rt-game",
            subject=name_of(self.key),
            moment=(screen.moment, self.coach.proposal),
        )

    def _actions(self, level: CoachLevel) -> list[Action] | None:
        coach = self.coach
        if coach.proposal:
            return coach.answers(coach.proposal, partial(self._accept, level))
        if seat := coach.bot_to_move:
            name = self.moves.view.game.seat_name(seat)
            label = say("bot-move") if coach.is_solitaire else say("bot-play", seat=name)
            return [Action(label, partial(self._let_bot_play, level, seat), "primary", "n")]
        return None

    def _review_parts(self) -> list[Part]:
        if not (self._review and self._review.outlooks):
            return [live("")]
        points = self._review.turning_points
        return [
            live(review_html(self.moves.view.game, self._review, self.moves.language)),
            buttons(
                Action(say("review-go", number=point.number), partial(self.seek, point.number - 1))
                for point in points
            ),
        ]

    def _act(self, level: CoachLevel, intent: Intent) -> None:
        with self._playing(level):
            self.coach.act(intent, level)

    def _accept(self, level: CoachLevel, move: Move) -> None:
        with self._playing(level):
            self.coach.act(Intent((move,)), "quiet")

    def _let_bot_play(self, level: CoachLevel, seat: str) -> None:
        with self._playing(level):
            self.coach.play_bots_turn(seat)

    @contextmanager
    def _playing(self, level: CoachLevel) -> Iterator[None]:
        """Saves the moves made within. If they leave a line that is worth keeping, that stays a game too."""
        match = self.match
        earlier, cursor = list(match.history), match.cursor
        yield
        if match.cursor == cursor:
            return
        if level == "guide":
            self.coach.explain_new_rules()
        given_up = [old for index, old in enumerate(earlier) if match.history[index : index + 1] != [old]]
        if len(given_up) > MOST_MOVES_CORRECTED or (given_up and self._is_finished(earlier)):
            self._saves.save(self.key, self._file(earlier, len(earlier)))
            self.key = self._saves.new_name(self._now())
            self.moves.tell(notice(say("game-kept").text(self.moves.language)))
        if match.history != earlier:
            self._review = None
            if self._is_finished(match.history):
                self.look_back()
        self.save()

    def _is_finished(self, history: list[Outcome[Any]]) -> bool:
        return bool(history and self.match.rules.ending(history[-1].position))

    def _file(self, history: list[Outcome[Any]], made: int) -> str:
        moves, edition = [outcome.move for outcome in history], self.match.edition
        file = saved_game(edition, self.match.start, moves[:made], moves[made:]) | {"bots": self.coach.bots}
        del file["components"]
        return f"{tomli_w.dumps(file)}\n{_components_text(edition)}"
