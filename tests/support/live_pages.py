"""A lesson and a learner on the live site."""

from tests.support.visit import expect, unfold

LESSON = "en/sinister/04-moving.ipynb"


def add_learner(page, name):
    unfold(page, "progress").locator('[data-control="name"]').fill(name)
    page.locator('.page-live [data-control="learner-add"]').click()
    expect(page.locator(".page-live .rt-good")).to_contain_text(name)
