"""hub/ under a real JupyterHub, with system accounts that the tests make and remove. They need root."""

import os
import secrets
import shutil
import subprocess
import tempfile
from contextlib import ExitStack, contextmanager
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.support.installing import lacking, own_home, program, run
from tests.support.one_exercise import Exercise, assignment
from tests.support.servers import ROOT, Server, eventually, free_port, has_ended
from tests.support.wire import WireLearner

pytestmark = pytest.mark.slow

PASSWORD = secrets.token_hex()


@contextmanager
def account(homes):
    name = f"rulebook-test-{secrets.token_hex(4)}"
    run(program("useradd"), "--create-home", "--base-dir", homes, "--shell", "/bin/false", name)
    try:
        subprocess.run([program("chpasswd")], input=f"{name}:{PASSWORD}", text=True, check=True)
        yield name
    finally:
        run(program("userdel"), "--force", name)


@pytest.fixture(scope="module")
def accounts():
    """Two learners, and an account that the hub does not list."""
    if os.geteuid() != 0:
        lacking("root, to make accounts")
    with tempfile.TemporaryDirectory(prefix="rulebook-homes-") as homes, ExitStack() as made:
        Path(homes).chmod(0o755)
        yield [made.enter_context(account(homes)) for _ in range(3)]


@pytest.fixture(scope="module")
def start_hub(accounts, installed, tmp_path_factory):
    proxy = tmp_path_factory.mktemp("proxy")
    run(
        program("npm"),
        "install",
        "--no-audit",
        "--no-fund",
        "--prefix",
        proxy,
        "configurable-http-proxy@5.3.0",
    )
    path = os.pathsep.join([str(proxy / "node_modules/.bin"), os.environ["PATH"]])

    @contextmanager
    def start(versions, *, settings=()):
        with tempfile.TemporaryDirectory(prefix="rulebook-clone-") as clone:
            folder = shutil.copytree(ROOT / "hub", Path(clone) / "hub")
            Path(clone).chmod(0o700)
            with (folder / "learners.txt").open("a") as learners:
                learners.write(f"{accounts[0]}\n{accounts[1]}  # a comment\n")
            reading = subprocess.run(["cat", folder / "learners.txt"], user=accounts[0], capture_output=True)
            assert reading.returncode != 0
            url = f"http://127.0.0.1:{free_port()}/"
            command = [
                installed(versions) / "jupyterhub",
                f"--config={folder / 'jupyterhub_config.py'}",
                f"--JupyterHub.bind_url={url}",
                f"--JupyterHub.hub_bind_url=http://127.0.0.1:{free_port()}",
                f"--ConfigurableHTTPProxy.api_url=http://127.0.0.1:{free_port()}",
                *settings,
            ]
            with Server(command, cwd=clone, env=own_home(Path(clone)) | {"PATH": path}) as hub:
                hub.wait_for("JupyterHub is now running")
                hub.url = url
                yield hub

    return start


def log_in(visit, name):
    visit.page.goto(visit.server.url)
    visit.page.get_by_label("Username").fill(name)
    visit.page.get_by_label("Password").fill(PASSWORD)
    visit.page.get_by_role("button", name="Sign in").click()


def arrive(visit, name):
    log_in(visit, name)
    visit.page.wait_for_url(f"{visit.server.url}user/{name}/voila/render/index.ipynb*")
    visit.take_problems()  # Those of the hub's own waiting page.
    visit.wait_until_live()
    return visit


def expect_only_pages(visit, name):
    learner = WireLearner(f"{visit.server.url}user/{name}/")
    for cookie in visit.context.cookies(learner.url):
        learner.http.cookies.set(cookie["name"], cookie["value"], path=cookie["path"])
    learner.http.headers["X-XSRFToken"] = learner.http.cookies["_xsrf"]
    assert learner.get(f"api/kernels/{visit.kernel_id}").ok
    assert visit.server.kernels()[visit.kernel_id].username() == name
    refused = {
        "api/contents": 403,
        "files/index.ipynb": 403,
        "api/terminals": 404,
        "lab": 404,
        "voila/tree": 404,
        "static/jupyter_server_mathjax/MathJax.js": 404,
    }
    assert {path: learner.get(path).status_code for path in refused} == refused
    assert learner.http.post(f"{learner.url}api/kernels").status_code == 403
    learner.open("index.ipynb")
    proof = Path(f"~{name}/ran").expanduser()
    learner.send("execute_request", {"code": f"open({str(proof)!r}, 'w')", "silent": False})
    # The kernel takes messages in order, so the request would have run before this one.
    assert learner.count_widgets()
    assert not proof.exists()
    learner.leave()


def test_listed_accounts_get_their_own_pages_and_nothing_else_though_the_clone_is_private(
    start_hub, accounts, visitor
):
    first, second, stranger = accounts
    with start_hub("pinned") as hub:
        visit = visitor(hub)
        log_in(visit, stranger)
        expect(visit.page.locator(".login_error")).to_be_visible()
        expect_only_pages(arrive(visit, first), first)
        Exercise(visit.follow(f"{hub.url}user/{first}/voila/render/{assignment().path}")).finish()
        visit.page.goto("about:blank")

        other = arrive(visitor(hub), second)
        assert other.page.goto(f"{hub.url}user/{first}/voila/render/index.ipynb").status in (403, 404)
        other.take_problems()


def test_a_hub_is_locked_with_the_lowest_versions_too(start_hub, accounts, visitor):
    with start_hub("lowest") as hub:
        visit = arrive(visitor(hub), accounts[0])
        expect_only_pages(visit, accounts[0])
        visit.page.goto("about:blank")


def test_a_server_whose_lockdown_is_overridden_refuses_to_start(start_hub, accounts, visitor):
    # A setting on the subclass beats the lockdown's, which is on the base class.
    loophole = "--Spawner.args=--AsyncMappingKernelManager.allowed_message_types=execute_request"
    with start_hub("pinned", settings=[loophole]) as hub:
        visit = visitor(hub)
        log_in(visit, accounts[0])
        hub.wait_for("Refusing to start.*allowed_message_types")
        servers = [child for child in hub.process.children() if child.username() == accounts[0]]
        eventually(lambda: all(map(has_ended, servers)), "the learner's server to end")
        visit.page.goto("about:blank")
        visit.take_problems()
