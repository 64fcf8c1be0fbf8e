"""The static site is whole: every page is there, and no link or asset leads outside it or nowhere."""

import re
from html import unescape
from urllib.parse import unquote, urlsplit

import nbformat
import pytest
from bs4 import BeautifulSoup

from rulebook_engine.core.examples import manual_examples
from rulebook_engine.core.game import find_game, game_ids
from rulebook_widgets.cli import main
from rulebook_widgets.lessons import notebooks_folder
from rulebook_widgets.site.notebooks import notebook_paths
from tests.browser.visit import chromium, expect
from tests.site.samples import notebook, write_club_lesson


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("export") / "静的 site"
    assert main(["export", str(folder)]) == 0
    return folder


@pytest.mark.slow
def test_every_notebook_has_a_page(site):
    pages = {path.relative_to(site).with_suffix(".ipynb").as_posix() for path in site.rglob("*.html")}
    assert pages == set(notebook_paths(notebooks_folder()))


@pytest.mark.slow
def test_every_link_leads_to_a_file_and_every_citation_to_its_rule(site):
    texts = {path.resolve(): path.read_text("utf-8") for path in site.rglob("*.html")}
    broken = []
    for path, text in texts.items():
        for address in re.findall(r'<(?:a|link|script)\b[^>]*? (?:href|src)="(?!data:|#)([^"]*)"', text):
            url = urlsplit(unescape(address))
            target = (path.parent / unquote(url.path)).resolve()
            if (
                url.netloc
                or not target.is_file()
                or (url.fragment and f'id="{url.fragment}"' not in texts[target])
            ):
                broken.append((path.name, address))
    assert broken == []


@pytest.mark.slow
def test_the_later_steps_of_an_example_link_to_their_rules_too(site):
    steps = "".join(path.read_text("utf-8") for path in site.glob("*/*/steps/*.js"))
    links = re.findall(r'rt-rule\\" href=([^#]*)#', steps)
    assert set(links) == {'\\"reference.html'}


@pytest.mark.slow
def test_a_board_that_needs_the_engine_says_so(site):
    assert "needs the rules engine" in (site / "en/sinister/play.html").read_text("utf-8")


@pytest.mark.parametrize("language", ["en", "ja"])
@pytest.mark.slow
def test_every_worked_example_steps_to_its_end_from_a_file(site, language):
    with chromium() as browser:
        page = browser.new_page()
        for game in map(find_game, game_ids()):
            page.goto((site / language / game.id / "examples.html").as_uri())
            for example in manual_examples(game):
                steps = example.steps()
                page.locator("select").select_option(label=example.title.text(language))
                expect(page.locator(".rt-caption")).to_contain_text(steps[0].caption.text(language))
                page.locator("[data-control=next]").evaluate(
                    f"next => {{ for (let n = 0; n < {len(steps) - 1}; n++) next.click() }}"
                )
                expect(page.locator(".rt-caption")).to_contain_text(steps[-1].caption.text(language))
                expect(page.locator(".rt-board > svg")).to_be_visible()


def test_a_clubs_notebook_gives_what_it_would_in_jupyterlab_less_its_notebook_only_cells(tmp_path, capsys):
    club, site = write_club_lesson(tmp_path / "club"), tmp_path / "site"
    nbformat.write(notebook("# Welcome"), tmp_path / "club/index.ipynb")
    (club / "torn.ipynb").write_text('{"cells": [')
    assert main(["export", "--language", "en", "--notebooks", str(tmp_path / "club"), str(site)]) == 1
    told = capsys.readouterr().err
    assert "en/club/lesson.ipynb, cell 4: ValueError: a slip" in told
    assert "en/club/torn.ipynb can't be read" in told
    page = BeautifulSoup((site / "en/club/lesson.html").read_text("utf-8"), "html.parser")
    printed, match, failed, number = page.select(".page-output")
    assert printed.text.strip() == "<b>Guard</b> the king tonight"
    assert "Deployment" in match.img["alt"]
    assert re.search(r"before the fault.*could not be shown", failed.text, re.DOTALL)
    assert number.text.strip() == "42"
    assert {path.name for path in (site / "en/club").iterdir()} == {"crest.svg", "lesson.html"}
    assert "For tinkerers" not in str(page)
    assert not (club / "ran").exists()


def test_a_folder_with_other_files_is_left_alone(tmp_path, capsys):
    (tmp_path / "index.html").write_text("mine")
    assert main(["export", "--language", "en", str(tmp_path)]) == 2
    assert "already holds other files" in capsys.readouterr().err
    assert [path.read_text() for path in tmp_path.iterdir()] == ["mine"]


@pytest.mark.parametrize(
    ("options", "told"), [(["--live"], "Node.js 20"), (["--pack", "box.toml"], "--live")]
)
def test_an_export_that_cannot_work_says_what_it_needs(options, told, tmp_path, monkeypatch, capsys):
    monkeypatch.setenv("PATH", "")
    assert main(["export", str(tmp_path / "site"), "--language", "en", *options]) == 2
    assert told in capsys.readouterr().err
    assert not (tmp_path / "site").exists()
