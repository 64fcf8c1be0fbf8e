from tests.support.browser_fixtures import browser, server, visit, visitor
from tests.support.environments import installed
from tests.support.live_export import live_export

__all__ = ["browser", "installed", "live_export", "server", "visit", "visitor"]
