"""Exporting a club's notebooks, and exports that can't be made."""

import re

import nbformat
import pytest
from bs4 import BeautifulSoup

from rulebook_widgets.cli import main
from tests.site.samples import notebook, write_club_lesson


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
