"""Every game's exercises and misconceptions, as test parameters that `-k GAME` selects."""

import pytest

from rulebook_engine.core.game import OUR_GAMES, find_game, game_ids
from rulebook_engine.core.messages import LANGUAGES, Message
from rulebook_engine.teaching.course import find_course
from rulebook_engine.teaching.practice.drills import topics
from rulebook_engine.teaching.puzzles.exercises import all_exercises

GAMES = [find_game(name) for name in game_ids() if find_game(name).exercises]
COURSES = [find_course(game) for game in GAMES if game.course]
EXERCISES = [exercise for game in GAMES for exercise in all_exercises(game)]

each_course = pytest.mark.parametrize("course", COURSES, ids=lambda course: course.game.id)
# For the size and breadth that only a big game's course is held to.
each_of_our_courses = pytest.mark.parametrize(
    "course", [course for course in COURSES if course.game.id in OUR_GAMES], ids=lambda course: course.game.id
)
each_misconception = pytest.mark.parametrize(
    ("course", "mistake"),
    [
        pytest.param(c, mistake, id=f"{c.game.id}-{mistake.id}")
        for c in COURSES
        for mistake in c.misconceptions
    ],
)
each_topic = pytest.mark.parametrize(
    ("course", "topic"),
    [pytest.param(c, topic, id=f"{c.game.id}-{topic.name}") for c in COURSES for topic in topics(c)],
)


def each_exercise(*kinds):
    chosen = [exercise for exercise in EXERCISES if not kinds or exercise.table.kind in kinds]
    return pytest.mark.parametrize("exercise", chosen, ids=lambda found: f"{found.game.id}-{found.id}")


def assert_worded(*subjects):
    for message in subjects:
        if isinstance(message, Message):
            assert all(message.text(language).strip() for language in LANGUAGES), message.key


def named_answers(quiz):
    """The wrong answer of each misconception and slip that has one."""
    return [answer for answer, _ in getattr(quiz, "misreadings", ())]


def wrong_answers(quiz):
    """Those that have a name, then every other choice. Where several are chosen, each one place off."""
    others = [quiz.answer ^ {place} for place in quiz.choices] if quiz.kind == "places" else quiz.choices
    answers = dict.fromkeys([*named_answers(quiz), *others])
    return [answer for answer in answers if answer != quiz.answer and not quiz.other_reading(answer)]


def assert_answerable(quiz):
    """The right answer and every tempting one can be given, and everything shown has words."""
    answers = [quiz.answer, *named_answers(quiz)]
    offered = set(quiz.choices)
    assert len(offered) == len(quiz.choices) >= 2
    for answer in answers:
        assert isinstance(answer, frozenset) == (quiz.kind == "places")
        assert answer <= offered if quiz.kind == "places" else answer in offered
    assert_worded(
        quiz.intro, quiz.prompt, *map(quiz.label, offered), *(given.message for given in quiz.givens)
    )


def first_exercise(game, kind, suits=lambda puzzle: True):
    return next(found for found in all_exercises(game) if found.table.kind == kind and suits(found.puzzle))


def two_lessons():
    """A prediction from each of two lessons."""
    return list({e.table.lesson: e for e in EXERCISES if e.table.kind == "predict"}.values())[:2]
