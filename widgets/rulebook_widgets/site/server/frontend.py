"""Voila's browser application: its configuration and its files, cut down to what the pages use."""

import hashlib
import re
from importlib.metadata import version
from logging import Logger
from typing import Any, TypedDict

from jupyter_server.utils import url_path_join
from tornado.web import StaticFileHandler
from voila.configuration import VoilaConfiguration
from voila.paths import collect_static_paths
from voila.static_file_handler import MultiStaticFileHandler
from voila.utils import get_page_config, get_voila_labextensions_path

from rulebook_widgets.panels.script import panel_script
from rulebook_widgets.site.pages.libraries import LIBRARIES
from rulebook_widgets.site.pages.page import STATIC
from rulebook_widgets.site.server.joined_scripts import Script, ScriptHandler, voila_script

Route = tuple[str, type, dict[str, Any]]

_EXTENSIONS = [
    "@jupyter-widgets/jupyterlab-manager",
    "@voila-dashboards/widgets-manager8",
    "anywidget",
    "ipycanvas",
]


class _LastingFiles(MultiStaticFileHandler):  # type: ignore[misc]
    """Serves files whose address changes with their content, so a browser need never ask twice."""

    def get_cache_time(self, *_: object) -> int:
        return StaticFileHandler.CACHE_MAX_AGE

    def compute_etag(self) -> None:
        return None


class Phones(TypedDict):
    """What a page is told of the way in for other devices: the printed link's origin, and its token.

    Either may be empty. A Jupyter server gives neither, since its token or login may run code.
    """

    origin: str
    token: str


class Frontend:
    def __init__(self, base_url: str, log: Logger, phones: Phones | None = None) -> None:
        assets = url_path_join(base_url, "voila/rulebook", _fingerprint())
        self.own_assets = f"{assets}/page"
        self.libraries = f"{assets}/libraries"
        wanted = VoilaConfiguration(extension_allowlist=_EXTENSIONS)
        self._config = get_page_config(base_url, {}, log, wanted) | {
            "fullStaticUrl": f"{assets}/voila",
            "fullLabextensionsUrl": f"{assets}/extensions",
            # Voila always loads a MathJax. It gets an empty script, and then calls that of libraries.js.
            "fullMathjaxUrl": "data:text/javascript,//",
            "phones": phones,
        }

    def page_config(self, kernel_id: str) -> dict[str, Any]:
        return {**self._config, "kernelId": kernel_id}

    def routes(self) -> list[Route]:
        voila, voila_folders = (
            self._config["fullStaticUrl"],
            collect_static_paths(["voila"], "base", prune=True),
        )
        scripts = {
            f"{voila}/voila.js": voila_script(voila_folders),
            f"{self.own_assets}/panel.js": panel_script(),
        }
        folders = {
            self.own_assets: [str(STATIC)],
            voila: voila_folders,
            self._config["fullLabextensionsUrl"]: get_voila_labextensions_path(),
            **{f"{self.libraries}/{name}": [str(each.root)] for name, each in LIBRARIES.items()},
        }
        return [
            *((re.escape(url), ScriptHandler, {"script": Script(text)}) for url, text in scripts.items()),
            *((f"{re.escape(url)}/(.*)", _LastingFiles, {"paths": paths}) for url, paths in folders.items()),
        ]


def _fingerprint() -> str:
    packages = ("voila", "anywidget", "ipycanvas", *(each.package for each in LIBRARIES.values()))
    digest = hashlib.sha256(" ".join(map(version, packages)).encode())
    digest.update(panel_script().encode())
    for path in sorted(STATIC.glob("*.js")):
        digest.update(path.read_bytes())
    return digest.hexdigest()[:12]
