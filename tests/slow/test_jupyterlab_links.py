"""A plain `jupyter lab` in a clone, as on Binder: following links."""

import shutil
import sys

import pytest
from playwright.sync_api import expect

from rulebook_widgets.lessons import notebooks_folder
from tests.support import jupyterlab
from tests.support.installing import own_home
from tests.support.servers import Server, free_port

pytestmark = pytest.mark.slow

TAB = "#jp-main-dock-panel .lm-TabBar-tab"


@pytest.fixture
def lab(tmp_path):
    shutil.copytree(notebooks_folder(), tmp_path / "clone/notebooks")
    port = free_port()
    options = ["--no-browser", "--allow-root", f"--port={port}", "--IdentityProvider.token=test"]
    offline = ["--LabApp.news_url=None", "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate"]
    command = [sys.executable, "-m", "jupyterlab", *options, *offline]
    with Server(command, env=own_home(tmp_path), cwd=tmp_path / "clone") as server:
        server.url = f"http://localhost:{port}/"
        server.wait_until_listening()
        yield server


def in_front(page, name):
    """The notebook of that name, once its tab is the current one."""
    tab = page.locator(f"{TAB}.jp-mod-current", has_text=name)
    return page.locator(f'.jp-NotebookPanel[id="{tab.get_attribute("data-id")}"]')


def go_to_tab(page, name):
    page.locator(TAB, has_text=name).click()


def test_links_open_tabs_at_their_rule_and_edits_stay(lab, visitor):
    visit = visitor(lab)
    page = visit.page
    page.goto(f"{lab.url}lab/tree/notebooks/index.ipynb?token=test")
    jupyterlab.run_all(page, "index.ipynb")
    page.locator('.rt-panel[data-ready="true"]').first.wait_for()
    page.evaluate("window.isTheSameWindow = true")
    page.locator('.rt-panel a[href="en/kingsguard/04-forms.ipynb"]').dispatch_event("click")
    jupyterlab.run_all(page, "04-forms.ipynb")
    lesson = in_front(page, "04-forms.ipynb")
    # Run All ends at the last board, and JupyterLab hides the cells that are out of view.
    cell = lesson.locator(".jp-CodeCell", has_text="Board(match")
    link = cell.locator('.rt-panel[data-ready="true"] a.rt-rule:visible').first
    rule, title = link.get_attribute("href").partition("#")[2], link.inner_text()
    editor = cell.locator(".cm-content")
    editor.press("Control+End")
    page.keyboard.insert_text("  # Not saved")

    # The reference has not run, so its stored output is shown, and then its live panel.
    link.click()
    reference = in_front(page, "reference.ipynb")
    expect(reference.locator(".rt-linked h3")).to_have_text(title)
    expect(reference.locator(".rt-linked h3")).to_be_in_viewport()
    jupyterlab.run_all(page, "reference.ipynb")
    on_the_board = reference.locator(".rt-panel .rt-entry h3").first
    expect(on_the_board).to_have_text(title)

    other = reference.locator(f'.rt-entries .rt-entry:not(:has([href="#{rule}"]))').nth(5)
    other.locator('a[href^="#"]').click()
    expect(on_the_board).to_have_text(other.locator("h3").inner_text())
    go_to_tab(page, "04-forms.ipynb")
    link.click()
    expect(on_the_board).to_have_text(title)
    expect(on_the_board).to_be_in_viewport()

    go_to_tab(page, "04-forms.ipynb")
    expect(editor).to_contain_text("# Not saved")
    lesson.get_by_text("Ask about a rule").click()
    expect(reference.locator('.rt-panel [data-control="search"]')).to_be_focused()
    assert page.evaluate("window.isTheSameWindow")
    page.goto("about:blank")
    assert jupyterlab.our_problems(visit) == []
