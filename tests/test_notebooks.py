"""The notebooks as files: twins in each language, links that lead somewhere, and small cells."""

import re

import nbformat
import pytest

from rulebook_engine.core.game import OUR_GAMES, find_game
from rulebook_engine.core.messages import LANGUAGES
from rulebook_widgets.lessons import lessons, notebooks_folder
from rulebook_widgets.site.notebooks import NOTEBOOK_ONLY, Address, notebook_paths

FOLDER = notebooks_folder()
PATHS = notebook_paths(FOLDER)
# Within the site: a manual is credited by its own address.
LINK = re.compile(r"\]\((?!https://)([^)#]+)(?:#([^)]*))?\)")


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
def test_a_link_within_a_page_leads_to_a_heading(path):
    prose = "\n".join(sources(path, "markdown"))
    headings = {heading.replace(" ", "-") for heading in re.findall(r"(?m)^#+ (.+)", prose)}
    assert set(re.findall(r"\]\(#([^)]*)\)", prose)) <= headings


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("game", OUR_GAMES)
def test_core_lessons_open_with_a_board_to_play_on_and_lead_past_the_optional_ones(game, language):
    core = [lesson for lesson in lessons(game, language) if lesson.core]
    assert all(lesson.code[1].startswith("tutor.sandbox(") for lesson in core)
    onward = [links(f"{language}/{game}/{lesson.name}.ipynb")[-1][0] for lesson in core]
    assert onward == [*(f"{lesson.name}.ipynb" for lesson in core[1:]), "play.ipynb"]


@pytest.mark.parametrize("path", PATHS)
def test_code_cells_are_a_few_lines(path):
    for cell in nbformat.read(FOLDER / path, 4).cells:
        most = 24 if NOTEBOOK_ONLY in cell.metadata.get("tags", ()) else 4
        assert cell.cell_type != "code" or len(cell.source.splitlines()) <= most, cell.source
