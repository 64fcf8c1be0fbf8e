"""Words beside a board name its pieces and point at them. Only a screen reader is given coordinates."""

import re
from random import Random

import pytest

from rulebook_engine import InputError, Refusal
from rulebook_engine.core.examples import Step, example_ids, find_example
from rulebook_engine.core.game import find_game
from rulebook_engine.core.messages import LANGUAGES
from rulebook_engine.core.pointing import pointers
from rulebook_engine.teaching.course import find_course
from rulebook_engine.teaching.practice.drills import draw_drill, topics
from rulebook_engine.teaching.puzzles.attempts import QuizAttempt, TaskAttempt
from rulebook_engine.teaching.puzzles.exercises import all_exercises, find_exercise
from rulebook_engine.teaching.puzzles.quizzes import Quiz
from rulebook_widgets.activities.learning.answering import AnswerPicker
from rulebook_widgets.activities.learning.outcomes import Solution
from rulebook_widgets.activities.learning.wording import prompt, situation
from rulebook_widgets.lessons import game_notebooks, lessons
from rulebook_widgets.screens.pieces import step_caption
from rulebook_widgets.screens.tree import plain_text
from rulebook_widgets.screens.tree_html import tree_html
from rulebook_widgets.view import find_view
from tests.support.pinned import SETUPS, by_verb, strays

COORDINATE = re.compile(r"(?<![A-Za-z0-9])([a-e][1-5]|[1-9]:-?[0-9])(?![A-Za-z0-9])")
NUMBER = re.compile("[①-⑳]")


@pytest.fixture(params=SETUPS)
def game(request):
    return find_game(request.param)


def assert_no_coordinates(*messages):
    texts = {message.text(language) for message in messages for language in LANGUAGES}
    assert [text for text in texts if COORDINATE.search(text)] == []


def assert_pointed_at(message, marks):
    assert_no_coordinates(message)
    named = {place for each in pointers(message) for place in each.places}
    assert named <= {place for mark in marks for place in mark.places}, message.text()


def random_steps(game, seed):
    """The events of a random game, and the refusals of a stray move at each step."""
    rules, random, setups = game.standard.rules, Random(seed), SETUPS[game.id]
    position = rules.start(setups[seed % len(setups)], seed)
    for _ in range(60):
        legal = [text for text in map(rules.write_move, rules.legal(position)) if text != "resign"]
        if not legal:
            return
        for text in (
            random.choice(random.choice(strays(game))),
            random.choice(random.choice(by_verb(legal))),
        ):
            try:
                result = rules.apply(position, rules.read_move(text))
            except InputError:
                continue
            if isinstance(result, Refusal):
                yield Step.of_refusal(position, result)
            elif text in legal:
                yield from map(Step.of_event, result.events)
                position = result.position
                break


def test_a_games_captions_mark_what_they_name(game):
    steps = [step.pointed() for seed in range(12) for step in random_steps(game, seed)]
    assert sum(any(pointers(step.caption)) for step in steps) > 300
    for step in steps:
        assert_pointed_at(step.caption, step.marks)


def test_tapping_any_place_brings_no_coordinates(game):
    view, rules = find_view(game), game.standard.rules
    prompts = []
    for step in list(random_steps(game, 1))[::12]:
        for place in view.scene(rules, step.position, "en", (), ()).places:
            intent = view.click(rules, step.position, (), place)
            prompts += [intent.remark, view.offer(rules, step.position, intent.selection).prompt]
    assert any(prompts)
    assert_no_coordinates(*filter(None, prompts))


def test_examples_mark_what_they_name(game):
    for name in example_ids(game):
        example = find_example(game, name)
        rules, frame = example.scenario.rules, example.scenario.show.frame
        for step in map(Step.pointed, example.steps()):
            assert_pointed_at(step.caption, step.marks)
            named = {place for each in pointers(step.caption) for place in each.places}
            # A close-up of the players may leave out the sorcerer's walk.
            if named and step.rule not in ("sorcerer.walk", "minion.place"):
                shown = find_view(game).scene(rules, step.position, "en", frame, step.marks).places
                assert named <= set(shown), (name, step.caption.text())


def test_a_screen_reader_is_told_where_the_sorcerer_walks():
    game = find_game("sinister")
    rules = game.standard.rules
    events = rules.apply(rules.start({"players": 2}, 0), rules.read_move("story")).events
    first = next(event for event in events if event.rule == "sorcerer.walk")
    caption = tree_html(step_caption(game, Step.of_event(first)), "en")
    # He starts on the top-left tile, and walks to the right.
    assert "the sorcerer (b1)" in caption
    assert "b1" not in caption.striptags()


def test_a_screen_reader_is_told_which_spaces_the_answers_number():
    quiz = find_exercise(find_game("sinister"), "wrong-turning").puzzle
    assert "space ① (e2.1), space ② (d2.1)" in tree_html(prompt(quiz), "en")


def assert_reads_well(screen, heading, language):
    """No coordinate is seen, and every number in the words is on the board."""
    labels = [action.label.text(language) for action in screen.actions]
    seen = " ".join(
        [*(plain_text(part, language) for part in (heading, screen.caption, *screen.beside)), *labels]
    )
    assert not COORDINATE.search(seen), seen
    drawn = {mark.text for mark in screen.diagram.marks if set(mark.places) & set(screen.diagram.places)}
    assert set(NUMBER.findall(seen)) <= drawn, seen


def assert_quiz_reads_well(game, quiz, language):
    view, heading = find_view(game), situation(quiz)
    assert_reads_well(AnswerPicker(view, quiz).draw(print), heading, language)
    wrong = next(choice for choice in quiz.choices if choice != quiz.answer)
    wrong = quiz.answer ^ {wrong} if quiz.kind == "places" else wrong
    assert_reads_well(Solution.of_mistake(view, quiz, wrong).draw([]), heading, language)
    attempt = QuizAttempt(quiz)
    for hint in (attempt.hint() for _ in range(3)):
        assert_no_coordinates(hint.message)


def test_exercises_have_no_coordinates(game):
    for number, exercise in enumerate(all_exercises(game)):
        puzzle = exercise.puzzle
        assert_no_coordinates(exercise.title, puzzle.intro, exercise.explanation)
        if isinstance(puzzle, Quiz):
            assert_quiz_reads_well(game, puzzle, LANGUAGES[number % 2])
        elif puzzle.par <= 2:
            attempt = TaskAttempt(puzzle)
            for hint in (attempt.hint() for _ in range(3)):
                assert_pointed_at(hint.message, hint.marks)


def test_drills_have_no_coordinates(game):
    course = find_course(game)
    for seed, topic in enumerate(topics(course)):
        assert_quiz_reads_well(game, draw_drill(course, topic, Random(seed)), LANGUAGES[seed % 2])


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_lesson_has_one_name_on_the_dashboard_and_on_its_page(game, language):
    for lesson in lessons(game.id, language):
        source = game_notebooks(game, language)[lesson.name].read_text(encoding="utf-8")
        assert re.search(r'"# (.+?)(?:\\n)?"', source)[1] == lesson.title
