"""A screen as HTML. A live panel, the placeholder shown before it, and the static site all use this."""

from __future__ import annotations

import json
from collections.abc import Iterable

from markupsafe import Markup, escape

from rulebook_widgets.markup import folded, tag
from rulebook_widgets.phrasebook import say
from rulebook_widgets.screens.controls import (
    Action,
    Control,
    FileDrop,
    Label,
    Menu,
    PictureButton,
    Slider,
    TextField,
    Upload,
)
from rulebook_widgets.screens.screen import Diagram, Part, Problem, Screen, Section, buttons

# In a stored output's metadata: the panel's first screen, which a page shows until its kernel answers.
PLACEHOLDER_KEY = "rulebook_likeness"
# Where the placeholder leaves out a picture that the output's preview has.
BOARD_GOES_HERE = "<!--board-->"


def screen_html(screen: Screen, language: str, picture: str = "", *, disabled: bool = False) -> Markup:
    """`picture` goes where a live panel puts its canvas. With `disabled`, no control can be used."""
    return _Writer(screen, language, picture, disabled).panel()


def _element(name: str, content: str | None, **attributes: object) -> Markup:
    """`content` is HTML, or None for an element with no end tag. False and None attributes are left out."""
    written = "".join(
        f' {key.rstrip("_").replace("_", "-")}="{escape("true" if value is True else value)}"'
        for key, value in attributes.items()
        if value is not None and value is not False
    )
    return Markup(f"<{name}{written}>" + ("" if content is None else f"{content}</{name}>"))


