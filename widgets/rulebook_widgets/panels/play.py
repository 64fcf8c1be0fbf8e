"""A full game: choosing its setup, playing it, saving it, and looking back."""

from __future__ import annotations

import secrets
from functools import partial
from typing import Any

import tomli_w

from rulebook_engine import InputError, Match
from rulebook_engine.core.errors import inside, one_of
from rulebook_engine.core.game import Edition
from rulebook_engine.core.rules import Table
from rulebook_engine.core.saving import saved_game
from rulebook_engine.teaching.bots import BOT_NAMES, find_strategy
from rulebook_engine.teaching.coach import review
from rulebook_widgets.markup import tag
from rulebook_widgets.panels.coached import CoachedPlaying, Company
from rulebook_widgets.panels.controls import Action, Buttons, Menus, upload_button
from rulebook_widgets.panels.game_log import GameLog
from rulebook_widgets.panels.own_box import OwnBox
from rulebook_widgets.panels.panel import Panel
from rulebook_widgets.panels.review import review_html
from rulebook_widgets.panels.saves import Saves, read_game_file
from rulebook_widgets.panels.table import BoardTable
from rulebook_widgets.view import Field, View
from rulebook_widgets.words import say

# Everyone's first deal is the same, so the page's stored picture is the board that comes to life.
_FIRST_SEED = 1
_SEAT, _COACH, _SAVED = "seat:", "coach:", "saved:"
_COACHING = {"guide": (True, True), "warn": (False, True), "quiet": (False, False)}


