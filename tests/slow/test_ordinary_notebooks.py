"""Notebooks that know nothing of the tutor do under `serve` and on a live site what they do under Voila."""

import re
import sys

import nbformat
import pytest

from rulebook_widgets.site.pages.page import STATIC
from tests.support import ordinary_notebooks
from tests.support.live_export import SUB_FOLDER
from tests.support.ordinary_notebooks import SECRET, WALKS
from tests.support.sample_notebooks import notebook
from tests.support.servers import BIN, PATIENCE_SECONDS, ROOT, FileHost, Server, free_port, serving
from tests.support.visit import PHONE, expect

pytestmark = pytest.mark.slow

HAS_ICONS = (
    """[...document.fonts].some((font) => font.family.includes("Awesome") && font.status === "loaded")"""
)


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("ordinary")
    nbformat.write(notebook(" ".join(f"[{name}]({name}.ipynb)" for name in WALKS)), folder / "index.ipynb")
    return ordinary_notebooks.write(folder)


@pytest.fixture(scope="module")
def ours(folder):
    with serving("--notebooks", folder, "--spare-kernels", 1) as server:
        yield server


@pytest.fixture(scope="module")
def voila(folder):
    port = free_port()
    options = ["--no-browser", f"--port={port}", "--Voila.ip=127.0.0.1"]
    with Server([sys.executable, "-m", "tests.support.steady_voila", folder, *options], cwd=ROOT) as server:
        server.url = f"http://127.0.0.1:{port}/"
        server.wait_until_listening()
        yield server


def walk_our_page(visit, name):
    """Take the walk, and check what our pages do besides."""
    fetched = []
    visit.context.on("request", lambda request: fetched.append(request.url))
    page = visit.open(f"{name}.ipynb")
    WALKS[name](page)
    assert not visit.scrolls_sideways()
    if name == "output":
        # Voila loses what is appended in a cell that also captures.
        expect(page.locator(".mixed")).to_have_text(re.compile(r"one\s*two\s*three\s*four\s*five"))
    if name == "display":
        assert "hushed" not in page.locator("main").inner_text()
        expect(page.get_by_text("From $5 to $10")).to_be_visible()
        expect(page.get_by_text("'final'")).to_be_visible()
        page.wait_for_function(HAS_ICONS)
    else:
        assert [url for url in fetched if "/libraries/" in url] == []
    assert SECRET not in page.locator("main").inner_text()


# "science" has all that "canvas" has.
@pytest.mark.parametrize("name", ["output", "display", "science"])
def test_a_notebook_does_under_serve_what_it_does_under_voila(name, browser, visitor, ours, voila):
    with browser.new_context() as context:
        # Voila's own page asks a CDN for its icons.
        context.route(lambda url: url.startswith("https:"), lambda route: route.abort())
        context.set_default_timeout(PATIENCE_SECONDS * 1000)
        context.add_init_script(path=STATIC / "await-widgets.js")
        page = context.new_page()
        page.goto(voila.address_of(f"{name}.ipynb"))
        WALKS[name](page)
    visit, heard = visitor(ours, **PHONE), []
    visit.page.on("websocket", lambda socket: socket.on("framereceived", lambda frame: heard.append(frame)))
    walk_our_page(visit, name)
    assert heard
    assert not any(SECRET in str(frame) for frame in heard)
    if name == "output":
        ours.wait_for(f"ValueError.*{SECRET}")


def test_output_and_interact_work_in_a_jupyter_server_as_on_binder(folder, visitor):
    port = free_port()
    options = [f"--port={port}", "--IdentityProvider.token=", f"--config={ROOT}/binder/rulebook-tutor.json"]
    command = [BIN / "jupyter-server", "--allow-root", "--ip=127.0.0.1", *options]
    with Server(command, cwd=folder) as server:
        server.url = f"http://127.0.0.1:{port}/"
        server.wait_until_listening()
        visit = visitor(server)
        walk_our_page(visit, "output")
        visit.page.goto("about:blank")


@pytest.mark.parametrize("name", ["output", "canvas"])
def test_it_does_the_same_on_a_live_site(name, visitor, live_export):
    with FileHost(live_export, SUB_FOLDER) as host:
        visit = visitor(host, service_workers="block", **PHONE)
        walk_our_page(visit, name)
        # That walk ends with an error inside an `Output`.
        assert [each[:6] for each in visit.take_problems()] == (["fault:"] if name == "output" else [])
        visit.page.goto("about:blank")


def test_formulae_and_icons_are_shown_on_a_live_site_that_is_offline(visitor, live_export):
    with FileHost(live_export, SUB_FOLDER) as host:
        visit = visitor(host, **PHONE)
        visit.open("canvas.ipynb").get_by_text("works offline").wait_for()
    walk_our_page(visit, "display")
    visit.page.goto("about:blank")
    assert [problem for problem in visit.take_problems() if "/libraries/" in problem] == []


def test_the_static_site_shows_what_needs_no_python_and_blames_no_board(visitor, live_export):
    with FileHost(live_export, f"{SUB_FOLDER}/plain") as host:
        visit = visitor(host)
        page = visit.open("output.ipynb")
        for text in ("first 1", "bold", "appended", "nested", "square 9", "pots", "Interactive controls"):
            expect(page.locator("main")).to_contain_text(text)
        assert "wiped" not in page.content()
        assert "rules engine" not in page.content()
        page = visit.open("display.ipynb")
        expect(page.locator(".MathJax")).to_have_count(9)
        assert "hushed" not in page.locator("main").inner_text()
        expect(page.get_by_text("'final'")).to_be_visible()
        page.goto("about:blank")
