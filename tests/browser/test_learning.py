"""A learner at the exercises and the dashboard, in a real browser."""

import re

import pytest
from markupsafe import Markup
from playwright.sync_api import expect

from tests.support.course_content import first_exercise
from tests.support.exercise_pages import (
    GAMES,
    button,
    choose_exercise,
    exercises_on,
    number_question,
    open_exercise,
    tab,
)
from tests.support.solving import opened, solve_by_clicks
from tests.support.visit import PHONE, unfold

pytestmark = pytest.mark.slow


def short_task(game):
    return first_exercise(game, "do", lambda task: task.par == 2)


def test_a_wrong_answer_hints_a_right_answer_a_reload_and_an_export_and_import(visitor, tmp_path):
    visit, exercise = visitor(), number_question(GAMES[0])
    quiz = exercise.puzzle
    mistake, tempting = next(iter(quiz.tempting.items()))
    panel = open_exercise(visit, exercise)
    caption = panel.locator(".rt-caption")

    button(panel, tempting).click()
    expect(caption).to_contain_text(quiz.course.belief(mistake).text())
    expect(caption).to_contain_text(quiz.course.fact(mistake).text())
    in_fact = panel.locator(".rt-status").text_content()
    button(panel, "As assumed").click()
    expect(panel.locator(".rt-status")).not_to_have_text(in_fact)
    button(panel, "Try again").click()
    button(panel, "Hint").click(delay=50)
    expect(caption).to_contain_text("The rule to use")
    button(panel, "Hint").click(delay=50)
    expect(caption).to_contain_text("Look at the")
    button(panel, "Show the answer").click(delay=50)
    expect(caption).to_contain_text(f"The answer: {quiz.answer}")
    button(panel, quiz.answer).click()
    expect(caption).to_contain_text(exercise.explanation.text())
    expect(tab(panel, exercise)).to_contain_text("★☆☆")

    panel = exercises_on(visit.reload())
    expect(panel.locator(".rt-heading")).to_contain_text(exercise.title.text())
    expect(tab(panel, exercise)).to_contain_text("★☆☆")

    page = visit.open("index.ipynb")
    with page.expect_download() as download:
        button(unfold(page, "progress"), "Export progress").click()
    download.value.save_as(tmp_path / "progress.json")

    page = visitor().open("index.ipynb")
    row = page.locator(f'.page-live .rt-lessons a[href^="en/{exercise.game.id}/{exercise.table.lesson}."]')
    expect(row).to_contain_text("☆ 0/")
    with page.expect_file_chooser() as chooser:
        button(unfold(page, "progress"), "Import progress").click()
    chooser.value.set_files(tmp_path / "progress.json")
    button(page.locator(".page-live"), "Add this progress").click()
    expect(row).to_contain_text("★ 1/")
    expect(page.get_by_role("link", name="Continue")).to_have_attribute("href", row.get_attribute("href"))
    expect(page.locator(".page-at-work")).to_have_text("Learner: Guest 2")
    unfold(page, "look-up").get_by_role("link", name="Glossary").first.click()
    expect(page).to_have_url(re.compile("glossary"))
    expect(page.locator(".page-at-work")).to_have_text("Learner: Guest 2")


def test_full_storage_is_reported_and_keeps_what_was_saved(visit):
    exercise = number_question(GAMES[0])
    panel = open_exercise(visit, exercise)
    visit.until(
        lambda: visit.page.evaluate("Object.keys(localStorage).join().includes(':progress:')"), "a save"
    )
    fill = """() => {
        for (let size = 1 << 22, key = 0; size; ) {
            try { localStorage.setItem(`filler-${key++}`, "x".repeat(size)); } catch { size >>= 1; }
        }
    }"""
    records = "Object.entries(localStorage).filter(([key]) => /:(progress|learner):/.test(key))"
    visit.page.evaluate(fill)
    before = visit.page.evaluate(records)
    button(panel, exercise.puzzle.answer).click()
    expect(panel).to_contain_text("storage is full")
    assert visit.page.evaluate(records) == before


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.id)
def test_an_exercise_by_touch_on_a_phone(visitor, game):
    visit, exercise = visitor(**PHONE), short_task(game)
    panel = open_exercise(visit, exercise, choose=lambda locator: locator.tap())
    # The same panel, run here, says where each place is drawn and what the caption should be by now.
    twin = opened(exercise)
    canvas = panel.locator(".rt-board canvas").first

    def tap(click):
        shown = Markup(twin.caption).striptags()
        expect(panel.locator(".rt-caption")).to_have_text(shown)
        if isinstance(click, str):
            button(panel, click).tap()
        else:
            scale = canvas.bounding_box()["width"] / twin.screen.diagram.scene(twin.activity.language).width
            canvas.tap(position={"x": click.centre[0] * scale, "y": click.centre[1] * scale})

    solve_by_clicks(twin, exercise.puzzle, tap)
    expect(tab(panel, exercise)).to_contain_text("★★★")
    assert not visit.scrolls_sideways()


def test_an_exercise_by_keyboard_alone(visit):
    exercise = short_task(GAMES[-1])
    page = visit.open(f"en/{exercise.game.id}/{exercise.table.lesson}.ipynb")
    panel, rules = exercises_on(page), exercise.puzzle.scenario.rules

    def tab_to(target):
        expect(target).to_be_visible()
        for _ in range(200):
            if target.evaluate("element => element === document.activeElement"):
                return
            page.keyboard.press("Tab")
        pytest.fail("Tab never got there")

    choose_exercise(panel, exercise, lambda target: (tab_to(target), page.keyboard.press("Enter")))
    expect(panel.locator(".rt-heading")).to_contain_text(exercise.title.text())
    tab_to(tab(panel, exercise))
    page.keyboard.press("h")
    expect(panel.locator(".rt-caption[aria-live]")).to_contain_text("The rule to use")
    page.keyboard.press("m")
    typed = panel.get_by_label("Or type a move")
    tab_to(typed)
    for scripted in exercise.puzzle.scenario.moves:
        page.keyboard.type(rules.write_move(scripted.move))
        page.keyboard.press("Enter")
        expect(typed).to_have_value("")
    expect(panel.locator(".rt-caption")).to_contain_text("Solved, in the fewest moves!")


def test_an_exercise_in_japanese_counts_in_english_too(visitor):
    visit, exercise = visitor(locale="ja"), number_question(GAMES[-1])
    panel = open_exercise(visit, exercise, "ja")
    expect(panel.locator(".rt-caption")).to_contain_text(exercise.puzzle.prompt.text("ja"))
    button(panel, exercise.puzzle.answer).click()
    expect(panel.locator(".rt-caption")).to_contain_text("正解です")
    expect(tab(panel, exercise)).to_contain_text("★★★")
    expect(tab(open_exercise(visit, exercise), exercise)).to_contain_text("★★★")
