"""What the docs show still runs, and what they link to exists."""

import doctest
import re
from pathlib import Path

import pytest
from IPython.core.interactiveshell import InteractiveShell

from rulebook_engine import new_game, replay
from rulebook_engine.core.scenario import read_pack, read_scenario
from rulebook_widgets.displaying import draw_matches_in_notebooks

ROOT = Path(__file__).parent.parent
PAGES = [*ROOT.glob("README*.md"), *sorted(ROOT.glob("docs/*.md"))]


@pytest.mark.parametrize("page", ["README.md", "docs/bots.md"])
def test_a_pages_python_runs(page):
    failed, tried = doctest.testfile(str(ROOT / page), module_relative=False, encoding="utf-8")
    assert (failed, tried > 0) == (0, True)


def test_a_match_draws_its_board_in_a_cell():
    shell = InteractiveShell.instance()
    try:
        draw_matches_in_notebooks()
        shown, _ = shell.display_formatter.format(new_game("kingsguard"))
    finally:
        InteractiveShell.clear_instance()
    assert shown["image/svg+xml"].startswith("<svg")
    assert shown["text/html"].startswith("<img")


def test_the_sample_scenario_replays_and_the_sample_pack_loads():
    scenario, pack = re.findall(r"```toml\n(.*?)```", (ROOT / "docs/files.md").read_text("utf-8"), re.DOTALL)
    assert replay(read_scenario(scenario.encode())).ok
    assert read_pack(pack.encode()).components["monsters"]["dragon"]["life"] == 8


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_to_files(page):
    targets = re.findall(r"\]\((?!https?:)([^)#]+)", page.read_text("utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []
