from tests.browser.fixtures import browser, server, visit, visitor
from tests.slow.environments import installed
from tests.slow.live import live_export

__all__ = ["browser", "installed", "live_export", "server", "visit", "visitor"]
