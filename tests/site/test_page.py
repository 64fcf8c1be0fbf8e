import posixpath
import re
from urllib.parse import unquote

import nbformat
import pytest
from bs4 import BeautifulSoup
from nbformat.v4 import new_markdown_cell, new_output

from rulebook_widgets.lessons import notebooks_folder
from rulebook_widgets.site.notebooks import Address, notebook_paths
from rulebook_widgets.site.pages import page
from tests.support.sample_notebooks import notebook


def html(content, path="en/game/01.ipynb", **options):
    return BeautifulSoup(page.text(content, path, **options), "html.parser")


@pytest.mark.parametrize(
    ("path", "language", "home", "twin"),
    [
        ("index.ipynb", "en", "index.ipynb", "ja/index.ipynb"),
        ("ja/index.ipynb", "ja", "index.ipynb", "../index.ipynb"),
        ("en/game/01.ipynb", "en", "../../index.ipynb", "../../ja/game/01.ipynb"),
        ("ja/game/01.ipynb", "ja", "../index.ipynb", "../../en/game/01.ipynb"),
        ("notebooks/index.ipynb", "en", "index.ipynb", "ja/index.ipynb"),
        ("notebooks/ja/game/01.ipynb", "ja", "../index.ipynb", "../../en/game/01.ipynb"),
    ],
)
def test_the_path_gives_the_language_and_relative_links(path, language, home, twin):
    shown = html(notebook("# Title"), path)
    assert Address.of(path).path == path
    assert shown.html["lang"] == language
    assert shown.select_one(".page-home")["href"] == home
    assert [link["href"] for link in shown.select(".page-language")] == [twin]


def test_a_page_with_no_twin_has_no_switch():
    assert html(notebook("# Title"), languages=["en"]).select(".page-language") == []


def test_the_title_is_text():
    content = notebook("# Heading")
    assert html(content).title.text == "Heading"
    content.metadata.title = "</title><b>&"
    assert html(content).title.text == "</title><b>&"


def test_the_first_bytes_have_the_picture_but_not_the_code_or_transcript():
    content = notebook("# Title", "secret_call()")
    data = {"text/plain": "the transcript", "image/svg+xml": '<svg width="300" height="200"><circle/></svg>'}
    metadata = {page.PLACEHOLDER_KEY: f'<p>Caption</p><div class="rt-board">{page.BOARD_GOES_HERE}</div>'}
    content.cells[1].outputs = [new_output("display_data", data=data, metadata=metadata)]
    shown = html(content)
    assert shown.select_one(".page-still p + .rt-board > svg > circle")
    assert "secret_call" not in str(shown)
    assert "the transcript" not in str(shown)


def test_only_a_row_of_links_becomes_navigation():
    content = notebook("# Title")
    content.cells.append(new_markdown_cell("[← Back](a.ipynb) · [On →](b.ipynb)"))
    assert [link["href"] for link in html(content).select("nav.page-onward a")] == ["a.ipynb", "b.ipynb"]
    content.cells[-1].source = "Walls stop a pawn but not the sorcerer, as [the rule](a.ipynb) explains."
    assert not html(content).select("nav.page-onward")
    assert "Walls stop a pawn" in html(content).main.text


@pytest.mark.parametrize("path", notebook_paths(notebooks_folder()))
def test_a_notebook_has_its_twin_whole_markdown_and_links_that_lead_somewhere(path):
    folder = notebooks_folder()
    text = page.text(nbformat.read(folder / path, as_version=4), path)
    body = text[text.index("<body>") :]
    # Markdown leaves `**「…」**の` as it is, in JupyterLab too: put the marks inside the brackets.
    assert re.findall(r".{0,20}\*\*.{0,20}", body) == []
    links = set(re.findall(r'<a [^>]*?href="([^"#]+)', body))
    assert [link for link in links if link.startswith("/")] == []
    files = {posixpath.join(posixpath.dirname(path), unquote(link)) for link in links if "://" not in link}
    assert [file for file in files if not (folder / file).is_file()] == []
