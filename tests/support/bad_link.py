"""A bad link between the browser and its kernel."""

_SCRIPT = """
window.link = { delay: 0, losesReplies: false, sockets: [] };
window.WebSocket = class extends WebSocket {
  constructor(...parts) {
    super(...parts);
    link.sockets.push(this);
  }
  set onmessage(hear) {
    super.onmessage = (event) => link.losesReplies || setTimeout(() => hear(event), link.delay);
  }
};
"""


class Link:
    """Make it before the page is opened."""

    def __init__(self, visit):
        self._visit = visit
        visit.context.add_init_script(_SCRIPT)

    def delay_replies(self, milliseconds):
        self._visit.page.evaluate(f"link.delay = {milliseconds}")

    def lose_replies(self, loses=True):
        self._visit.page.evaluate("loses => { link.losesReplies = loses }", loses)

    def reconnect(self):
        self._visit.page.evaluate("link.losesReplies = false; link.sockets.at(-1).close(4000)")
