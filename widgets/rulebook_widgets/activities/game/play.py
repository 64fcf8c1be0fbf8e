"""The page for whole games: setting one up, playing it, and going back to a saved one."""

from __future__ import annotations

from dataclasses import replace
from functools import cached_property, partial
from typing import TYPE_CHECKING, Any, TypeAlias, get_args

import attrs

from rulebook_engine import Match
from rulebook_engine.bots.strategy import find_strategy
from rulebook_engine.core.errors import inside, one_of
from rulebook_engine.core.game import Edition
from rulebook_engine.core.rules import Components
from rulebook_engine.core.scenario import read_scenario
from rulebook_widgets.activities.activity import Bookmarked
from rulebook_widgets.activities.box.own_box import OwnBox
from rulebook_widgets.activities.game import older_formats
from rulebook_widgets.activities.game.archive import read_archive
from rulebook_widgets.activities.game.bookmarks import PlayBookmark
from rulebook_widgets.activities.game.coach import CoachLevel
from rulebook_widgets.activities.game.open_game import OpenGame
from rulebook_widgets.activities.game.saves import Saves
from rulebook_widgets.activities.game.setup import Setup
from rulebook_widgets.activities.game.shelf import Shelf
from rulebook_widgets.activities.moves import MoveMaker
from rulebook_widgets.activities.slots import Setting
from rulebook_widgets.activities.stored_values import Stored
from rulebook_widgets.phrasebook import say
from rulebook_widgets.screens.controls import Action, Menu, Upload
from rulebook_widgets.screens.pieces import notice
from rulebook_widgets.screens.screen import Diagram, Screen, Section, buttons, menus
from rulebook_widgets.screens.tree import NOTHING, tag
from rulebook_widgets.view import View

if TYPE_CHECKING:
    from rulebook_widgets.activities.game.real_cards import RealCardsPlay


@attrs.frozen
class SettingUp:
    """The form for a new game is shown. `left` is the game to go back to."""

    left: OpenGame | None = None
    # Otherwise the form is there only because no game is open.
    is_asked_for: bool = True
    is_box_open: bool = False


@attrs.frozen
class Playing:
    """A game is on the board."""

    game: OpenGame
    is_deleting: bool = False


Mode: TypeAlias = SettingUp | Playing


