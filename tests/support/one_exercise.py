"""One real exercise, for the tests that show a whole installation to work by finishing it."""

from dataclasses import dataclass
from functools import cache

from playwright.sync_api import expect

from rulebook_engine.core.game import find_game, game_ids
from rulebook_engine.teaching.puzzles.exercises import exercises_by_lesson


@dataclass(frozen=True)
class Assignment:
    """`tab` is the exercise's place in its lesson, and `moves` its solution as one types it."""

    path: str
    tab: int
    moves: tuple[str, ...]


@cache
def assignment():
    """The course's first *do it* that takes more than one move."""
    game = find_game(game_ids()[0])
    for lesson, exercises in exercises_by_lesson(game).items():
        for tab, exercise in enumerate(exercises):
            if exercise.table.kind == "do":
                scenario = exercise.puzzle.scenario
                moves = [scenario.rules.write_move(each.move) for each in scenario.moves if not each.refused]
                if len(moves) > 1:
                    return Assignment(f"en/{game.id}/{lesson}.ipynb", tab, tuple(moves))
    raise LookupError("No exercise takes more than one move")


class Exercise:
    """The assignment, on a page that shows its lesson."""

    def __init__(self, page):
        self.panel = page.locator(".rt-panel:has(.rt-exercise-tabs)").last
        self.counter = self.panel.locator(".rt-caption .rt-counter")

    def choose(self):
        tab = self.panel.locator(".rt-exercise-tabs button").nth(assignment().tab)
        tab.click()
        expect(tab).to_contain_class("rt-chosen")
        return self

    def play(self, moves):
        field = self.panel.get_by_label("Or type a move")
        if not field.is_visible():
            self.panel.get_by_role("button", name="List of moves").click()
        for move in moves:
            field.fill(move)
            field.press("Enter")
            expect(field).to_have_value("")

    def expect_solved(self):
        expect(self.panel.locator(".rt-caption")).to_contain_text("Solved")

    def finish(self):
        self.choose().play(assignment().moves)
        self.expect_solved()
