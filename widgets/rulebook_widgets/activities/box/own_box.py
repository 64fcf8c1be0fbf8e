"""The learner's own box, as every page that follows it shows it: its files, earlier boxes and rulings."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from typing import Any

from rulebook_engine.core.files import decode
from rulebook_engine.core.game import Edition
from rulebook_engine.core.pack_file import read_unfinished, write_pack, write_unfinished
from rulebook_engine.core.scenario import read_pack
from rulebook_widgets.activities.activity import Activity
from rulebook_widgets.activities.box.contents import Contents
from rulebook_widgets.activities.box.store import BoxStep, BoxStore, Edits
from rulebook_widgets.activities.box.wording import (
    BoxCaptions,
    changes,
    contrast,
    for_owner,
    summary,
    switches,
)
from rulebook_widgets.phrasebook import say
from rulebook_widgets.screens.controls import Action, Menu, PictureButton, Upload
from rulebook_widgets.screens.pieces import live, notice, rule_link
from rulebook_widgets.screens.screen import Part, buttons, menus
from rulebook_widgets.screens.tree import NOTHING, Link, Node, folded, tag
from rulebook_widgets.view import find_view


def rulings_in_force(edition: Edition[Any]) -> Node:
    """Which of the switchable rulings a game or position is played by."""
    game = edition.game
    if not game.rulings:
        return NOTHING
    switched = [tag("li", game.say(f"ruling-{ruling}")) for ruling in edition.rulings]
    summary = say("rulings-in-force", count=len(switched))
    return folded(summary, [tag("ul", switched), say("rulings-stay")], "rt-rulings-in-force")


class OwnBox:
    """The controls for the box as a whole, over its store. `on_change` hears each step, for undo."""

    def __init__(
        self, activity: Activity, base: Edition[Any], on_change: Callable[[BoxStep], None] = lambda step: None
    ) -> None:
        self.store = BoxStore(activity.storage, base)
        self._activity = activity
        self._game = base.game
        self._on_change = on_change
        # What the last change of box did, for as long as things stay as that left them.
        self._report: tuple[object, Node] = None, NOTHING
        # Of the earlier boxes: the one chosen in the menu, and the one that is about to be deleted.
        self._chosen: str | None = None
        self._doomed: str | None = None

    @property
    def contents(self) -> Contents:
        return self.store.contents(self.store.current)

    @property
    def edition(self) -> Edition[Any]:
        return self.store.edition

    def damage(self) -> Node:
        """A warning, if what is stored can't all be played."""
        box = self.contents
        if box.obstacle:
            return notice(say("box-cannot-deal", problem=for_owner(box.edition, box.obstacle)), "rt-warning")
        if box.faults:
            return notice(say("box-unfinished", count=len(box.faults)), "rt-warning")
        return NOTHING

    def parts(self) -> list[Part]:
        """The box on other pages: its summary, the way to the editor, and what changes it as a whole."""
        way = Link("box.ipynb", say("box-go-edit"))
        has_editor = find_view(self._game).box_editor is not None
        return [self.summary(), tag("p", way) if has_editor else NOTHING, *self.files(), *self.rulings()]

    def summary(self) -> Node:
        tables = [table for entries in self.contents.tables.values() for table in entries.values()]
        return summary(tables) if tables else NOTHING

    def files(self) -> list[Part]:
        files: list[Action | Upload] = [Action(say("pack-download"), self._download)]
        if self.store.is_changed:
            files.append(Action(say("pack-remove"), self._reset, is_final=True))
        return [buttons([*files, Upload(say("pack-load"), self._load)]), live(self._told()), *self._earlier()]

    def rulings(self) -> list[Part]:
        edition = self.edition
        game = edition.game
        options = [(say("ruling-ours"), False), (say("ruling-other"), True)]
        choices = [
            Menu(
                name,
                game.say(f"ruling-{name}"),
                options,
                name in edition.rulings,
                partial(self.store.switch, name),
            )
            for name in (each.id for each in game.rulings)
        ]
        links = [rule_link(game, rule) + " " for rule in dict.fromkeys(r.rule for r in game.rulings)]
        return [
            tag("div", [say("rulings-intro"), " ", *links] if links else "", "rt-aside"),
            menus(choices, "rt-rulings"),
        ]

    def edit(self, edits: Edits) -> None:
        self._record(self.store.edit(edits))

    def discard(self, edits: Edits) -> None:
        self._record(self.store.discard(edits))

    def take_back(self, step: BoxStep) -> BoxStep:
        with self._reporting():
            return self.store.take_back(step)

    def _earlier(self) -> list[Part]:
        store, language = self.store, self._activity.language
        if not (earlier := store.earlier):
            return []
        box = self._chosen if self._chosen in earlier else earlier[0]
        store.fetch(box)
        options = [(say("box-earlier-number", number=number), each) for number, each in enumerate(earlier, 1)]
        menu = Menu("earlier-box", say("box-earlier"), options, box, self._choose)
        is_same_game = store.rulings(box) == store.rulings(store.current)
        told = contrast(self.contents, store.contents(box), language, has_same_rulings=is_same_game)
        if box == self._doomed:
            # It is known by its box, so that a late press can't delete another.
            label = say("box-delete-really")
            name, face = f"box-delete-really {box}", tag("span", label)
            actions: list[Action] = [
                PictureButton(label, partial(self._delete, box), is_final=True, name=name, face=face),
                Action(say("box-delete-not"), partial(self._doom, None)),
            ]
        else:
            actions = [
                Action(say("pack-earlier"), partial(self._bring_back, box)),
                Action(say("box-delete"), partial(self._doom, box)),
            ]
        parts: list[Part] = [tag("div", told, "rt-aside"), buttons(actions)]
        return [menus([menu]), *parts] if len(earlier) > 1 else parts

    def _choose(self, box: str) -> None:
        self._chosen = box

    def _doom(self, box: str | None) -> None:
        self._doomed = box

    def _state(self) -> tuple[str, Contents, tuple[str, ...]]:
        return self.store.current, self.contents, self.store.rulings(self.store.current)

    @contextmanager
    def _reporting(self) -> Iterator[None]:
        box, before, rulings = self._state()
        yield
        now, after, switched = state = self._state()
        if now != box:
            language = self._activity.language
            told = changes(before.edition, after.edition, language)
            self._report = state, told + switches(self._game, rulings, switched)
            self._chosen = self._doomed = None

    def _told(self) -> Node:
        state, report = self._report
        if state != self._state():
            return NOTHING
        return notice(report, "rt-good" if self.store.is_stored else "rt-warning")

    def _record(self, step: BoxStep) -> None:
        if step:
            self._on_change(step)

    def _load(self, content: bytes) -> None:
        # Whatever is wrong with the file must show before anything changes.
        loaded, text = read_pack(content, must_deal=False).of_game(self._game), decode(content).text
        unfinished, box = read_unfinished(self._game, text), self.store.current
        with self._reporting():
            self._record(self.store.load(text, unfinished))
        if box == self.store.current:
            self._report = self._state(), changes(loaded, loaded, self._activity.language)
        self._activity.warn(loaded.warnings)

    def _reset(self) -> None:
        with self._reporting():
            self._record(self.store.load("", {}))

    def _bring_back(self, box: str) -> None:
        with self._reporting():
            self._record(self.store.bring_back(box))

    def _delete(self, box: str) -> None:
        self._record(self.store.delete(box))
        self._doomed = None

    def _download(self) -> None:
        _, box, rulings = self._state()
        captions = BoxCaptions(self._activity.language, edition=box.edition)
        text = write_pack(replace(box.edition, rulings=rulings), captions)
        unfinished = write_unfinished(box.edition, box.tables, captions)
        self._activity.download(f"{self._game.id}-pack.toml", text + unfinished)
