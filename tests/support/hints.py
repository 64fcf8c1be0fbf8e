"""Two exercises, and taking their hints."""

from tests.support.course_content import (
    GAMES,
    first_exercise,
)

QUIZ = first_exercise(
    GAMES[0], "predict", lambda quiz: quiz.kind == "number" and quiz.tempting and not quiz.rulings
)
TASK = first_exercise(GAMES[0], "do", lambda task: task.par == 2)


def solution(exercise):
    scenario = exercise.puzzle.scenario
    return [scenario.rules.write_move(each.move) for each in scenario.moves if not each.refused]


def take_free_hints(tab):
    while "Hint" in tab.labels:
        tab.press("Hint")


def take_every_hint(tab):
    take_free_hints(tab)
    tab.press("Show the")
