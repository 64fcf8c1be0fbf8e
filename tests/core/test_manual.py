"""The manuals' outlines, and finding their figures in a copy or a pasted passage."""

import re
from dataclasses import replace

import pytest

from rulebook_engine import ask
from rulebook_engine.asking.questions import index_of
from rulebook_engine.core.examples import find_example, manual_examples
from rulebook_engine.core.game import OUR_GAMES, find_game
from rulebook_engine.core.messages import LANGUAGES
from rulebook_engine.manual.cues import squeezed
from rulebook_engine.manual.outline import HERE, figures, outline
from rulebook_engine.manual.placing import CopyLine, illustrate, is_copy
from rulebook_engine.manual.quoting import quoted_figure
from tests.support.manual_copies import SPOILERS, garbled, mock_copy, mock_lines, passage, with_menus

SINISTER, KINGS_GUARD = map(find_game, OUR_GAMES)
each_game = pytest.mark.parametrize("game", [SINISTER, KINGS_GUARD], ids=list(OUR_GAMES))

MOVING = """移動アクションの例:

開始位置は(A)で、青には道が三つある。
青は禁断の洞窟(C)を目指し、2回歩く。
途中でミスティックメドウ(B)を通る。"""


def shown(game, text):
    parts = illustrate(game, text).parts
    return [part.text if isinstance(part, CopyLine) else f"[{part.id}]" for part in parts]


@each_game
def test_every_example_of_the_manual_is_a_figure_in_its_order(game):
    stated = [example.id for example in manual_examples(game)]
    assert [each.example for each in figures(game).values() if each.example in stated] == stated


@each_game
def test_every_figure_has_one_place_something_to_show_and_its_words(game):
    for figure in figures(game).values():
        assert figure.cues.count(HERE) == 1
        assert figure.example or figure.components
        for section, _, name in (part.partition(".") for part in figure.components):
            assert not name or name in game.standard.components[section]
        for message in (figure.title, figure.basis):
            assert len({message.text(language) for language in LANGUAGES}) == len(LANGUAGES)


def test_each_formation_has_a_figure_which_is_a_guess_if_its_shape_is():
    for name, form in KINGS_GUARD.standard.rules.pack.forms.items():
        figure = figures(KINGS_GUARD)[f"form-{name}"]
        assert figure.shows("forms", name)
        assert figure.is_forced == (form.source_of("shape") != "stand-in")
        example = find_example(KINGS_GUARD, figure.example)
        assert example.scenario.show.origin == "ours"
        assert example.scenario.rules.pack.forms[name] == form
        marked = {mark.kind: len(mark.places) for mark in example.steps()[0].marks}
        assert (marked["focus"], marked.get("target", 0)) == (len(form.shape), len(form.targets))


def test_a_game_with_no_outline_has_its_examples_under_their_rules_sections():
    sections = outline(replace(SINISTER, manual=None))
    assert [figure.id for figure in sections[0].figures] == ["setup"]
    assert sections[0].title == SINISTER.notes["setup.map"].section
    assert sum(len(section.figures) for section in sections) == len(manual_examples(SINISTER))


def test_a_figure_stands_below_its_heading_and_the_rest_are_unplaced():
    heading, *rest = MOVING.split("\n")
    assert shown(SINISTER, MOVING) == [heading, "[move]", *rest]
    assert {each.id for each in illustrate(SINISTER, MOVING).unplaced} == set(figures(SINISTER)) - {"move"}
    assert not is_copy(SINISTER, MOVING)


def test_two_formations_with_the_same_sentence_get_one_each():
    same = "ポイントのあるマスには、アタック４。"
    assert shown(KINGS_GUARD, f"・ナイト\n{same}\n{same}") == (
        ["・ナイト", "[form-knight-left]", same, "[form-knight-right]", same]
    )


@each_game
@pytest.mark.parametrize("spoiler", SPOILERS)
def test_a_copy_keeps_every_line_and_gets_every_figure_however_it_was_saved(game, spoiler):
    text = SPOILERS[spoiler](mock_copy(game))
    lines = shown(game, text)
    assert [line for line in lines if not line.startswith("[")] == re.split("\r\n|\r|\n", text)
    assert squeezed("".join(mock_lines(game))) in squeezed("".join(lines))
    assert is_copy(game, text)


@each_game
@pytest.mark.parametrize("line_end", [" ", "\u2028"])
def test_a_copy_that_is_all_one_line_is_cut_where_its_figures_belong(game, line_end):
    lines = shown(game, mock_copy(game).replace("\n", line_end))
    assert squeezed("".join(lines)) == squeezed("".join(mock_lines(game)))


def test_a_long_line_with_no_figure_in_it_stays_whole():
    comments = "楽しい。 また遊ぶ。" * 200
    lines = shown(SINISTER, f"{comments}\n{MOVING}")
    assert lines[:3] == [comments, "移動アクションの例:", "[move]"]


def test_a_figure_splits_no_wrapped_sentence_that_ends_on_the_next_cues_line():
    wrapped = ["ペンダントはポータルトークンをサプライか", "ら出す。ポータルの接続は一つと見なされる。"]
    assert shown(SINISTER, "\n".join([*wrapped, "ポータルトークン"]))[:3] == [*wrapped, "[pendant-item]"]


@each_game
def test_a_heading_is_the_one_over_its_text_and_not_the_one_in_a_menu(game):
    def headings(text):
        lines = [part for part in illustrate(game, text).parts if isinstance(part, CopyLine)]
        return {line.heading.id: number for number, line in enumerate(lines) if line.heading}

    plain, in_a_site = mock_copy(game), with_menus(mock_copy(game))
    above = in_a_site[: in_a_site.index(plain)].count("\n")
    assert list(headings(plain)) == [section.id for section in outline(game) if section.heading]
    assert headings(in_a_site) == {name: line + above for name, line in headings(plain).items()}


@pytest.mark.parametrize(
    "text",
    ["", "\n\n", "<b>[move]</b>", "気絶\nこのように、ポータルトークンの話。", mock_copy(KINGS_GUARD)],
    ids=len,
)
def test_another_text_is_left_as_it_is(text):
    assert shown(SINISTER, text) == text.split("\n")
    assert not is_copy(SINISTER, text)


@each_game
def test_a_passage_leads_to_its_own_figure(game):
    for figure in figures(game).values():
        # The two Knights' passages are the same.
        own = "form-knight-left" if figure.id == "form-knight-right" else figure.id
        assert quoted_figure(game, garbled(passage(figure))).id == own


def test_a_sentence_that_a_question_quotes_leads_to_its_figure():
    asked = "「青から見て、下のスペースは木の向こうで、点線があるだけです。」とは、どういう意味ですか？"
    assert quoted_figure(SINISTER, asked).id == "move"


def test_a_whole_passage_comes_before_a_longer_part_of_its_neighbour():
    before, own = (passage(figures(KINGS_GUARD)[name]) for name in ("spawn", "spawn-line-2"))
    assert quoted_figure(KINGS_GUARD, before[len(before) // 2 :] + own).id == "spawn-line-2"


def test_a_passage_is_answered_with_a_rule_that_its_figure_shows():
    first = ask("sinister", "前置きです。" * 100 + MOVING)[0]
    assert first.figure == "move"
    assert first.rule.startswith("move.")


@each_game
def test_a_question_is_no_passage(game):
    asked = [question for questions in index_of(game).asked.values() for question in questions]
    asked += ["ハーブで体力を3獲得しますか。", "ウィザードは、好きな相手に攻撃可能？", "ポータルトークン"]
    assert [question for question in asked if quoted_figure(game, question)] == []
