"""The page on which an owner makes the box their own: every component, a form for each, files and rulings."""

from __future__ import annotations

import secrets
from collections.abc import Iterator
from functools import lru_cache, partial
from typing import Any, TypeAlias

import attrs

from rulebook_engine.core.game import Edition
from rulebook_engine.core.messages import Message
from rulebook_engine.core.phrasebook import plain
from rulebook_engine.core.provenance import CONFIRMED, as_written, bare, has_guesses, standing
from rulebook_engine.core.rules import Table
from rulebook_engine.core.schema import LONGEST_WORD, Verbatim
from rulebook_widgets.activities.activity import Bookmarked, NoLongerFitsError
from rulebook_widgets.activities.box.contents import Address
from rulebook_widgets.activities.box.form import FormWiring
from rulebook_widgets.activities.box.gallery import edition_gallery
from rulebook_widgets.activities.box.own_box import OwnBox
from rulebook_widgets.activities.box.undo import BoxUndo, KeptChange, latest
from rulebook_widgets.activities.box.wording import BoxCaptions, exhibits, for_owner, warnings
from rulebook_widgets.board.scene import Scene
from rulebook_widgets.box_editor import BoxEditor, Sheet, text_field
from rulebook_widgets.phrasebook import say
from rulebook_widgets.screens.controls import Action, Look, PictureButton
from rulebook_widgets.screens.pieces import live, notice
from rulebook_widgets.screens.screen import Part, Screen, Section, buttons
from rulebook_widgets.screens.tree import NOTHING, Node, Picture, folded, tag
from rulebook_widgets.view import View

_picture = lru_cache(maxsize=256)(Picture)
_warnings = lru_cache(maxsize=2)(warnings)


@attrs.frozen
class BoxBookmark:
    """The section, component and tool in hand, and the latest steps to undo and redo."""

    section: Verbatim
    opened: Verbatim
    tool: Verbatim
    steps: list[KeptChange]
    undone: list[KeptChange] = attrs.Factory(list)


@attrs.frozen
class Listing:
    """A section's components are listed."""

    section: str


@attrs.frozen
class Editing:
    """The form of one component is shown, with a tool in hand for its picture."""

    section: str
    name: str
    tool: str = ""


Mode: TypeAlias = Listing | Editing


