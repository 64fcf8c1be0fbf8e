from tests.browser.fixtures import browser, server, visit, visitor
from tests.slow.environments import installed

__all__ = ["browser", "installed", "server", "visit", "visitor"]
