"""The site's pages, the same under `serve` and inside a Jupyter server."""

import asyncio
import mimetypes
import re
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import nbformat
from jupyter_server.base.handlers import JupyterHandler
from jupyter_server.utils import url_escape
from tornado import web
from tornado.iostream import StreamClosedError

from rulebook_engine.core.messages import LANGUAGES
from rulebook_widgets.pages import added_notebooks
from rulebook_widgets.site.notebooks import (
    DASHBOARD,
    Address,
    code_cells,
    included_paths,
    site_file,
    working_folder,
)
from rulebook_widgets.site.pages import page
from rulebook_widgets.site.pages.publication import Publication, is_withheld, page_notebook, tutors_pages
from rulebook_widgets.site.pages.results import Output
from rulebook_widgets.site.server.capturing import CellRunner
from rulebook_widgets.site.server.frontend import Frontend, Route
from rulebook_widgets.site.server.kernel_pool import Kernel, Kernels, enter_folder, hide_errors

_LANGUAGE_COOKIE = "rulebook-language"
# On Binder the server has the whole repository, and the site is this folder of it.
_IN_REPOSITORY = "notebooks/"
_APOLOGIES = {403: "refused", 404: "missing", 405: "missing", 503: "full"}
# anywidget loads its modules from blobs, and Voila's front end compiles its JSON schemas.
_THIS_SERVER_ONLY = "default-src 'self' data: blob: 'unsafe-inline' 'unsafe-eval' ws://{host} wss://{host}"


@dataclass(frozen=True)
class Site:
    root: Path
    kernels: Kernels
    frontend: Frontend

    def routes(self, base_url: str) -> list[Route]:
        voila = f"{re.escape(base_url)}voila"
        return [
            (rf"{voila}/render/(.*\.ipynb)", PageHandler, {"site": self}),
            (f"{voila}/render/(.*)", FileHandler, {"site": self}),
            (f"{voila}/api/shutdown/(.*)", ReleaseHandler, {"site": self}),
            *self.frontend.routes(),
        ]

    def has(self, path: str) -> bool:
        """Whether a page is published at this URL path."""
        folder, path = self._split(path)
        if is_withheld(folder, path):
            return False
        if site_file(folder, path) is None:
            return path in added_notebooks()
        return path in tutors_pages() or path in self._publication(folder).pages

    def notebook(self, path: str) -> nbformat.NotebookNode | None:
        return page_notebook(*self._split(path))

    def file(self, path: str) -> Path | None:
        folder, path = self._split(path)
        return self._publication(folder).shown.get(path)

    def _split(self, path: str) -> tuple[Path, str]:
        """The site's folder, and the path from there."""
        if path.startswith(_IN_REPOSITORY) and self.is_in_repository:
            return self.root / _IN_REPOSITORY, path.removeprefix(_IN_REPOSITORY)
        return self.root, path

    @property
    def is_in_repository(self) -> bool:
        return (self.root / _IN_REPOSITORY / DASHBOARD).is_file()

    def _publication(self, folder: Path) -> Publication:
        return Publication.of(
            folder, [path for path in included_paths() if path.is_relative_to(folder.resolve())]
        )


class SiteHandler(JupyterHandler):
    def initialize(self, site: Site) -> None:
        self.site = site

    @property
    def learner(self) -> str:
        """The name of the visitor.

        Under a shared token or none, each browser has a name of its own, in a cookie.
        """
        return str(self.current_user.username)

    @property
    def language(self) -> str:
        """The language that the visitor chose, or else the first of their browser's that we have."""
        accepted = self.request.headers.get("Accept-Language", "").lower().split(",")
        wishes = (self.get_cookie(_LANGUAGE_COOKIE), *(wish.strip()[:2] for wish in accepted))
        return next((wish for wish in wishes if wish in LANGUAGES), LANGUAGES[0])

    def page_url(self, path: str) -> str:
        return f"{self.base_url}voila/render/{url_escape(path)}"

    def write_error(self, status_code: int, **_: Any) -> None:
        self.apologise(_APOLOGIES.get(status_code, "broken") if self.check_host() else "unshared")

    def apologise(self, reason: str, **values: object) -> None:
        self.set_header("Content-Type", "text/html; charset=UTF-8")
        self.finish(page.apology(reason, self.language, self._home(), **values))

    def _home(self) -> str:
        # On Binder the base URL leads to JupyterLab, and the site lies in a folder.
        return self.page_url(_IN_REPOSITORY + DASHBOARD) if self.site.is_in_repository else self.base_url

    def not_published(self, path: str) -> web.HTTPError:
        """The error for a path that isn't published.

        A visitor isn't told whether the file is there. The teacher, at the terminal, is.
        """
        if site_file(self.site.root, path) and not is_withheld(self.site.root, path):
            self.log.warning(
                "%r is not published. Link to it from a lesson, or name it with --include.", path
            )
        return web.HTTPError(404)


