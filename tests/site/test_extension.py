"""The pages inside a Jupyter server, as on Binder."""

import asyncio
from unittest.mock import Mock

import pytest
from jupyter_server.serverapp import ServerApp
from tornado.httputil import HTTPServerRequest, RequestStartLine
from voila import server_extension as voila

from rulebook_widgets.site.server import extension
from rulebook_widgets.site.server.handlers import PageHandler


@pytest.mark.parametrize("order", [(extension, voila), (voila, extension)], ids=["ours-first", "voila-first"])
def test_our_pages_are_served_whichever_extension_loads_first(order, tmp_path, monkeypatch):
    for name in ("JUPYTER_CONFIG_DIR", "JUPYTER_DATA_DIR", "JUPYTER_RUNTIME_DIR"):
        monkeypatch.setenv(name, str(tmp_path))

    async def handler():
        server = ServerApp(root_dir=str(tmp_path))
        monkeypatch.setattr(server, "init_signal", lambda: None)
        server.initialize([], find_extensions=False, new_httpserver=False)
        for each in order:
            each._load_jupyter_server_extension(server)
        line = RequestStartLine("GET", "/voila/render/index.ipynb", "HTTP/1.0")
        request = HTTPServerRequest(start_line=line, connection=Mock())
        return server.web_app.find_handler(request).handler_class

    assert asyncio.run(handler()) is PageHandler
