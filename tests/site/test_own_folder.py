"""A teacher's folder as a site."""

import pytest

from rulebook_widgets.lessons import notebooks_folder
from rulebook_widgets.site.notebooks import site_file
from rulebook_widgets.site.pages import page
from tests.support.sample_notebooks import notebook

REFERENCE = "en/kingsguard/reference.ipynb"


def test_a_folder_is_laid_over_our_pages_until_it_has_a_dashboard_of_its_own(tmp_path):
    (mine := tmp_path / "en/kingsguard/play.ipynb").parent.mkdir(parents=True)
    mine.touch()
    assert site_file(tmp_path, "en/kingsguard/play.ipynb") == mine
    assert site_file(tmp_path, REFERENCE) == notebooks_folder() / REFERENCE
    (tmp_path / "index.ipynb").touch()
    assert site_file(tmp_path, REFERENCE) is None


@pytest.mark.parametrize(
    ("path", "language", "home"),
    [("夜.ipynb", "ja", "ja/index.ipynb"), ("en/night.ipynb", "en", "../index.ipynb")],
)
def test_a_page_in_no_languages_folder_speaks_its_tutors_language(path, language, home):
    html = page.text(notebook("# A &#38; B", 'tutor = Tutor("sinister", language="ja")'), path, [])
    assert f'<html lang="{language}"' in html
    assert f'href="{home}"' in html
    assert "<title>A &amp; B" in html
