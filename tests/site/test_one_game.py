"""`--game`: a site lists, serves and publishes only the games that were named."""

import posixpath
import re
from urllib.parse import unquote

import nbformat
import pytest

from rulebook_widgets.cli import main
from rulebook_widgets.lesson_files import serving_from
from rulebook_widgets.offered import chosen_ids, offering
from rulebook_widgets.site.pages import page
from rulebook_widgets.site.pages.publication import Publication, page_notebook, tutors_pages
from rulebook_widgets.site.server.handlers import Site
from tests.support.device import Device, dashboard
from tests.support.sample_notebooks import notebook


@pytest.fixture
def club(tmp_path):
    lessons = {
        "guard": notebook("# Guard\n\nSee [the school](school.ipynb#top) too.", 'Tutor("kingsguard")'),
        "school": notebook("# School\n\nSee [the guard](guard.ipynb) too.", 'Tutor("sinister")'),
        "both": notebook("# Both", 'Tutor("sinister"), Tutor("kingsguard")'),
    }
    for name, lesson in lessons.items():
        nbformat.write(lesson, tmp_path / f"{name}.ipynb")
    return tmp_path


@pytest.mark.parametrize(
    ("game", "own", "other"), [("kingsguard", "guard", "sinister"), ("sinister", "school", "kingsguard")]
)
def test_only_the_named_game_is_published_and_no_link_is_dead(club, game, own, other):
    with offering([game]), serving_from(club):
        pages, site = Publication.of(club).pages, Site(club, None, None)
        assert {path for path in tutors_pages() if f"/{game}/" in path} < pages
        assert {path for path in pages if "/" not in path} == {"index.ipynb", f"{own}.ipynb"}
        assert {path for path in (*tutors_pages(), *pages, "both.ipynb") if site.has(path)} == pages
        # The other lessons link only within their game.
        shown = [(path, page.text(page_notebook(club, path), path, ())) for path in pages if game not in path]
        shown.append(("index.ipynb", Device().open(dashboard).html))
    assert not [path for path in pages if other in path]
    for path, html in shown:
        links = re.findall(r'href="([^"#]*\.ipynb)', html)
        targets = {posixpath.normpath(posixpath.join(posixpath.dirname(path), unquote(it))) for it in links}
        assert set() < targets <= pages, path
    assert re.search(r"See the \w+ too", dict(shown)[f"{own}.ipynb"])


def test_several_games_are_listed_in_the_order_given():
    with offering(["kingsguard", "sinister", "kingsguard"]):
        html = Device().open(dashboard).html
    assert re.findall(r'rt-game-card" id="(\w+)"', html) == ["kingsguard", "sinister"]
    assert chosen_ids() == ()


def test_an_unknown_game_is_refused_before_anything_is_written(tmp_path, capsys):
    assert main(["export", str(tmp_path / "site"), "--game", "Sinistre", "--language", "en"])
    assert "sinister" in capsys.readouterr().err
    assert not (tmp_path / "site").exists()
