import re

import pytest

from rulebook_engine.asking.questions import faqs
from rulebook_engine.core.examples import find_example
from rulebook_engine.core.game import OUR_GAMES, find_game
from rulebook_engine.core.messages import LANGUAGES
from rulebook_engine.manual.outline import figures
from rulebook_widgets.activities.entries import lesson_for
from rulebook_widgets.activities.inputs import Fragment
from rulebook_widgets.activities.learning.lesson import Exercises
from rulebook_widgets.activities.reference import Reference, illustration
from tests.support.device import Device, dashboard, page
from tests.support.manual_copies import passage

RULES = [(game, rule) for game in OUR_GAMES for rule in find_game(game).notes]


@pytest.mark.parametrize(("game", "rule"), RULES)
def test_every_rule_has_a_live_example_and_a_lesson(game, rule):
    _, steps, index = illustration(find_game(game), rule)
    assert steps[index].rule == rule
    assert all(lesson_for(find_game(game), rule, language) for language in LANGUAGES)


def asked(make, question):
    tab = Device().open(make)
    tab.type("Ask about a rule", question, enter=True)
    return tab


@pytest.mark.parametrize("question", ["Portal", "ポータル", "ＰＯＲＴＡＬ  dotted", "use.pendant"])
def test_a_question_in_either_language_lists_only_its_rules(question):
    tab = asked(page(Reference, "sinister"), question)
    assert 'href="#use.pendant"' in tab.html
    assert "use.herb" not in tab.html


@pytest.mark.parametrize("make", [page(Reference, "sinister"), dashboard])
def test_a_question_with_no_answer_says_so_and_stays_text(make):
    tab = asked(make, "<zebra>")
    assert "We found no rule about that" in tab.text
    assert "<zebra>" not in tab.html
    assert "rt-entry" not in tab.html


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("game", OUR_GAMES)
def test_each_faq_is_listed_and_steps_through_on_the_board(game, language):
    tab = Device().open(page(Reference, game, language=language))
    for faq in faqs(find_game(game)).values():
        assert f'href="#faq-{faq.id}"' in tab.html
        tab.send(Fragment(f"faq-{faq.id}"))
        tab.reload()
        assert all(
            words.text(language) in tab.rendered(tab.screen.heading).unescape()
            for words in (faq.answer, faq.reason)
        )
        assert tab.screen.diagram.position == faq.scenario.start
        first = tab.caption
        tab.use("next")
        assert tab.caption != first


def test_the_dashboard_puts_the_likelier_game_first_and_links_to_its_board():
    for question, first in [
        ("can an archer attack diagonally?", "kingsguard/reference.ipynb#"),
        ("can I hand over an item?", "sinister/reference.ipynb#faq-hand-over"),
    ]:
        html = asked(dashboard, question).reload().html
        assert html[html.index("rt-ask") :].split('href="en/')[1].startswith(first)


def test_the_dashboard_leaves_out_a_game_that_the_question_is_hardly_about():
    html = asked(dashboard, "can I give my boots to a friend").html
    assert "sinister/reference.ipynb#faq-hand-over" in html
    assert "kingsguard/reference.ipynb#" not in html


def test_the_dashboard_asks_within_the_game_of_the_last_lesson_until_another_is_chosen():
    device = Device()
    device.open(page(Exercises, "kingsguard", "01-goal"))
    tab = device.open(dashboard)
    tab.type("Ask about a rule", "how do I win", enter=True)
    assert _games_answering(tab) == {"kingsguard"}
    tab.choose("Which game", "Sinister")
    assert _games_answering(tab.reload()) == {"sinister"}
    tab.choose("Which game", "Any")
    assert _games_answering(tab) == {"sinister", "kingsguard"}


def _games_answering(tab):
    return set(re.findall(r'(\w+)/reference.ipynb#end.win">Show it', tab.html))


@pytest.mark.parametrize("game", OUR_GAMES)
def test_the_reference_shows_no_rules_id(game):
    text = Device().open(page(Reference, game)).text
    assert [rule for rule in find_game(game).notes if rule in text] == []


@pytest.mark.parametrize(("make", "box"), [(page(Reference, "sinister"), "search"), (dashboard, "question")])
def test_the_index_is_built_when_the_box_gets_the_focus_and_not_before(make, box, monkeypatch):
    prepared = []
    monkeypatch.setattr("rulebook_widgets.activities.entries.prepare", lambda game: prepared.append(game.id))
    tab = Device().open(make)
    assert prepared == []
    tab.use(box)
    assert "sinister" in prepared


@pytest.mark.parametrize(
    ("game", "name", "letters", "badge"),
    [("sinister", "move", "ABC", "a guess"), ("kingsguard", "reach-wizard", "", "forced by the text")],
)
def test_a_pasted_passage_puts_its_own_figure_on_the_board(game, name, letters, badge):
    tab = asked(page(Reference, game), passage(figures(find_game(game))[name])).reload()
    assert tab.screen.diagram.position == find_example(find_game(game), name).scenario.start
    assert "".join(mark.text for mark in tab.screen.diagram.marks if mark.kind == "label") == letters
    assert badge in tab.text
    assert re.search('href="(.*?)"', tab.html)[1] == f"examples.ipynb#figure-{name}"
    first = tab.caption
    tab.use("next")
    assert tab.caption != first
    tab.type("Ask about a rule", "zebra", enter=True)
    assert tab.screen.diagram is None


def test_the_dashboard_links_a_pasted_passage_first_to_its_figure():
    html = asked(dashboard, passage(figures(find_game("kingsguard"))["example-3b"])).html
    first = html[html.index("rt-ask") :].split('href="en/')[1]
    assert first.startswith('kingsguard/examples.ipynb#figure-example-3b"')
