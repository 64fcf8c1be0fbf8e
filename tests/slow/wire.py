"""A learner with no browser, who speaks to the server as a page does. Thirty fit on a small machine."""

import json
import re
import uuid

import requests
import websocket
from jupyter_server.services.kernels.connection.base import deserialize_msg_from_ws_v1, serialize_msg_to_ws_v1

from tests.browser.servers import PATIENCE_SECONDS


class WireLearner:
    """`widgets` is each widget's state by its id, as a browser would hold it."""

    def __init__(self, url, link=None):
        self.url = url
        self.http = requests.Session()
        self.http.trust_env = False
        self.widgets = {}
        self.kernel_id = self.socket = None
        self._session = uuid.uuid4().hex
        if link:
            self.get(link.removeprefix(url), allow_redirects=False)

    def get(self, path, **options):
        return self.http.get(self.url + path, timeout=5 * PATIENCE_SECONDS, **options)

    def open(self, path):
        page = self.get(f"voila/render/{path}")
        page.raise_for_status()
        assert 'id="page-failure"' not in page.text, f"A cell of {path} failed"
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

    def tell(self, widget, content):
        return self.ask("comm_msg", {"comm_id": widget, "data": {"method": "custom", "content": content}})

    def set(self, widget, **state):
        self.widgets[widget] |= state
        data = {"method": "update", "state": state, "buffer_paths": []}
        return self.ask("comm_msg", {"comm_id": widget, "data": data})

    def click(self, button):
        return self.tell(button, {"event": "click"})

    def inside(self, widget):
        """The widget and all that it now shows, in the page's order."""
        yield widget
        for child in self.widgets[widget].get("children", ()):
            yield from self.inside(child.removeprefix("IPY_MODEL_"))

    def find(self, css_class, within=None):
        among = self.inside(within) if within else self.widgets
        return [widget for widget in among if css_class in self.widgets[widget].get("_dom_classes", ())]

    def html(self, within):
        values = (self.widgets[widget].get("value") for widget in self.inside(within))
        return "".join(value for value in values if isinstance(value, str))

    def press(self, css_class, within):
        return self.click(self.find(css_class, within)[0])

    def type_move(self, panel, move):
        """The panel's list of moves must be open."""
        field = next(
            widget for widget in self.inside(panel) if self.widgets[widget]["_model_name"] == "TextModel"
        )
        self.set(field, value=move)
        return self.tell(field, {"event": "submit"})

    def panel_with(self, css_class):
        return next(panel for panel in self.find("rt-panel") if self.find(css_class, panel))

    def show_boards(self):
        """Say, as a browser does, that the boards are on a screen; from then on the kernel paints them."""
        for board in self.find("rt-board"):
            surface = list(self.inside(board))[-1]
            self.tell(surface, {"type": "shown", "dark": False, "still": False})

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
