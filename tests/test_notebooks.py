"""The notebooks as files: twins in each language, links that lead somewhere, and small cells."""

import re

import nbformat
import pytest

from rulebook_engine.core.game import find_game
from rulebook_engine.core.messages import LANGUAGES
from rulebook_widgets.lessons import notebooks_folder
from rulebook_widgets.site.notebooks import NOTEBOOK_ONLY, Address, notebook_paths

FOLDER = notebooks_folder()
PATHS = notebook_paths(FOLDER)
# Within the site: a manual is credited by its own address.
LINK = re.compile(r"\]\((?!https://)([^)#]*)(?:#([^)]*))?\)")


def sources(path, kind):
    return [cell.source for cell in nbformat.read(FOLDER / path, 4).cells if cell.cell_type == kind]


def links(path):
    return [link for source in sources(path, "markdown") for link in LINK.findall(source)]


@pytest.mark.parametrize("path", PATHS)
def test_twins_differ_in_code_only_by_language_and_cite_the_same_rules(path):
    address = Address.of(path)
    for language in set(LANGUAGES) - {address.language}:
        twin = address.in_language(language).path
        translated = [
            code.replace(f'"{address.language}"', f'"{language}"') for code in sources(path, "code")
        ]
        assert sources(twin, "code") == translated
        assert {rule for _, rule in links(twin)} == {rule for _, rule in links(path)}


@pytest.mark.parametrize("path", PATHS)
def test_links_lead_to_a_page_in_the_same_language_and_to_a_real_rule(path):
    for target, fragment in links(path):
        reached = ((FOLDER / path).parent / target).resolve().relative_to(FOLDER).as_posix()
        assert reached in PATHS
        here, there = Address.of(path), Address.of(reached)
        assert there.language == here.language or there.name == here.name
        if target.endswith("reference.ipynb") and fragment:
            assert fragment in find_game(reached.split("/")[1]).notes


@pytest.mark.parametrize("path", PATHS)
def test_code_cells_are_a_few_lines(path):
    for cell in nbformat.read(FOLDER / path, 4).cells:
        most = 24 if NOTEBOOK_ONLY in cell.metadata.get("tags", ()) else 4
        assert cell.cell_type != "code" or len(cell.source.splitlines()) <= most, cell.source
