"""Settling a dispute: set up any position by clicking, then ask what happens."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from copy import deepcopy
from dataclasses import replace
from functools import partial
from typing import Any, Literal, TypeAlias

import attrs

from rulebook_engine import InputError, Match
from rulebook_engine.core.game import Edition
from rulebook_engine.core.messages import Message
from rulebook_engine.core.rules import Components, Table
from rulebook_engine.core.saving import saved_game
from rulebook_engine.core.scenario import read_scenario, scenario_from
from rulebook_engine.core.schema import tidy
from rulebook_widgets.activities.activity import Bookmarked
from rulebook_widgets.activities.box.own_box import OwnBox, rulings_in_force
from rulebook_widgets.activities.moves import History
from rulebook_widgets.activities.referee import older_formats
from rulebook_widgets.activities.referee.answer import answer_screen
from rulebook_widgets.activities.referee.bookmarks import RefereeBookmark, chosen_again
from rulebook_widgets.activities.referee.drafts import DraftPosition, in_box, is_of_box
from rulebook_widgets.activities.referee.making.maker import Maker
from rulebook_widgets.activities.referee.trial import TriedMoves
from rulebook_widgets.activities.slots import Setting
from rulebook_widgets.activities.stored_values import Stored
from rulebook_widgets.phrasebook import say
from rulebook_widgets.screens.controls import Action, Menu, Upload
from rulebook_widgets.screens.pieces import notice
from rulebook_widgets.screens.screen import Diagram, Fold, Part, Screen, buttons, menus
from rulebook_widgets.screens.tree import NOTHING, Node, tag
from rulebook_widgets.view import Field, Intent, Tool, View, WhatIf

# Up to this many tools lie side by side; more are sorted under their groups, and a long group is a menu.
_MOST_TOOL_BUTTONS = 16
_MOST_QUESTIONS_ON_STAGE = 3
_Drawer = Literal["details", "start", "box"]
_DRAWERS = {"details": say("referee-details"), "start": say("referee-start"), "box": say("box-toggle")}


@attrs.frozen
class Arranging:
    """The position is being edited. `remark` says why the last edit was not made, or not quite."""

    remark: Node = NOTHING


@attrs.frozen
class Trying:
    """Moves are being tried from the position."""

    trial: TriedMoves


@attrs.frozen
class Answering:
    """What came of a question is shown. Its moves were made in `trial`."""

    trial: TriedMoves


Mode: TypeAlias = Arranging | Trying | Answering


class Referee(Bookmarked[RefereeBookmark]):
    """The page on which any position is set up and asked about."""

    bookmark_type = RefereeBookmark

    def __init__(self, view: View[Any], base: Edition[Any], language: str) -> None:
        super().__init__(f"{view.game.id}/referee", language)
        assert view.editor, "A game's view needs an editor for this page."
        self.view, self._editor = view.for_referee(), view.editor
        self.box = OwnBox(self, base)
        self.maker = Maker(self, view)
        self._mode: Mode = Arranging()
        # Each position that was set up, for undo. With none, the game's first beginning is shown.
        self._drafts: list[DraftPosition] = []
        # A position that the page opened with is as far back as undo goes.
        self._restored = 0
        self._tool = ""
        self._drawer: _Drawer | None = None
        # What the players' own card says.
        self._card: Table = {}
        # How often the position was replaced as a whole, which brings the board back into view.
        self._replacements = 0
        key = f"referee:{view.game.id}"
        self._last = Setting[RefereeBookmark | None](self.storage, key, RefereeBookmark | None).watch()

    @property
    def trial(self) -> TriedMoves | None:
        """The moves that are being tried from the position, if any are."""
        return None if isinstance(self._mode, Arranging) else self._mode.trial

    @property
    def draft(self) -> DraftPosition:
        box = self.box.edition
        if not self._drafts:
            return DraftPosition.read(box, self._editor.beginnings(box.rules)[0][1])
        last = self._drafts[-1]
        return in_box(last, box) if last.follows_box and last.base is not box else last

    def bookmark(self) -> RefereeBookmark | None:
        if not (self._drafts or self.trial or self._card):
            return None
        draft, mode = self.draft, self._mode
        file = saved_game(draft.edition, draft.position, ())
        here = RefereeBookmark(file, draft.follows_box, card=dict(self._card), making=self.maker.bookmark())
        if isinstance(mode, Arranging):
            return here
        return attrs.evolve(
            here,
            trial=mode.trial.bookmark(),
            cards_of_trial=mode.trial.cards,
            is_answering=isinstance(mode, Answering),
        )

    def restore(self, bookmark: RefereeBookmark) -> None:
        scenario = scenario_from(bookmark.file)
        edition = scenario.edition.of_game(self.view.game)
        written = edition.rules.write_position(scenario.start)
        self._drafts = [DraftPosition.read(edition, written, follows_box=bookmark.follows_box)]
        self._restored = 1
        self._card = chosen_again(bookmark.card, partial(self._editor.card_fields, edition.rules))
        if bookmark.trial:
            trial = self._try(bookmark.trial.start, bookmark.cards_of_trial)
            bookmark.trial.replay(trial.match)
            if bookmark.making:
                self.maker.restore(trial.match, bookmark.making)
            if bookmark.is_answering and (trial.match.cursor or bookmark.trial.waiting):
                self._enter(Answering(trial))
                trial.recall(trial.match.cursor)
            trial.ask_again(bookmark.trial)

    def upgrade(self, stored: Stored) -> RefereeBookmark | None:
        if (file := older_formats.saved_game_in(stored)) is None:
            return None
        self._load(file)
        return self.bookmark()

    def arrive(self) -> None:
        """Start a new tab from the position that was last set up in any."""
        if not self._drafts and (last := self._last.value):
            try:
                self.restore(last)
            except InputError as error:
                self._last.reject(error)

    def draw(self) -> Screen:
        if form := self.maker.draw():
            return form
        mode = self._mode
        screen = self._setting_up(mode) if isinstance(mode, Arranging) else self._trying(mode)
        screen = replace(screen, moment=(screen.moment, isinstance(mode, Answering), self._replacements))
        edition = self.trial.match.edition if self.trial else self.draft.edition
        making = self.maker.entrance(self.trial.match) if self.trial else NOTHING
        beside = [*screen.beside, making, rulings_in_force(edition)]
        return replace(screen, beside=beside, style="rt-full rt-under-header", subject=self.trial)

    def _enter(self, mode: Mode) -> None:
        self._mode = mode
        if isinstance(mode, Arranging):
            self.maker.close()

    def _trying(self, mode: Trying | Answering) -> Screen:
        trial = mode.trial
        back = Action(say("referee-back"), partial(self._enter, Arranging()))
        from_here = Action(say("referee-from-here"), partial(self._set_up_from, trial))
        is_question = isinstance(mode, Answering)
        # A question is answered before it asks for what only further play needs.
        if (inquiry := trial.inquiry) and (trial.waiting or not is_question):
            cancel = Action(say("cancel"), trial.clear, key="c") if trial.waiting else trial.undo()
            return trial.inquiry_screen(inquiry, [back] if is_question else [cancel, from_here])
        if not is_question:
            screen = trial.draw(trial.act, [from_here, trial.undo(), trial.restart()])
            return screen if trial.is_showing_steps else replace(screen, actions=[*screen.actions, back])
        play_on = Action(say("referee-play-on"), partial(self._enter, Trying(trial)))
        actions = [replace(back, look="primary", key="n"), play_on]
        screen = answer_screen(trial, actions, [from_here])
        # A move that is typed now would change the board under the answer.
        return replace(screen, tray=[], tools=[tool for tool in screen.tools if tool.id != "move-entry"])

    def _setting_up(self, mode: Arranging) -> Screen:
        draft, editor = self.draft, self._editor
        rules, position = draft.edition.rules, draft.position
        tools = list(editor.tools(rules, position))
        tool = next((tool for tool in tools if tool.id == self._tool), tools[0])
        fields = editor.card_fields(rules, self._card)
        own_card = editor.card_question(rules, position, {field.id: field.value for field in fields})
        questions = [
            Action(each.label, partial(self._ask, each), "plain" if index else "primary")
            for index, each in enumerate(
                [*([own_card] if own_card else []), *editor.questions(rules, position)]
            )
        ]
        on_stage = 1 if own_card else _MOST_QUESTIONS_ON_STAGE
        prompt = tag("div", say("referee-prompt", tool=tool.label), "rt-prompt")
        authoring: list[Action | Upload] = [
            Action(say("referee-download"), self._save_file),
            Upload(say("referee-upload"), self._load),
            Action(say("maker-open"), self._begin_lesson),
        ]
        return Screen(
            diagram=Diagram(
                self.view,
                rules,
                position,
                frame=editor.frame(rules, position),
                on_place=lambda place: self._edit(lambda written: editor.use(rules, written, tool.id, place)),
            ),
            caption=prompt + mode.remark + self.box.damage(),
            tray=[
                *self._palette(tools, tool),
                self._card_menus(fields if own_card else ()),
                *self._opened_drawer(draft),
            ],
            actions=questions[:on_stage],
            tools=self._tools(),
            beside=[
                *self._other_cards(draft),
                buttons(questions[on_stage:], "rt-more-questions"),
                buttons([self._drawer_button("box")], "rt-tools"),
                *(self.box.parts() if self._drawer == "box" else ()),
            ],
            extras=[Fold("rt-authoring", [buttons(authoring, "rt-tools")], "authoring", say("maker-fold"))],
        )

    def _card_menus(self, fields: Sequence[Field]) -> Part:
        return menus(Menu.of(field, self._card.__setitem__) for field in fields)

    def _other_cards(self, draft: DraftPosition) -> list[Part]:
        """A notice for when the position's cards differ from those of the learner's box."""
        if draft.base is self.box.edition:
            return []
        message = say("referee-box-lacks") if draft.follows_box else say("referee-cards-of-file")
        use_box = Action(say("referee-use-box"), partial(self._adopt, replace(draft, follows_box=True)))
        return [
            notice(message, "rt-warning"),
            buttons([] if draft.follows_box else [use_box]),
        ]

    def _palette(self, tools: list[Tool], chosen: Tool) -> list[Part]:
        parts: list[Part] = []
        if len(tools) > _MOST_TOOL_BUTTONS:
            firsts: dict[str, Tool] = {}
            for tool in tools:
                firsts.setdefault(tool.group.text(), tool)
            first = firsts[chosen.group.text()]
            tools = [tool for tool in tools if tool.group.text() == chosen.group.text()]
            menu = Menu("tool", chosen.group, [(it.label, it.id) for it in tools], chosen.id, self._take_up)
            # Rows of buttons would take the board's room on a phone.
            if self.browser and self.browser.is_narrow:
                groups = [(tool.group, tool.id) for tool in firsts.values()]
                return [menus([Menu("group", say("referee-group"), groups, first.id, self._take_up), menu])]
            parts.append(
                buttons((self._tool_button(it.group, it, first) for it in firsts.values()), "rt-tabs")
            )
            if len(tools) > _MOST_TOOL_BUTTONS:
                return [*parts, menus([menu])]
        return [*parts, buttons((self._tool_button(it.label, it, chosen) for it in tools), "rt-palette")]

    def _tool_button(self, label: Message, tool: Tool, chosen: Tool) -> Action:
        return Action(label, partial(self._take_up, tool.id), "chosen" if tool is chosen else "plain")

    def _tools(self) -> list[Action]:
        undo = Action(
            say("undo"), self._undo, "plain" if self._drafts[self._restored :] else "quiet", "u", repeats=True
        )
        trying = Action(say("referee-try"), self._try_freely)
        return [undo, trying, self._drawer_button("details"), self._drawer_button("start")]

    def _drawer_button(self, name: _Drawer) -> Action:
        """The button of a drawer of less used controls. One is open at a time."""
        return Action(
            _DRAWERS[name], partial(self._toggle, name), "chosen" if name == self._drawer else "plain"
        )

    def _opened_drawer(self, draft: DraftPosition) -> list[Part]:
        editor, rules = self._editor, draft.edition.rules

        def change(field: str, value: Any) -> None:
            self._edit(lambda written: editor.change(rules, written, field, value))

        if self._drawer == "details":
            return [menus(Menu.of(field, change) for field in editor.fields(rules, draft.position))]
        if self._drawer == "start":
            options = [(say("saved-choose"), None), *editor.beginnings(self.box.edition.rules)]
            return [menus([Menu("start", say("referee-start"), options, None, self._begin_with)])]
        return []

    def _take_up(self, tool: str) -> None:
        self._tool = tool
        self._enter(Arranging())

    def _toggle(self, drawer: _Drawer) -> None:
        self._drawer = None if drawer == self._drawer else drawer

    def _try(self, start: Table, cards: Components) -> TriedMoves:
        trial = TriedMoves(self.view, self._editor, self.draft.edition, start, cards)
        self._enter(Trying(trial))
        return trial

    def _prepared(self, written: Table, *, for_lesson: bool = False) -> Table:
        self._editor.prepare(self.draft.edition.rules, start := deepcopy(written), for_lesson=for_lesson)
        return start

    def _try_freely(self) -> None:
        self._try(self._prepared(self.draft.written), {})

    def _begin_lesson(self) -> None:
        self._try(self._prepared(self.draft.written, for_lesson=True), {})
        self.maker.begin()
        self.scroll_to_top()

    def _ask(self, what_if: WhatIf) -> None:
        trial = self._try(self._prepared(what_if.position), what_if.components)
        moves = tuple(trial.match.rules.read_move(tidy(move)) for move in what_if.moves)
        if what_if.is_told:
            for move in moves:
                trial.play(move)
        else:
            trial.act(Intent(moves))
        self._enter(Answering(trial) if moves else Trying(trial))

    def _set_up_from(self, trial: TriedMoves) -> None:
        self._take_over(trial.match, self.draft)

    def _take_over(self, match: Match[Any], like: DraftPosition) -> None:
        """Edit the match's position. Nothing can be asked of a finished one, so its last move is undone."""
        is_over = match.rules.ending(match.position)
        written = match.rules.write_position(
            match.played[-1].before if is_over and match.cursor else match.position
        )
        self._editor.put_card_away(like.edition.rules, written)
        self._adopt(DraftPosition.read(like.base, written, follows_box=like.follows_box))
        if is_over:
            self._enter(Arranging(notice(say("referee-reopened"))))

    def _edit(self, edit: Callable[[Table], None]) -> None:
        draft = self.draft
        try:
            edit(written := draft.written)
            self._adopt(DraftPosition.read(draft.base, written, follows_box=draft.follows_box))
        except InputError as error:
            self._enter(Arranging(notice(say("referee-impossible", problem=error.problem), "rt-problem")))

    def _begin_with(self, written: Table | None) -> None:
        if written is not None:
            self._replacements += 1
            self._adopt(DraftPosition.read(self.box.edition, written))

    def _load(self, content: bytes | str) -> None:
        box = self.box.edition
        match = Match.resume(scenario := read_scenario(content, box))
        own, start = match.edition.of_game(self.view.game), match.rules.write_position(match.start)
        opening = DraftPosition.read(own, start, follows_box=is_of_box(own, box, start))
        if scenario.words:
            self._adopt(opening)
            History.of(match).replay(trial := self._try(start, {}).match)
            self.maker.open_file(trial, scenario)
        else:
            self._take_over(match, opening)
        self._replacements += 1
        self.warn(scenario.warnings)

    def _adopt(self, draft: DraftPosition) -> None:
        self._drafts.append(draft)
        self._changed()

    def _undo(self) -> None:
        if self._drafts[self._restored :]:
            self._drafts.pop()
            self._changed()

    def _changed(self) -> None:
        self._enter(Arranging())
        self._last.keep(self.bookmark())

    def _save_file(self) -> None:
        draft = self.draft
        self.download(f"{self.view.game.id}-position.toml", Match(draft.edition, draft.position).save())
