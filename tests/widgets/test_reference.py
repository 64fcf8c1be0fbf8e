import pytest

from rulebook_engine.core.game import find_game, game_ids
from rulebook_engine.core.messages import LANGUAGES
from rulebook_widgets import Tutor
from rulebook_widgets.panels.reference import illustration, lesson_for
from tests.widgets.driving import text_of

RULES = [(game, rule) for game in game_ids() for rule in find_game(game).notes]


@pytest.mark.parametrize(("game", "rule"), RULES)
def test_every_rule_has_a_live_example_and_a_lesson(game, rule):
    _, steps, index = illustration(find_game(game), rule)
    assert steps[index].rule == rule
    assert all(lesson_for(find_game(game), rule, language) for language in LANGUAGES)


@pytest.mark.parametrize("query", ["Portal", "ポータル", "ＰＯＲＴＡＬ  dotted", "use.pendant"])
def test_a_search_finds_the_rule_in_either_language(query):
    panel = Tutor("sinister").reference()
    panel.search.value = query
    found = [note.id for note in panel.found()]
    assert "use.pendant" in found
    assert "use.herb" not in found


def test_a_search_with_no_result_says_so():
    panel = Tutor("sinister").reference()
    panel.search.value = "<zebra>"
    assert "No rule has those words" in text_of(panel)
