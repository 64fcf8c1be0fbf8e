"""The tables in "How to win" give what their cells print. Run this module to check every table.

Each table is from `games = 400`. The notebooks store a run with fewer games.
"""

import io
import re
from contextlib import redirect_stdout

import nbformat
import pytest

from rulebook_engine.core.messages import LANGUAGES
from rulebook_widgets.lessons import notebooks_folder
from rulebook_widgets.site.notebooks import NOTEBOOK_ONLY

pytestmark = pytest.mark.slow

LESSONS = {"sinister": "14-how-to-win", "kingsguard": "12-how-to-win"}
GAMES = 400


def read(game, language):
    """The code that prepares the simulations, and each table's rows with the code below it."""
    cells = nbformat.read(notebooks_folder() / language / game / f"{LESSONS[game]}.ipynb", 4).cells
    sections = [([], [])]
    # The last two are "Try it in code" and the links.
    for cell in cells[:-2]:
        if cell.cell_type == "code" and NOTEBOOK_ONLY in cell.metadata.get("tags", ()):
            sections[-1][1].append(cell.source)
        elif rows := re.findall(r"(?m)^\|.*%.*", cell.source):
            sections.append((rows, []))
    return sections[0][1], sections[1:]


def figures(line):
    """A printed line's counts, and its shares as a table gives them: the percentage, wins and games."""
    if endings := dict(re.findall(r"'end\.(\w+)': (\d+)", line)):
        shares = [(endings.pop("win"), GAMES)]
    else:
        shares = re.findall(r"(\d+)/(\d+)", line)
    return [(str(int(100 * int(won) / int(games) + 0.5)), won, str(games)) for won, games in shares], endings


def check(game, number):
    preparation, tables = read(game, "en")
    code = "\n".join([*preparation, f"games = {GAMES}", *tables[number][1]])
    with redirect_stdout(io.StringIO()) as printed:
        exec(code, {})
    for language in LANGUAGES:
        rows, _ = read(game, language)[1][number]
        for row, line in zip(rows, printed.getvalue().splitlines(), strict=True):
            shares, losses = figures(line)
            given = re.findall(r"(\d+)%\W+(\d+)(?:(?: of |/)(\d+))?", row)
            assert [(share, won, games or str(GAMES)) for share, won, games in given] == shares, (row, line)
            if lost := re.search(r"\| (\d+) \| (\d+) \|$", row):
                assert lost.groups() == (losses["minions"], losses["story"]), (row, line)


@pytest.mark.parametrize(("game", "number"), [("sinister", 0), ("kingsguard", 2)])
def test_a_table_gives_what_its_cell_prints(game, number):
    check(game, number)


if __name__ == "__main__":
    for each in LESSONS:
        for index in range(len(read(each, "en")[1])):
            check(each, index)
            print(f"{each}: table {index + 1} holds", flush=True)
