"""Web hosts that a live export may be put on. Run as a module, this is the mock one."""

import re
import sys
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from io import BytesIO
from pathlib import Path
from shutil import copytree
from urllib.parse import unquote, urljoin, urlsplit

from tests.support.installing import program, run
from tests.support.servers import ROOT, FileHost, Server, free_port

FIXTURES = Path(__file__).parent.parent / "slow/fixtures"
FOLDER = "tutor"
# Debian's default site, with nginx's own table of media types.
_NGINX = """daemon off; master_process off; pid {scratch}/pid; error_log stderr; events {{}}
http {{
    include /etc/nginx/mime.types; default_type application/octet-stream; gzip on; access_log off;
    {temporary}
    server {{
        listen 127.0.0.1:{port}; root "{top}"; index index.html;
        location / {{ try_files $uri $uri/ =404; }}
    }}
}}"""


class _Host(Server):
    """It serves a folder, with an export in FOLDER of it."""

    address_of = FileHost.address_of

    def __init__(self, port, command, **process):
        super().__init__(command, **process)
        self.url = self.link = f"http://127.0.0.1:{port}/{FOLDER}/"
        self.wait_until_listening()


def nginx(top, scratch):
    """It has no media type for `.mjs`."""
    kinds, port = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi"), free_port()
    temporary = " ".join(f"{kind}_temp_path {scratch}/{kind};" for kind in kinds)
    settings = scratch / "nginx.conf"
    settings.write_text(_NGINX.format(scratch=scratch, top=top, port=port, temporary=temporary))
    return _Host(port, [program("nginx"), "-e", "stderr", "-c", settings])


def serve(top, scratch):
    """npm's. It redirects `X.html` to `X`, and `folder/index.html` to `folder`."""
    tools, port = scratch.parent / "npm-serve", free_port()
    script = tools / "node_modules/serve/build/main.js"
    if not script.exists():
        copytree(FIXTURES / "serve", tools, dirs_exist_ok=True)
        run(program("npm"), "ci", "--ignore-scripts", "--no-audit", "--no-fund", cwd=tools)
    command = [program("node"), script, "--no-clipboard", "--listen", f"tcp://127.0.0.1:{port}", top]
    return _Host(port, command, env={"NO_UPDATE_CHECK": "1"})


def meddling(top, _scratch):
    """It rewrites HTML as Netlify and Cloudflare may, drops files as Jekyll does, and knows no `.wasm`."""
    port = free_port()
    return _Host(port, [sys.executable, "-m", __name__, port, top], cwd=ROOT)


class _Meddling(SimpleHTTPRequestHandler):
    extensions_map = {".wasm": "application/octet-stream"}  # noqa: RUF012

    def send_head(self):
        path = unquote(urlsplit(self.path).path)
        is_jekyll = not Path(self.directory, FOLDER, ".nojekyll").exists()
        if "/." in path or (is_jekyll and "/_" in path):
            return self.send_error(404)
        names = [f"{path}index.html"] if path.endswith("/") else [path, f"{path}.html"]
        files = (Path(self.directory + name) for name in names if name.endswith(".html"))
        if not (page := next(filter(Path.is_file, files), None)):
            return super().send_head()
        html = re.sub(r'<a ([^>]*)href="([^"#]*)\.html"', self._pretty_link, page.read_text("utf-8"))
        html = re.sub(r">\n\s*<", "> <", html) + f"<script>window.visitor = {self.client_address[1]}</script>"
        self.send_response(200)
        self.send_header("Content-Type", "text/html; charset=utf-8")
        self.end_headers()
        return BytesIO(html.encode())

    def _pretty_link(self, link):
        return f"<a {link[1]}href='{urljoin(self.path, link[2]).removesuffix('index')}'"


if __name__ == "__main__":
    handler = partial(_Meddling, directory=sys.argv[2])
    ThreadingHTTPServer(("127.0.0.1", int(sys.argv[1])), handler).serve_forever()
