"""The learner's own pack and rulings, kept in the browser for every page that follows them."""

from __future__ import annotations

import json
from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import lru_cache, partial
from typing import Annotated, Any, Literal, TypeAlias

import attrs
from markupsafe import Markup

from rulebook_engine import InputError
from rulebook_engine.core.files import decode
from rulebook_engine.core.game import Edition
from rulebook_engine.core.pack_file import write_pack
from rulebook_engine.core.provenance import attributed
from rulebook_engine.core.rules import Table
from rulebook_engine.core.scenario import read_pack
from rulebook_engine.core.schema import Between, Prose, structure
from rulebook_widgets.activities.activity import Activity
from rulebook_widgets.activities.box_contents import Address, Contents, contents
from rulebook_widgets.activities.box_words import BoxCaptions, changes, summary
from rulebook_widgets.activities.storage import setting_text
from rulebook_widgets.markup import folded, link, live, notice, rule_link, tag
from rulebook_widgets.screens.controls import Action, Menu, Upload
from rulebook_widgets.screens.screen import Part, buttons, menus
from rulebook_widgets.view import find_view
from rulebook_widgets.words import say

# One change of the box: for each storage key, its text before and after.
BoxStep: TypeAlias = Mapping[str, tuple[str | None, str | None]]


@attrs.frozen
class _BoxOfFormat1:
    """One record for the whole box. It is still read, under any settings that were made later."""

    format: Literal[1] = 1
    pack: Prose | None = None
    rulings: Annotated[tuple[str, ...], Between(0, 100)] | None = None


def rulings_in_force(edition: Edition[Any], language: str) -> Markup:
    """Which of the switchable rulings a game or position is played by."""
    game = edition.game
    if not game.rulings:
        return Markup()
    switched = [tag("li", game.say(f"ruling-{ruling}").text(language)) for ruling in edition.rulings]
    summary = say("rulings-in-force", count=len(switched)).text(language)
    return folded(summary, [tag("ul", switched), say("rulings-stay").text(language)], "rt-rulings-in-force")


@lru_cache(maxsize=8)
def _with_pack(base: Edition[Any], pack: str) -> Edition[Any]:
    return read_pack(pack, must_deal=False).of_game(base.game) if pack else base


@lru_cache(maxsize=8)
def _with_rulings(edition: Edition[Any], rulings: tuple[str, ...]) -> Edition[Any]:
    is_same = set(rulings) == set(edition.rulings)
    return edition if is_same else replace(edition, rulings=rulings)


