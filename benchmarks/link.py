"""A web host at the far end of a slow link. Chromium's own throttling doesn't reach a page's workers."""

import gzip
import mimetypes
import threading
import time
from contextlib import suppress
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Self
from urllib.parse import unquote, urlsplit

_CHUNK_BYTES = 16_384
_ROUND_TRIP_SECONDS = 0.04


class SlowHost(ThreadingHTTPServer):
    """Serves a folder gzipped, as hosts do. All connections share the link. `sent` has each chunk's time."""

    def __init__(self, folder: Path, bits_a_second: int) -> None:
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}/"
        self.sent: list[tuple[float, int]] = []
        # Compressed ahead, so that no request waits for it.
        self.files = {
            f"/{file.relative_to(folder).as_posix()}": gzip.compress(file.read_bytes(), 6)
            for file in folder.rglob("*")
            if file.is_file()
        }
        self._bits_a_second = bits_a_second
        self._free_at = 0.0
        self._lock = threading.Lock()

    def __enter__(self) -> Self:
        threading.Thread(target=self.serve_forever, daemon=True).start()
        return self

    def __exit__(self, *_: object) -> None:
        self.shutdown()
        self.server_close()

    def bytes_before(self, moment: float) -> int:
        return sum(size for at, size in self.sent if at <= moment)

    def carry(self, size: int) -> None:
        """Wait until that many bytes have had their turn on the link."""
        with self._lock:
            # A thread that wakes a little late must not leave the link idle.
            began = max(self._free_at, time.time() - 0.005)
            arrives = self._free_at = began + size * 8 / self._bits_a_second
        time.sleep(max(0, arrives - time.time()))
        self.sent.append((arrives, size))


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    server: SlowHost

    def do_GET(self) -> None:
        path = unquote(urlsplit(self.path).path)
        path += "index.html" * path.endswith("/")
        time.sleep(_ROUND_TRIP_SECONDS)
        if (content := self.server.files.get(path)) is None:
            self.send_error(HTTPStatus.NOT_FOUND)
            return
        self.send_response(HTTPStatus.OK)
        self.send_header("Content-Type", mimetypes.guess_type(path)[0] or "application/octet-stream")
        self.send_header("Content-Encoding", "gzip")
        self.send_header("Content-Length", str(len(content)))
        self.end_headers()
        with suppress(ConnectionError):
            for start in range(0, len(content), _CHUNK_BYTES):
                self.server.carry(len(chunk := content[start : start + _CHUNK_BYTES]))
                self.wfile.write(chunk)

    def log_message(self, *_: object) -> None:
        pass
