import pytest

from rulebook_engine.core.game import OUR_GAMES, find_game
from rulebook_engine.core.messages import LANGUAGES
from rulebook_widgets.activities.reference import Reference, illustration, lesson_for
from tests.activities.device import Device, page

RULES = [(game, rule) for game in OUR_GAMES for rule in find_game(game).notes]


@pytest.mark.parametrize(("game", "rule"), RULES)
def test_every_rule_has_a_live_example_and_a_lesson(game, rule):
    _, steps, index = illustration(find_game(game), rule)
    assert steps[index].rule == rule
    assert all(lesson_for(find_game(game), rule, language) for language in LANGUAGES)


@pytest.mark.parametrize("query", ["Portal", "ポータル", "ＰＯＲＴＡＬ  dotted", "use.pendant"])
def test_a_search_finds_the_rule_in_either_language(query):
    tab = Device().open(page(Reference, "sinister"))
    tab.type("Search", query, enter=True)
    found = [note.id for note in tab.activity.found()]
    assert "use.pendant" in found
    assert "use.herb" not in found


def test_a_search_with_no_result_says_so():
    tab = Device().open(page(Reference, "sinister"))
    tab.type("Search", "<zebra>", enter=True)
    assert "No rule has those words" in tab.text