class OwnBox:
    """All of it is worked out from the browser's storage, so it follows whatever another tab does.

    A loaded pack is kept as its text. Each component that was edited since has a key of its own, so tabs that
    edit two can't collide. `on_change` hears each step, for undo.
    """

    def __init__(
        self, activity: Activity, base: Edition[Any], on_change: Callable[[BoxStep], None] = lambda step: None
    ) -> None:
        self._activity = activity
        self._storage = activity.storage
        self._base = base
        self._on_change = on_change
        self._key = f"box:{base.game.id}"
        self._edits = f"{self._key}:part:"
        # What the last load changed, for as long as the box stays as that left it.
        self._report: tuple[Contents, Markup] | None = None
        self._storage.watch(self._key)

    @property
    def contents(self) -> Contents:
        addressed = (
            (tuple(key.removeprefix(self._edits).partition(":")[::2]), text)
            for key, text in self._storage.under(self._edits).items()
        )
        # New ids are numbered, so this is the order in which they were made.
        edits = sorted(addressed, key=lambda edit: (len(edit[0][1]), edit[0]))
        return contents(self._packed() or self._base, tuple(edits))

    @property
    def edition(self) -> Edition[Any]:
        """The box that games are dealt from: as it is, or as it last was when it could deal one."""
        if (box := self.contents).obstacle:
            earlier = (contents(each, ()) for each in (self._stored_pack("playable"), self._packed()) if each)
            box = next((each for each in earlier if not each.obstacle), contents(self._base, ()))
        return self._ruled(box.edition)

    @property
    def is_changed(self) -> bool:
        """Whether it holds any component that the page's own pack doesn't."""
        return self.contents.tables != self._base.components

    def damage(self) -> Markup:
        """A warning, if what is stored can't be read or can't all be played."""
        box, language = self.contents, self._activity.language
        if not self._packed() or box.has_unreadable_edits:
            return notice(say("pack-damaged").text(language), "rt-problem")
        if box.obstacle:
            return notice(say("box-cannot-deal", problem=box.obstacle).text(language), "rt-warning")
        if box.faults:
            return notice(say("box-unfinished", count=len(box.faults)).text(language), "rt-warning")
        return Markup()

    def parts(self) -> list[Part]:
        """For other pages: the summary, the way to the editor, and what changes the box as a whole."""
        way = link("box.ipynb", say("box-go-edit").text(self._activity.language))
        has_editor = find_view(self._base.game).box_editor is not None
        return [self.summary(), tag("p", way) if has_editor else Markup(), *self.files(), *self.rulings()]

    def summary(self) -> Markup:
        tables = [table for entries in self.contents.tables.values() for table in entries.values()]
        return summary(tables, self._activity.language) if tables else Markup()

    def files(self) -> list[Part]:
        files: list[Action | Upload] = [Action(say("pack-download"), self._download)]
        if self.is_changed or not self._packed():
            files.append(Action(say("pack-remove"), partial(self._replace, ""), is_final=True))
        if earlier := self._storage.setting(f"{self._key}:earlier", Prose):
            files.append(Action(say("pack-earlier"), partial(self._replace, earlier, is_swap=True)))
        box, report = self._report or (None, Markup())
        return [
            buttons([*files, Upload(say("pack-load"), self._load)]),
            live(report if box is self.contents else ""),
        ]

    def rulings(self) -> list[Part]:
        edition, language = self.edition, self._activity.language
        game = edition.game
        options = [(say("ruling-ours"), False), (say("ruling-other"), True)]
        switches = [
            Menu(
                name,
                game.say(f"ruling-{name}"),
                options,
                name in edition.rulings,
                partial(self._switch, name),
            )
            for name in (each.id for each in game.rulings)
        ]
        links = [
            rule_link(game, rule, language) + " " for rule in dict.fromkeys(r.rule for r in game.rulings)
        ]
        return [
            tag("div", [say("rulings-intro").text(language), " ", *links] if links else "", "rt-aside"),
            menus(switches, "rt-rulings"),
        ]

    def edit(self, tables: Mapping[Address, Table | None]) -> None:
        """Store these components, as one step. None removes one."""
        packed, texts = self._packed() or self._base, {}
        for (section, name), table in tables.items():
            marked = None if table is None else attributed(packed.game, section, name, table)
            is_the_packs = marked == packed.components[section].get(name)
            texts[f"{self._edits}{section}:{name}"] = None if is_the_packs else setting_text(table)
        self._step(texts)

    def take_back(self, step: BoxStep) -> BoxStep:
        """Undo a step, and give the step that would redo it."""
        if any(self._storage.texts.get(key) != after for key, (_, after) in step.items()):
            raise InputError(say("box-changed-elsewhere"))
        return self._store({key: before for key, (before, _) in step.items()})

    def _step(self, texts: Mapping[str, str | None]) -> None:
        if step := self._store(texts):
            self._on_change(step)

    def _store(self, texts: Mapping[str, str | None]) -> BoxStep:
        before, storage = self.contents, self._storage
        step = {
            key: (storage.texts.get(key), text)
            for key, text in texts.items()
            if storage.texts.get(key) != text
        }
        kept = [(key, text) for key, (_, text) in step.items() if text is not None]
        gone = [key for key, (_, text) in step.items() if text is None]
        for key, text in kept:
            # Nothing goes until what takes its place is safe.
            storage.write(key, text, gone if key == kept[-1][0] else ())
        for key in () if kept else gone:
            storage.write(key, None)
        playable = f"{self._key}:playable"
        if self.contents.obstacle and not before.obstacle:
            storage.keep(playable, write_pack(before.edition))
        elif not self.contents.obstacle and playable in storage.texts:
            storage.write(playable, None)
        return step

    def _format_1(self) -> _BoxOfFormat1:
        return structure(json.loads(self._storage.texts.get(self._key, "{}")), _BoxOfFormat1)

    def _packed(self) -> Edition[Any] | None:
        """The edition that the stored pack gives, or None if it is damaged."""
        if f"{self._key}:pack" in self._storage.texts:
            return self._stored_pack("pack")
        try:
            return _with_pack(self._base, self._format_1().pack or "")
        except (ValueError, RecursionError):
            return None

    def _stored_pack(self, name: str) -> Edition[Any] | None:
        pack = self._storage.setting(f"{self._key}:{name}", Prose)
        try:
            return None if pack is None else _with_pack(self._base, pack)
        except (ValueError, RecursionError):
            return None

    def _ruled(self, edition: Edition[Any]) -> Edition[Any]:
        packed = self._packed() or self._base
        chosen = [each.id for each in edition.game.rulings if self._is_switched(each.id, packed)]
        return _with_rulings(edition, tuple(chosen))

    def _is_switched(self, ruling: str, packed: Edition[Any]) -> bool:
        if (chosen := self._storage.setting(f"{self._key}:ruling:{ruling}", bool)) is not None:
            return chosen
        try:
            earlier = self._format_1().rulings
        except (ValueError, RecursionError):
            earlier = None
        return ruling in (packed.rulings if earlier is None else earlier)

    def _switch(self, ruling: str, is_switched: bool) -> None:
        self._storage.keep(f"{self._key}:ruling:{ruling}", is_switched)

    def _load(self, content: bytes) -> None:
        # Whatever is wrong with the file must show before anything changes.
        loaded = read_pack(content, must_deal=False).of_game(self._base.game)
        for ruling in (*self.edition.rulings, *loaded.rulings):
            self._switch(ruling, True)
        self._replace(decode(content).text)
        self._activity.warn(loaded.warnings)

    def _replace(self, pack: str, *, is_swap: bool = False) -> None:
        """The box that was there is kept, unless it came whole from a file and another is kept already."""
        before, edits, earlier = self.contents, self._storage.under(self._edits), f"{self._key}:earlier"
        texts: dict[str, str | None] = dict.fromkeys(edits)
        if self.is_changed and (edits or is_swap or earlier not in self._storage.texts):
            texts[earlier] = setting_text(write_pack(before.edition))
        elif is_swap:
            texts[earlier] = None
        self._step(texts | {f"{self._key}:pack": setting_text(pack)})
        self._report = self.contents, changes(before.edition, self.contents.edition, self._activity.language)

    def _download(self) -> None:
        box = self.contents
        text = write_pack(self._ruled(box.edition), BoxCaptions(self._activity.language, edition=box.edition))
        self._activity.download(f"{box.edition.game.id}-pack.toml", text)
        self._activity.warn([say("box-unfinished-not-written", count=len(box.faults))] if box.faults else [])
