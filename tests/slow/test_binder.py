"""As near to Binder as one can come with no Docker: its environment, its postBuild and its base URL."""

import os
import secrets
import shutil
import threading

import pytest

from rulebook_engine.core.game import game_ids
from rulebook_widgets.lessons import notebooks_folder
from rulebook_widgets.site.notebooks import notebook_paths
from tests.browser.learning import Exercise, assignment
from tests.browser.servers import BIN, Server, free_port
from tests.slow import jupyterlab
from tests.slow.installing import copy_of_repository, own_home, program, run

BASE = "/user/abc/"
GUARANTEED_MEGABYTES = 450


@pytest.fixture(scope="module")
def repository(tmp_path_factory):
    return copy_of_repository(tmp_path_factory.mktemp("repository"))


@pytest.fixture(scope="module")
def environment(repository, tmp_path_factory):
    prefix = tmp_path_factory.mktemp("binder") / "environment"
    run(
        program("micromamba"),
        "create",
        "--yes",
        "--prefix",
        prefix,
        "--file",
        repository / "binder/environment.yml",
    )
    activated = {"PATH": f"{prefix / 'bin'}{os.pathsep}{os.environ['PATH']}"}
    run(repository / "binder/postBuild", cwd=repository, env=activated)
    yield prefix, activated
    shutil.rmtree(prefix)


@pytest.fixture
def binder(repository, environment, tmp_path):
    (prefix, activated), port, token = environment, free_port(), secrets.token_hex()
    options = [f"--port={port}", f"--ServerApp.base_url={BASE}", f"--IdentityProvider.token={token}"]
    offline = ["--LabApp.news_url=None", "--LabApp.extension_manager=readonly"]
    command = [
        prefix / "bin/jupyter-lab",
        "--no-browser",
        "--allow-root",
        "--ip=127.0.0.1",
        *options,
        *offline,
    ]
    with Server(command, cwd=repository, env=own_home(tmp_path) | activated) as server:
        server.wait_for("is running at")
        server.url, server.token = f"http://127.0.0.1:{port}{BASE}", token
        yield server


def test_repo2docker_accepts_the_repository(repository):
    dockerfile = run(BIN / "repo2docker", "--no-build", "--user-id=1000", "--user-name=learner", repository)
    assert "binder/environment.yml" in dockerfile
    assert "binder/postBuild" in dockerfile


def test_the_voila_link_teaches_ten_lessons_within_the_memory(binder, visitor):
    visit, strays, readings, done = visitor(binder), [], [], threading.Event()
    visit.context.on(
        "request", lambda sent: sent.url.startswith((binder.url, "blob:")) or strays.append(sent.url)
    )

    def watch_memory():
        while not done.wait(0.25):
            readings.append(binder.megabytes())

    watcher = threading.Thread(target=watch_memory)
    watcher.start()
    try:
        page = visit.follow(f"{binder.url}voila/render/notebooks/index.ipynb?token={binder.token}")
        page.locator(f'a[href$="{assignment().path}"]').first.click()
        page.wait_for_url(f"{binder.url}voila/render/notebooks/{assignment().path}")
        Exercise(visit.wait_until_live()).finish()
        lessons = [
            path for path in notebook_paths(notebooks_folder() / "en" / game_ids()[0]) if path[0].isdigit()
        ]
        visit.open(f"notebooks/en/{game_ids()[0]}/{lessons[0]}")
        for lesson in lessons[1:10]:
            page.locator(".page-onward a").last.click()
            page.wait_for_url(f"**/{lesson}")
            visit.wait_until_live()
        for link, path in (
            (".page-language", f"ja/{game_ids()[0]}/{lessons[9]}"),
            (".page-home", "ja/index.ipynb"),
        ):
            page.locator(link).click()
            page.wait_for_url(f"{binder.url}voila/render/notebooks/{path}")
            visit.wait_until_live()
    finally:
        done.set()
        watcher.join()
    print(f"Most memory in use: {max(readings):.0f} MB")
    assert strays == []
    assert max(readings) < GUARANTEED_MEGABYTES
    page.goto("about:blank")


def test_the_jupyterlab_link_teaches_an_exercise(binder, visitor):
    visit = visitor(binder, **jupyterlab.TALL)
    visit.page.goto(f"{binder.url}lab/tree/notebooks/{assignment().path}?token={binder.token}")
    jupyterlab.run_all(visit.page)
    jupyterlab.expect_painted_boards(
        visit.page, jupyterlab.count_boards(notebooks_folder() / assignment().path)
    )
    Exercise(visit.page).finish()
    visit.page.goto("about:blank")
    assert jupyterlab.our_problems(visit) == []
