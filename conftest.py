"""The `--game` option, and how nbval compares the notebooks with their stored outputs."""

import pytest
from nbval.plugin import IPyNbCell, IPyNbFile


def pytest_addoption(parser):
    parser.addoption("--game", action="append", metavar="ID", help="run only what is tried on that game")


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
