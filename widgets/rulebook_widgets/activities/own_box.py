"""The learner's own pack and rulings, kept in the browser for new games and the referee."""

from __future__ import annotations

import json
from dataclasses import replace
from functools import lru_cache, partial
from typing import Annotated, Any, Literal

import attrs
import tomli_w
from markupsafe import Markup

from rulebook_engine.core.files import decode
from rulebook_engine.core.game import Edition
from rulebook_engine.core.saving import FORMAT
from rulebook_engine.core.scenario import read_pack
from rulebook_engine.core.schema import Between, Prose, structure
from rulebook_widgets.activities.activity import Activity
from rulebook_widgets.markup import folded, live, notice, rule_link, tag
from rulebook_widgets.screens.controls import Action, Menu, Upload
from rulebook_widgets.screens.screen import Part, buttons, menus
from rulebook_widgets.words import say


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
    return read_pack(pack).of_game(base.game) if pack else base


@lru_cache(maxsize=8)
def _with_rulings(edition: Edition[Any], rulings: tuple[str, ...]) -> Edition[Any]:
    is_same = set(rulings) == set(edition.rulings)
    return edition if is_same else replace(edition, rulings=rulings)


class OwnBox:
    """All of it is worked out from the browser's storage, so it follows whatever another tab does."""

    def __init__(self, activity: Activity, base: Edition[Any]) -> None:
        self._activity = activity
        self._storage = activity.storage
        self._base = base
        self._key = f"box:{base.game.id}"
        self._storage.watch(self._key)

    @property
    def edition(self) -> Edition[Any]:
        packed = self._packed() or self._base
        chosen = [each.id for each in self._base.game.rulings if self._is_switched(each.id, packed)]
        return _with_rulings(packed, tuple(chosen))

    def damage(self) -> Markup:
        """A warning, if the stored pack can't be read."""
        words = say("pack-damaged").text(self._activity.language)
        return Markup() if self._packed() else notice(words, "rt-problem")

    def parts(self) -> list[Part]:
        """The summary, and the controls that change the box."""
        edition, language = self.edition, self._activity.language
        game = edition.game
        entries = (entry for section in edition.components.values() for entry in section.values())
        own = sum(entry.get("source") == "own" for entry in entries)
        files: list[Action | Upload] = [Action(say("pack-download"), self._download)]
        if self._packed() is not self._base:
            files.append(Action(say("pack-remove"), partial(self._storage.keep, f"{self._key}:pack", "")))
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
            live(say("pack-summary", own=own).text(language)),
            buttons([*files, Upload(say("pack-load"), self._load)]),
            tag("div", [say("rulings-intro").text(language), " ", *links] if links else "", "rt-aside"),
            menus(switches, "rt-rulings"),
        ]

    def _format_1(self) -> _BoxOfFormat1:
        return structure(json.loads(self._storage.texts.get(self._key, "{}")), _BoxOfFormat1)

    def _packed(self) -> Edition[Any] | None:
        """The edition that the stored pack gives, or None if it is damaged."""
        try:
            if f"{self._key}:pack" not in self._storage.texts:
                return _with_pack(self._base, self._format_1().pack or "")
            pack = self._storage.setting(f"{self._key}:pack", Prose)
            return None if pack is None else _with_pack(self._base, pack)
        except (ValueError, RecursionError):
            return None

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
        loaded = read_pack(content).of_game(self._base.game)
        for ruling in (*self.edition.rulings, *loaded.rulings):
            self._switch(ruling, True)
        self._storage.keep(f"{self._key}:pack", decode(content).text)
        self._activity.warn(loaded.warnings)

    def _download(self) -> None:
        edition = self.edition
        pack = {"format": FORMAT, "game": edition.game.id, "rulings": list(edition.rulings)}
        pack |= {
            "replace": list(edition.components),
            "setup": edition.setup,
            "components": edition.components,
        }
        self._activity.download(f"{edition.game.id}-pack.toml", tomli_w.dumps(pack))
