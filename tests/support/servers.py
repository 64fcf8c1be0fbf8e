"""Real servers in processes of their own."""

import os
import re
import signal
import socket
import subprocess
import sys
import sysconfig
import tempfile
import time
from contextlib import contextmanager, suppress
from pathlib import Path
from urllib.parse import quote, urlsplit

import psutil

ROOT = Path(__file__).parent.parent.parent
BIN = Path(sysconfig.get_path("scripts"))
# Generous, since a test machine may be busy. No test measures time.
PATIENCE_SECONDS = 120
# A shell's background job ignores Ctrl-C, and the servers would inherit that.
signal.signal(signal.SIGINT, signal.default_int_handler)


def eventually(condition, what, seconds=PATIENCE_SECONDS, pause=time.sleep):
    """The first true value of `condition()`."""
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, f"Waited in vain for {what}"
        pause(0.1)
    return value


def has_ended(process):
    """In a container nobody may reap an orphan, which then stays as a zombie."""
    try:
        return not process.is_running() or process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


class Server:
    """A process that serves pages. `url` ends in a slash, and `link` is `url` with the token."""

    def __init__(self, command, *, env=None, cwd=None):
        self._folder = tempfile.TemporaryDirectory(prefix="server-")
        self._log = Path(self._folder.name) / "log"
        environment = {**os.environ, "LC_ALL": "C.UTF-8", "PYTHONUTF8": "1", **(env or {})}
        with self._log.open("wb") as log:
            self.process = psutil.Popen(
                [str(part) for part in command],
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                env=environment,
                cwd=cwd,
            )
        self.url = self.link = None
        # Playwright's, for every visit to this server.
        self.context_options = {}

    def log(self):
        return self._log.read_text(encoding="utf-8", errors="replace")

    def wait_for(self, pattern):
        def printed():
            assert self.process.poll() is None, f"The server ended:\n{self.log()}"
            return re.search(pattern, self.log())

        return eventually(printed, f"{pattern} in the server's log")

    def address_of(self, path):
        """That of a notebook's page."""
        return f"{self.url}voila/render/{path}"

    def wait_for_link(self):
        found = self.wait_for(r"(http://[^?\s]+?/)(?:lab/tree/\S*|[^/\s]*)\n")
        self.link, self.url = found[0].strip(), found[1]
        self.wait_until_listening()

    def wait_until_listening(self):
        """Jupyter prints its address a moment before it listens there."""
        address = urlsplit(self.url)

        def listening():
            with suppress(OSError), socket.create_connection((address.hostname, address.port)):
                return True

        eventually(listening, f"{self.url} to listen")

    def kernels(self):
        """The kernel processes by id, spares included."""
        found = {}
        for child in self.process.children(recursive=True):
            with suppress(psutil.Error):
                if named := re.search(r"kernel-([0-9a-f-]{36})\.json", " ".join(child.cmdline())):
                    found[named[1]] = child
        return found

    def megabytes(self):
        """The memory of the server and its kernels, with what they share counted once."""
        total = 0
        for process in (self.process, *self.process.children(recursive=True)):
            with suppress(psutil.Error):
                memory = process.memory_full_info()
                total += getattr(memory, "pss", memory.rss)
        return total / 1e6

    def stop(self):
        if self.process.poll() is None:
            family = [self.process, *self.process.children(recursive=True)]
            self.process.send_signal(signal.SIGTERM)
            with suppress(psutil.TimeoutExpired):
                self.process.wait(30)
            for process in family:
                with suppress(psutil.Error):
                    process.kill()

    def __enter__(self):
        return self

    def __exit__(self, kind, *_):
        self.stop()
        if kind is not None:
            print(self.log()[-8000:], file=sys.stderr)
        self._folder.cleanup()


@contextmanager
def serving(*options, command="serve", program=BIN / "rulebook-tutor", **process):
    """`rulebook-tutor serve` on a free port."""
    with Server([program, command, "--no-browser", "--port", 0, *options], **process) as server:
        server.wait_for_link()
        yield server


class FileHost(Server):
    """Python's plain file server over a folder, with an export at `sub_folder` of it."""

    def __init__(self, folder, sub_folder):
        port = free_port()
        super().__init__(
            [sys.executable, "-m", "http.server", port, "--bind", "127.0.0.1", "--directory", folder]
        )
        self.url = self.link = f"http://127.0.0.1:{port}/{quote(sub_folder)}/"
        self.wait_until_listening()

    def address_of(self, path):
        return self.url + path.replace(".ipynb", ".html")
