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
from rulebook_engine.bots.strategy import find_strategy
from rulebook_engine.core.game import Edition
from rulebook_engine.core.rules import Move, Outcome
from rulebook_engine.core.saving import saved_game
from rulebook_widgets.activities.box.own_box import rulings_in_force
from rulebook_widgets.activities.game.coach import Coach, CoachLevel
from rulebook_widgets.activities.game.log import game_log
from rulebook_widgets.activities.game.review import ReviewPages
from rulebook_widgets.activities.game.saves import Saves, name_of
from rulebook_widgets.activities.moves import MoveMaker
from rulebook_widgets.phrasebook import say
from rulebook_widgets.screens.controls import Action, Slider
from rulebook_widgets.screens.pieces import notice
from rulebook_widgets.screens.screen import Autoplay, Screen
from rulebook_widgets.screens.tree import NOTHING
from rulebook_widgets.view import Intent, Offer

# Taking back up to a turn's actions and playing otherwise is a correction. More is another game.
MOST_MOVES_CORRECTED = 4
_HANDOVER_MILLISECONDS = 900


@lru_cache(maxsize=2)
def _components_text(edition: Edition[Any]) -> str:
    """Most of a saved game, which would otherwise be written anew after every move."""
    return tomli_w.dumps({"components": edition.components})


