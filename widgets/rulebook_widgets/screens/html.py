"""A screen laid out as one tree of elements, and as HTML. Panels, placeholders and the static site use it."""

from __future__ import annotations

import json
from collections.abc import Collection, Iterable
from functools import partial

from markupsafe import Markup

from rulebook_engine.core.messages import Message
from rulebook_widgets.phrasebook import say
from rulebook_widgets.screens.controls import (
    Action,
    Control,
    FileDrop,
    Menu,
    PictureButton,
    Slider,
    TextField,
    Upload,
)
from rulebook_widgets.screens.screen import (
    Diagram,
    Fold,
    Lasting,
    Part,
    Problem,
    Screen,
    Section,
    StageSpot,
    buttons,
)
from rulebook_widgets.screens.tree import Content, Node, Picture, folded, group, tag
from rulebook_widgets.screens.tree_html import BESIDE, Links, tree_html

# In a stored output's metadata: the panel's first screen, which a page shows until its kernel answers.
PLACEHOLDER_KEY = "rulebook_likeness"


def screen_html(
    screen: Screen,
    language: str,
    board: Picture | None = None,
    links: Links = BESIDE,
    *,
    brief: bool = False,
    anchor: str = "",
) -> Markup:
    """The screen as HTML. `board` goes where a live panel puts its canvas.

    A `brief` one only names its lasting sections. An address can point to the control that `anchor` names.
    """
    return tree_html(_Layout(screen, language, board, brief=brief, anchor=anchor).panel(), language, links)


def lasting_html(screen: Screen, digests: Collection[str], language: str, links: Links) -> dict[str, str]:
    """The HTML of the screen's lasting sections that have these digests."""
    found = {each.digest(language): each for each in screen.sections if isinstance(each, Lasting)}
    return {
        digest: str(tree_html(_whole(found[digest], language), language, links))
        for digest in digests
        if digest in found
    }


def _whole(section: Lasting, language: str) -> Node:
    return tag("div", section.parts, section.style, data_lasting=section.digest(language))


def panel_tree(screen: Screen, language: str, board: Picture | None, *, disabled: bool = False) -> Node:
    """The screen's parts and controls in their frame. With `disabled`, no control can be used."""
    return _Layout(screen, language, board, disabled=disabled).panel()


