"""What stands between a manual's figures: our headings, or the lines of a copy of its text."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator, Sequence
from hashlib import sha256
from itertools import groupby
from typing import Any, NamedTuple

from rulebook_engine.core.game import Game
from rulebook_engine.core.messages import Message
from rulebook_engine.manual.cues import cues_of
from rulebook_engine.manual.outline import ManualSection, figures, outline
from rulebook_engine.manual.placing import CopyLine, illustrate
from rulebook_widgets.manual_file import FROM_FILE
from rulebook_widgets.phrasebook import say
from rulebook_widgets.screens.pieces import live, notice
from rulebook_widgets.screens.screen import Lasting
from rulebook_widgets.screens.tree import NOTHING, Content, Link, Node, folded, group, tag

# What manual-copy.js may have to say.
_TOLD = (
    *("kept", "forgotten", "empty", "too-large", "not-text", "not-the-manual"),
    *("full", "blocked", "newer", "damaged", "unplaced"),
)
# Shift_JIS's ① to ⑳, read by a program that lacks them. The figures have the circled numbers.
_GARBLED_NUMBER = re.compile("\ufffd([@-S])")
_KANA = re.compile("[ぁ-ヺ]")


class Lead(NamedTuple):
    """What comes before a figure, or with no `figure` after the last. `lines` are for a transcript."""

    figure: str | None
    lines: Sequence[str | Message]
    section: Lasting

    @classmethod
    def of(cls, figure: str | None, lines: Sequence[str | Message], content: Content) -> Lead:
        anchor = tag("span", id=f"figure-{figure}") if figure else NOTHING
        return cls(figure, lines, Lasting("rt-lead", [content, anchor]))


class Surroundings(NamedTuple):
    """All of the page but its figures. `name` tells it from the game's other such pages."""

    name: str
    top: Sequence[Lasting]
    leads: Sequence[Lead]

    @classmethod
    def of_outline(cls, game: Game[Any]) -> Surroundings:
        """Our headings, and empty places that the browser fills if its reader has a copy."""
        top = [Lasting("rt-copy", [_copy_form(game)])] if cues_of(game) else []
        return cls("manual", [*top, _figure_list(game)], list(_outline_leads(outline(game))))

    @classmethod
    def of_copy(cls, game: Game[Any], text: str) -> Surroundings:
        illustrated = illustrate(game, text)
        leads: list[Lead] = []
        lines: list[CopyLine] = []
        for part in illustrated.parts:
            if isinstance(part, CopyLine):
                lines.append(part)
            else:
                leads.append(_copy_lead(part.id, lines))
                lines = []
        if not leads:
            warning = say("copy-has-no-places", game=game.title)
            leads.append(Lead.of(None, [warning], notice(warning, "rt-warning")))
        leads.append(_copy_lead(None, lines))
        missing = say("copy-unplaced")
        leads += (Lead.of(each.id, [missing], tag("p", missing, "rt-aside")) for each in illustrated.unplaced)
        return cls(f"manual~{sha256(text.encode()).hexdigest()[:8]}", [_figure_list(game)], leads)


def _figure_list(game: Game[Any]) -> Lasting:
    links = (tag("li", Link(f"#figure-{name}", each.title)) for name, each in figures(game).items())
    return Lasting("rt-figure-list", [folded(say("figure-list"), tag("ol", links))])


def _outline_leads(sections: Sequence[ManualSection]) -> Iterator[Lead]:
    waiting: list[ManualSection] = []
    for section in sections:
        # A heading with no figure under it is left out.
        waiting = [*(each for each in waiting if each.level < section.level), section]
        for figure in section.figures:
            headings = group(tag(f"h{each.level + 1}", each.title, "rt-our-heading") for each in waiting)
            yield Lead.of(
                figure.id, [each.title for each in waiting], headings + tag("div", "", "rt-copy-text")
            )
            waiting = []
    yield Lead.of(None, [], tag("div", "", "rt-copy-text"))


def _copy_lead(figure: str | None, lines: Sequence[CopyLine]) -> Lead:
    blocks = []
    for (heading, has_text), run in groupby(lines, lambda line: (line.heading, bool(line.text.strip()))):
        if has_text:
            text = _GARBLED_NUMBER.sub(_circled, "\n".join(line.text for line in run))
            blocks.append(tag(f"h{heading.level + 1}" if heading else "p", text))
    written = [line.text for line in lines]
    language = "ja" if _KANA.search("".join(written)) else None
    return Lead.of(figure, written, tag("div", blocks, f"rt-copy-text {FROM_FILE}", lang=language))


def _circled(garbled: re.Match[str]) -> str:
    return chr(ord("①") + ord(garbled[1]) - ord("@"))


def placing_data(game: Game[Any]) -> dict[str, object]:
    """What manual-placing.js needs of the outline. Sections and figures go by their index."""
    sections = outline(game)
    in_sections = [(figure.id, index) for index, each in enumerate(sections) for figure in each.figures]
    numbers = {name: number for number, (name, _) in enumerate(in_sections)}
    return {
        "levels": [section.level for section in sections],
        "figures": [section for _, section in in_sections],
        "cues": [
            [
                cue.key_words,
                sections.index(cue.section),
                numbers[cue.figure.id] if cue.figure else None,
                "heading" if cue.is_heading else "below" if cue.is_below_figure else "",
            ]
            for cue in cues_of(game)
        ],
    }


def _copy_form(game: Game[Any]) -> Node:
    """The form for pasting or opening a copy. It has no screen's controls, so no kernel gets the copy."""

    def button(name: str, look: str = "plain", *, hidden: bool = False) -> Node:
        return tag("button", say(f"copy-{name}"), f"rt-button rt-{look}", data_copy=name, hidden=hidden)

    summary = tag("span", say("copy-offer"), data_copy="offer")
    summary += tag("span", say("copy-change"), data_copy="change", hidden=True)
    field = tag("textarea", rows=4, spellcheck="false", autocomplete="off", autocapitalize="none")
    row = [
        button("use", "primary"),
        button("open"),
        button("forget", hidden=True),
        button("bring-back", hidden=True),
    ]
    form = [
        tag("label", [tag("p", say("copy-advice"), "rt-aside"), field]),
        tag("input", type="file", hidden=True),
        tag("div", row, "rt-buttons"),
    ]
    told: dict[str, Any] = {f"data_told_{key}": _told(game, key) for key in _TOLD}
    data = json.dumps(placing_data(game), ensure_ascii=False, separators=(",", ":"))
    return tag("div", [folded(summary, form), live("")], data_game=game.id, data_outline=data, **told)


def _told(game: Game[Any], key: str) -> Message:
    return say(f"copy-{key}", game=game.title) if key == "not-the-manual" else say(f"copy-{key}")
