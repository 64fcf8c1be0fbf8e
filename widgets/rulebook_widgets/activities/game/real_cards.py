"""A game that follows the real cards on a player's table, for a game whose view declares `RealCards`."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Any, TypeAlias

import attrs

from rulebook_engine import InputError, Match
from rulebook_engine.bots.strategy import find_strategy
from rulebook_engine.core.pointing import unmarked
from rulebook_engine.core.provenance import CONFIRMED, as_written
from rulebook_engine.core.rules import Components, Move, Outcome, Table, result_of
from rulebook_engine.core.schema import Verbatim, tidy
from rulebook_widgets.activities.activity import Activity
from rulebook_widgets.activities.box.form import FormWiring
from rulebook_widgets.activities.box.own_box import OwnBox
from rulebook_widgets.activities.game.bookmarks import CardDraft
from rulebook_widgets.activities.game.open_game import OpenGame
from rulebook_widgets.activities.game.saves import name_of
from rulebook_widgets.activities.slots import Setting
from rulebook_widgets.activities.stored_values import StoredTable
from rulebook_widgets.box_editor import Sheet
from rulebook_widgets.phrasebook import say
from rulebook_widgets.real_cards import RealCard, RealCards
from rulebook_widgets.screens.controls import Action, Menu, TextField
from rulebook_widgets.screens.pieces import notice
from rulebook_widgets.screens.screen import Part, Screen, Section, buttons, menus
from rulebook_widgets.screens.tree import tag
from rulebook_widgets.view import Intent, View

_LONGEST_NAME = 40


@attrs.frozen
class _Arrangement:
    """How the player last arranged their pieces, and how the new-game form had laid them out then."""

    dealt: StoredTable
    arranged: StoredTable


@attrs.frozen
class _Skipped:
    """The cards that the player chose not to enter in one game, each as its section and id."""

    game: Verbatim
    cards: tuple[Verbatim, ...]


@attrs.frozen
class _Comparing:
    """The list of cards and the deck's count are shown, to be put right."""


@attrs.frozen
class _Entering:
    """A card is being entered. One with no id is new, and is given its `name`."""

    card: RealCard
    is_first_met: bool = False
    name: str = ""
    tool: str = ""


_Mode: TypeAlias = _Comparing | _Entering | None