class _Layout:
    def __init__(
        self,
        screen: Screen,
        language: str,
        board: Picture | None,
        *,
        disabled: bool = False,
        brief: bool = False,
        anchor: str = "",
    ) -> None:
        self._anchor = anchor
        self._brief = brief
        self._screen = screen
        self._language = language
        self._picture = board
        self._disabled = disabled
        self._ids = {id(control): name for name, control in screen.controls.items()}

    def panel(self) -> Node:
        screen = self._screen
        above, below = self._parts(screen.above), self._parts(screen.below)
        if not screen.diagram:
            body = [self._unplaced_problems(), above, below]
        elif any(isinstance(section, StageSpot) for section in screen.sections):
            body = [above, below]
        else:
            body = [above, self._play_area(screen.diagram), below]
        return tag("div", body, f"rt-panel {screen.style}".strip(), lang=self._language)

    def _unplaced_problems(self) -> Node:
        screen = self._screen
        unplaced = [problem for problem in screen.problems if problem.control not in screen.controls]
        return tag("div", _problems(unplaced), "rt-problems", aria_live="polite")

    def _play_area(self, diagram: Diagram) -> Node:
        screen, problems = self._screen, self._unplaced_problems()
        view, scene = diagram.view, diagram.scene(self._language)
        glance = "" if diagram.hides_status else view.glance(diagram.rules, diagram.position, self._language)
        setting = [
            tag("div", screen.heading, "rt-heading"),
            tag("div", glance, "rt-glance"),
            tag("div", self._board(diagram), "rt-mat"),
        ]
        dock = Section("rt-dock", [buttons(screen.actions, "rt-actions"), buttons(screen.tools, "rt-tools")])
        dialogue = [
            tag("div", screen.caption, "rt-caption", aria_live="polite", aria_atomic=True),
            self._parts([Section("rt-tray", screen.tray), dock]),
        ]
        stage = [tag("div", setting, "rt-setting"), tag("div", dialogue, "rt-dialogue")]
        side = [problems, self._parts(screen.beside), tag("div", self._status(diagram), "rt-status")]
        side.append(self._parts(screen.extras))
        size = f"--rt-board-width: {scene.width * scene.zoom:.0f}px; "
        size += f"--rt-board-ratio: {scene.width / scene.height:.4f}"
        return tag(
            "div", [tag("div", stage, "rt-stage"), tag("div", side, "rt-side")], "rt-play-area", style=size
        )

    def _board(self, diagram: Diagram) -> Node:
        if self._picture:
            return tag("div", self._picture, "rt-board")
        grips = diagram.grips(self._language)
        return tag(
            "div",
            "",
            "rt-board",
            role="application",
            tabindex=0,
            aria_label=say("board-label"),
            data_grips=json.dumps(grips) if grips else None,
        )

    def _status(self, diagram: Diagram) -> Node:
        sentences = tag("ul", (tag("li", sentence) for sentence in diagram.description))
        described = folded(say("board-in-words"), [sentences, tag("p", say("keys-help"))], "rt-in-words")
        if diagram.hides_status:
            return described
        return group([diagram.view.status(diagram.rules, diagram.position, self._language), described])

    def _parts(self, parts: Iterable[Part], *, with_problems: bool = True) -> Node:
        laid: list[Content] = []
        for part in parts:
            if isinstance(part, Fold):
                laid.append(self._fold(part))
            elif isinstance(part, Lasting):
                laid.append(self._lasting(part))
            elif isinstance(part, StageSpot) and self._screen.diagram:
                laid.append(self._play_area(self._screen.diagram))
            elif isinstance(part, Section):
                # A problem inside a row of controls would break the row, so it follows it.
                is_row = all(isinstance(each, Control) for each in part.parts)
                laid.append(tag("div", self._parts(part.parts, with_problems=not is_row), part.style))
                laid += self._problems_of(part.parts if is_row else ())
            elif isinstance(part, Control):
                laid += [self._control(part), *self._problems_of([part] if with_problems else ())]
            else:
                laid.append(part)
        return group(laid)

    def _lasting(self, section: Lasting) -> Node:
        if self._brief:
            return tag("div", "", section.style, data_lacking=section.digest(self._language))
        return _whole(section, self._language)

    def _fold(self, fold: Fold) -> Node:
        inside = [tag("summary", fold.summary), tag("div", self._parts(fold.parts), "rt-stack")]
        return tag(
            "details", inside, fold.style, id=fold.name, open=fold.is_in_use, data_in_use=fold.is_in_use
        )

    def _problems_of(self, controls: Iterable[Part]) -> list[Node]:
        ids = {self._ids[id(control)] for control in controls}
        return _problems(problem for problem in self._screen.problems if problem.control in ids)

    def _control(self, control: Control) -> Node:
        name = self._ids[id(control)]
        element = partial(
            tag, id=name if name == self._anchor else None, data_control=name, disabled=self._disabled
        )
        label = control.label
        match control:
            case PictureButton():
                sides = zip(("left", "top", "width", "height"), control.area or (), strict=False)
                return element(
                    "button",
                    control.face,
                    f"rt-face rt-{control.look}",
                    style="; ".join(f"{side}: {share:.2%}" for side, share in sides) or None,
                    aria_label=label,
                    aria_pressed=control.look == "chosen",
                    aria_keyshortcuts=control.key or None,
                    data_repeats=control.repeats,
                )
            case Action():
                short = self._short_label(control)
                return element(
                    "button",
                    short or label,
                    f"rt-button rt-{control.look}",
                    aria_label=short and label,
                    title=short and label,
                    aria_pressed=control.look == "chosen",
                    aria_keyshortcuts=control.key or None,
                    data_repeats=control.repeats,
                    data_final=control.is_final,
                )
            case Upload():
                return element("button", label, "rt-button rt-plain", data_upload=True)
            case FileDrop():
                return element("button", label, "rt-button rt-plain", data_drop=True)
            case Menu():
                field = element("select", _options(control))
            case TextField():
                field = element(
                    "input",
                    type="text",
                    value=control.text,
                    data_live=control.live,
                    data_prepares=bool(control.prepare),
                )
            case Slider():
                field = element("input", type="range", max=control.most, value=control.value)
                field += tag("span", str(control.value), "rt-readout", aria_hidden=True)
        style = "rt-field rt-slider" if isinstance(control, Slider) else "rt-field"
        return tag("label", [tag("span", label, "rt-label"), field], style)

    def _short_label(self, action: Action) -> Message | None:
        """The label that a tool shows under its sign, if it has a message `KEY-short`."""
        if any(tool is action for tool in self._screen.tools) and say.has(key := f"{action.id}-short"):
            return say(key)
        return None


def _problems(problems: Iterable[Problem]) -> list[Node]:
    return [tag("div", each.message, f"rt-notice rt-{each.kind}", role="alert") for each in problems]


def _options(menu: Menu) -> list[Node]:
    return [
        tag("option", label, value=name, selected=value == menu.value)
        for name, (label, value) in menu.named_options().items()
    ]
