"""Taking the five-minute exam."""

from rulebook_engine.teaching.puzzles.solver import Task
from rulebook_widgets.activities.learning.quick_exam import QuickExamPaper
from tests.support.device import Device, page
from tests.support.solving import answer


def opened(game, seed=1, **options):
    return Device().open(page(QuickExamPaper, game, seed=seed, **options))


def solution(task):
    return [task.scenario.rules.write_move(move) for move in task.truth.moves]


def take(tab, questions=6, *, moves=True):
    for _ in range(questions):
        puzzle = tab.activity.quick.question.puzzle
        if not isinstance(puzzle, Task):
            answer(tab, puzzle, puzzle.answer)
            continue
        if moves:
            tab.make_moves(*solution(puzzle))
        else:
            tab.use("quick-exam-give-up")
        tab.use("carry-on")
    return tab
