"""The live site's stand-in for NumPy makes ipycanvas send what it sends with the real one."""

import ipycanvas
import pytest

from rulebook_widgets.site.export.live import arrays
from tests.support.ordinary_notebooks import BATCHES


def sent_by(call, monkeypatch):
    canvas, sent = ipycanvas.Canvas(), []

    def hear(_, command, arguments, buffers):
        sent.append((command, arguments, [bytes(each) for each in buffers]))

    monkeypatch.setattr(type(canvas._canvas_manager), "send_draw_command", lambda _, *parts: hear(*parts))
    eval(f"canvas.{call}", {"canvas": canvas})
    canvas.close()
    return sent


@pytest.mark.parametrize("call", BATCHES)
def test_a_batch_is_sent_as_with_numpy(call, monkeypatch):
    expected = sent_by(call, monkeypatch)
    for module in (ipycanvas.canvas, ipycanvas.utils):
        monkeypatch.setattr(module, "np", arrays)
    assert sent_by(call, monkeypatch) == expected != []
