"""The page for whole games: setting one up, playing it, and going back to a saved one."""

from __future__ import annotations

from dataclasses import replace
from functools import partial
from typing import Any, cast, get_args

from rulebook_engine import InputError, Match
from rulebook_engine.bots.strategy import find_strategy
from rulebook_engine.core.errors import inside, one_of
from rulebook_engine.core.game import Edition
from rulebook_engine.core.scenario import read_scenario
from rulebook_widgets.activities.activity import Activity
from rulebook_widgets.activities.box.own_box import OwnBox
from rulebook_widgets.activities.game.archive import read_archive
from rulebook_widgets.activities.game.coach import CoachLevel
from rulebook_widgets.activities.game.open_game import OpenGame
from rulebook_widgets.activities.game.saves import Saves
from rulebook_widgets.activities.game.setup import Setup
from rulebook_widgets.activities.game.shelf import Shelf
from rulebook_widgets.activities.moves import MoveMaker
from rulebook_widgets.phrasebook import say
from rulebook_widgets.screens.controls import Action, Menu, Upload
from rulebook_widgets.screens.pieces import notice
from rulebook_widgets.screens.screen import Diagram, Screen, Section, buttons, menus
from rulebook_widgets.screens.tree import NOTHING, tag
from rulebook_widgets.view import View


