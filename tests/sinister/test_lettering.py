"""Each of the manual's examples shows every letter that its text uses."""

import pytest

from rulebook_engine.core.examples import find_example
from rulebook_engine.sinister import GAME
from rulebook_widgets.sinister.view import VIEW

# The last letter of each example's text.
LAST = {"story-turn": "D", "move": "C", "explore": "D", "pickup": "C", "drop": "C"}
LAST |= {"talisman": "C", "pendant": "D", "channel": "D", "ritual": "F", "faint": "F"}


@pytest.mark.parametrize(("name", "last"), LAST.items())
def test_every_letter_is_in_the_picture(name, last):
    example = find_example(GAME, name)
    step, scenario = example.steps()[-1], example.scenario
    scene = VIEW.scene(scenario.rules, step.position, "en", scenario.show.frame, step.marks)
    drawn = [mark.text for mark in step.marks if mark.kind == "label" and mark.places[0] in scene.places]
    assert "".join(drawn) == "ABCDEF".partition(last)[0] + last


def test_a_board_with_no_letters_has_no_trackers():
    scenario = find_example(GAME, "ritual").scenario
    assert "blue.backpack" not in VIEW.scene(scenario.rules, scenario.start, "en", (), ()).places
