"""The tests that every game gets, run on two small games as their authors would run them."""

import os
import subprocess
import sys

import pytest

from tests.support.added_games import ROOT, install_into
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
    with serving(env={"PYTHONPATH": str(install_into(tmp_path))}) as server:
        visit = visitor(server)
        visit.open("index.ipynb").locator("#nim").get_by_role("link", name="Start with lesson 1").click()
        expect(visit.page).to_have_title("Taking counters")
        visit.wait_until_live().get_by_role("link", name="You win").click()
        expect(visit.page.locator(".page-live .rt-heading h3").first).to_have_text("Winning")
        visit.page.goto("about:blank")