class Play(Activity):
    """`open_game` is the game on the screen. It stays while a new one is being set up, to go back to."""

    def __init__(self, view: View[Any], base: Edition[Any], language: str) -> None:
        super().__init__(f"{view.game.id}/play", language)
        self.view = view
        self.box = OwnBox(self, base)
        self.saves = Saves(self.storage, view.game.id)
        self.setup = Setup(self.storage, view, self.box)
        self.shelf = Shelf(self, view, self.saves, self._open, self._load_game)
        self.open_game: OpenGame | None = None
        self._wants_new_game = self._is_box_open = self._is_deleting = False
        self._coach_key = f"coach:{view.game.id}"
        self.storage.watch(self._coach_key)

    @property
    def coach_level(self) -> CoachLevel:
        level = self.storage.setting(self._coach_key, str)
        return cast(CoachLevel, level) if level in get_args(CoachLevel) else "guide"

    def upgrade_place(self, place: Any) -> Any:
        """Format 1 held the coach's level, which is now a setting."""
        if self._coach_key not in self.storage.texts:
            self.storage.keep(self._coach_key, place)
        return {"game": None, "new": False, "seed": self.setup.seed}

    def restore(self, place: Any) -> None:
        if key := self.saves.find(place["game"]):
            self._open(key)
        self._wants_new_game, self.setup.seed = bool(place["new"]), int(place["seed"])

    def arrive(self) -> None:
        if not (self.open_game or self._wants_new_game) and (key := self.saves.latest()):
            self._open(key)

    def follow_storage(self) -> None:
        """If another tab has played on in this game, so does this one."""
        open_game = self.open_game
        if (
            open_game
            and self.saves.text(open_game.key) != open_game.text
            and (key := self.saves.find(open_game.key))
        ):
            self._show(*self._read_saved(key), key)

    def draw(self) -> Screen:
        open_game = self.open_game
        screen = self._game(open_game) if open_game and not self._wants_new_game else self._new_game()
        place = {"game": open_game and open_game.key, "new": self._wants_new_game, "seed": self.setup.seed}
        return replace(screen, place=place)

    def _new_game(self) -> Screen:
        dealt = self.setup.deal()
        tools = [Action(say("setup-shuffle"), self.setup.shuffle)]
        if self.open_game:
            tools.append(Action(say("setup-return"), partial(setattr, self, "_wants_new_game", False)))
        toggle = partial(setattr, self, "_is_box_open", not self._is_box_open)
        tools.append(Action(say("box-toggle"), toggle, "chosen" if self._is_box_open else "plain"))
        return Screen(
            heading=tag("strong", say("setup-title")),
            diagram=Diagram(self.view, dealt.rules, dealt.start),
            caption=tag("div", say("setup-prompt"), "rt-step") + self.box.damage() + self.shelf.reminder(),
            actions=[
                Action(
                    say("setup-start"), partial(self._start, dealt, self.setup.bots(dealt)), "primary", "n"
                )
            ],
            style="rt-full rt-under-header",
            beside=[
                buttons([*tools, *self.shelf.button(None)], "rt-tools"),
                *self.shelf.listing(None),
                *(self.box.parts() if self._is_box_open else ()),
                menus([*self.setup.menus(dealt), self._coach_menu()]),
            ],
            below=[*self.shelf.clearing(None), buttons([Upload(say("game-upload"), self._load)])],
        )

    def _game(self, open_game: OpenGame) -> Screen:
        screen = open_game.draw(
            self.coach_level, partial(self._restart, open_game), Action(say("game-new"), self._set_up)
        )
        is_gone = self.saves.text(open_game.key) is None
        warning = notice(say("game-deleted-elsewhere"), "rt-warning") if is_gone else NOTHING
        return replace(
            screen,
            caption=screen.caption + warning + ("" if open_game.match.history else self.shelf.reminder()),
            below=[
                *self.shelf.clearing(open_game.key),
                self._files(open_game),
                *self.shelf.listing(open_game.key),
                *screen.below,
                menus([self._coach_menu()]),
            ],
        )

    def _files(self, open_game: OpenGame) -> Section:
        deleting = partial(setattr, self, "_is_deleting")
        if self._is_deleting:
            return buttons(
                [
                    Action(say("game-keep"), partial(deleting, False), "primary"),
                    Action(say("game-delete-really"), partial(self._delete, open_game), is_final=True),
                ]
            )
        return buttons(
            [
                Action(say("game-new"), self._set_up),
                *self.shelf.button(open_game.key),
                Action(say("review-open"), open_game.look_back),
                Action(
                    say("game-download"), lambda: self.download(f"{self.view.game.id}.toml", open_game.file())
                ),
                Action(say("game-delete"), partial(deleting, True)),
                Upload(say("game-upload"), self._load),
            ]
        )

    def _coach_menu(self) -> Menu:
        options = [(say(f"coach-level-{level}"), level) for level in get_args(CoachLevel)]
        keep = partial(self.storage.keep, self._coach_key)
        return Menu("coach", say("coach-level"), options, self.coach_level, keep)

    def _set_up(self) -> None:
        self.setup.shuffle()
        self._wants_new_game = True

    def _start(self, match: Match[Any], bots: dict[str, str]) -> OpenGame:
        open_game = self._show(match, bots, self.saves.new_name(self.now()))
        self._wants_new_game = False
        open_game.hands_over = not match.history
        open_game.save()
        return open_game

    def _restart(self, old: OpenGame) -> None:
        """The same deal as a game of its own, so that the old one stays whole."""
        if old.match.cursor:
            old.save()
            fresh = self._start(Match(old.match.edition, old.match.start), old.coach.bots)
            fresh.moves.tell(notice(say("game-kept")))

    def _load(self, content: bytes) -> None:
        if games := read_archive(content):
            self.shelf.show_archive(games)
        else:
            self._load_game(content)

    def _load_game(self, content: bytes | str) -> None:
        self._start(*self._read(content))

    def _open(self, key: str) -> None:
        self._show(*self._read_saved(key), key)
        self._wants_new_game = False
        self.saves.mark_open(key)

    def _delete(self, open_game: OpenGame) -> None:
        self.saves.delete(open_game.key)
        self.open_game = None
        self._set_up()

    def _show(self, match: Match[Any], bots: dict[str, str], key: str) -> OpenGame:
        moves = MoveMaker(self.view, match, sums_up=True)
        moves.is_zoomed = bool(self.browser and self.browser.is_narrow)
        self.open_game, self._is_deleting = OpenGame(moves, bots, self.saves, key, self.now), False
        self.shelf.close()
        return self.open_game

    def _read_saved(self, key: str) -> tuple[Match[Any], dict[str, str]]:
        try:
            return self._read(self.saves.text(key) or "")
        except InputError as error:
            raise InputError(say("game-damaged", problem=error.message)) from None

    def _read(self, content: bytes | str) -> tuple[Match[Any], dict[str, str]]:
        scenario = read_scenario(content, self.box.edition)
        scenario.edition.of_game(self.view.game)
        strategy = find_strategy(self.view.game)
        seats, names = strategy.seats(scenario.start), strategy.bot_names
        with inside("bots"):
            bots = {one_of(seat, seats): one_of(bot, names, seat) for seat, bot in scenario.bots.items()}
        match = Match.resume(scenario)
        self.warn(scenario.warnings)
        return match, bots
