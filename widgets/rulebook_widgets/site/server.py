"""The stand-alone server: Voila with our pages, and none of the routes that list or hand out files."""

import asyncio
import logging
import signal
import socket
import sys
import tempfile
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from jupyter_server.auth.authorizer import Authorizer
from jupyter_server.auth.identity import User
from jupyter_server.base.handlers import JupyterHandler
from jupyter_server.services.kernels.handlers import KernelHandler
from jupyter_server.services.kernels.websocket import KernelWebsocketHandler
from tornado import web
from tornado.httpserver import HTTPServer
from traitlets.config import Config
from voila.app import Voila

from rulebook_widgets.site.frontend import Frontend, Route
from rulebook_widgets.site.handlers import EntranceHandler, Site, SiteHandler
from rulebook_widgets.site.kernels import Kernels, Limits, ThisPython

_KERNEL = r"/api/kernels/(?P<kernel_id>[0-9a-f-]{36})"
# A socket's path has room for about a hundred bytes, and a kernel's name takes half of them.
_LONGEST_SOCKET_FOLDER = 45
_LARGEST_REQUEST_BYTES = 1 << 16


class _OwnKernelOnly(Authorizer):
    def is_authorized(self, handler: JupyterHandler, user: User, action: str, resource: str) -> bool:
        kernels: Kernels = handler.settings["rulebook_kernels"]
        return kernels.belongs_to(handler.path_kwargs.get("kernel_id", ""), user.username)


class _Refusal(SiteHandler):
    def initialize(self, site: Site, status: int = 404) -> None:
        super().initialize(site)
        self._status = status

    def check_xsrf_cookie(self) -> None:
        """Nothing is changed here, so there is nothing to forge."""

    async def prepare(self, **_: Any) -> None:
        raise web.HTTPError(self._status)


def serve(
    root: Path,
    sockets: Sequence[socket.socket],
    limits: Limits,
    *,
    token: str,
    shared: bool,
    on_ready: Callable[[], None],
) -> None:
    """Serve the notebooks in `root` until interrupted. No kernel outlives the call."""
    # Its warnings are about refused requests, and about Jupyter's ping settings, which it takes for its own.
    logging.getLogger("tornado.general").setLevel(logging.ERROR)
    with tempfile.TemporaryDirectory(prefix="rulebook-", ignore_cleanup_errors=True) as scratch:
        voila = _voila(root, scratch, token)
        asyncio.run(_run(voila, sockets, limits, shared, on_ready))


def _voila(root: Path, scratch: str, token: str) -> Voila:
    config = Config()
    config.VoilaConfiguration.kernel_spec_manager_class = ThisPython
    if sys.platform != "win32" and len(scratch.encode()) <= _LONGEST_SOCKET_FOLDER:
        # Other users of the machine can't reach these, and kernels that start together can't race for a port.
        config.KernelManager.transport = "ipc"
    voila = Voila(
        config=config,
        config_file_paths=[],
        root_dir=str(root),
        token=token,
        authorizer_class=_OwnKernelOnly,
        log_level=logging.WARNING,
    )
    voila.initialize([])
    voila.connection_dir = scratch
    return voila


async def _run(
    voila: Voila, sockets: Sequence[socket.socket], limits: Limits, shared: bool, on_ready: Callable[[], None]
) -> None:
    settings = voila.init_settings()
    kernels = Kernels(voila.kernel_manager, limits)
    site = Site(Path(voila.root_dir), kernels, Frontend("/", voila.log))
    settings |= {
        "rulebook_kernels": kernels,
        # Unless shared, refuse a web page that points a host name of its own at this machine.
        "allow_remote_access": shared,
        "compress_response": shared,
        "xsrf_cookies": True,
        # An access log would hold the token, and bury the errors.
        "log_function": lambda handler: None,
    }
    application = web.Application(_routes(site), **settings)
    server = HTTPServer(application, max_body_size=_LARGEST_REQUEST_BYTES)
    server.add_sockets(sockets)
    stopping = _stop_signal()
    kernels.start()
    try:
        on_ready()
        await stopping.wait()
    finally:
        server.stop()
        await kernels.close()


def _routes(site: Site) -> list[Route]:
    return [
        ("/", EntranceHandler, {"site": site}),
        *site.routes("/"),
        (_KERNEL, KernelHandler, {}),
        # Not Voila's subclass, which hangs the whole server when a client speaks the older protocol.
        (f"{_KERNEL}/channels", KernelWebsocketHandler, {}),
        ("/login", _Refusal, {"site": site, "status": 403}),
        (".*", _Refusal, {"site": site}),
    ]


def _stop_signal() -> asyncio.Event:
    loop, stopping = asyncio.get_running_loop(), asyncio.Event()
    for name in ("SIGINT", "SIGTERM", "SIGHUP"):
        if hasattr(signal, name):
            signal.signal(getattr(signal, name), lambda *_: loop.call_soon_threadsafe(stopping.set))
    return stopping
