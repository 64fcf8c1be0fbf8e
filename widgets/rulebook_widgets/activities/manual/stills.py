"""A figure as it stands on the page until it is opened, and as it is printed."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from rulebook_engine.core.examples import Example, Step
from rulebook_engine.core.game import Edition
from rulebook_engine.manual.outline import ManualFigure
from rulebook_widgets.activities.box.gallery import exhibit_card
from rulebook_widgets.activities.box.wording import marked
from rulebook_widgets.activities.entries import figure_mark
from rulebook_widgets.phrasebook import say
from rulebook_widgets.screens.screen import Diagram
from rulebook_widgets.screens.tree import NOTHING, Node, tag
from rulebook_widgets.view import Exhibit, View


def box_exhibits(view: View[Any], box: Edition[Any], language: str) -> list[Exhibit]:
    """Every component that has a picture."""
    return marked(view.box_contents(box.rules, language), box)


def figure_components(figure: ManualFigure, every: Sequence[Exhibit]) -> list[Exhibit]:
    """The components that a figure names. One that only shows a kind of card takes others for those gone."""
    shown = [each for each in every if figure.shows(each.section, each.id)]
    present = {name for each in shown for name in (each.section, f"{each.section}.{each.id}")}
    for gone in (part for part in figure.components if part not in present and not figure.example):
        shown += [each for each in every if each.section == gone.partition(".")[0] and each not in shown][:1]
    return shown


def figure_heading(figure: ManualFigure, number: int, exhibits: Sequence[Exhibit] = ()) -> Node:
    """The title, and the mark that says whether the text forces the figure."""
    title = tag("strong", say("figure-title", number=number, title=figure.title))
    if exhibits and all(each.source == "own" for each in exhibits):
        return title  # Nothing in it is ours, and each component says so.
    return title + figure_mark(figure)


def board_still(view: View[Any], example: Example[Any], steps: Sequence[Step[Any]], language: str) -> Node:
    """An example's first step. On paper, the captions of the others follow it."""
    scenario, first = example.scenario, steps[0].pointed()
    picture = Diagram(view, scenario.rules, first.position, first.marks, scenario.show.frame).picture(
        language
    )
    later = tag("ol", (tag("li", _sentence(step)) for step in steps[1:]), "rt-on-paper", start=2)
    return tag("div", [picture, tag("div", [tag("p", first.caption), later])], "rt-still-board")


def components_still(exhibits: Sequence[Exhibit]) -> Node:
    return tag("div", map(exhibit_card, exhibits), "rt-gallery")


def _sentence(step: Step[Any]) -> Node:
    return (tag("strong", say("refused")) + " " if step.refused else NOTHING) + step.caption