class RealCardsPlay:
    """What the play page adds for real cards.

    `deal` gives the game that the new-game form shows, and `reopen` the game replayed with more components.
    `keys` are where the last arrangement and the skipped cards are stored.
    """

    def __init__(
        self,
        page: Activity,
        view: View[Any],
        real: RealCards[Any],
        box: OwnBox,
        deal: Callable[[], Match[Any]],
        reopen: Callable[[OpenGame, Components], OpenGame],
        keys: tuple[str, str],
    ) -> None:
        self._real, self._reopen = real, reopen
        self._page, self._view, self._box, self._deal = page, view, box, deal
        self._last = Setting[_Arrangement](page.storage, keys[0], _Arrangement).watch()
        self._skipped = Setting[_Skipped](page.storage, keys[1], _Skipped).watch()
        # It holds for one game, as it stood after one move.
        self._mode: tuple[object, _Mode] = None, None
        # The move that has just won by our count of the deck, until the player agrees with the count.
        self._doubted: Outcome[Any] | None = None

    def new_match(self) -> Match[Any]:
        """A game with the pieces as last arranged, unless the form has chosen another layout since."""
        dealt, last = self._deal(), self._last.value
        is_same = last and last.dealt == self._real.arrangement(dealt.rules, dealt.start)
        arranged = last.arranged if last and is_same else None
        return Match(dealt.edition, self._real.begin(dealt.rules, dealt.start, arranged))

    def note_move(self, match: Match[Any]) -> None:
        """Note a win that rests on our count, and remember an arrangement that the move settled on."""
        outcome, arrangement = match.played[-1], self._real.arrangement
        ending = match.rules.ending(outcome.position)
        is_won = ending and result_of(ending) == "won"
        self._doubted = outcome if is_won and self._real.rests_on_count(outcome.move) else None
        if arrangement(match.rules, outcome.position):
            return
        if arranged := arrangement(match.rules, outcome.before):
            dealt = self._deal()
            self._last.keep(_Arrangement(arrangement(dealt.rules, dealt.start) or {}, arranged))

    def is_asking_if_done(self, game: OpenGame) -> bool:
        """Whether a win waits for the player to say that their deck is empty."""
        played = game.match.played
        return bool(played) and played[-1] is self._doubted

    def draft(self, game: OpenGame) -> CardDraft | None:
        """What has been entered in a card's form, for a bookmark."""
        when, mode = self._mode
        if not isinstance(mode, _Entering) or when != (name_of(game.key), game.match.position):
            return None
        return CardDraft(_key(mode.card), mode.card.face, mode.is_first_met, mode.name)

    def reopen_draft(self, game: OpenGame, draft: CardDraft) -> None:
        for card in self._all_cards(game):
            if _key(card) == draft.card:
                # This refuses a face of the wrong types, and lets an unfinished one through.
                as_written(self._view.game, card.section, card.id, draft.face)
                entered = replace(card, face=draft.face)
                self._enter(game, _Entering(entered, draft.is_first_met, draft.name), scrolls=False)

    def _all_cards(self, game: OpenGame) -> list[RealCard]:
        return [
            *self._real.cards(game.match.rules, game.match.position),
            *filter(None, [self._real.new_card]),
        ]

    def draw(self, game: OpenGame, screen: Screen) -> Screen:
        """The game's screen with what real cards add to it, or a form in its place."""
        match = game.match
        if match.rules.ending(match.position):
            is_doubted = self.is_asking_if_done(game)
            return self._sheet(game, None, self._last_question(game)) if is_doubted else screen
        match self._mode_of(game):
            case _Entering() as entering:
                return self._sheet(game, entering, self._form(game, entering))
            case _Comparing() as comparing:
                return self._sheet(game, comparing, self._comparison(game))
        differ = Action(say("real-differ"), partial(self._enter, game, _Comparing()))
        return replace(
            screen,
            tools=[self._tool(game, tool) for tool in screen.tools],
            beside=[buttons([differ], "rt-tools"), *screen.beside],
            style=f"{screen.style} rt-awake",
        )

    def _tool(self, game: OpenGame, tool: Action) -> Action:
        """Undo takes back a tap before it takes back a move, and the coach has no advice on a draw."""
        if tool.id == "undo" and (taps := game.moves.selection):
            return replace(tool, run=partial(game.moves.act, Intent(selection=taps[:-1])), look="plain")
        is_idle = find_strategy(self._view.game).awaits_the_table(game.match.position)
        return replace(tool, look="quiet") if tool.id == "coach-suggest" and is_idle else tool

    # Which form is open

    def _mode_of(self, game: OpenGame) -> _Mode:
        when, mode = self._mode
        if mode and when == (name_of(game.key), game.match.position):
            return mode
        return next((_Entering(self._as_in_box(card), True) for card in self._first_met(game)), None)

    def _enter(self, game: OpenGame, mode: _Mode, *, scrolls: bool = True) -> None:
        self._mode = (name_of(game.key), game.match.position), mode
        if scrolls:
            self._page.scroll_to_top()

    def _first_met(self, game: OpenGame) -> list[RealCard]:
        """The stand-ins that the latest move brought into the game, less those entered or skipped."""
        match, in_play = game.match, game.match.rules.components_in_play
        if game.moves.is_showing_steps or _moves_of_play(match.history[match.cursor :]):
            return []
        positions = self._settled_positions(match)
        met = set(in_play(next(positions)))
        for earlier in positions:
            if not (met := met - set(in_play(earlier))):
                return []
        skipped = self._skipped_in(game)
        cards = self._real.cards(match.rules, match.position)
        return [it for it in cards if it.is_guess and (it.section, it.id) in met and _key(it) not in skipped]

    def _settled_positions(self, match: Match[Any]) -> Iterator[Any]:
        """The positions so far, latest first. The pieces pass through many layouts while being arranged."""
        for outcome in reversed(_moves_of_play(match.played)):
            if not self._real.arrangement(match.rules, outcome.position):
                yield outcome.position
        yield match.start

    def _skipped_in(self, game: OpenGame) -> tuple[Verbatim, ...]:
        skipped = self._skipped.value
        return skipped.cards if skipped and skipped.game == name_of(game.key) else ()

    def _skip(self, game: OpenGame, cards: list[RealCard]) -> None:
        self._skipped.keep(
            _Skipped(Verbatim(name_of(game.key)), (*self._skipped_in(game), *map(_key, cards)))
        )
        self._enter(game, None)

    def _as_in_box(self, card: RealCard) -> RealCard:
        """The card with the box's values, which its owner may have entered since the game began."""
        written = self._written(card)
        return replace(card, face={key: written[key] for key in card.face if key in written} or card.face)

    def _written(self, card: RealCard) -> Table:
        table = self._box.contents.tables[card.section].get(card.id)
        return as_written(self._view.game, card.section, card.id, table) if table else {}

    # The forms

    def _sheet(self, game: OpenGame, mode: _Mode, parts: list[Part]) -> Screen:
        card = (mode.card.section, mode.card.id) if isinstance(mode, _Entering) else None
        return Screen(
            above=[Section("rt-form rt-real-card", parts)],
            style="rt-box rt-awake",
            subject=(name_of(game.key), card),
            moment=game.match.cursor,
        )

    def _comparison(self, game: OpenGame) -> list[Part]:
        real, rules, position = self._real, game.match.rules, game.match.position
        cards = self._all_cards(game)
        return [
            tag("h2", say("real-differ")),
            tag("div", say("real-choose-card")),
            buttons(Action(card.name, partial(self._enter, game, _Entering(card))) for card in cards),
            tag("div", say("real-counts")),
            menus(Menu.of(field, partial(self._recount, game)) for field in real.counts(rules, position)),
            buttons(
                [Action(say("setup-return"), partial(self._enter, game, None), "primary", "n")],
                "rt-onward-buttons",
            ),
        ]

    def _last_question(self, game: OpenGame) -> list[Part]:
        counts = self._real.counts(game.match.rules, game.match.position)
        return [
            tag("h2", say("real-ask-done")),
            buttons([Action(say("real-done"), self._agree, "primary", "n")], "rt-onward-buttons"),
            tag("div", say("real-not-done")),
            menus(Menu.of(field, partial(self._recount_before_win, game)) for field in counts),
        ]

    def _agree(self) -> None:
        self._doubted = None
        self._page.scroll_to_top()

    def _recount_before_win(self, game: OpenGame, field: str, value: object) -> None:
        """Put the count right ahead of the last move, which then no longer ends the game."""
        last = game.match.played[-1].move
        game.seek(game.match.cursor - 1)
        self._correct(game, self._real.recount(field, value))
        game.correct(last)
        self._enter(game, _Comparing())

    def _form(self, game: OpenGame, mode: _Entering) -> list[Part]:
        card = mode.card

        def change(face: Table) -> None:
            self._enter(
                game, attrs.evolve(self._entering(game, mode), card=replace(card, face=face)), scrolls=False
            )

        def take_up(tool: str) -> None:
            self._enter(game, attrs.evolve(mode, tool=tool), scrolls=False)

        def rename(name: str) -> None:
            self._enter(game, attrs.evolve(mode, name=name), scrolls=False)

        edition = game.match.edition
        # So that the picture of the card follows what is entered, which may be unfinished.
        with suppress(InputError):
            entered = edition.changed({card.section: {card.id: card.face}} if card.id else {})
            edition = entered if entered.rules else edition
        sheet = Sheet(edition, card.section, card.id, card.face, mode.tool, self._page.language)
        wiring = FormWiring(change, lambda _, face: change(face), take_up, 0)
        asked = self._real.questions.get(card.section, say("real-ask-card"))
        actions = [Action(say("real-save"), partial(self._save, game, mode), "primary", "n", is_final=True)]
        if mode.is_first_met:
            actions.append(Action(say("real-skip"), partial(self._skip, game, [card])))
            if len(waiting := self._first_met(game)) > 1:
                actions.append(Action(say("real-skip-all"), partial(self._skip, game, waiting)))
            if game.match.cursor:
                actions.append(game.moves.undo(game.seek))
        else:
            actions.append(Action(say("cancel"), partial(self._enter, game, None), key="c"))
        return [
            tag("h2", card.name),
            tag("div", asked if card.is_guess else say("real-enter-card")),
            *([] if card.id else [TextField("real-name", say("real-name"), mode.name, rename)]),
            *map(wiring.connected, self._real.form(sheet)),
            buttons(actions, "rt-onward-buttons"),
        ]

    def _entering(self, game: OpenGame, drawn: _Entering) -> _Entering:
        """The form as it is now. A press first hands over what was typed since it was drawn."""
        return mode if isinstance(mode := self._mode_of(game), _Entering) else drawn

    def _save(self, game: OpenGame, drawn: _Entering) -> None:
        mode, match = self._entering(game, drawn), game.match
        card = mode.card
        if card.id:
            in_game = match.edition.components[card.section][card.id]
            table = as_written(self._view.game, card.section, card.id, in_game)
        else:
            name = " ".join(mode.name.split())[:_LONGEST_NAME]
            card, table = replace(card, id=_id_of(name)), {"name": name, "count": 1}
            if not card.id or card.id in {each.id for each in self._real.cards(match.rules, match.position)}:
                raise InputError(say("real-name-needed"))
            # None of it was dealt, so the moves so far play as they did.
            added = table | card.face | {"count": 0, "source": "own"}
            game = self._reopen(game, {card.section: {card.id: added}})
        faces = {_key(it): it.face for it in self._real.cards(game.match.rules, game.match.position)}
        self._correct(game, self._real.correction(card))
        self._enter(game, None)
        # A value that was taken off the face mustn't stay in the box.
        rest = {key: it for key, it in (self._written(card) or table).items() if key not in faces[_key(card)]}
        self._box.edit({(card.section, card.id): rest | card.face | {CONFIRMED: True}})
        game.moves.tell(notice(say("real-saved"), "rt-good"))

    def _recount(self, game: OpenGame, field: str, value: object) -> None:
        self._correct(game, self._real.recount(field, value))
        self._enter(game, _Comparing(), scrolls=False)

    def _correct(self, game: OpenGame, move: Move) -> None:
        """Make a correction, and keep what had been entered of a draw."""
        if objections := game.match.rules.objections(game.match.position, move):
            raise InputError(unmarked(objections[0].message))
        taps = game.moves.selection
        game.correct(move)
        game.moves.selection = taps


def _id_of(name: str) -> str:
    """A name as an id that any move can spell: its letters and digits, with hyphens between words."""
    return "-".join("".join(each if each.isalnum() else " " for each in tidy(name)).split())[:_LONGEST_NAME]


def _moves_of_play(outcomes: list[Outcome[Any]]) -> list[Outcome[Any]]:
    return [outcome for outcome in outcomes if not outcome.move.is_correction]


def _key(card: RealCard) -> Verbatim:
    return Verbatim(f"{card.section}.{card.id}")
