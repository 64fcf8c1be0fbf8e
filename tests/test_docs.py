"""What the docs show still runs, and what they link to exists."""

import doctest
import re
from pathlib import Path

import pytest
from IPython.core.interactiveshell import InteractiveShell

from rulebook_engine import new_game, replay
from rulebook_engine.core.scenario import read_pack, read_scenario
from rulebook_widgets.cli import main
from rulebook_widgets.displaying import draw_matches_in_notebooks
from tests.support.games import each_of_ours

ROOT = Path(__file__).parent.parent
PAGES = [*sorted(ROOT.glob("*.md")), *sorted(ROOT.glob("docs/*.md"))]


@pytest.mark.parametrize("page", ["README.md", "docs/python.md"])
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


def test_the_sample_tutorial_can_be_finished(tmp_path, capsys):
    section = (ROOT / "docs/teaching.md").read_text("utf-8").split("## Write a tutorial")[1]
    (file := tmp_path / "mine.toml").write_text(
        re.search(r"```toml\n(.*?)```", section, re.DOTALL)[1], "utf-8"
    )
    assert (main(["check", str(file)]), capsys.readouterr().err) == (0, "")


@each_of_ours
def test_a_games_page_has_every_ruling_key_and_kind_of_move(game):
    page = (ROOT / f"docs/{game.id}.md").read_text("utf-8")
    names = {
        *(ruling.id for ruling in game.rulings),
        *game.standard.components,
        *new_game(game.id).state(),
        *(kind.verb for kind in game.standard.rules.moves),
    }
    assert names <= set(re.findall(r"`([\w-]+)", page))


def anchors(page):
    """The anchors that GitHub gives a page's headings."""
    headings = re.findall(r"^#+ (.*)", page.read_text("utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_to_files_and_headings(page):
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        target = page.parent / path if path else page
        assert target.exists(), path
        assert not anchor or anchor in anchors(target), f"{path}#{anchor}"
