import pytest

from benchmarks.asking import hits, questions
from rulebook_engine import InputError, ask, replay
from rulebook_engine.core.game import OUR_GAMES, find_game, scenario_files
from rulebook_engine.core.messages import LANGUAGES
from rulebook_engine.teaching.asking.questions import faqs, index_of

FAQS = [faq for game in OUR_GAMES for faq in faqs(find_game(game)).values()]


@pytest.mark.parametrize(
    ("game", "question", "rule"),
    [
        ("sinister", "What happens when I faint", "faint.when"),
        ("sinister", "faint", "faint.when"),
        ("sinister", "fai", "faint.when"),
        ("sinister", "pass out", "faint.when"),
        ("sinister", "PASSED OUT?!", "faint.when"),
        ("sinister", "気絶したらどうなる？", "faint.when"),
        ("sinister", "can I drop a shard", "drop.shard"),
        ("sinister", "how do I win", "end.win"),
        ("sinister", "rotate", "use.talisman"),
        ("sinister", "ﾀﾘｽﾏﾝ", "use.talisman"),
        ("sinister", " Use.Herb ", "use.herb"),
        ("kingsguard", "how do I win", "end.win"),
        ("kingsguard", "弓はどこまで届く？", "reach.archer"),
    ],
)
def test_the_right_rule_comes_first(game, question, rule):
    assert ask(game, question)[0].rule == rule


def test_nine_in_ten_of_the_tuning_questions_are_answered_among_the_first_three():
    asked = questions("tuning")
    assert hits(asked, among=3) >= 0.9 * len(asked) > 0


@pytest.mark.parametrize(
    "question", ["", " ", "zebra", "can I?", "今日の天気は", '" OR * NEAR( -', "\0\ud800"]
)
def test_what_has_nothing_to_do_with_the_game_gets_no_answer(question):
    assert ask("sinister", question) == []


def test_answers_are_in_the_questions_language_unless_another_is_named():
    assert ask("sinister", "ハーブ")[0].title == "ハーブ"
    assert ask("sinister", "ハーブ", "en")[0].title == "Herb"
    assert ask("sinister", "herb", "ja")[0].title == "ハーブ"


def test_an_answer_keeps_our_ruling_apart_from_what_is_stated():
    answer = ask("sinister", "herb")[0]
    assert answer.source == "stated"
    assert "full health" in answer.ruling
    assert "full health" not in answer.text


@pytest.mark.parametrize(
    ("arguments", "named"),
    [(("chess", "x"), "chess"), (("sinister", 3), "question"), (("sinister", "x", "fr"), "fr")],
)
def test_a_wrong_argument_is_named(arguments, named):
    with pytest.raises(InputError, match=named):
        ask(*arguments)


@pytest.mark.parametrize("game", [*map(find_game, OUR_GAMES)], ids=OUR_GAMES)
def test_every_rule_has_players_wordings_and_every_scenario_a_question(game):
    assert set(index_of(game).asked) == set(game.notes)
    assert set(scenario_files(game.questions)) == {"index", *faqs(game)}


@pytest.mark.parametrize("faq", FAQS, ids=lambda faq: faq.id)
def test_a_faq_is_found_and_its_scenario_goes_as_written(faq):
    assert replay(faq.scenario).ok
    for language in LANGUAGES:
        first = ask(faq.game.id, faq.question.text(language))[0]
        assert (first.rule, first.short_answer.text) == (faq.rule, faq.answer.text(language))


@pytest.mark.parametrize(
    ("game", "question"),
    [
        ("kingsguard", "how far do the enemies move after the fight"),
        ("sinister", "does the sorcerer move first?"),
    ],
)
def test_a_yes_or_no_to_another_question_is_not_offered(game, question):
    assert [answer.short_answer for answer in ask(game, question) if answer.short_answer] == []
