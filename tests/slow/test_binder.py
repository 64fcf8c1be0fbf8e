"""As near to Binder as one can come with no Docker: its environment, its postBuild and its base URL."""

import os
import re
import secrets
import shutil
import threading
from importlib.resources import files
from urllib.parse import unquote

import pytest
from playwright.sync_api import expect

from rulebook_engine.core.game import game_ids
from rulebook_widgets.lessons import lessons, notebooks_folder
from tests.support import jupyterlab
from tests.support.installing import copy_of_repository, own_home, program, run
from tests.support.one_exercise import Exercise, assignment
from tests.support.servers import BIN, ROOT, Server, free_port
from tests.support.visit import unfold

pytestmark = pytest.mark.slow

BASE = "/user/abc/"
GUARANTEED_MEGABYTES = 450
TEN_LESSONS = [f"{lesson.name}.ipynb" for lesson in lessons(game_ids()[0], "en") if lesson.core][:10]


@pytest.fixture(scope="module")
def repository(tmp_path_factory):
    return copy_of_repository(tmp_path_factory.mktemp("repository"))


def base_packages():
    """What repo2docker installs before it reads binder/, with the JupyterLab and Notebook of its lock file.

    The lock file as a whole names old builds, which a mirror of conda-forge may not have.
    """
    [python] = re.findall(r"python=([\d.]+)", (ROOT / "binder/environment.yml").read_text(encoding="utf-8"))
    folder = files("repo2docker.buildpacks.conda")
    wanted = re.findall(r"^- ([\w-]+=[^\s]+)", (folder / f"environment.py-{python}.yml").read_text(), re.M)
    lock = (folder / f"environment.py-{python}-linux-64.lock").read_text()
    locked = dict(re.findall(r"/(jupyterlab|notebook)-([\d.]+)-", lock))
    # These two have no bearing on Python's packages. Node is large, and the other is missing from mirrors.
    left_out = {"nodejs", "jupyter-offlinenotebook", *locked}
    kept = [package for package in wanted if package.partition("=")[0] not in left_out]
    return [*kept, f"jupyterlab={locked['jupyterlab']}", f"notebook={locked['notebook']}"]


@pytest.fixture(scope="module")
def environment(repository, tmp_path_factory):
    prefix = tmp_path_factory.mktemp("binder") / "environment"
    create = [program("micromamba"), "create", "--yes", "--prefix", prefix]
    run(*create, "--file", "binder/environment.yml", *base_packages(), cwd=repository)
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
        server.url, server.token = f"http://127.0.0.1:{port}{BASE}", token
        server.wait_until_listening()
        yield server


def launch_link(binder, interface):
    """Where the README's link for `voila` or `lab` leads."""
    [path] = re.findall(rf"urlpath=({interface}\S+)", (ROOT / "README.md").read_text(encoding="utf-8"))
    return f"{binder.url}{unquote(path)}?token={binder.token}"


def links_that_leave(page, binder):
    links = page.evaluate("[...document.links].map((link) => link.href)")
    return [link for link in links if not link.startswith(f"{binder.url}voila/render/notebooks/")]


def test_repo2docker_accepts_the_repository(repository):
    dockerfile = run(BIN / "repo2docker", "--no-build", "--user-id=1000", "--user-name=learner", repository)
    assert "binder/environment.yml" in dockerfile
    assert "binder/postBuild" in dockerfile


def test_post_build_leaves_no_package_of_binders_in_conflict(environment):
    python = environment[0] / "bin/python"
    assert run(python, "-m", "notebook", "--version").startswith("7.")
    assert "No broken requirements" in run(python, "-m", "pip", "check")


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
        page = visit.follow(launch_link(binder, "voila"))
        strays += links_that_leave(page, binder)
        unfold(page, "learn").locator(f'a[href$="{assignment().path}"]').first.click()
        page.wait_for_url(f"{binder.url}voila/render/notebooks/{assignment().path}")
        Exercise(visit.wait_until_live()).finish()
        if not assignment().path.endswith(TEN_LESSONS[0]):
            visit.open(f"notebooks/en/{game_ids()[0]}/{TEN_LESSONS[0]}")
        for lesson in TEN_LESSONS[1:]:
            page.locator(".page-onward a").last.click()
            page.wait_for_url(f"**/{lesson}")
            strays += links_that_leave(visit.wait_until_live(), binder)
        for link, path in (
            (".page-language", f"ja/{game_ids()[0]}/{TEN_LESSONS[-1]}"),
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


def test_a_culled_kernel_is_announced_and_one_click_resumes_the_exercise(binder, visitor):
    visit = visitor(binder)
    page = visit.follow(f"{binder.url}voila/render/notebooks/{assignment().path}?token={binder.token}")
    exercise = Exercise(page).choose()
    exercise.play(assignment().moves[:1])
    expect(exercise.counter).to_contain_text("Moves: 1 ")
    # Jupyter's culler makes the same call as this request.
    culling = f"{binder.url}api/kernels/{visit.kernel_id}"
    assert page.request.delete(culling, headers={"Authorization": f"token {binder.token}"}).ok
    expect(page.locator("#page-notice")).to_contain_text("have stopped", use_inner_text=True)
    with page.expect_navigation(wait_until="commit"):
        page.get_by_role("button", name="Carry on where I was").click()
    visit.take_problems()  # Chromium reports the requests that found no kernel.
    visit.wait_until_live()
    expect(exercise.counter).to_contain_text("Moves: 1 ")
    page.goto("about:blank")


def test_the_jupyterlab_link_teaches_an_exercise(binder, visitor):
    visit = jupyterlab.arrive(visitor, binder)
    visit.page.on("dialog", lambda unsaved: unsaved.accept())
    visit.page.goto(launch_link(binder, "lab"))
    jupyterlab.run_all(visit.page, "index.ipynb")
    visit.page.evaluate("window.isTheSameWindow = true")
    unfold(visit.page, "learn").locator(f'a[href$="{assignment().path}"]').first.click()
    visit.page.wait_for_url(f"{binder.url}lab/tree/notebooks/{assignment().path}")
    jupyterlab.run_all(visit.page, assignment().path)
    jupyterlab.expect_painted_boards(
        visit.page, jupyterlab.count_boards(notebooks_folder() / assignment().path)
    )
    Exercise(visit.page).finish()
    assert visit.page.evaluate("window.isTheSameWindow")
    visit.page.goto("about:blank")
    assert jupyterlab.our_problems(visit) == []
