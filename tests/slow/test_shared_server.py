"""`serve --host`, as its visitors meet it."""

import re

import nbformat
import pytest
import websocket

from tests.support.sample_notebooks import notebook, write_site
from tests.support.servers import eventually, serving
from tests.support.wire import WireLearner

pytestmark = pytest.mark.slow

COUNTER = "en/game/counter.ipynb"


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("outside")
    root = write_site(folder / "site")
    write_site(folder / "private")
    write_site(root / ".hidden")
    (root / "notes.txt").write_text("private notes")
    (folder / "private/photo.png").write_text("a private picture")
    (root / "linked.png").symlink_to(folder / "private/photo.png")
    (root / "crest.png").write_text("a picture")
    nbformat.write(notebook("# Marks"), root / "marks.ipynb")
    (root / "ann.txt").write_text('{"kind": "rulebook-tutor-progress", "name": "Ann"}')
    code = "from rulebook_widgets import Tutor\nTutor('kingsguard')\nprint('Best:', open('ann.txt').read())"
    nbformat.write(notebook("[Aid](aid.pdf) [Best](ann.txt)", code), root / "lesson.ipynb")
    (root / "aid.pdf").write_text("an aid")
    (root / "linked.ipynb").symlink_to(folder / "private/index.ipynb")
    return root


@pytest.fixture(scope="module")
def shared(site):
    with serving("--host", "127.0.0.1", "--notebooks", site) as server:
        yield server


def invited(server, path=None):
    learner = WireLearner(server.url, server.link)
    if path:
        learner.open(path)
    return learner


def count(learner):
    return re.search(r'class="count">(\d+)', learner.html(learner.panels[0]))[1]


def test_the_link_has_a_random_token(shared):
    assert re.fullmatch(r"http://127\.0\.0\.1:\d+/\?token=[0-9a-f]{24}", shared.link)


@pytest.mark.parametrize("path", ["", "?token=wrong", f"voila/render/{COUNTER}", "voila/render/crest.png"])
def test_a_stranger_is_asked_for_the_token(shared, path):
    answer = WireLearner(shared.url).get(path)
    assert answer.status_code == 403
    assert "for invited learners" in answer.text


def test_a_typed_token_lets_a_phone_in_and_leaves_the_address_bar(shared, visitor):
    visit = visitor(shared)
    visit.page.goto(shared.url)
    visit.page.get_by_label("Token").fill(shared.link.partition("token=")[2])
    visit.page.get_by_role("button", name="Enter").click()
    visit.page.wait_for_url(f"{shared.url}voila/render/index.ipynb")
    assert all("403" in problem for problem in visit.take_problems())
    visit.open(COUNTER).get_by_role("button", name="Add").click()
    visit.page.locator(".count", has_text="1").wait_for()


def test_a_visitor_cannot_run_code(shared, tmp_path):
    learner = invited(shared, COUNTER)
    proof = tmp_path / "ran"
    request = learner.send("execute_request", {"code": f"open({str(proof)!r}, 'w')", "silent": False})
    # The kernel takes messages in order, so the request would have run before this click.
    heard = learner.press(learner.panels[0], "Add")
    assert count(learner) == "1"
    assert request not in [message["parent_header"].get("msg_id") for message in heard]
    assert not proof.exists()
    learner.leave()


@pytest.mark.parametrize(
    "path",
    [
        "voila/render/notes.txt",
        "voila/render/crest.png",
        "voila/render/marks.ipynb",
        "voila/render/ann.txt",
        "voila/render/%2e%2e%2fprivate/index.ipynb",
        "voila/render/linked.ipynb",
        "voila/render/linked.png",
        "voila/render/%2e%2e%2fprivate/photo.png",
        "voila/render/.hidden/index.ipynb",
        "voila/render/a%00.ipynb",
        "voila/files/notes.txt",
        "voila/api/contents",
        "voila/tree",
        "api/contents",
        "api/kernels",
        "api/sessions",
        "lab",
    ],
)
def test_a_visitor_gets_nothing_but_pages(shared, path):
    answer = invited(shared).get(path)
    assert answer.status_code == 404
    assert "There is no such page" in answer.text


def test_a_lesson_brings_its_files_but_cannot_show_a_learners_record(shared):
    learner = invited(shared)
    assert learner.get("voila/render/aid.pdf").text == "an aid"
    page = learner.get("voila/render/lesson.ipynb").text
    assert ("page-callout rt-fault" in page, "Best:" in page) == (True, False)


def test_the_asset_routes_keep_to_their_folders(shared, site):
    learner = invited(shared)
    script = re.search(r'src="/(\S+/)outputs\.js"', learner.open(COUNTER).text)[1]
    assert "max-age" in learner.get(f"{script}outputs.js").headers["Cache-Control"]
    for name in ("%2e%2e%2fpage.py", str(site / "notes.txt")):
        assert learner.get(script + name).status_code in (403, 404)
    learner.leave()


def test_a_visitor_cannot_see_or_end_anothers_game(shared):
    first, second = invited(shared, COUNTER), invited(shared, COUNTER)
    first.press(first.panels[0], "Add")
    assert not first.widgets.keys() & second.widgets.keys()
    assert first.get(f"api/kernels/{first.kernel_id}").status_code == 200
    assert second.get(f"api/kernels/{first.kernel_id}").status_code == 403
    second.leave()
    second.release(first.kernel_id)
    with pytest.raises(websocket.WebSocketBadStatusException, match="403"):
        second.connect(first.kernel_id)
    first.press(first.panels[0], "Add")
    assert (count(first), count(second)) == ("2", "0")
    first.leave()


def test_one_learner_cannot_take_every_kernel(shared):
    learner, kernels = invited(shared), []
    for _ in range(9):
        learner.open(COUNTER)
        kernels.append(learner.kernel_id)
    eventually(lambda: kernels[0] not in shared.kernels(), "the oldest page's kernel to end")
    assert set(kernels[1:]) <= shared.kernels().keys()


def test_past_max_learners_a_visitor_waits_and_the_others_go_on(site):
    with serving("--host", "127.0.0.1", "--notebooks", site, "--max-learners", 2) as server:
        first, second, late = invited(server, COUNTER), invited(server, COUNTER), invited(server)
        answer = late.get(f"voila/render/{COUNTER}")
        assert answer.status_code == 503
        assert "Every seat is taken" in answer.text
        assert "満席" in late.get(f"voila/render/{COUNTER}", headers={"Accept-Language": "ja"}).text
        first.press(first.panels[0], "Add")
        assert count(first) == "1"
        first.open(COUNTER)
        second.leave()
        eventually(lambda: late.get(f"voila/render/{COUNTER}").ok, "the seat to come free")


def test_without_host_only_this_machine_is_served(site):
    with serving("--notebooks", site, "--spare-kernels", 0) as server:
        bound = {each.laddr.ip for each in server.process.net_connections() if each.status == "LISTEN"}
        assert "127.0.0.1" in bound
        assert bound <= {"127.0.0.1", "::1"}
        learner = WireLearner(server.url)
        assert learner.get("").ok
        refused = learner.get("", headers={"Host": "tutor.invalid"})
        assert (refused.status_code, "start it with --host" in refused.text) == (403, True)
