from tests.support.browser_fixtures import browser, server, visit, visitor

__all__ = ["browser", "server", "visit", "visitor"]