class OpenGame:
    """The game on the board. `key` is the save that it last wrote or came from, which held `text`."""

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
        self._review: ReviewPages | None = None
        # Called after each input that made a move.
        self.on_move: Callable[[], None] = lambda: None
        # A bot begins by itself when a person hands over, and waits while there is a summary to read.
        self.hands_over = False
        if self._is_finished(self.match.history):
            self._review = self.coach.review(self.seek)

    def file(self) -> str:
        """The whole game as a scenario file."""
        return self._file(self.match.history, self.match.cursor)

    def save(self) -> None:
        self.text = self.file()
        self.key = self._saves.save(self.key, self.text)

    def seek(self, moves: int) -> None:
        self.coach.proposal, self.hands_over = None, False
        if self._review:
            self._review.shown = None
        self.moves.seek(moves)
        self.save()

    def correct(self, move: Move) -> None:
        """Make a move that only puts the game right, and that the coach has nothing to say of."""
        self._accept("quiet", move)

    def look_back(self) -> None:
        """Open the review. It returns to where the learner stood, so undone moves stay undone."""
        review = self._review or self.coach.review(self.seek)
        if not review.shown:
            review.home = self.match.cursor
        self._review = review
        self.seek(review.home)

    def draw(self, level: CoachLevel, restart: Callable[[], None], new_game: Action) -> Screen:
        moves, match, coach, review = self.moves, self.match, self.coach, self._review
        tools = [
            moves.undo(lambda _: self.seek(coach.next_stop(-1))),
            moves.redo(lambda _: self.seek(coach.next_stop(1))),
            moves.restart(restart),
        ]
        if coach.is_present and not match.rules.ending(match.position):
            tools.insert(0, Action(say("coach-suggest"), self._suggest, key="h", repeats=True))
        is_over = match.rules.ending(match.position)
        if review and not (review.shown or is_over or match.cursor == review.home):
            review = None
        screen = self._reviewing(review, level, tools, new_game) if review else self._in_play(level, tools)
        slider = Slider("history", say("log-slider"), match.cursor, len(match.history), self.seek)
        plot = review.report() if review and not moves.is_showing_steps else NOTHING
        return replace(
            screen,
            beside=[
                *([slider] if match.history else []),
                plot,
                *screen.beside,
                rulings_in_force(match.edition),
            ],
            below=[game_log(match)],
            style="rt-full rt-game",
            subject=name_of(self.key),
            moment=(screen.moment, coach.proposal, review and (review.shown and review.shown.number,)),
        )

    def _reviewing(
        self, review: ReviewPages, level: CoachLevel, tools: list[Action], new_game: Action
    ) -> Screen:
        moves, caption = self.moves, review.caption()
        actions = review.actions(partial(self._accept, level, keeps_the_game=True))
        if not review.shown:
            caption = moves.said() + moves.prompt(Offer(None)) + caption
            close = Action(say("setup-return"), self._leave_review, key="c")
            actions.append(new_game if self.match.rules.ending(self.match.position) else close)
        act = partial(self._act, level)
        return moves.draw(act, tools, offer=Offer(None), caption=caption, actions=actions, is_whole=True)

    def _in_play(self, level: CoachLevel, tools: list[Action]) -> Screen:
        moves, coach, act = self.moves, self.coach, partial(self._act, level)
        seat, accept = coach.bot_to_move, partial(self._accept, level)
        if coach.proposal:
            answers = coach.answers(coach.proposal, accept)
            return moves.draw(act, tools, caption=moves.said(), actions=answers)
        offer = Offer(None) if seat else moves.offer()
        is_silent = moves.selection or (level == "quiet" and not seat)
        standoff, ways_out = (NOTHING, []) if is_silent else coach.standoff(accept)
        actions = [self._bots_button(level, seat)] if seat else moves.choices(offer, act)
        actions += [way for way in ways_out if way.id not in {action.id for action in actions}]
        caption = moves.said() + (standoff or moves.prompt(offer))
        screen = moves.draw(act, tools, offer=offer, caption=caption, actions=actions, is_whole=bool(seat))
        if not seat or moves.is_showing_steps or not screen.diagram:
            return screen
        return replace(
            screen,
            diagram=replace(screen.diagram, on_place=None, on_drag=None),
            autoplay=Autoplay(actions[0].id, _HANDOVER_MILLISECONDS) if self.hands_over else None,
        )

    def _bots_button(self, level: CoachLevel, seat: str) -> Action:
        name = self.moves.view.game.seat_name(seat)
        is_named = find_strategy(self.moves.view.game).is_cooperative and not self.coach.is_solitaire
        label = say("bot-play", seat=name) if is_named else say("bot-move")
        return Action(label, partial(self._let_bot_play, level, seat), "primary", "n")

    def _leave_review(self) -> None:
        """Close the review. That of a finished game waits at its last move."""
        if self._review and self._is_finished(self.match.history):
            self._review.shown, self._review.home = None, len(self.match.history)
        else:
            self._review = None

    def _suggest(self) -> None:
        self._leave_review()
        self.coach.suggest()

    def _act(self, level: CoachLevel, intent: Intent) -> None:
        with self._playing(level):
            self.coach.act(intent, level)
        self.hands_over = bool(self.moves.steps)

    def _accept(self, level: CoachLevel, move: Move, *, keeps_the_game: bool = False) -> None:
        with self._playing(level, keeps_the_game=keeps_the_game):
            self.coach.act(Intent((move,)), "quiet")
        self.hands_over = True

    def _let_bot_play(self, level: CoachLevel, seat: str) -> None:
        with self._playing(level):
            self.coach.play_bots_turn(seat)
        self.hands_over = False

    @contextmanager
    def _playing(self, level: CoachLevel, *, keeps_the_game: bool = False) -> Iterator[None]:
        """Save the moves made inside the block.

        If they replace moves that are worth keeping, the old game is kept too.
        """
        match = self.match
        earlier, cursor = list(match.history), match.cursor
        self._leave_review()
        yield
        if match.cursor == cursor:
            return
        given_up = [old for index, old in enumerate(earlier) if match.history[index : index + 1] != [old]]
        if len(given_up) > MOST_MOVES_CORRECTED or (
            given_up and (keeps_the_game or self._is_finished(earlier))
        ):
            self._saves.save(self.key, self._file(earlier, len(earlier)))
            self.key = self._saves.new_name(self._now())
            self.moves.tell(notice(say("game-kept")))
        elif level == "guide" and not match.rules.ending(match.position):
            self.coach.explain_a_new_rule()
        if match.history != earlier:
            self._review = self.coach.review(self.seek) if self._is_finished(match.history) else None
        self.save()
        self.on_move()

    def _is_finished(self, history: list[Outcome[Any]]) -> bool:
        return bool(history and self.match.rules.ending(history[-1].position))

    def _file(self, history: list[Outcome[Any]], made: int) -> str:
        moves, edition = [outcome.move for outcome in history], self.match.edition
        file = saved_game(edition, self.match.start, moves[:made], moves[made:]) | {"bots": self.coach.bots}
        del file["components"]
        return f"{tomli_w.dumps(file)}\n{_components_text(edition)}"
