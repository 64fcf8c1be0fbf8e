"""Working JupyterLab in a browser."""

from playwright.sync_api import expect

from tests.support.servers import PATIENCE_SECONDS

# JupyterLab draws only the cells in view, and this has room for a whole lesson.
_TALL = {"width": 1400, "height": 7000}
_PATIENT = {"timeout": PATIENCE_SECONDS * 1000}
_HAS_PIXELS = """canvas => {
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    return new Set(new Uint32Array(data.buffer)).size > 10;
}"""


def arrive(visitor, server):
    return visitor(server, viewport=_TALL)


def choose(page, menu, item):
    page.get_by_role("menuitem", name=menu, exact=True).click()
    page.locator(".lm-Menu-itemLabel").get_by_text(item, exact=True).click()


def run_all(page, path):
    """Waits for that notebook, since a restored workspace may show another first."""
    page.locator(".lm-TabBar-tab.jp-mod-current", has_text=path.rpartition("/")[2]).wait_for()
    # The indicator says idle before there are cells or a kernel, when Run All would do nothing.
    page.locator(".jp-CodeCell:visible").first.wait_for()
    page.locator(".jp-Toolbar-kernelName:visible", has_text="Python").wait_for()
    page.locator(".jp-StatusBar-TextItem", has_text="| Idle").wait_for()
    page.locator('.jp-Notebook-ExecutionIndicator[data-status="idle"]:visible').wait_for()
    choose(page, "Run", "Run All Cells")


def save(page):
    with page.expect_response(lambda answer: answer.request.method == "PUT" and "contents" in answer.url):
        choose(page, "File", "Save Notebook")


def expect_painted_boards(page, count):
    boards = page.locator('.rt-board[data-ready="true"] > canvas')
    expect(boards).to_have_count(count, **_PATIENT)
    for board in boards.all():
        page.wait_for_function(_HAS_PIXELS, arg=board.element_handle())


def count_boards(notebook_file):
    """Those that a page shows, and the one that ends the lesson's own code."""
    text = notebook_file.read_text(encoding="utf-8")
    return text.count(r"class=\"rt-board\"") + text.count('"Board(match')


def our_problems(visit):
    """Faults and outside requests. JupyterLab fills the console with errors of its own."""
    return [problem for problem in visit.take_problems() if problem.startswith(("fault", "outside"))]
