"""The stand-alone server: Voila with our pages, and none of the routes that list or hand out files."""

import asyncio
import logging
import re
import signal
import socket
import sys
import tempfile
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from jupyter_server.auth.decorator import allow_unauthenticated
from jupyter_server.services.kernels.handlers import KernelHandler
from jupyter_server.services.kernels.websocket import KernelWebsocketHandler
from tornado import web
from tornado.httpserver import HTTPServer
from traitlets import Any as AnyTrait
from traitlets.config import Config
from voila.app import Voila

from rulebook_widgets.site.notebooks import DASHBOARD
from rulebook_widgets.site.server.frontend import Frontend, Phones, Route
from rulebook_widgets.site.server.handlers import Site, SiteHandler
from rulebook_widgets.site.server.kernel_pool import Kernels, Limits, ThisPython
from rulebook_widgets.site.server.visitors import KERNELS_SETTING, OwnKernelOnly, Visitors, cookie_secret

_KERNEL = r"api/kernels/(?P<kernel_id>[0-9a-f-]{36})"
# A socket's path has room for about a hundred bytes. Voila's folder and a kernel's name take two thirds.
_LONGEST_SOCKET_FOLDER = 30
_LARGEST_REQUEST_BYTES = 1 << 16


class _Entrance(SiteHandler):
    @web.authenticated
    def get(self) -> None:
        self.redirect(self.page_url(DASHBOARD))


class _Login(SiteHandler):
    """The page that asks for the token.

    Its form comes back here, where Jupyter takes the token from the address.
    """

    @allow_unauthenticated
    def get(self) -> None:
        wanted = self.get_argument("next", "").partition("?")[0]
        onward = wanted if wanted.startswith(self.page_url("")) else self.base_url
        if self.current_user:
            self.redirect(onward)
        else:
            self.set_status(403)
            self.apologise("locked", onward=onward, mistyped=bool(self.get_argument("token", "")))


class _Missing(SiteHandler):
    async def prepare(self, **_: Any) -> None:
        raise web.HTTPError(404)

    def check_xsrf_cookie(self) -> None:
        """Skip the check: nothing is changed here, so there is nothing to forge."""


class _KernelSocket(KernelWebsocketHandler):
    """A page's WebSocket to its kernel.

    Voila's subclass hangs the whole server when a client speaks the older protocol.
    """

    async def open(self, kernel_id: str) -> None:
        # A reply is several messages. TCP would hold each back until the last was acknowledged, some 40 ms.
        self.set_nodelay(True)
        await super().open(kernel_id)  # type: ignore[no-untyped-call]


class _Server(Voila):  # type: ignore[misc]
    """Voila with our routes.

    Its `start` builds the application from the first two methods, and then calls `listen`.
    """

    sockets, limits, phones, on_ready = AnyTrait(), AnyTrait(), AnyTrait(), AnyTrait()

    def init_settings(self) -> dict[str, Any]:
        settings: dict[str, Any] = super().init_settings()
        self.kernels = Kernels(self.kernel_manager, self.limits)
        return settings | {KERNELS_SETTING: self.kernels}

    def init_handlers(self) -> list[Route]:
        site = Site(Path(self.root_dir), self.kernels, Frontend(self.base_url, self.log, self.phones))
        base = re.escape(self.base_url)
        return [
            (base, _Entrance, {"site": site}),
            (base.removesuffix("/") or "/", web.RedirectHandler, {"url": self.base_url, "permanent": False}),
            (f"{base}login", _Login, {"site": site}),
            *site.routes(self.base_url),
            (base + _KERNEL, KernelHandler, {}),
            (f"{base}{_KERNEL}/channels", _KernelSocket, {}),
            (".*", _Missing, {"site": site}),
        ]

    def listen(self) -> None:
        try:
            asyncio.run(self._listen())
        finally:
            self.stop()

    async def _listen(self) -> None:
        server = HTTPServer(self.app, max_body_size=_LARGEST_REQUEST_BYTES)
        server.add_sockets(self.sockets)
        stopping = _stop_signal()
        self.kernels.start()
        try:
            self.on_ready()
            await stopping.wait()
        finally:
            server.stop()
            await self.kernels.close()


def serve(
    root: Path,
    sockets: Sequence[socket.socket],
    limits: Limits,
    *,
    base_url: str,
    token: str,
    shared: bool,
    origin_for_phones: str,
    on_ready: Callable[[], None],
) -> None:
    """Serve the notebooks in `root` until interrupted. No kernel outlives the call."""
    # Its warnings are about refused requests, and about Jupyter's ping settings, which it takes for its own.
    logging.getLogger("tornado.general").setLevel(logging.ERROR)
    config = Config(VoilaConfiguration={"kernel_spec_manager_class": ThisPython})
    if sys.platform != "win32" and len(tempfile.gettempdir().encode()) <= _LONGEST_SOCKET_FOLDER:
        # Other users of the machine can't reach these, and kernels that start together can't race for a port.
        config.KernelManager.transport = "ipc"
    voila = _Server(
        sockets=sockets,
        limits=limits,
        phones=Phones(origin=origin_for_phones, token=token) if shared else None,
        on_ready=on_ready,
        config=config,
        config_file_paths=[],
        root_dir=str(root),
        base_url=base_url,
        token=token,
        cookie_secret=cookie_secret(token),
        identity_provider_class=Visitors,
        authorizer_class=OwnKernelOnly,
        log_level=logging.WARNING,
        tornado_settings={
            # Unless shared, refuse a web page that points a host name of its own at this machine.
            "allow_remote_access": shared,
            "compress_response": shared,
            "xsrf_cookies": True,
            # An access log would hold the token, and bury the errors.
            "log_function": lambda handler: None,
        },
    )
    voila.initialize([])
    voila.start()


def _stop_signal() -> asyncio.Event:
    loop, stopping = asyncio.get_running_loop(), asyncio.Event()
    for name in ("SIGINT", "SIGTERM", "SIGHUP"):
        if hasattr(signal, name):
            signal.signal(getattr(signal, name), lambda *_: loop.call_soon_threadsafe(stopping.set))
    return stopping