class PlayPanel(Panel):
    def __init__(self, view: View[Any], base: Edition[Any], language: str) -> None:
        super().__init__(language, f"{view.game.id}/play")
        self.view = view
        self.table = BoardTable(self, view)
        self.own_box = OwnBox(self, base, self._box_changed)
        self.saves = Saves(self, view.game, self.open_saved)
        self.playing = CoachedPlaying(self.table, Match(base, None), self._record)
        self.game_log = GameLog(self, self.playing.seek)
        self.setup = Menus(self, self.choose)
        self._is_playing = self._box_open = False
        self._seed = _FIRST_SEED
        self._chosen: Table = {}
        self._company = Company()
        self._files = Buttons(self)
        self._upload = upload_button(self, say("game-upload"), self.load)
        self._coaching = Menus(self, self.choose)
        self._review = self.html("rt-live")
        self._turning_points = Buttons(self)
        self._below = self.box("rt-stack")
        self.show_setup()
        self.arrange(self.table.widget, self.saves.storage.widget, self.own_box.storage.widget)
        self.children += (self._below,)

    def transcript(self) -> str:
        return "\n".join(self.table.description())

    def picture(self) -> str:
        return self.table.picture()

    # Before the game

    def show_setup(self) -> None:
        rules = self.own_box.edition.rules
        fields = self.view.setup_fields(rules, self.own_box.edition.setup | self._chosen, self._seed)
        self._dealt = self.view.deal(rules, {field.id: field.value for field in fields}, self._seed)
        self._is_playing = False
        self.table.heading.value = tag("strong", self.words(say("setup-title")))
        self.setup.show([*fields, *self._seat_fields(), self._coach_field(), *self._saved_field()])
        tools = [Action(say("setup-shuffle"), self._shuffle)]
        if self.saves.current:
            tools.append(Action(say("setup-return"), partial(self.open_saved, self.saves.current)))
        tools.append(Action(say("box-toggle"), self._toggle_box, "chosen" if self._box_open else "plain"))
        self.table.show(
            rules,
            self._dealt,
            tag("div", self.words(say("setup-prompt")), "rt-step"),
            actions=[Action(say("setup-start"), self.start, "primary", "n")],
            tools=tools,
            extras=[*(self.own_box.widgets() if self._box_open else ()), self.setup.widget],
        )
        self._files.show([], self._upload)
        self._below.children = (self._files.widget,)

    def choose(self, field: str, value: Any) -> None:
        if field == _SAVED:
            return self.open_saved(value) if value else None
        if field == _COACH:
            self._company.guided, self._company.warns = _COACHING[value]
            self.remember(value)
        elif field.startswith(_SEAT):
            bots = self._company.bots | {field.removeprefix(_SEAT): value}
            self._company.bots = {seat: bot for seat, bot in bots.items() if bot}
        else:
            self._chosen[field] = value
        return None if self._is_playing else self.show_setup()

    def restore(self, place: Any) -> None:
        self.choose(_COACH, place)
        self._coaching.show([self._coach_field()])

    def start(self) -> None:
        seats = find_strategy(self.view.game).seats(self._dealt)
        self.saves.start()
        bots = {seat: bot for seat, bot in self._company.bots.items() if seat in seats}
        self._play(Match(self.own_box.edition, self._dealt), bots)

    def load(self, content: bytes) -> None:
        """Carry on from a scenario file. The game in progress stays among the saved ones."""
        match, bots = self._read(content)
        self.saves.start()
        self._play(match, bots)

    def open_saved(self, name: str) -> None:
        try:
            match, bots = self._read(self.saves.text(name))
        except InputError as error:
            if not self._is_playing:
                self.show_setup()
            raise InputError(say("game-damaged", problem=error.message)) from None
        self.saves.start(name)
        self._play(match, bots)

    def _read(self, content: bytes | str) -> tuple[Match[Any], dict[str, str]]:
        match, scenario = read_game_file(content, self.view.game, self.own_box.edition)
        with inside("bots"):
            seats = find_strategy(self.view.game).seats(match.start)
            return match, {
                one_of(seat, seats): one_of(bot, BOT_NAMES, seat) for seat, bot in scenario.bots.items()
            }

    def _seat_fields(self) -> list[Field]:
        options = [(say("seat-person"), ""), *((say(f"bot-{name}"), name) for name in reversed(BOT_NAMES))]
        game = self.view.game
        seats = find_strategy(game).seats(self._dealt)
        return [
            Field(
                _SEAT + seat,
                say("seat-played-by", seat=game.say(f"seat-{seat}")) if seats[1:] else say("solo-played-by"),
                options,
                self._company.bots.get(seat, ""),
            )
            for seat in seats
        ]

    def _coach_field(self) -> Field:
        level = next(
            name for name, flags in _COACHING.items() if flags == (self._company.guided, self._company.warns)
        )
        return Field(
            _COACH, say("coach-level"), [(say(f"coach-level-{name}"), name) for name in _COACHING], level
        )

    def _saved_field(self) -> list[Field]:
        options = [(say("saved-begun", time=name[:16]), name) for name in self.saves.names()]
        return (
            [Field(_SAVED, say("saved-games"), [(say("saved-choose"), ""), *options], "")] if options else []
        )

    def _shuffle(self) -> None:
        self._seed = secrets.randbits(32)
        self.show_setup()

    def _toggle_box(self) -> None:
        self._box_open = not self._box_open
        self.show_setup()

    def _box_changed(self) -> None:
        if not self._is_playing:
            self.show_setup()

    # During and after it

    def saved_text(self) -> str:
        match = self.playing.match
        table = saved_game(match.edition, match.start, [outcome.move for outcome in match.played])
        return tomli_w.dumps(table | {"bots": self._company.bots})

    def show_review(self) -> None:
        looked_back = review(find_strategy(self.view.game), self.playing.match.history)
        if looked_back.outlooks:
            self._review.value = review_html(self.view.game, looked_back, self.language)
        self._turning_points.show(
            [
                Action(say("review-go", number=point.number), partial(self.playing.seek, point.number - 1))
                for point in looked_back.turning_points
            ]
        )
        self._reviewed = self.playing.match.history[-1:]

    def _play(self, match: Match[Any], bots: dict[str, str]) -> None:
        self._is_playing, self._company.bots = True, bots
        self._reviewed = []
        self._review.value = self.table.heading.value = ""
        self._turning_points.show([])
        self._coaching.show([self._coach_field()])
        self._files.show(
            [
                Action(say("game-new"), self._shuffle),
                Action(say("review-open"), self.show_review),
                Action(
                    say("game-download"),
                    lambda: self.download(f"{self.view.game.id}.toml", self.saved_text()),
                ),
                Action(say("game-delete"), self._ask_to_delete),
            ],
            self._upload,
        )
        parts = (
            self._review,
            self._turning_points.widget,
            self.game_log.widget,
            self._coaching.widget,
            self._files.widget,
        )
        self._below.children = parts
        self.playing.resume(match, self._company)
        self._record()

    def _record(self) -> None:
        match = self.playing.match
        self.saves.save(self.saved_text())
        self.game_log.show(match)
        if self._reviewed != match.history[-1:]:
            if match.rules.ending(match.position):
                self.show_review()
            elif self._review.value:
                self._review.value = ""
                self._turning_points.show([])

    def _ask_to_delete(self) -> None:
        self._files.show(
            [
                Action(
                    say("game-keep"), partial(self._play, self.playing.match, self._company.bots), "primary"
                ),
                Action(say("game-delete-really"), self._delete),
            ]
        )

    def _delete(self) -> None:
        self.saves.delete(self.saves.current or "")
        self._shuffle()
