"""Exporting a club's notebooks, and exports that can't be made."""

import re

import nbformat
import pytest
from bs4 import BeautifulSoup

from rulebook_widgets.cli import main
from tests.support.sample_notebooks import notebook, write_club_lesson


def test_a_clubs_notebook_gives_what_it_would_in_jupyterlab_less_its_notebook_only_cells(tmp_path, capsys):
    club, site = write_club_lesson(tmp_path / "club"), tmp_path / "site"
    nbformat.write(notebook("# Welcome\n\n[Torn](en/club/torn.ipynb)"), tmp_path / "club/index.ipynb")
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


@pytest.fixture
def club(tmp_path):
    (club := tmp_path / "club").mkdir()
    nbformat.write(notebook("# Welcome\n\n![](crest.png)"), club / "index.ipynb")
    nbformat.write(notebook("# Marks"), club / "marks.ipynb")
    (club / "crest.png").write_text("crest")
    (club / "results").mkdir()
    (club / "results/ann.txt").write_text('{"kind":"rulebook-tutor-progress","name":"Ann"}')
    (club / "results/notes.txt").write_text("notes")
    return club


def export(club, *options):
    return main(["export", "--language", "en", "--notebooks", str(club), str(club / "site"), *options])


def files_in(folder):
    return {file.relative_to(folder).as_posix(): file.read_bytes() for file in folder.rglob("[!.]*.*")}


def test_it_says_what_went_out_and_what_was_left_and_takes_back_what_is_no_longer_asked_for(club, capsys):
    assert export(club, "--include", "results", "--include", str(club / "marks.ipynb")) == 0
    lists = re.findall(r"^(\w+ \w+).*:\n((?:  .*\n)+)", capsys.readouterr().out, re.MULTILINE)
    assert [(heading, names.split()) for heading, names in lists] == [
        ("Published from", ["crest.png", "index.ipynb", "marks.ipynb", "results/notes.txt"]),
        ("Not published", ["results/ann.txt"]),
    ]
    always = {"index.html", "crest.png", "site.css", "site.js", "service-worker.js"}
    assert files_in(club / "site").keys() == {*always, "marks.html", "results/notes.txt"}
    assert export(club) == 0
    assert "adds one):\n  marks.ipynb\n  results/\nWrote" in capsys.readouterr().out
    assert files_in(club / "site").keys() == always


def test_it_names_a_file_that_a_static_page_quotes(club, capsys):
    nbformat.write(notebook("# Notes", "print(open('results/notes.txt').read())"), club / "index.ipynb")
    assert export(club) == 0
    assert "is on its page:\n  results/notes.txt\n" in capsys.readouterr().out


def test_a_cell_that_reads_a_record_fails_the_export_and_the_earlier_one_stays(club, capsys):
    export(club)
    before = files_in(club / "site")
    nbformat.write(notebook("# Best", "print(open('results/ann.txt').read())"), club / "index.ipynb")
    assert export(club, "--include", "results") == 1
    assert re.search(
        r"cell 2: results/ann.txt is a learner's record.*\n.*earlier one", capsys.readouterr().err
    )
    assert files_in(club / "site") == before
    assert export(club, "--include", "results/ann.txt") == 0
    assert b"Ann" in files_in(club / "site")["index.html"]


@pytest.mark.parametrize(
    ("path", "told"),
    [
        ("typo.txt", "no such file"),
        ("", "no such"),
        ("..", "Move it there"),
        (".env", "hidden"),
        ("Site.css", "Rename"),
    ],
)
def test_what_cannot_be_included_is_refused(path, told, club, capsys):
    (club / ".env").touch()
    (club / "Site.css").touch()
    assert export(club, "--include", path) == 2
    assert told in capsys.readouterr().err
    assert not (club / "site").exists()
