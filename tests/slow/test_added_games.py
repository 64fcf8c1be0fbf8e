"""The tests that every game gets, run on two small games as their authors would run them."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.added_games import ROOT, declare, install_into
from tests.support.servers import serving
from tests.support.visit import expect

pytestmark = pytest.mark.slow


def test_the_shared_tests_and_the_lesson_pass(tmp_path):
    environment = os.environ | {"PYTHONPATH": str(install_into(tmp_path))}

    def passed(*arguments):
        command = [sys.executable, "-m", "pytest", "-p", "no:cacheprovider", "-v", *arguments]
        done = subprocess.run(command, cwd=ROOT, env=environment, capture_output=True, text=True)
        assert done.returncode == 0, done.stdout
        return done.stdout

    folders = [f"tests/{name}" for name in ("core", "teaching", "activities", "cli")]
    shared = passed(*folders, "--game", "nim", "--game", "countdown")
    for case in ("reads_back[countdown]", "it_stood[nim]", "[nim-copying]", "[nim-even-up]", "[nim-planner]"):
        assert f"{case} PASSED" in shared
    assert "3 passed" in passed("--nbval", "--nbval-current-env", "examples/nim")


def test_an_installed_game_is_served_from_the_dashboard_to_its_lesson_and_its_rules(tmp_path, visitor):
    """Beside it is a game that names a class as its view, which a kernel's warm-up meets first."""
    source = (
        "from countdown import *\nGAME = Game('broken', CountdownRules, view='rulebook_widgets.view:View')"
    )
    (tmp_path / "broken.py").write_text(source)
    declare(tmp_path, broken="broken:GAME")
    with serving(env={"PYTHONPATH": str(install_into(tmp_path))}) as server:
        visit = visitor(server)
        dashboard = visit.open("index.ipynb")
        expect(dashboard.get_by_text("rulebook-tutor check broken")).to_be_visible()
        expect(dashboard.locator("#nim").get_by_role("link")).to_have_attribute(
            "href", "en/nim/first-game.ipynb"
        )
        dashboard.get_by_role("heading", name="Learn", exact=True).click()
        dashboard.get_by_role("link", name="Taking counters").click()
        expect(visit.page).to_have_title("Taking counters")
        visit.wait_until_live().get_by_role("link", name="You win").click()
        expect(visit.page.locator(".page-live .rt-heading h3").first).to_have_text("Winning")
        visit.page.goto("about:blank")


def test_a_games_lessons_are_recorded_by_its_name(tmp_path):
    lesson = install_into(tmp_path) / "rulebook_nim/notebooks/en/nim/01-taking.ipynb"
    lesson.write_text(lesson.read_text("utf-8").replace("Step 1 of 7", "Stale"), "utf-8")
    command = [Path(sys.executable).with_name("rulebook-tutor"), "record", "nim"]
    subprocess.run(command, env=os.environ | {"PYTHONPATH": str(tmp_path)}, check=True)
    text = lesson.read_text("utf-8")
    assert ("Stale" in text, "Step 1 of 7" in text) == (False, True)
