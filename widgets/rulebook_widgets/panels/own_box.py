"""The learner's own pack and rulings, kept in the browser for play and the referee."""

from __future__ import annotations

import json
from collections.abc import Callable
from typing import Annotated, Any, Literal

import attrs
import tomli_w
from ipywidgets import Widget

from rulebook_engine import InputError
from rulebook_engine.core.files import decode
from rulebook_engine.core.game import Edition
from rulebook_engine.core.saving import FORMAT
from rulebook_engine.core.scenario import read_pack
from rulebook_engine.core.schema import Between, Prose, structure
from rulebook_widgets.markup import rule_link, tag
from rulebook_widgets.panels.controls import Action, Buttons, Menus, upload_button
from rulebook_widgets.panels.gallery import gallery_html, gallery_text
from rulebook_widgets.panels.panel import Panel
from rulebook_widgets.panels.storage import Storage
from rulebook_widgets.view import Field, View
from rulebook_widgets.words import say


@attrs.frozen
class _Kept:
    format: Literal[1] = 1
    pack: Prose | None = None
    # With none chosen here, the pack's own apply.
    rulings: Annotated[tuple[str, ...], Between(0, 100)] | None = None


class OwnBox:
    """`edition` is what new games use. Put `storage.widget` in the panel, and `widgets()` where they suit."""

    def __init__(self, panel: Panel, base: Edition[Any], on_change: Callable[[], None]) -> None:
        self.edition = self._base = base
        self.storage = Storage(panel, "box", self._read)
        self._panel = panel
        self._on_change = on_change
        self._kept = _Kept()
        self._summary = panel.html("rt-live")
        self._buttons = Buttons(panel)
        self._menus = Menus(panel, self._switch, "rt-rulings")
        self._readings = panel.html("rt-aside")
        self._upload = upload_button(panel, say("pack-load"), self.load)

    def widgets(self) -> list[Widget]:
        panel, game = self._panel, self.edition.game
        own = sum(
            entry.get("source") == "own"
            for part in self.edition.components.values()
            for entry in part.values()
        )
        self._summary.value = tag("div", panel.words(say("pack-summary", own=own)))
        actions = [Action(say("pack-download"), self._download)]
        if self._kept.pack is not None:
            actions.append(
                Action(say("pack-remove"), lambda: self._keep(attrs.evolve(self._kept, pack=None)))
            )
        self._buttons.show(actions, self._upload)
        options = [(say("ruling-ours"), False), (say("ruling-other"), True)]
        self._menus.show(
            [
                Field(each.id, game.say(f"ruling-{each.id}"), options, each.id in self.edition.rulings)
                for each in game.rulings
            ]
        )
        links = [
            rule_link(game, rule, panel.language) + " "
            for rule in dict.fromkeys(r.rule for r in game.rulings)
        ]
        self._readings.value = tag("div", [panel.words(say("rulings-intro")), " ", *links])
        return [self._summary, self._buttons.widget, self._readings, self._menus.widget]

    def load(self, content: bytes) -> None:
        self._keep(_Kept(pack=Prose(decode(content).text)))

    def _switch(self, ruling: str, other: bool) -> None:
        rulings = [each for each in self.edition.rulings if each != ruling] + [ruling] * other
        self._keep(attrs.evolve(self._kept, rulings=tuple(rulings)))

    def _keep(self, kept: _Kept) -> None:
        self._adopt(kept)
        self.storage.write(self._base.game.id, json.dumps(attrs.asdict(kept), ensure_ascii=False))

    def _read(self) -> None:
        if (text := self.storage.texts.get(self._base.game.id)) is None:
            return
        try:
            self._adopt(structure(json.loads(text), _Kept))
        except (ValueError, RecursionError) as error:
            raise InputError(say("pack-damaged")) from error

    def _adopt(self, kept: _Kept) -> None:
        edition = self._base if kept.pack is None else read_pack(kept.pack).of_game(self._base.game)
        if kept.rulings is not None:
            edition = Edition(edition.game, edition.components, kept.rulings, edition.setup)
        _ = edition.rules  # Whatever is wrong must show before anything changes.
        self._kept, self.edition = kept, edition
        self._on_change()

    def _download(self) -> None:
        edition = self.edition
        pack = {"format": FORMAT, "game": edition.game.id, "rulings": list(edition.rulings)}
        pack |= {
            "replace": list(edition.components),
            "setup": edition.setup,
            "components": edition.components,
        }
        self._panel.download(f"{edition.game.id}-pack.toml", tomli_w.dumps(pack))


class BoxPanel(Panel):
    """Load a pack, switch rulings, and see every component."""

    def __init__(self, view: View[Any], base: Edition[Any], language: str) -> None:
        super().__init__(language, f"{view.game.id}/box")
        self._view = view
        self.own_box = OwnBox(self, base, self._show)
        self._controls = self.box("rt-inset")
        self._gallery = self.html()
        self._show()
        # The gallery is long, and a problem with a file belongs beside the button that loaded it.
        self.arrange(self._controls, self.own_box.storage.widget)
        self.children += (self._gallery,)

    def transcript(self) -> str:
        return gallery_text(self._exhibits, self.language)

    def _show(self) -> None:
        self._exhibits = self._view.gallery(self.own_box.edition.rules, self.language)
        self._controls.children = self.own_box.widgets()
        self._gallery.value = gallery_html(self._exhibits, self.language)
