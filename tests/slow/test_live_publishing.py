"""What a live export holds of a teacher's, and what it says of the cells that a browser can't run."""

import gzip
import re
from zipfile import ZipFile

import pytest

from tests.support.live_export import FAILURES, SUB_FOLDER, TEACHERS_CELLS
from tests.support.ordinary_notebooks import IN_A_BROWSER

pytestmark = pytest.mark.slow


def test_python_gets_only_the_pages_and_the_files_that_they_use(live_export):
    [own] = (live_export / SUB_FOLDER).glob("runtime/*/own.bin")
    used = [
        *(f"{name}.ipynb" for name in (*TEACHERS_CELLS, *IN_A_BROWSER)),
        "pinned.py",
        "greeting.txt",
        "diagonal.toml",
    ]
    with gzip.open(own) as archive:
        assert set(ZipFile(archive).namelist()) == {"packs/0.toml", *(f"notebooks/{name}" for name in used)}


def test_nothing_private_is_in_any_file(live_export):
    files = [file for file in (live_export / SUB_FOLDER).rglob("*") if file.is_file()]
    [own] = (file for file in files if file.name == "own.bin")
    assert b"PRIVATE" not in gzip.decompress(own.read_bytes())
    assert [file for file in files if file.suffix == ".html" and b"PRIVATE" in file.read_bytes()] == []
    assert {"alice.txt", "class.csv", "unused.toml"}.isdisjoint(file.name for file in files)


def test_each_cell_that_would_be_dead_in_a_browser_is_named_with_its_cause_and_cure(live_export):
    told = dict(
        re.findall(r"^(.*, cell \d+): (.*)", (live_export / FAILURES).read_text("utf-8"), re.MULTILINE)
    )
    expected = {
        2: "module numpy .*notebook-only",
        3: "--include class.csv",
        4: "--include class.csv",
        5: "module PIL",
        6: r"unused\.toml.*--include",
        7: "SyntaxError.*magics",
        8: "widget Map",
    }
    assert list(told) == [f"heavy.ipynb, cell {cell}" for cell in expected]
    for cause, pattern in zip(told.values(), expected.values(), strict=True):
        assert re.search(pattern, cause), cause
