import re

import pytest

from benchmarks.asking import QUESTIONS, quality, questions
from rulebook_engine import InputError, ask, replay
from rulebook_engine.asking.questions import everyday, faqs, index_of
from rulebook_engine.core.game import OUR_GAMES, find_game, scenario_files
from rulebook_engine.core.messages import LANGUAGES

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
        ("sinister", "れべるあっぷ", "channel.place"),
        ("sinister", "what does a talisamn do", "use.talisman"),
        ("kingsguard", "when do i loose", "end.king"),
        ("kingsguard", "らんさーの射程", "reach.melee"),
        ("kingsguard", "how do I win", "end.win"),
        ("kingsguard", "弓はどこまで届く？", "reach.archer"),
    ],
)
def test_the_right_rule_comes_first(game, question, rule):
    assert ask(game, question)[0].rule == rule


@pytest.mark.parametrize("name", ["tuning", "unseen"])
def test_the_benchmarks_questions_stay_within_five_points_of_their_targets(name):
    figures = [*quality(questions(QUESTIONS / f"{name}.txt"))]
    assert figures
    for figure in figures:
        beyond = figure.ours / figure.baseline - figure.target
        assert (-beyond if figure.at_least else beyond) < 0.05, figure.row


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


@pytest.mark.parametrize("faq", FAQS, ids=lambda faq: faq.id)
def test_a_short_answer_is_a_statement_and_no_yes_or_no(faq):
    assert not re.match(r"(Yes|No|Not|You may)\b", faq.answer.text("en"))
    assert re.search("[はがをも、]", faq.answer.text("ja").partition("。")[0])


@pytest.mark.parametrize(
    ("game", "question", "rule"),
    [
        ("sinister", "Does the sorcerer move onto face-down tiles?", "sorcerer.walk"),
        ("sinister", "魔術師は裏向きのタイルに入れる？", "sorcerer.walk"),
        ("sinister", "Can I save items for my next turn?", "pickup.space"),
        ("sinister", "Can I trade rituals with a friend?", "ritual.draw"),
        ("sinister", "can the sorcerer attack me", "sorcerer.damage"),
        ("kingsguard", "can a golem attack diagonally", "enemy.arrows"),
        ("kingsguard", "ゴーレムは斜めに攻撃できる？", "enemy.arrows"),
        ("kingsguard", "can monsters retreat", "advance.gap"),
    ],
)
def test_a_question_about_someone_or_something_else_gets_its_rule_and_no_short_answer(game, question, rule):
    assert (ask(game, question)[0].rule, ask(game, question)[0].short_answer) == (rule, None)


@pytest.mark.parametrize(
    ("game", "question", "faq"),
    [
        ("sinister", "can i give my boots to a freind", "hand-over"),
        ("sinister", "ハーブを仲間にわたせる？", "hand-over"),
        ("sinister", "are we allowed to walk diagonaly", "diagonal"),
        ("sinister", "Do I have to explore a tile before I can walk onto it?", "onto-face-down"),
        ("sinister", "can we hit the boss", "attack-the-sorcerer"),
        ("sinister", "can I bank my spare actions", "save-actions"),
        ("sinister", "手下は動く？", "minions-move"),
        ("kingsguard", "can my knight fall back", "slide-back"),
        ("kingsguard", "戦士はななめに攻撃できる？", "attack-diagonally"),
        ("kingsguard", "does the king fight", "king-fights"),
        ("kingsguard", "can a golem switch lanes", "sidestep"),
    ],
)
def test_a_faq_in_other_words_gets_its_short_answer(game, question, faq):
    language = "en" if question.isascii() else "ja"
    assert ask(game, question)[0].short_answer.text == faqs(find_game(game))[faq].answer.text(language)


@pytest.mark.parametrize("game", OUR_GAMES)
def test_an_index_names_only_things_that_have_synonyms(game):
    index, common = index_of(find_game(game)), everyday()
    patterns = " ".join(word for faq in index.faq.values() for word in (*faq.about, *faq.also))
    named = {*re.split("[ |]", patterns), *index.names, *index.deeds, *common.grammar, *common.incidental}
    assert named.union(*index.parties.values()) - {*index.synonyms, *common.synonyms} == set()
