"""The service worker, which keeps a live site for use offline."""

from __future__ import annotations

import base64
import hashlib
import json

from rulebook_widgets.site.export.live.packing import Files
from rulebook_widgets.site.export.live.runtime import SCRIPTS, fingerprint

_IN_EVERY_PAGE = b'<script id="page-settings"'


def with_service_worker(site: Files) -> Files:
    """The site, and the script that keeps exactly these files. Each page ends by naming this export."""
    script = (SCRIPTS / "service-worker.js").read_bytes()
    version = fingerprint(site | {"service-worker.js": script})
    ending = f'<meta id="page-export" itemprop="version" content="{version}">\n'.encode()
    pages = {
        name: content + ending
        for name, content in site.items()
        if name.endswith(".html") and _IN_EVERY_PAGE in content
    }
    # Hosts rewrite HTML, so it has no digest. A page cut short, or another export's, lacks the mark.
    checks = {name: {} if name.endswith(".html") else {"digest": _digest(site[name])} for name in site}
    checks |= {name: {"mark": version} for name in pages}
    head = f'const VERSION = "{version}";\nconst FILES = {json.dumps(checks)};\n'
    return site | pages | {"service-worker.js": head.encode() + script}


def _digest(content: bytes) -> str:
    return base64.b64encode(hashlib.sha256(content).digest()).decode()