class FileHandler(SiteHandler):
    """Serves a picture or other file that a page links to. Voila's own route for files asks for no token."""

    @web.authenticated
    def get(self, path: str) -> None:
        if (file := self.site.file(path)) is None:
            raise self.not_published(path)
        kind = mimetypes.guess_type(path)[0] or "application/octet-stream"
        self.set_header("Content-Type", kind)
        # An SVG opened by itself could run scripts as one of our pages. A sandbox may leave a PDF blank.
        if kind != "application/pdf":
            self.set_header("Content-Security-Policy", "sandbox")
        self.write(file.read_bytes())


class ReleaseHandler(SiteHandler):
    @web.authenticated
    def post(self, kernel_id: str) -> None:
        if self.site.kernels.belongs_to(kernel_id, self.learner):
            self.site.kernels.release(kernel_id)
        self.set_status(204)


class PageHandler(SiteHandler):
    _kernel: Kernel | None = None
    _running: asyncio.Task[None] | None = None

    @web.authenticated
    async def get(self, path: str) -> None:
        if not self.site.has(path):
            raise self.not_published(path)
        address = Address.of(path)
        twins = [language for language in LANGUAGES if self.site.has(address.in_language(language).path)]
        if address.is_entrance and self.language != address.language and self.language in twins:
            self.redirect(self.page_url(address.in_language(self.language).path))
            return
        if (notebook := self.site.notebook(path)) is None:
            self.log.error("%r can't be read as a notebook.", path)
            raise web.HTTPError(500)
        text = page.text(notebook, path, twins, self.site.frontend.libraries)
        if code_cells(notebook):
            self._kernel = self.site.kernels.lend(self.learner)
            if self._kernel is None:
                raise web.HTTPError(503)
        self._set_page_headers()
        self.write(text)
        if self._kernel:
            await self._bring_to_life(notebook, self._kernel, path)

    def on_connection_close(self) -> None:
        if self._running and self._kernel:
            self._running.cancel()
            self.site.kernels.release(self._kernel.id)

    def _set_page_headers(self) -> None:
        policy = _THIS_SERVER_ONLY.format(host=self.request.host)
        self.set_header("Content-Security-Policy", f"{self.content_security_policy}; {policy}")
        self.set_header("Cache-Control", "no-store")
        # Reading the token sets its cookie, without which the page could not give its kernel back.
        _ = self.xsrf_token

    async def _bring_to_life(self, notebook: nbformat.NotebookNode, kernel: Kernel, path: str) -> None:
        frontend = self.site.frontend
        self.write(page.scripts(frontend.page_config(kernel.id), frontend.own_assets))
        results: dict[int, list[Output]] = {}
        self._running = asyncio.create_task(self._run(notebook, kernel, path, results))
        try:
            await self.flush()
            await self._running
        except (StreamClosedError, asyncio.CancelledError):
            self.on_connection_close()
            return
        except Exception:
            self.log.exception("Could not run %s", self.request.path)
            # The kernel has died or hangs, so the cell that it was at and all later ones have failed.
            for index in code_cells(notebook):
                results.setdefault(index, [{"output_type": "error"}])
        self._running = None
        self.site.kernels.rendered(kernel)
        self.write(page.outputs(results, Address.of(path).language))

    async def _run(
        self, notebook: nbformat.NotebookNode, kernel: Kernel, path: str, results: dict[int, list[Output]]
    ) -> None:
        """Add each cell's outputs to `results`. A cell that fails does not hold back the rest."""
        client = await asyncio.shield(kernel.ready)
        runner = CellRunner(notebook, self.site.kernels.manager.get_kernel(kernel.id), client)
        try:
            enter_folder(client, working_folder(self.site.root, path))
            hide_errors(client, path, Address.of(path).language)
            for index, cell in code_cells(notebook).items():
                results[index] = await runner.run(cell, index)
        finally:
            client.stop_channels()
