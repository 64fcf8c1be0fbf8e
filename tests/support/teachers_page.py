"""Following docs/teaching.md to a lesson. Its commands, buttons, cells and code are read from the page."""

import re
import shlex

import nbformat
from playwright.sync_api import expect

from rulebook_engine.core.game import find_game
from rulebook_widgets.view import find_view
from tests.support import jupyterlab
from tests.support.installing import run
from tests.support.servers import ROOT, serving
from tests.support.visit import unfold

PAGE = (ROOT / "docs/teaching.md").read_text("utf-8").split("## Write a lesson")[1]
STAR = ".rt-lesson-stars"


def blocks(language):
    return re.findall(rf"```{language}\n(.*?)```", PAGE, re.DOTALL)


def click_cell(page, place, cards):
    """`cards` are those on the board, which decide how many ranks it shows."""
    game = find_game("kingsguard")
    view, rules = find_view(game), game.standard.rules
    position = rules.read_position({"cards": cards}, 0)
    scene = view.scene(rules, position, "en", view.editor.frame(rules, position), ())
    board = page.locator('.rt-board[data-ready="true"]')
    size, (x, y) = board.bounding_box(), scene.places[place].centre
    board.click(position={"x": size["width"] * x / scene.width, "y": size["height"] * y / scene.height})


class TeachersPage:
    def __init__(self, program, folder, env, visitor):
        self.process = {"cwd": folder, "env": env}
        self.program, self.folder, self.visitor = program, folder, visitor
        self.commands = (shlex.split(line) for block in blocks("sh") for line in block.splitlines())
        self.bold = iter(re.findall(r"\*\*(.+?)\*\*", PAGE))
        self.cells = iter(re.findall(r"`(\d:\d)`", PAGE))
        [self.title] = re.findall(r"type `(.+?)`", PAGE)

    def follow(self):
        _, name = next(self.commands)
        self.club = self.folder / name
        self.club.mkdir()
        with self._server() as server:
            visit = self.visitor(server)
            self._make(visit)
            self.heading = next(self.bold)
            self._learn(visit, server.url)
            visit.page.goto("about:blank")
        with self._server() as lab:
            self._write(jupyterlab.arrive(self.visitor, lab), lab)
        for _, *arguments in self.commands:
            run(self.program, *arguments, **self.process)
        self._read_export(self.visitor(server).page, self.folder / arguments[1])

    def _server(self):
        _, command, *options = next(self.commands)
        return serving(*options, command=command, program=self.program, **self.process)

    def _press(self, page):
        page.get_by_role("button", name=next(self.bold)).first.click()

    def _make(self, visit):
        page = visit.follow(visit.server.url)
        unfold(page, "table").locator("a[href$='kingsguard/referee.ipynb']").click()
        page.wait_for_url("**/referee.ipynb")
        visit.wait_until_live()
        self.cards = {}
        for kind in ("kobold", "fighter"):
            self._press(page)
            expect(page.locator(".rt-caption").last).to_contain_text(kind, ignore_case=True)
            click_cell(page, cell := next(self.cells), self.cards)
            expect(page.locator(".rt-in-words").last).to_contain_text(cell)
            self.cards[cell] = kind
        page.locator("summary", has_text=next(self.bold)).click()
        self._press(page)
        page.get_by_role("button", name="Back to setting up").wait_for()
        self.solution = [next(self.cells), next(self.cells)]
        self._solve(page)
        self._press(page)
        self._press(page)
        page.get_by_label(next(self.bold)).fill(self.title)
        for _ in range(2):
            with page.expect_download() as download:
                self._press(page)
            download.value.save_as(self.club / download.value.suggested_filename)

    def _solve(self, page):
        unit, monster = self.solution
        click_cell(page, unit, self.cards)
        page.get_by_role("button", name="Cancel").wait_for()
        click_cell(page, monster, self.cards)
        expect(page.locator(".rt-caption").last).to_contain_text("defeat")

    def _row(self, page):
        return page.locator(f"h3:text-is('{self.heading}') + ol a", has_text=self.title).last

    def _learn(self, visit, dashboard):
        page = visit.follow(dashboard)
        expect(self._row(page).locator(STAR)).to_contain_text("0/3")
        self._row(page).click()
        page.wait_for_url("**/first-blow.ipynb")
        self._solve(visit.wait_until_live())
        page.locator(".rt-caption .rt-rule").first.click()
        page.wait_for_url("**/en/kingsguard/reference.ipynb#*")
        visit.wait_until_live()
        expect(self._row(visit.follow(dashboard)).locator(STAR)).to_contain_text("3/3")

    def _write(self, visit, lab):
        [file] = [path for path in self.club.glob("*.ipynb") if f"`{path.name}`" in PAGE]
        page, token = visit.page, lab.link.partition("?")[2]
        page.goto(f"{lab.url}lab/tree/{file.name}?{token}")
        jupyterlab.run_all(page, file.name)
        jupyterlab.expect_painted_boards(page, 1)
        self._solve(page)
        page.goto(f"{lab.url}lab/tree/index.ipynb?reset")
        jupyterlab.run_all(page, "index.ipynb")
        expect(self._row(page).locator(STAR)).to_contain_text("3/3")
        assert jupyterlab.our_problems(visit) == []
        page.goto("about:blank")
        visit.take_problems()
        lesson = nbformat.read(file, as_version=4)
        for code in blocks("python"):
            lesson.cells.append(nbformat.v4.new_code_cell(code))
            del lesson.cells[-1]["id"]
        nbformat.write(lesson, file)

    def _read_export(self, page, site):
        page.goto((site / "index.html").as_uri())
        self._row(page).click()
        page.locator("[data-control=next]").click()
        expect(page.locator(".rt-caption")).to_contain_text("Fighter")
        page.locator(".rt-caption .rt-rule").first.click()
        expect(page).to_have_url(re.compile(r"/en/kingsguard/reference\.html#"))
