"""Goals, the solver, hints, stars and verdicts, on positions small enough to work out by hand."""

from dataclasses import replace

import pytest

from rulebook_engine import InputError
from rulebook_engine.teaching.goals import Condition
from rulebook_engine.teaching.puzzles.attempts import QuizAttempt, TaskAttempt
from tests.support.sample_course import COURSE, DIAGONAL, NO_ADDING, ONE_BLOW, puzzle

# Both fighters touch the golem. The first also touches the kobold, and the second only its corner.
CARDS = '"2:1" = "golem", "1:1" = "fighter", "2:2" = "fighter", "1:0" = "kobold"'
BOTH_HIT = ["attack 1:1 2:1", "attack 2:2 2:1"]
FELL_THE_GOLEM = 'kind = "do"\ngoal = ["cards lacks golem"]\n'
STATE = {"health": 3, "at": "b3.1", "items": {"b3.1": ["herb", "herb"]}, "cards": {"2:1": "golem"}}


def attempt_after(*moves, cards=CARDS, keys="", course=COURSE):
    attempt = TaskAttempt(puzzle(BOTH_HIT, FELL_THE_GOLEM + keys, cards, course))
    for move in moves:
        attempt.match.play(move)
    return attempt


@pytest.mark.parametrize(
    ("condition", "holds"),
    [
        ("health >= 3", True),
        ("health >= 4", False),
        ("health <= 2", False),
        ("health = 3", True),
        ("at = a1.1 b3.1", True),
        ("at != b3.1", False),
        ("items.b3.1 has herb herb", True),
        ("items.b3.1 has herb herb herb", False),
        ("items.b3.1 <= 1", False),
        ("items.c3.1 <= 0", True),
        ("cards has golem", True),
        ("cards lacks kobold 2:1", False),
        ("cards lacks kobold 2:2", True),
    ],
)
def test_conditions(condition, holds):
    assert Condition.read(condition, [STATE, {"items": {"c3.1": []}}]).holds(STATE) is holds


@pytest.mark.parametrize(
    ("keys", "problem"),
    [
        ('kind = "do"', "needs a goal"),
        ('kind = "do"\ngoal = ["crads lacks golem"]', "exercise.goal: The position has no “crads”"),
        ('kind = "do"\ngoal = ["cards lack golem"]', "Did you mean “lacks”"),
        ('kind = "do"\ngoal = ["turn >= many"]', "not a whole number"),
        (FELL_THE_GOLEM + "budget = 1", "below “par”, which is 2"),
        (FELL_THE_GOLEM + 'ask = "cards"', "exercise.ask: This key belongs to"),
        (FELL_THE_GOLEM + "budgit = 3", "Did you mean “budget”"),
        (FELL_THE_GOLEM + 'assumes = ["attack.onse"]', "Did you mean “attack.once”"),
        ('kind = "predict"\nask = "card"', "Did you mean “cards”"),
        ('kind = "predict"\nask = "damage 7:3"', "this position doesn't have"),
        ('kind = "spot"', "number of wrong steps is 0"),
    ],
)
def test_a_faulty_exercise_is_refused_with_the_cause(keys, problem):
    with pytest.raises(InputError, match=problem):
        puzzle(BOTH_HIT, keys, CARDS)


def test_any_line_that_reaches_the_goal_is_accepted():
    assert not attempt_after(BOTH_HIT[1]).solved
    assert attempt_after(*reversed(BOTH_HIT)).stars == 3


def test_each_move_over_par_costs_a_star():
    cards = CARDS + ', "5:0" = "kobold", "5:1" = "fighter", "7:0" = "kobold", "7:1" = "fighter"'
    assert attempt_after("attack 5:1 5:0", *BOTH_HIT, cards=cards).stars == 2
    assert attempt_after("attack 5:1 5:0", "attack 7:1 7:0", *BOTH_HIT, cards=cards).stars == 1


