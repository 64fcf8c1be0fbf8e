"""Getting into a shared server, and staying the same visitor there."""

import pytest

from tests.support.sample_notebooks import write_site
from tests.support.servers import serving
from tests.support.wire import WireLearner

pytestmark = pytest.mark.slow

COUNTER = "en/game/counter.ipynb"
SHARED = ["--host", "127.0.0.1", "--spare-kernels", 0]


@pytest.fixture(scope="module")
def shared(tmp_path_factory):
    site = write_site(tmp_path_factory.mktemp("site"))
    with serving(*SHARED, "--notebooks", site, "--token", "sesame", "--base-url", "club/tutor") as server:
        yield server


def test_the_token_page_leads_on_to_the_page_that_was_asked_for(shared):
    learner, wanted = WireLearner(shared.url), "/club/tutor/voila/render/ja/index.ipynb"
    asked = learner.get("voila/render/ja/index.ipynb")
    assert (asked.status_code, f'name="next" value="{wanted}"' in asked.text) == (403, True)
    mistyped = learner.get("login", params={"next": wanted, "token": "sesami"})
    assert (mistyped.status_code, "That is not the token" in mistyped.text) == (403, True)
    assert f'value="{wanted}"' in mistyped.text
    assert "ようこそ" in learner.get("login", params={"next": wanted, "token": "sesame"}).text


@pytest.mark.parametrize("onward", ["https://tutor.invalid/", "//tutor.invalid/", "/elsewhere", "http://["])
def test_the_token_page_leads_nowhere_else(shared, onward):
    query = {"next": onward, "token": "sesame"}
    answer = WireLearner(shared.url).get("login", params=query, allow_redirects=False)
    assert answer.headers["Location"] == "/club/tutor/"


def test_two_tabs_that_open_before_there_is_a_cookie_both_keep_their_kernels(shared):
    first, second, browser = (WireLearner(shared.url) for _ in range(3))
    for tab in (first, second):
        tab.open(f"{COUNTER}?token=sesame")
        browser.http.cookies.update(tab.http.cookies)
    assert [browser.get(f"api/kernels/{tab.kernel_id}").status_code for tab in (first, second)] == [200, 200]
    stranger = WireLearner(shared.url, shared.link)
    assert stranger.get(f"api/kernels/{first.kernel_id}").status_code == 403


def test_the_base_url_may_be_typed_without_its_last_slash(shared):
    learner = WireLearner(shared.url, shared.link)
    assert shared.link.endswith("/club/tutor/?token=sesame")
    assert learner.http.get(shared.url.removesuffix("/")).url == f"{shared.url}voila/render/index.ipynb"