class _Writer:
    def __init__(self, screen: Screen, language: str, picture: str, disabled: bool) -> None:
        self._screen = screen
        self._language = language
        self._picture = picture
        self._disabled = disabled
        self._ids = {id(control): name for name, control in screen.controls.items()}

    def panel(self) -> Markup:
        screen = self._screen
        unplaced = [problem for problem in screen.problems if problem.control not in screen.controls]
        problems = _element("div", self._problems(unplaced), class_="rt-problems", aria_live="polite")
        above, below = self._parts(screen.above), self._parts(screen.below)
        if screen.diagram:
            body = above + self._table(screen.diagram, problems) + below
        else:
            body = problems + above + below
        return _element("div", body, class_=f"rt-panel {screen.style}".strip(), lang=self._language)

    def _table(self, diagram: Diagram, problems: Markup) -> Markup:
        screen = self._screen
        view, scene = diagram.view, diagram.scene
        glance = "" if diagram.hides_status else view.glance(diagram.rules, diagram.position, self._language)
        # A phone has room above the board for only one of the two.
        over, under = ("", glance) if screen.heading else (glance, "")
        stage = [
            tag("div", screen.heading, "rt-heading"),
            tag("div", over, "rt-glance"),
            tag("div", self._board(diagram), "rt-mat"),
            _element("div", screen.caption, class_="rt-caption", aria_live="polite", aria_atomic=True),
            self._parts([Section("rt-tray", screen.tray)]),
            self._parts([buttons(screen.actions, "rt-actions"), buttons(screen.tools, "rt-tools")]),
        ]
        side = [problems, self._parts(screen.beside), tag("div", [under, self._status(diagram)], "rt-status")]
        side.append(self._parts(screen.extras))
        size = f"--rt-board-width: {scene.width * scene.zoom:.0f}px; "
        size += f"--rt-board-ratio: {scene.width / scene.height:.4f}"
        table = tag("div", stage, "rt-stage") + tag("div", side, "rt-side")
        return _element("div", table, class_="rt-play-area", style=size)

    def _board(self, diagram: Diagram) -> Markup:
        if self._picture:
            return _element("div", self._picture, class_="rt-board")
        return _element(
            "div",
            "",
            class_="rt-board",
            role="application",
            tabindex=0,
            aria_label=self._words(say("board-label")),
            data_grips=json.dumps(diagram.grips) if diagram.grips else None,
        )

    def _status(self, diagram: Diagram) -> Markup:
        words = [
            tag("ul", (tag("li", sentence) for sentence in diagram.description)),
            tag("p", self._words(say("keys-help"))),
        ]
        in_words = folded(self._words(say("board-in-words")), words, "rt-in-words")
        if diagram.hides_status:
            return in_words
        return diagram.view.status(diagram.rules, diagram.position, self._language) + in_words

    def _parts(self, parts: Iterable[Part], *, with_problems: bool = True) -> Markup:
        written = []
        for part in parts:
            if isinstance(part, Markup):
                written.append(part)
            elif isinstance(part, Section):
                # A problem inside a row of controls would break the row, so it follows it.
                is_row = not any(isinstance(each, Markup | Section) for each in part.parts)
                written.append(tag("div", self._parts(part.parts, with_problems=not is_row), part.style))
                written.append(self._problems_of(part.parts if is_row else ()))
            else:
                written += [self._control(part), self._problems_of([part] if with_problems else ())]
        return Markup("").join(written)

    def _problems_of(self, controls: Iterable[Part]) -> Markup:
        ids = {self._ids[id(control)] for control in controls}
        return self._problems(problem for problem in self._screen.problems if problem.control in ids)

    def _problems(self, problems: Iterable[Problem]) -> Markup:
        return Markup("").join(
            _element(
                "div",
                escape(self._words(problem.message)),
                class_=f"rt-notice rt-{problem.kind}",
                role="alert",
            )
            for problem in problems
        )

    def _control(self, control: Control) -> Markup:
        shared = {"data_control": self._ids[id(control)], "disabled": self._disabled}
        label = escape(self._words(control.label))
        match control:
            case PictureButton():
                sides = zip(("left", "top", "width", "height"), control.area or (), strict=False)
                return _element(
                    "button",
                    control.face,
                    class_=f"rt-face rt-{control.look}",
                    style="; ".join(f"{side}: {share:.2%}" for side, share in sides) or None,
                    aria_label=label,
                    aria_pressed=control.look == "chosen",
                    aria_keyshortcuts=control.key or None,
                    data_repeats=control.repeats,
                    **shared,
                )
            case Action():
                short = self._short_label(control)
                return _element(
                    "button",
                    short or label,
                    aria_label=short and label,
                    title=short and label,
                    class_=f"rt-button rt-{control.look}",
                    aria_pressed=control.look == "chosen",
                    aria_keyshortcuts=control.key or None,
                    data_repeats=control.repeats,
                    data_final=control.is_final,
                    **shared,
                )
            case Upload():
                return _element("button", label, class_="rt-button rt-plain", data_upload=True, **shared)
            case FileDrop():
                return _element("button", label, class_="rt-button rt-plain", data_drop=True, **shared)
            case Menu():
                field = _element("select", self._options(control), **shared)
            case TextField():
                field = _element(
                    "input",
                    None,
                    type="text",
                    value=control.text,
                    data_live=control.live,
                    data_prepares=bool(control.prepare),
                    **shared,
                )
            case Slider():
                field = _element("input", None, type="range", max=control.most, value=control.value, **shared)
                field += _element("span", str(control.value), class_="rt-readout", aria_hidden=True)
        style = "rt-field rt-slider" if isinstance(control, Slider) else "rt-field"
        return _element("label", tag("span", label, "rt-label") + field, class_=style)

    def _short_label(self, action: Action) -> Markup | None:
        """A tool with the message `KEY-short` shows that under its sign."""
        if any(tool is action for tool in self._screen.tools) and say.has(key := f"{action.id}-short"):
            return escape(self._words(say(key)))
        return None

    def _options(self, menu: Menu) -> Markup:
        return Markup("").join(
            _element("option", escape(self._words(label)), value=name, selected=value == menu.value)
            for name, (label, value) in menu.named_options().items()
        )

    def _words(self, label: Label) -> str:
        return label if isinstance(label, str) else label.text(self._language)
