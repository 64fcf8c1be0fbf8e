"""Finding and opening exercises in a browser."""

from playwright.sync_api import expect

from rulebook_engine.core.game import find_game, game_ids
from tests.support.course_content import first_exercise
from tests.support.solving import opened

GAMES = [find_game(name) for name in game_ids()]


def number_question(game):
    def suits(quiz):
        if quiz.kind != "number" or not quiz.scenario.moves or not quiz.tempting or quiz.rulings:
            return False
        contrast = quiz.contrast(next(iter(quiz.tempting.values())))
        return [contrast.has_own_board(each) for each in contrast.misreadings] == [True]

    return first_exercise(game, "predict", suits)


def button(panel, name):
    return panel.get_by_role("button", name=str(name), exact=True)


def exercises_on(page):
    panel = page.locator(".page-live .rt-panel:has(.rt-exercise-tabs)")
    expect(panel).to_have_attribute("data-ready", "true")
    return panel


def tab(panel, exercise):
    return panel.locator(".rt-exercise-tabs button").nth(
        list(opened(exercise).activity.exercises).index(exercise.id)
    )


def choose_exercise(panel, exercise, choose):
    more = panel.locator("[data-control^=more-practice]")
    if exercise.is_optional and more.count():
        choose(more)
        expect(more).to_have_count(0)
    # Opening it a second time would drop whatever is pressed meanwhile.
    if "rt-chosen" not in tab(panel, exercise).get_attribute("class"):
        choose(tab(panel, exercise))


def open_exercise(visit, exercise, language="en", choose=lambda locator: locator.click()):
    panel = exercises_on(visit.open(f"{language}/{exercise.game.id}/{exercise.table.lesson}.ipynb"))
    choose_exercise(panel, exercise, choose)
    expect(panel.locator(".rt-heading")).to_contain_text(exercise.title.text(language))
    return panel
