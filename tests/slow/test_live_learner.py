"""The learner's browser tests once more, against the live export in place of `serve`."""
# ruff: noqa: F403

import pytest

from tests.browser.servers import FileHost
from tests.browser.test_box import *
from tests.browser.test_game_night import *
from tests.browser.test_kingsguard import *
from tests.browser.test_learning import *
from tests.browser.test_lessons import *
from tests.browser.test_play import *
from tests.browser.test_sinister import *
from tests.slow.live import SUB_FOLDER


@pytest.fixture(scope="module")
def server(live_export):
    with FileHost(live_export, SUB_FOLDER) as host:
        # Saving the site for use offline in each fresh profile would only slow these tests.
        host.context_options = {"service_workers": "block"}
        yield host
