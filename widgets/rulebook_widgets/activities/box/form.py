"""The entries that a game declares for a component, as the controls of a screen."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from rulebook_engine.core.messages import Message
from rulebook_engine.core.rules import Table
from rulebook_widgets.board.scene import Scene
from rulebook_widgets.box_editor import Entry, Number, Pad, Pick, Row, Tap, Words
from rulebook_widgets.phrasebook import say
from rulebook_widgets.screens.controls import Action, Label, Look, Menu, PictureButton, TextField
from rulebook_widgets.screens.screen import Part, Section
from rulebook_widgets.screens.tree import Picture, tag

# With the menu, as many as fit across a phone.
_NUMBER_BUTTONS = 6


@dataclass(frozen=True)
class FormWriter:
    """`save` hears each new table, and `save_typed` those that come from a text box, with its id.

    Every press sends what is in each text box, so after an undo a late one would type the old text again.
    The boxes' ids therefore hold `undos`.
    """

    save: Callable[[Table], None]
    save_typed: Callable[[str, Table], None]
    take_up: Callable[[str], None]
    undos: int

    def part(self, entry: Entry) -> Part:
        match entry:
            case Message():
                return tag("div", entry, "rt-aside")
            case Row():
                return Section("rt-form-row", list(map(self.part, entry.entries)))
            case Number():
                return self._number(entry)
            case Pick():
                return self._menu(entry)
            case Words():
                return self._text_box(entry)
            case Pad():
                return Section(
                    "rt-pad", [Picture(entry.scene), *(self._tap(tap, entry.scene) for tap in entry.taps)]
                )
            case Tap():
                return self._tap(entry)

    def _menu(self, pick: Pick) -> Menu:
        def choose(value: object) -> None:
            if value != pick.value:
                self.save(pick.change(value))

        return Menu(pick.id, pick.label, pick.options, pick.value, choose)

    def _text_box(self, words: Words) -> TextField:
        def change(text: str) -> None:
            self.save_typed(words.id, words.change(text[: words.longest]))

        # A browser drops line ends from the box, which would pass for typing.
        shown = " ".join(words.text.splitlines())
        return TextField(f"{words.id} {self.undos}", words.label, shown, change, live=words.live)

    def _tap(self, tap: Tap, scene: Scene | None = None) -> Action:
        then = tap.then
        run = partial(self.take_up, then) if isinstance(then, str) else lambda: self.save(then())
        shown = tap.label if tap.face is None else tap.face
        face = Picture(shown) if isinstance(shown, Scene) else tag("span", shown)
        area = None
        if scene and tap.area:
            left, top, right, bottom = tap.area
            area = (
                left / scene.width,
                top / scene.height,
                (right - left) / scene.width,
                (bottom - top) / scene.height,
            )
        return PictureButton(
            tap.label, run, _look(tap.is_on), repeats=bool(area), name=tap.id, face=face, area=area
        )

    def _number(self, number: Number) -> Section:
        def button(shown: Label, value: object) -> PictureButton:
            return PictureButton(
                say("box-number", label=number.label, value=shown),
                lambda: self.save(number.change(value)),
                _look(value == number.value),
                name=f"{number.id} {value}",
                face=shown,
            )

        split = _NUMBER_BUTTONS - len(number.others)
        few, rest = number.numbers[:split], list(number.numbers[split:])
        choices: list[Part] = [
            *(button(*other) for other in number.others),
            *(button(str(n), n) for n in few),
        ]
        if isinstance(number.value, int) and number.value not in number.numbers:
            rest.append(number.value)
        if rest:
            is_in_menu = number.value in rest
            options: list[tuple[Label, object]] = [] if is_in_menu else [("…", number.value)]
            options += [(str(each), each) for each in rest]
            label = say("box-other-number", label=number.label)
            menu = self._menu(Pick(number.id, label, options, number.value, number.change))
            choices.append(Section("rt-more" + " rt-chosen" * is_in_menu, [menu]))
        return Section(
            "rt-number",
            [tag("div", number.label, "rt-label"), Section("rt-chips", choices)],
        )


def _look(is_on: bool) -> Look:
    return "chosen" if is_on else "plain"
