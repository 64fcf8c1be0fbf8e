"""What the lessons invite a learner to do can be done as they say."""

import pytest

from rulebook_engine import Match
from rulebook_engine.core.examples import find_example
from rulebook_engine.core.game import find_game
from rulebook_widgets.activities.entries import lesson_for
from rulebook_widgets.activities.sandbox import Sandbox
from rulebook_widgets.lessons import lessons
from rulebook_widgets.view import find_view
from tests.support.device import Device
from tests.support.games import each_of_ours


@pytest.mark.parametrize(
    ("game", "buttons", "places"), [("sinister", ["Ritual"], []), ("kingsguard", [], ["2:1", "2:0"])]
)
def test_the_first_board_of_a_course_is_the_whole_table_and_one_move_wins(game, buttons, places):
    assert lessons(game, "en")[0].code[1] == 'tutor.sandbox("last-move")'
    scenario = find_example(find_game(game), "last-move").scenario
    assert not scenario.show.frame
    match = Match(scenario.edition, scenario.start)
    tab = Device().open(lambda: Sandbox(find_view(scenario.edition.game), match, "en"))
    tab.press(*buttons)
    tab.click(*places)
    assert (match.cursor, match.state()["phase"]) == (1, "won")


@each_of_ours
def test_the_plan_comes_last_and_the_reference_sends_nobody_there_to_learn_a_rule(game):
    plan = lessons(game.id, "en")[-1]
    assert plan.title == "How to win"
    assert [rule for rule in game.notes if lesson_for(game, rule, "en") == plan] == []
