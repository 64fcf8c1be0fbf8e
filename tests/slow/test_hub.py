"""hub/ under a real JupyterHub. Only the accounts are make-believe, so as to create no system user."""

import os
import secrets
import shutil

import pytest
from playwright.sync_api import expect

from tests.browser.learning import Exercise, assignment
from tests.browser.servers import BIN, ROOT, Server, free_port
from tests.slow.installing import own_home, program, run
from tests.slow.wire import WireLearner

PROXY = "configurable-http-proxy"
PASSWORD = secrets.token_hex()


@pytest.fixture(scope="module")
def hub(tmp_path_factory):
    folder = tmp_path_factory.mktemp("hub")
    shutil.copytree(ROOT / "hub", folder, dirs_exist_ok=True)
    with (folder / "learners.txt").open("a") as learners:
        learners.write("first\nsecond  # a comment\n")
    run(program("npm"), "install", "--no-audit", "--no-fund", "--prefix", folder, f"{PROXY}@5.3.0")
    url = f"http://127.0.0.1:{free_port()}/"
    settings = {
        "JupyterHub.bind_url": url,
        "JupyterHub.hub_bind_url": f"http://127.0.0.1:{free_port()}",
        "ConfigurableHTTPProxy.api_url": f"http://127.0.0.1:{free_port()}",
        "JupyterHub.authenticator_class": "shared-password",
        "SharedPasswordAuthenticator.user_password": PASSWORD,
        "JupyterHub.spawner_class": "simple",
        "SimpleLocalProcessSpawner.home_dir_template": str(folder / "home/{username}"),
    }
    with (folder / "jupyterhub_config.py").open("a") as config:
        config.writelines(f"c.{name} = {value!r}\n" for name, value in settings.items())
        config.write("c.Spawner.args += ['--allow-root']\n")
    path = os.pathsep.join([str(folder / "node_modules/.bin"), os.environ["PATH"]])
    with Server([BIN / "jupyterhub"], cwd=folder, env=own_home(folder) | {"PATH": path}) as server:
        server.wait_for("JupyterHub is now running")
        server.url = url
        yield server


def log_in(visit, name):
    visit.page.goto(visit.server.url)
    visit.page.get_by_label("Username").fill(name)
    visit.page.get_by_label("Password").fill(PASSWORD)
    visit.page.get_by_role("button", name="Sign in").click()


def test_a_stranger_is_turned_away_even_with_a_good_password(hub, visitor):
    visit = visitor(hub)
    log_in(visit, "stranger")
    expect(visit.page.locator(".login_error")).to_be_visible()
    visit.take_problems()


def test_two_learners_land_on_their_own_dashboards_and_can_do_nothing_else(hub, visitor, tmp_path):
    visits = {"first": visitor(hub), "second": visitor(hub)}
    for name, visit in visits.items():
        log_in(visit, name)
        visit.page.wait_for_url(f"{hub.url}user/{name}/voila/render/index.ipynb*")
        visit.take_problems()  # Those of the hub's own waiting page.
        visit.wait_until_live()
        Exercise(visit.follow(f"{hub.url}user/{name}/voila/render/{assignment().path}")).finish()

    first = WireLearner(f"{hub.url}user/first/")
    for cookie in visits["first"].context.cookies(first.url):
        first.http.cookies.set(cookie["name"], cookie["value"], path=cookie["path"])
    first.http.headers["X-XSRFToken"] = first.http.cookies["_xsrf"]
    assert first.get(f"api/kernels/{visits['first'].kernel_id}").ok
    assert [first.get(path).status_code for path in ("api/contents", "api/terminals", "lab")] == [
        403,
        404,
        404,
    ]
    assert first.http.post(f"{first.url}api/kernels").status_code == 403
    first.open(assignment().path)
    first.send("execute_request", {"code": f"open({str(tmp_path / 'ran')!r}, 'w')", "silent": False})
    assert first.count_widgets()
    assert not (tmp_path / "ran").exists()
    first.leave()

    answer = visits["second"].page.goto(f"{first.url}voila/render/index.ipynb")
    assert answer.status in (403, 404)
    visits["second"].take_problems()
    for visit in visits.values():
        visit.page.goto("about:blank")
