"""The lessons of Sinister Institute: they cite every rule, and what they suggest trying can be done."""

import re
from itertools import pairwise

import nbformat
import pytest

from rulebook_engine import Match
from rulebook_engine.core.examples import find_example
from rulebook_engine.core.messages import LANGUAGES
from rulebook_engine.sinister import GAME
from rulebook_widgets.activities.learning.lesson import Exercises
from rulebook_widgets.activities.sandbox import Sandbox
from rulebook_widgets.lessons import game_notebooks, lessons
from rulebook_widgets.view import find_view
from tests.support.device import Device, page


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_lessons_cite_every_rule_and_nothing_else(language):
    assert {rule for lesson in lessons(GAME.id, language) for rule in lesson.citations} == set(GAME.notes)


def words_above(code):
    """The cell before the one with that code, in the first English lesson that has it."""
    files = game_notebooks(GAME, "en")
    read = (nbformat.reads(files[lesson.name].read_text("utf-8"), 4) for lesson in lessons(GAME.id, "en"))
    return next(above.source for each in read for above, cell in pairwise(each.cells) if cell.source == code)


@pytest.mark.parametrize(
    ("sandbox", "moves"),
    [
        ("last-move", "ritual"),
        ("story-turn", "story"),
        ("move", "move e2.1, move a2.1"),
        ("explore", "!explore d2, explore e3"),
        ("pickup", "pickup shard:cursed-water, drop shard:cursed-water"),
        ("talisman", "use talisman d3 1, move c3.1, move d3.2, pickup shard:cursed-water"),
        ("class-actions", "ability 2 c4.1-2, pickup shard:moth-wing"),
        ("ritual", "ritual, keep rekindling"),
        ("emergency", "emergency portal e3.1-2"),
        ("faint", "story"),
        ("whole-turn", "story, move b3.1, explore a3, move a3.1, pickup shard:cursed-water"),
    ],
)
def test_a_suggestion_can_be_followed_with_the_buttons_that_its_lesson_names(sandbox, moves):
    """`moves` follow the lesson's words. One that starts with ! is one that it expects to be refused."""
    scenario = find_example(GAME, sandbox).scenario
    match = Match(scenario.edition, scenario.start)
    tab = Device().open(lambda: Sandbox(find_view(GAME), match, "en"))
    offered = set(tab.labels)
    for move in moves.split(", "):
        made = match.cursor
        tab.make_moves(move.lstrip("!"))
        assert (match.cursor == made) == move.startswith("!"), move
        offered.update(tab.labels)
    named = re.findall(r"(?i:press|use) \*\*(.+?)\*\*", words_above(f'tutor.sandbox("{sandbox}")'))
    assert [name for name in named if not any(label.startswith(name) for label in offered)] == []


@pytest.mark.parametrize(("lesson", "offered"), [("01-goal", False), ("10-emergency", True)])
def test_an_exercise_offers_the_emergency_plan_only_if_it_may_be_used(lesson, offered):
    tab = Device().open(page(Exercises, GAME.id, lesson))
    kinds = [exercise.table.kind for exercise in tab.activity.exercises.values()]
    tab.press(f"{kinds.index('do') + 1} ")
    assert ("Emergency plan" in tab.labels) == offered