class Box(Bookmarked[BoxBookmark]):
    """The page on which an owner edits their box."""

    bookmark_type = BoxBookmark
    has_board = False

    def __init__(self, view: View[Any], base: Edition[Any], language: str) -> None:
        super().__init__(f"{view.game.id}/box", language)
        self.view = view
        self.box = OwnBox(self, base, lambda step: self._undo.record(step, (self.section, self.opened)))
        self._undo = BoxUndo(self.box)
        self._mode: Mode = Listing(next(iter(view.box_editor.sections)) if view.box_editor else "")

    @property
    def section(self) -> str:
        return self._mode.section

    @property
    def opened(self) -> str:
        """The id of the component that is being edited, or "" if none is."""
        return self._mode.name if isinstance(self._mode, Editing) else ""

    def bookmark(self) -> BoxBookmark | None:
        if not self.view.box_editor:
            return None
        tool = self._mode.tool if isinstance(self._mode, Editing) else ""
        return BoxBookmark(
            self.section, self.opened, tool, latest(self._undo.done), latest(self._undo.undone)
        )

    def restore(self, bookmark: BoxBookmark) -> None:
        section, name = bookmark.section, bookmark.opened
        if not self.view.box_editor or section not in self.view.box_editor.sections:
            raise NoLongerFitsError
        self._undo.restore(bookmark.steps, bookmark.undone)
        self._enter(Editing(section, name, bookmark.tool) if name else Listing(section))

    def pages(self) -> Iterator[Screen]:
        box = self.box
        whole: list[Part] = [box.damage(), Section("rt-inset", [box.summary(), *box.files(), *box.rulings()])]
        yield Screen(above=whole, below=[edition_gallery(self.view, self.box.edition, self.language)])

    def draw(self) -> Screen:
        if not (editor := self.view.box_editor):
            return next(self.pages())
        match self._mode:
            # Another tab may have removed the component.
            case Editing(section, name, tool) if name in self.box.contents.tables[section]:
                return Screen(above=[self._component(editor, tool)], style="rt-box", subject=(section, name))
        return Screen(above=self._overview(editor), style="rt-box")

    # The list

    def _overview(self, editor: BoxEditor) -> list[Part]:
        box = self.box.contents
        cards: list[Part] = [self._card(name) for name in self._names()]
        if (blank := editor.blank(box.edition, self.section)) is not None:
            face = tag("b", "+") + tag("strong", say("box-add"))
            add = partial(self._add, editor, blank, say("box-new-name"))
            cards.append(PictureButton(say("box-add"), add, "quiet", name="box-add", face=face))
        captions = BoxCaptions(self.language, edition=box.edition)
        oddities = [
            tag(
                "li",
                say("box-warning-of", name=captions.component(*address), problem=told) if address else told,
            )
            for address, told in _warnings(box)
        ]
        return [
            self.box.summary(),
            live(self.box.damage()),
            Section("rt-sections", [self._tab(section, title) for section, title in editor.sections.items()]),
            Section("rt-contents", cards),
            *self._removed(),
            buttons(self._undo_buttons()),
            folded(say("box-warnings", count=len(oddities)), tag("ul", oddities)) if oddities else NOTHING,
            Section("rt-inset", [tag("strong", say("box-files")), *self.box.files()]),
            Section("rt-inset", [tag("strong", say("box-rulings")), *self.box.rulings()]),
        ]

    def _names(self) -> list[str]:
        """The listed section's ids: the pack's in the gallery's order, and then the owner's."""
        tables = self.box.contents.tables[self.section]
        ours = (
            name
            for section, name in exhibits(self.view.game.standard, self.language)
            if section == self.section
        )
        return [name for name in dict.fromkeys((*ours, *tables)) if name in tables]

    def _tab(self, section: str, title: Message) -> PictureButton:
        left = sum(map(has_guesses, self.box.contents.tables[section].values()))
        return PictureButton(
            say("box-tab", title=title, left=left),
            partial(self._enter, Listing(section)),
            "chosen" if section == self.section else "plain",
            name=f"box-section {section}",
            face=tag("span", title) + tag("small", str(left or "✓")),
        )

    def _card(self, name: str) -> PictureButton:
        title, scene, state = self._placeholder(name)
        face = tag("span", _picture(scene) if scene else "", "rt-placeholder")
        face += tag("strong", title) + self._badge(state)
        label = say("box-open", name=title, state=say(f"box-state-{state}"))
        return PictureButton(label, partial(self._open, name), name=f"box-open {name}", face=face)

    def _placeholder(self, name: str) -> tuple[Message, Scene | None, str]:
        """A component's name, its picture, and whose it is."""
        box, address = self.box.contents, (self.section, name)
        table, exhibit = box.tables[self.section][name], exhibits(box.edition, self.language).get(address)
        named = exhibit or (
            None if table.get("name") else exhibits(self.view.game.standard, self.language).get(address)
        )
        title = named.name if named else plain(table.get("name") or name)
        if address in box.faults:
            return title, None, "unfinished"
        return title, exhibit.scene if exhibit else None, standing(table)

    def _badge(self, state: str) -> Node:
        return tag("span", say(f"box-state-{state}"), f"rt-badge rt-{state}")

    def _removed(self) -> list[Part]:
        ours, tables = (
            exhibits(self.view.game.standard, self.language),
            self.box.contents.tables[self.section],
        )
        gone = [
            each for (section, name), each in ours.items() if section == self.section and name not in tables
        ]
        back = [
            PictureButton(
                say("box-bring-back", name=each.name),
                partial(self._bring_back, each.id),
                name=f"box-bring-back {each.id}",
                face=tag("span", ["↩ ", each.name]),
            )
            for each in gone
        ]
        return [tag("div", say("box-removed"), "rt-aside"), Section("rt-form-row", back)] if back else []

    # One component

    def _component(self, editor: BoxEditor, tool: str) -> Section:
        box, game, section, name = self.box.contents, self.view.game, self.section, self.opened
        written = as_written(game, section, name, box.tables[section][name])
        sheet = Sheet(box.edition, section, name, written, tool, self.language)
        entries = list(editor.form(sheet))
        entries.append(
            text_field(
                "name", editor.label(section, "name"), written["name"], LONGEST_WORD, sheet.setting("name")
            )
        )
        wiring = FormWiring(
            partial(self._save_change, written),
            partial(self._save_typed, written),
            self._take_up,
            self._undo.count,
        )
        title, scene, state = self._placeholder(name)
        exhibit = exhibits(box.edition, self.language).get((section, name))
        lines = [tag("div", line) for line in (exhibit.lines if exhibit and scene else ())]
        back = say("box-back", title=editor.sections[section])
        head: list[Part] = [
            PictureButton(back, partial(self._open, ""), key="b", name="box-back", face=tag("span", "‹")),
            tag("div", _picture(scene) if scene else "", "rt-placeholder"),
            tag("div", [tag("strong", title), live(self._badge(state))], "rt-title"),
            Section("rt-undo", self._undo_buttons(as_signs=True)),
            tag("div", lines, "rt-lines"),
        ]
        form = [*map(wiring.connected, entries), *self._endings(editor, written, title, state)]
        has_pad = any(isinstance(entry, Section) and entry.style == "rt-pad" for entry in entries)
        return Section(
            "rt-workbench" + " rt-has-pad" * has_pad,
            [Section("rt-head", head), Section("rt-form", [*form, live(self._troubles(), "rt-troubles")])],
        )

    def _endings(self, editor: BoxEditor, written: Table, title: Message, state: str) -> list[Part]:
        box, section, name, names = self.box.contents, self.section, self.opened, self._names()
        onward, others = [], []
        if state in ("stand-in", "inferred", "partly-own"):
            onward.append(
                Action(say("box-confirm"), partial(self._save_change, written, written | {CONFIRMED: True}))
            )
        elif CONFIRMED in written:
            onward.append(
                Action(say("box-confirmed"), partial(self._save_change, written, bare(written)), "chosen")
            )
        if following := names[names.index(name) + 1 :]:
            onward.append(Action(say("box-next"), partial(self._open, following[0]), "primary", "n"))
        else:
            onward.append(Action(say("box-finish"), partial(self._open, ""), "primary", "n"))
        if (copy := editor.copied(section, name, bare(written))) is not None:
            others.append(
                Action(say("box-copy"), partial(self._add, editor, copy, say("box-copy-name", name=title)))
            )
        if removal := editor.removal(box.edition, section, name):
            others.append(Action(say("box-remove"), partial(self._remove, dict(removal)), is_final=True))
        if (
            self.view.game.standard.components[section].get(name, box.tables[section][name])
            != box.tables[section][name]
        ):
            others.append(Action(say("box-reset"), partial(self._reset, name), is_final=True))
        return [buttons(onward, "rt-onward-buttons"), buttons(others, "rt-tools")]

    def _troubles(self) -> Node:
        """What keeps this component or the box from being played, or else what is odd about this one."""
        box, here = self.box.contents, (self.section, self.opened)
        if fault := box.faults.get(here):
            return notice(say("box-fault", problem=for_owner(box.edition, fault)), "rt-warning")
        if box.obstacle:
            return self.box.damage()
        return next((notice(told, "rt-warning") for at, told in _warnings(box) if at == here), NOTHING)

    # What the controls do

    def _undo_buttons(self, *, as_signs: bool = False) -> list[Action]:
        made: list[Action] = []
        for verb, sign, key, is_possible in (
            ("undo", "↶", "u", self._undo.done),
            ("redo", "↷", "r", self._undo.undone),
        ):
            run = partial(self._travel, is_redo=verb == "redo")
            look: Look = "plain" if is_possible else "quiet"
            face = tag("span", sign if as_signs else [sign, " ", say(verb)])
            made.append(PictureButton(say(verb), run, look, key, repeats=True, name=verb, face=face))
        return made

    def _travel(self, *, is_redo: bool) -> None:
        """Undo or redo, and show the component that it was about."""
        if (address := self._undo.travel(is_redo=is_redo)) and address != (self.section, self.opened):
            self._enter(Listing(address[0]))
            self._open(address[1])

    def _enter(self, mode: Mode) -> None:
        self._mode = mode

    def _take_up(self, tool: str) -> None:
        self._enter(Editing(self.section, self.opened, tool))

    def _open(self, name: str) -> None:
        self._enter(Editing(self.section, name) if name else Listing(self.section))
        self.scroll_to_top()

    def _save(self, table: Table) -> None:
        self.box.edit(self._with_consequences(table))

    def _with_consequences(self, table: Table | None) -> dict[Address, Table | None]:
        """The edit of the opened component, and those that must go with it."""
        editor, here = self.view.box_editor, (self.section, self.opened)
        return {
            here: table,
            **(editor.consequences(self.box.contents.edition, *here, table) if editor else {}),
        }

    def _save_change(self, shown: Table, table: Table) -> None:
        """Save what a control changed in the table on the screen. The same press may have saved a text."""
        section, name = self.section, self.opened
        now = as_written(self.view.game, section, name, self.box.contents.tables[section][name])
        changed = {key: value for key, value in table.items() if shown.get(key) != value}
        self._save({key: it for key, it in (now | changed).items() if key in table or key not in shown})

    def _save_typed(self, shown: Table, field: str, table: Table) -> None:
        with self._undo.typing(f"{self.section} {self.opened} {field}"):
            self._save_change(shown, table)

    def _add(self, editor: BoxEditor, table: Table, title: Message) -> None:
        taken = len(self.box.contents.tables[self.section])
        # Two tabs that each add one must not give them the same id.
        self._open(editor.new_id(self.section, f"my-{taken + 1}-{secrets.token_hex(2)}"))
        self._save(table | {"name": title.text(self.language)[:LONGEST_WORD]})

    def _remove(self, tables: dict[Address, Table | None]) -> None:
        self.box.discard(self._with_consequences(None) | tables)
        self._open("")

    def _reset(self, name: str) -> None:
        ours = self.view.game.standard.components[self.section][name]
        self.box.discard(self._with_consequences(as_written(self.view.game, self.section, name, ours)))

    def _bring_back(self, name: str) -> None:
        self.box.edit({(self.section, name): self.box.store.last_seen(self.section, name)})