def test_only_the_exercises_kinds_of_move_are_allowed_and_only_within_the_budget():
    attempt = attempt_after("attack 1:1 1:0", keys="budget = 2")
    read = attempt.match.rules.read_move
    assert not attempt.allows(read("done"))
    assert attempt.allows(read(BOTH_HIT[1]))
    attempt.match.play(BOTH_HIT[1])
    assert attempt.stuck


def test_hints_give_the_rule_the_place_and_the_move_from_where_the_learner_stands():
    attempt = attempt_after(BOTH_HIT[0])
    rule, place, move = attempt.hint(), attempt.hint(), attempt.hint()
    rules = attempt.match.rules
    assert rule.rule == "attack.damage"
    assert ("2:1",) in [mark.places for mark in place.marks]
    assert move.message.subjects["move"] == rules.narrate_move(
        attempt.match.position, rules.read_move(BOTH_HIT[1])
    )
    attempt.match.undo()
    assert attempt.hint().rule == "attack.damage"


def test_a_hint_out_of_reach_of_the_goal_offers_the_undo_that_mends_it():
    assert attempt_after("attack 1:1 1:0", BOTH_HIT[1]).hint().undo == 2
    assert attempt_after(BOTH_HIT[1], "attack 1:1 1:0").hint().undo == 1


def test_a_refused_move_is_explained_only_if_a_misconception_allows_it():
    attempt = attempt_after(cards=CARDS + ', "3:0" = "kobold", "4:1" = "fighter"')
    read = attempt.match.rules.read_move
    contrast = attempt.explain_refusal(read("attack 4:1 3:0"))
    [misreading] = contrast.misreadings
    assert misreading.belief == COURSE.belief(DIAGONAL)
    assert ("3:0" in misreading.expected.state["cards"], "3:0" in contrast.actual.state["cards"]) == (
        False,
        True,
    )
    assert attempt.explain_refusal(read("attack 4:1 1:0")) is None


def test_a_line_that_only_a_misconception_takes_to_the_goal_is_explained_unless_it_is_on_the_way():
    course = replace(COURSE, misconceptions=[ONE_BLOW])
    assert attempt_after(BOTH_HIT[1], course=course).explain_miss() is None
    astray = attempt_after("attack 1:1 1:0", BOTH_HIT[1], course=course)
    assert [each.belief for each in astray.explain_miss().misreadings] == [COURSE.belief(ONE_BLOW)]


def test_the_engine_works_out_the_answer_and_the_tempting_one():
    quiz = puzzle(BOTH_HIT, 'kind = "predict"\nask = "cards"', CARDS)
    assert (quiz.answer, quiz.tempting) == (3, {NO_ADDING: 4})
    assert {3, 4} < set(quiz.choices)


@pytest.mark.parametrize(("answers", "stars"), [([3], 3), ([2, 3], 1), ([4, 3], 1), ([2], 0)])
def test_a_wrong_answer_is_shown_the_right_one_and_leaves_one_star(answers, stars):
    attempt = QuizAttempt(puzzle(BOTH_HIT, 'kind = "predict"\nask = "cards"', CARDS))
    assert [attempt.answer(answer).right for answer in answers] == [answer == 3 for answer in answers]
    assert attempt.stars == stars


def test_a_question_shows_the_ruling_it_rests_on_and_the_other_reading_is_no_mistake():
    cards = '"2:0" = "golem", "2:1" = "fighter", "2:2" = "archer"'
    quiz = puzzle(["attack 2:2 2:0"], 'kind = "predict"\nask = "allowed"', cards)
    assert [(given.source, given.rule) for given in quiz.givens] == [("inferred", "reach.archer")]
    attempt = QuizAttempt(quiz)
    assert attempt.answer("no").other_reading.id == "archers-blocked"
    assert attempt.answer("yes").right
    assert attempt.stars == 3


def test_the_wrong_step_is_the_one_that_the_true_game_refuses_or_ends_otherwise():
    assert puzzle([*BOTH_HIT, "done"], 'kind = "spot"\nmistake = "no-adding"', CARDS).answer == 2
    assert puzzle(["attack 2:2 1:0", *BOTH_HIT], 'kind = "spot"', CARDS).answer == 1
