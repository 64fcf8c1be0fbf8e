"""A panel as a widget: its messages, its errors, its text, and the private names that its board relies on."""

import json

import pytest
from ipycanvas import Canvas, hold_canvas
from ipycanvas.canvas import COMMANDS
from ipywidgets import Layout
from ipywidgets.widgets.widget import _instances

from rulebook_widgets import Tutor, dashboard
from rulebook_widgets.board.ipycanvas_internals import (
    command,
    name_target_again,
    quiet_canvas,
    send_all,
    style_command,
)
from tests.support.panel_messages import REPORT, press, tell


@pytest.fixture
def example():
    panel = Tutor("kingsguard").example("example-2")
    tell(panel, 1, REPORT)
    return panel


def test_after_a_lost_message_nothing_is_done_until_the_browser_has_reported(example):
    assert "Step 2 of" in tell(example, 2, press("next"))["html"]
    for number in (4, 5):
        screen = tell(example, number, press("next"))
        assert (screen["lost"], "Step 2 of" in screen["html"]) == (True, True)
    tell(example, 6, REPORT)
    assert "Step 3 of" in tell(example, 7, press("next"))["html"]


def test_an_activity_tells_the_time_in_the_browsers_zone(example):
    assert example.activity.now().utcoffset().total_seconds() == 9 * 3600


def test_an_error_in_a_handler_is_shown_and_logged_and_the_board_goes_on(example, caplog, monkeypatch):
    with monkeypatch.context() as broken:
        broken.setattr(example.activity, "show_fragment", lambda _: 1 / 0)
        assert "Something went wrong" in tell(example, 2, {"type": "fragment", "text": "x"})["html"]
    assert "ZeroDivisionError" in caplog.text
    html = tell(example, 3, press("next"))["html"]
    assert ("Step 2 of" in html, "Something went wrong" in html) == (True, False)


@pytest.mark.parametrize(("make", "models"), [(Tutor("sinister").play, 6), (dashboard, 3)])
def test_a_panel_is_a_few_widgets_and_closes_them_all(make, models):
    before = len(_instances)
    panel = make()
    assert len(_instances) - before == models
    panel.close()
    assert len(_instances) == before


def test_a_transcript_has_every_step_each_rule_once_and_the_last_board(example):
    lines = example.transcript().splitlines()
    assert sum("− attack" in line for line in lines) >= 2
    assert sum(line.endswith("[attack.damage]") for line in lines) == 1
    assert lines[-1].startswith("- ")
    assert "<" not in example.transcript()


def sent(canvas, draw):
    """The commands that reach the browser."""
    messages = []
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(canvas._canvas_manager, "send", lambda _, buffers: messages.append(bytes(buffers[0])))
        with hold_canvas():
            canvas.begin_path()
            draw()
    return [each[:2] for each in json.loads(messages[0])]


def test_the_shortcuts_into_ipycanvas_send_what_its_public_calls_do():
    canvas = Canvas()
    sent(canvas, lambda: None)

    def publicly():
        canvas.line_to(1, 2)
        canvas.arc(1, 2, 3, 0, 6)
        canvas.fill()
        canvas.fill_text("a", 1, 2)
        canvas.fill_style = "red"

    def privately():
        figures = [command("lineTo", 1, 2), command("arc", 1, 2, 3, 0, 6, False), command("fill", "nonzero")]
        send_all(canvas, [*figures, command("fillText", "a", 1, 2), style_command("fill_style", "red")])

    assert sent(canvas, privately) == sent(canvas, publicly)


def test_a_canvas_can_be_named_again_for_a_browser_that_came_late():
    canvas = Canvas()
    sent(canvas, lambda: None)
    assert sent(canvas, lambda: None)[0][0] != COMMANDS["switchCanvas"]
    name_target_again(canvas)
    assert sent(canvas, lambda: None)[0][0] == COMMANDS["switchCanvas"]


def test_a_quiet_canvas_tells_the_browser_so():
    assert quiet_canvas(Layout(), 1, 1).get_state()["_send_client_ready_event"] is False
