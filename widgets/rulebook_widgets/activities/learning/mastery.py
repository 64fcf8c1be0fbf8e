"""The dashboard's chart of how well a learner knows each rule of a game."""

from __future__ import annotations

from collections import Counter
from itertools import groupby
from typing import Any, get_args

from rulebook_engine.core.game import Game
from rulebook_engine.teaching.progress.learner import Learner
from rulebook_engine.teaching.progress.memory import Mastery
from rulebook_engine.teaching.puzzles.exercises import all_exercises
from rulebook_widgets.phrasebook import say
from rulebook_widgets.screens.pieces import rule_link
from rulebook_widgets.screens.tree import NOTHING, Node, folded, group, tag


def mastery_chart(game: Game[Any], learner: Learner, today: int, folder: str) -> Node:
    """A gem for each rule, in rows by section; a row opens to name its rules. It is empty until one is met.

    `folder` leads to the game's pages.
    """
    met = {rule for rule in game.notes if learner.has_met(game.id, rule)}
    if not met:
        return NOTHING
    shown = met | {rule for exercise in all_exercises(game) for rule in exercise.table.rules}
    levels = {rule: learner.memory(game.id, rule, today).mastery for rule in game.notes if rule in shown}
    rows = []
    for section, rules in groupby(levels, lambda rule: game.notes[rule].section):
        within = {rule: levels[rule] for rule in rules}
        gems = tag("span", map(_gem, within.values()), "rt-gems")
        named = tag("ul", (_row(rule_link(game, rule, folder), level) for rule, level in within.items()))
        rows.append(folded(tag("span", section) + gems, named, "rt-mastery"))
    return group(rows) + _legend(Counter(levels.values()))


def _row(title: Node, level: Mastery) -> Node:
    return tag("li", [_gem(level), title, tag("span", say(f"mastery-{level}"), "rt-aside")])


def _legend(counts: Counter[Mastery]) -> Node:
    entries = (
        tag("li", [_gem(level), say("mastery-count", level=say(f"mastery-{level}"), count=counts[level])])
        for level in get_args(Mastery)
    )
    return tag("ul", entries, "rt-legend")


def _gem(level: Mastery) -> Node:
    return tag("span", "", f"rt-gem rt-gem-{level}")
