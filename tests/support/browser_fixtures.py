"""Fixtures of the browser tests and the slow tests."""

import pytest

from tests.support.servers import serving
from tests.support.visit import Visit, chromium


# Not for the session: Playwright's event loop would get in the way of any later test that needs its own.
@pytest.fixture(scope="module")
def browser():
    with chromium() as launched:
        yield launched


@pytest.fixture(scope="session")
def server():
    with serving("--spare-kernels", 1) as running:
        yield running


@pytest.fixture
def visitor(browser, request):
    """Makes learners: `visitor(**PHONE, locale="ja")`. The test fails if any of them met a problem."""
    visits = []

    def arrive(server=None, **context_options):
        visits.append(Visit(browser, server or request.getfixturevalue("server"), **context_options))
        return visits[-1]

    yield arrive
    problems = [problem for visit in visits for problem in visit.take_problems()]
    for visit in visits:
        visit.close()
    assert not problems, problems


@pytest.fixture
def visit(visitor):
    """A learner at a desktop: `page = visit.open("en/sinister/01-goal.ipynb")`."""
    return visitor()