class Play(Bookmarked[PlayBookmark]):
    """The page for whole games."""

    bookmark_type = PlayBookmark

    def __init__(self, view: View[Any], base: Edition[Any], language: str) -> None:
        super().__init__(f"{view.game.id}/play", language)
        self.view = view
        self.box = OwnBox(self, base)
        self.saves = Saves(self.storage, view.game.id)
        self.setup = Setup(self.storage, view, self.box.store)
        self.shelf = Shelf(self, view, self.saves, self._open, self._load_game)
        self._mode: Mode = SettingUp(is_asked_for=False)
        self._coach = Setting[CoachLevel](self.storage, f"coach:{view.game.id}", CoachLevel).watch()
        self._real_keys = f"arrangement:{view.game.id}", f"skipped:{view.game.id}"
        for key in self._real_keys if self.view.real_cards else ():
            self.storage.watch(key)

    @cached_property
    def _real_cards(self) -> RealCardsPlay:
        from rulebook_widgets.activities.game.real_cards import RealCardsPlay

        assert self.view.real_cards
        return RealCardsPlay(
            self, self.view, self.view.real_cards, self.box, self.setup.deal, self._reopen, self._real_keys
        )

    def _has_real_cards(self, match: Match[Any]) -> bool:
        return bool(self.view.real_cards and self.view.real_cards.are_in_use(match.start))

    @property
    def open_game(self) -> OpenGame | None:
        """The game on the board, or the one that waits while a new one is being set up."""
        return self._mode.game if isinstance(self._mode, Playing) else self._mode.left

    @property
    def coach_level(self) -> CoachLevel:
        return self._coach.value or "guide"

    def bookmark(self) -> PlayBookmark:
        is_new = isinstance(self._mode, SettingUp) and self._mode.is_asked_for
        game = self.open_game
        bookmark = PlayBookmark(game.key if game else None, is_new, self.setup.seed)
        if game and self._has_real_cards(game.match):
            real = self._real_cards
            taps, card = game.moves.taps, real.draft(game)
            return attrs.evolve(bookmark, taps=taps, card=card, unconfirmed=real.is_asking_if_done(game))
        return bookmark

    def restore(self, bookmark: PlayBookmark) -> None:
        if key := self.saves.find(bookmark.game):
            self._open(key)
        self.setup.seed = bookmark.seed
        if bookmark.new:
            self._enter(SettingUp(self.open_game))
        game = self.open_game
        if game and game.key == bookmark.game and self._has_real_cards(game.match):
            game.moves.tap_again(bookmark.taps)
            if bookmark.card:
                self._real_cards.reopen_draft(game, bookmark.card)
            if bookmark.unconfirmed and game.match.played:
                self._real_cards.note_move(game.match)

    def upgrade(self, stored: Stored) -> PlayBookmark | None:
        if (level := older_formats.coach_level(stored)) is None:
            return None
        if self._coach.is_empty:
            self._coach.keep(level)
        return self.bookmark()

    def arrive(self) -> None:
        if self._mode == SettingUp(is_asked_for=False) and (key := self.saves.latest()):
            self._open(key)

    def follow_storage(self) -> None:
        """Play on in this game, if another tab has."""
        mode, open_game = self._mode, self.open_game
        if (
            open_game
            and self.saves.text(open_game.key) != open_game.text
            and (key := self.saves.find(open_game.key))
            and (saved := self.saves.read(key, self._read))
        ):
            later = self._show(*saved, key)
            if isinstance(mode, SettingUp):
                self._enter(attrs.evolve(mode, left=later))

    def draw(self) -> Screen:
        return self._game(self._mode) if isinstance(self._mode, Playing) else self._new_game(self._mode)

    def _enter(self, mode: Mode) -> None:
        self._mode = mode

    def _new_game(self, mode: SettingUp) -> Screen:
        dealt = self.setup.deal()
        tools = (
            [Action(say("setup-shuffle"), self.setup.shuffle)] if self.setup.has_other_deals(dealt) else []
        )
        if mode.left:
            tools.append(Action(say("setup-return"), partial(self._enter, Playing(mode.left))))
        toggle = partial(self._enter, attrs.evolve(mode, is_box_open=not mode.is_box_open))
        if self.view.game.pack or self.view.game.rulings:
            tools.append(Action(say("box-toggle"), toggle, "chosen" if mode.is_box_open else "plain"))
        return Screen(
            heading=tag("strong", say("setup-title")),
            diagram=Diagram(self.view, dealt.rules, dealt.start),
            caption=tag("div", say("setup-prompt"), "rt-step") + self.box.damage() + self.shelf.reminder(),
            actions=[
                Action(
                    say("setup-start"), partial(self._start, dealt, self.setup.bots(dealt)), "primary", "n"
                ),
                *([Action(say("real-start"), self._start_with_real_cards)] if self.view.real_cards else []),
            ],
            style="rt-full rt-under-header",
            beside=[
                buttons([*tools, *self.shelf.button(None)], "rt-tools"),
                *self.shelf.listing(None),
                *(self.box.parts() if mode.is_box_open else ()),
                menus([*self.setup.menus(dealt), self._coach_menu()]),
            ],
            below=[*self.shelf.clearing(None), buttons([Upload(say("game-upload"), self._load)])],
        )

    def _game(self, mode: Playing) -> Screen:
        open_game = mode.game
        screen = open_game.draw(
            self.coach_level, partial(self._restart, open_game), Action(say("game-new"), self._set_up)
        )
        is_gone = self.saves.text(open_game.key) is None
        warning = notice(say("game-deleted-elsewhere"), "rt-warning") if is_gone else NOTHING
        screen = replace(
            screen,
            caption=screen.caption + warning + ("" if open_game.match.history else self.shelf.reminder()),
            below=[
                *self.shelf.clearing(open_game.key),
                self._files(mode),
                *self.shelf.listing(open_game.key),
                *screen.below,
                menus([self._coach_menu()]),
            ],
        )
        return self._real_cards.draw(open_game, screen) if self._has_real_cards(open_game.match) else screen

    def _files(self, mode: Playing) -> Section:
        open_game = mode.game
        if mode.is_deleting:
            return buttons(
                [
                    Action(say("game-keep"), partial(self._enter, Playing(open_game)), "primary"),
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
                Action(say("game-delete"), partial(self._enter, Playing(open_game, is_deleting=True))),
                Upload(say("game-upload"), self._load),
            ]
        )

    def _coach_menu(self) -> Menu:
        options = [(say(f"coach-level-{level}"), level) for level in get_args(CoachLevel)]
        return Menu("coach", say("coach-level"), options, self.coach_level, self._coach.keep)

    def _set_up(self) -> None:
        self.setup.shuffle()
        self._enter(SettingUp(self.open_game))

    def _start(self, match: Match[Any], bots: dict[str, str]) -> OpenGame:
        open_game = self._show(match, bots, self.saves.new_name(self.now()))
        open_game.hands_over = not match.history
        open_game.save()
        return open_game

    def _start_with_real_cards(self) -> OpenGame:
        return self._start(self._real_cards.new_match(), {})

    def _reopen(self, old: OpenGame, added: Components) -> OpenGame:
        match = Match(old.match.edition.changed(added), old.match.start)
        for outcome in old.match.history:
            match.play(outcome.move)
        match.seek(old.match.cursor)
        reopened = self._show(match, old.coach.bots, old.key)
        reopened.moves.selection = old.moves.selection
        return reopened

    def _restart(self, old: OpenGame) -> None:
        """Start the same deal as a game of its own, so that the old one stays whole."""
        if old.match.cursor:
            old.save()
            if self._has_real_cards(old.match):
                # There is no deal to repeat, and the box has the cards that were entered meanwhile.
                fresh = self._start_with_real_cards()
            else:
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
        if saved := self.saves.read(key, self._read):
            self._show(*saved, key)
            self.saves.mark_open(key)
        else:
            self.scroll_to_top()

    def _delete(self, open_game: OpenGame) -> None:
        self.saves.delete(open_game.key)
        self.setup.shuffle()
        self._enter(SettingUp())

    def _show(self, match: Match[Any], bots: dict[str, str], key: str) -> OpenGame:
        moves = MoveMaker(self.view, match, sums_up=True)
        moves.is_zoomed = bool(self.browser and self.browser.is_narrow)
        open_game = OpenGame(moves, bots, self.saves, key, self.now)
        if self._has_real_cards(match):
            open_game.on_move = partial(self._real_cards.note_move, match)
        self._enter(Playing(open_game))
        self.shelf.close()
        return open_game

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
