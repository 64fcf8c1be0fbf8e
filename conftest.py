"""Which tests are slow, the `--game` option, and how nbval compares notebooks with their stored outputs."""

import re

import pytest
from nbval.plugin import IPyNbCell, IPyNbFile

# Each notebook needs a kernel of its own. These two of each game go through many rules.
_QUICK_NOTEBOOKS = re.compile(r"notebooks/en/\w+/(examples|\d\d-whole-turn)")


def pytest_addoption(parser):
    parser.addoption("--game", action="append", metavar="ID", help="run only what is tried on that game")


def pytest_itemcollected(item):
    if item.nodeid.startswith("notebooks/"):
        is_slow = not _QUICK_NOTEBOOKS.match(item.nodeid)
    else:
        is_slow = item.nodeid.startswith(("tests/slow/", "tests/browser/")) and not item.get_closest_marker(
            "quick"
        )
    if is_slow:
        item.add_marker(pytest.mark.slow)


def pytest_collection_modifyitems(config, items):
    if games := config.getoption("game"):
        cases = ((item, item.callspec.id) for item in items if hasattr(item, "callspec"))
        items[:] = [item for item, case in cases if any(f"-{game}-" in f"-{case}-" for game in games)]


def pytest_collectstart(collector):
    if isinstance(collector, IPyNbFile):
        # The transcript guards the rules. Comparing artwork would re-record them all for a new colour.
        collector.skip_compare += ("image/svg+xml", "text/html")


def pytest_runtest_setup(item):
    # nbval would pass such a cell without comparing anything.
    if isinstance(item, IPyNbCell) and item.cell.execution_count is None:
        pytest.fail(
            f"This cell has no stored output. Run: scripts/record-notebooks {item.path}", pytrace=False
        )
