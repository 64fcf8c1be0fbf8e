"""The order of the tests, the `--game` option, and how nbval compares notebooks with their stored outputs."""

import pytest
from hypothesis.internal.conjecture import providers
from nbval.plugin import IPyNbCell, IPyNbFile

# These go first, so that the workers end together on short files. The first makes the live export that later
# ones share, while the other worker has something else to do.
_LONG_FILES = ("/test_live.py", "tests/slow/", "tests/browser/", "how-to-win", "tests/activities/")

# Hypothesis mixes in constants from whichever of our modules are loaded. A seeded test would then try other
# cases after other tests.
providers._get_local_constants = providers.Constants


def pytest_addoption(parser):
    parser.addoption("--game", action="append", metavar="ID", help="run only what is tried on that game")


def pytest_itemcollected(item):
    if isinstance(item, IPyNbCell):
        item.add_marker(pytest.mark.notebook)


def _turn(item):
    return next(
        (turn for turn, part in enumerate(_LONG_FILES) if part in item.nodeid.partition("::")[0]),
        len(_LONG_FILES),
    )


def pytest_collection_modifyitems(config, items):
    items.sort(key=_turn)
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
