"""Hints, `check` and the maker on an exercise with 210 moves at each step, far too many to search."""

from pathlib import Path
from random import Random
from unittest.mock import patch

import pytest

from rulebook_engine import InputError
from rulebook_engine.core.pointing import pointers
from rulebook_engine.core.scenario import read_scenario
from rulebook_engine.teaching.puzzles import solver
from rulebook_engine.teaching.puzzles.attempts import TaskAttempt
from rulebook_engine.teaching.puzzles.exercise_check import check_exercise
from rulebook_engine.teaching.puzzles.exercises import read_puzzle
from rulebook_engine.teaching.puzzles.making import work_out

FILE = (Path(__file__).parents[1] / "fixtures" / "hint-without-end.toml").read_text("utf-8")
MOST_STEPS = 700


@pytest.fixture
def task():
    return read_puzzle(read_scenario(FILE))


@pytest.fixture(autouse=True)
def tried(task, monkeypatch):
    """Counts the moves that are tried, under a lower limit that keeps these tests quick."""
    monkeypatch.setattr(solver, "MOST_STEPS", MOST_STEPS)
    rules = type(task.scenario.rules)
    with patch.object(rules, "advance", autospec=True, side_effect=rules.advance) as advance:
        yield advance


def places_named(message):
    return [named.places for named in pointers(message)]


def follow_the_hints(attempt, tried):
    """Does as the words say, and gives how many moves were taken back."""
    match, undone = attempt.match, 0
    while not attempt.solved:
        tried.reset_mock()
        while not ((hint := attempt.hint()).gives_away or hint.undo):
            pass
        # Two searches, either of which may finish the position that it is at.
        assert tried.call_count < 2 * (MOST_STEPS + 210) + 100
        if hint.undo:
            assert not undone
            match.seek(match.cursor - (undone := hint.undo))
        else:
            rules, position = match.rules, match.position
            named = places_named(hint.message)
            [move] = (
                m for m in rules.legal(position) if places_named(rules.narrate_move(position, m)) == named
            )
            match.play(move)
    assert match.cursor <= attempt.task.budget
    return undone


@pytest.mark.parametrize(
    ("moves", "length"),
    [
        ([], 3),
        (["swap 1:3 7:1"], 3),
        (["swap 3:1 4:1"], 4),
        # The exercise's own moves no longer help, but there is still a way.
        (["swap 1:1 6:2"], 4),
    ],
)
def test_hints_lead_on_from_where_the_learner_is(task, tried, moves, length):
    attempt = TaskAttempt(task)
    for move in moves:
        attempt.match.play(move)
    assert (follow_the_hints(attempt, tried), attempt.match.cursor) == (0, length)


@pytest.mark.parametrize("seed", [0, *(pytest.param(seed, marks=pytest.mark.slow) for seed in range(1, 10))])
def test_hints_lead_to_the_goal_after_any_moves(task, tried, seed):
    attempt, random = TaskAttempt(task), Random(seed)
    for _ in range(5 - seed % 5):
        attempt.match.play(random.choice(attempt.match.legal()))
        attempt.explain_miss()
    follow_the_hints(attempt, tried)


def test_a_search_that_was_cut_off_does_not_call_the_goal_out_of_reach(task):
    attempt = TaskAttempt(task)
    for move in ("swap 3:1 4:1", "swap 3:2 4:2", "swap 3:3 4:3"):
        attempt.match.play(move)
    hint = attempt.hint()
    assert (hint.undo, "too many ways" in hint.message.text()) == (1, True)


def test_the_solver_forgets_before_it_fills_the_memory(task, monkeypatch):
    monkeypatch.setattr(solver, "_MOST_STEPS_REMEMBERED", 500)
    for _, position in task.solver.successors(task.scenario.start)[:8]:
        task.solver.successors(position)
        assert task.solver.steps <= 500 + 210


def test_check_and_the_maker_stop_and_say_why(task, tried):
    assert "hints may miss the shortest way" in str(check_exercise(task.scenario)[0])
    with pytest.raises(InputError, match="too many ways"):
        work_out(task.scenario.edition, task.truth, task.scenario.exercise["goal"])
    assert tried.call_count < 2 * (MOST_STEPS + 210) + 100
