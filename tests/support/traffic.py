"""What passes between a page and its kernel, and a browser that has been used before."""

import re

_KIND = re.compile(r'"content": ?\{"view".*?"type": ?"(\w+)"', re.DOTALL)


class Traffic:
    """Make it before the page is opened. `inputs` holds the type of each message from a panel."""

    def __init__(self, page):
        self.reset()
        page.on("websocket", self._listen)

    def reset(self):
        self.sent, self.received, self.inputs = 0, 0, []

    def _listen(self, socket):
        socket.on("framesent", self._count_sent)
        socket.on("framereceived", self._count_received)

    def _count_sent(self, frame):
        self.sent += len(frame)
        self.inputs += _KIND.findall(frame if isinstance(frame, str) else frame.decode(errors="ignore"))

    def _count_received(self, frame):
        self.received += len(frame)


def fill_storage(visit, storage):
    visit.page.goto(visit.server.url)
    visit.wait_until_live()
    visit.page.evaluate(
        """(texts) => {
            localStorage.clear();
            for (const key in texts) localStorage.setItem(`rulebook-tutor:${key}`, texts[key]);
        }""",
        storage,
    )
