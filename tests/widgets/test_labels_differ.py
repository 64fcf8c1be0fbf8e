"""No two buttons or options on one screen read alike, unless they do the same."""

from collections import defaultdict
from random import Random

import pytest

from rulebook_engine import new_game
from rulebook_engine.core.game import OUR_GAMES, find_game
from rulebook_engine.core.messages import LANGUAGES
from rulebook_engine.teaching.course import find_course
from rulebook_engine.teaching.practice.drills import draw_drill, topics
from rulebook_widgets.activities.learning.wording import answer_label
from rulebook_widgets.view import find_view


def assert_told_apart(entries):
    for language in LANGUAGES:
        meanings = defaultdict(set)
        for label, meaning in entries:
            meanings[label.text(language)].add(meaning)
        assert not {text: meant for text, meant in meanings.items() if len(meant) > 1}


def offers(view, rules, position):
    """The first offer, and each that its buttons and marked places lead to."""
    selections = [()]
    for selection in selections:
        yield (offer := view.offer(rules, position, selection))
        marked = [
            place for mark in offer.marks if mark.kind == "open" and not selection for place in mark.places
        ]
        clicks = [view.click(rules, position, selection, place) for place in marked]
        for intent in (*(choice.intent for choice in offer.choices), *clicks):
            if intent.selection not in selections:
                selections.append(intent.selection)


@pytest.mark.parametrize(("game", "games"), [("sinister", 16), ("kingsguard", 3)])
def test_the_buttons_and_the_list_of_moves_in_random_games(game, games):
    view = find_view(find_game(game))
    for seed in range(games):
        match, random = new_game(game, seed=seed), Random(seed)
        while (legal := match.rules.legal(match.position)) and match.cursor < 150:
            rules, position = match.rules, match.position
            if getattr(position, "pending", None) or match.cursor % 10 == 5:
                assert_told_apart([(rules.name_move(move), move) for move in legal])
                for offer in offers(view, rules, position):
                    assert_told_apart([(choice.label, choice.intent) for choice in offer.choices])
            verb = random.choice(sorted({move.verb for move in legal} - {"resign"}))
            match.play(random.choice([move for move in legal if move.verb == verb]))


@pytest.mark.parametrize("game", OUR_GAMES)
def test_the_answers_to_drills(game):
    course, random = find_course(find_game(game)), Random(0)
    for topic in topics(course):
        drill = draw_drill(course, topic, random)
        assert_told_apart([(answer_label(drill, choice), choice) for choice in drill.choices])
