"""A learner with no browser, who speaks to the server as a page does. Thirty fit on a small machine."""

import json
import re
import uuid
from collections import Counter

import requests
import websocket
from jupyter_server.services.kernels.connection.base import deserialize_msg_from_ws_v1, serialize_msg_to_ws_v1

from tests.support.servers import PATIENCE_SECONDS


class WireLearner:
    """`widgets` is each widget's state by its id, as a browser would hold it."""

    def __init__(self, url, link=None):
        self.url = url
        self.http = requests.Session()
        self.http.trust_env = False
        self.widgets = {}
        self.kernel_id = self.socket = None
        self._sent = Counter()
        self._session = uuid.uuid4().hex
        if link:
            self.get(link.removeprefix(url), allow_redirects=False)

    def get(self, path, **options):
        return self.http.get(self.url + path, timeout=5 * PATIENCE_SECONDS, **options)

    def open(self, path):
        page = self.get(f"voila/render/{path}")
        page.raise_for_status()
        assert "page-callout rt-fault" not in page.text, f"A cell of {path} failed"
        self.connect(re.search(r'"kernelId": "([^"]+)"', page.text)[1])
        self.count_widgets()
        return page

    def count_widgets(self):
        """Ask the kernel for all that it holds."""
        control = uuid.uuid4().hex
        opening = {"comm_id": control, "target_name": "jupyter.widget.control", "data": {}}
        self.ask("comm_open", opening, metadata={"version": "1.0.0"})
        self.ask("comm_msg", {"comm_id": control, "data": {"method": "request_states"}})
        return len(self.widgets)

    def connect(self, kernel_id):
        self.kernel_id = kernel_id
        self.socket = websocket.create_connection(
            f"ws{self.url.removeprefix('http')}api/kernels/{kernel_id}/channels?session_id={self._session}",
            cookie="; ".join(f"{cookie.name}={cookie.value}" for cookie in self.http.cookies),
            timeout=PATIENCE_SECONDS,
            skip_utf8_validation=True,
            subprotocols=["v1.kernel.websocket.jupyter.org"],
            http_no_proxy=["*"],
        )

    def send(self, kind, content, metadata=None):
        header = {"msg_id": uuid.uuid4().hex, "msg_type": kind, "session": self._session, "version": "5.3"}
        parts = [json.dumps(part).encode() for part in (header, {}, metadata or {}, content)]
        self.socket.send_binary(serialize_msg_to_ws_v1(parts, "shell"))
        return header["msg_id"]

    def ask(self, kind, content, metadata=None):
        """Send a message, and take in all that comes until the kernel has dealt with it."""
        request = self.send(kind, content, metadata)
        heard = []
        while True:
            _, parts = deserialize_msg_from_ws_v1(self.socket.recv())
            message = {"parent_header": json.loads(parts[1]), "content": json.loads(parts[3])}
            heard.append(message)
            self._follow(message["content"])
            done = message["content"].get("execution_state") == "idle"
            if done and message["parent_header"].get("msg_id") == request:
                return heard

    def tell(self, panel, kind, **content):
        """Send an input as a panel's script does, and confirm whatever the last screen asked to store."""
        screen = self.widgets[panel]["screen"]
        self._sent[panel] += 1
        stored = [write["number"] for write in screen["writes"]]
        content |= {"type": kind, "view": "wire", "number": self._sent[panel]}
        content |= {"screen": screen["number"], "stored": stored}
        heard = self.ask("comm_msg", {"comm_id": panel, "data": {"method": "custom", "content": content}})
        aside = self.widgets[panel]["aside"]
        is_asked = aside.get("answers") == ["wire", self._sent[panel]]
        return heard + self.report(panel, aside["wanted"]) if is_asked else heard

    def report(self, panel, wanted):
        device = {"minutesEast": 0, "narrow": False, "dark": False, "still": False, "mayForget": False}
        empty = {"texts": {}, "keys": [], "used": 0, "bookmark": None, "problem": ""}
        return self.tell(panel, "report", wanted=wanted, repaint=True, **empty, **device)

    @property
    def panels(self):
        return [widget for widget, state in self.widgets.items() if "screen" in state]

    def html(self, panel):
        return self.widgets[panel]["screen"]["html"]

    def press(self, panel, control, typed=None):
        assert f'data-control="{control}"' in self.html(panel)
        return self.tell(panel, "press", control=control, typed=typed or {})

    def type_move(self, panel, move):
        """The panel's list of moves must be open."""
        return self.press(panel, "move-make", {"typed-move": move})

    def show_boards(self):
        """Report, as a browser does on arriving; from then on the kernel paints the boards."""
        for panel in self.panels:
            self.report(panel, self.widgets[panel]["screen"]["wanted"])

    def release(self, kernel_id):
        token = {"_xsrf": self.http.cookies.get("_xsrf", "")}
        return self.http.post(f"{self.url}voila/api/shutdown/{kernel_id}", token, timeout=PATIENCE_SECONDS)

    def leave(self):
        self.socket.close()
        self.release(self.kernel_id).raise_for_status()

    def _follow(self, content):
        data = content.get("data", {})
        if data.get("method") == "update_states":
            self.widgets = {widget: model["state"] for widget, model in data["states"].items()}
        elif "state" in data:
            self.widgets.setdefault(content["comm_id"], {}).update(data["state"])
        elif content.keys() == {"comm_id", "data"} and not data:
            self.widgets.pop(content["comm_id"], None)
