"""The private names of ipycanvas that we rely on, each with its reason. So its version is pinned exactly."""

from collections.abc import Iterable

from ipycanvas import Canvas
from ipycanvas.canvas import COMMANDS
from ipywidgets import Layout


def name_target_again(canvas: Canvas) -> None:
    """Have the next command name its canvas.

    One manager serves every canvas and names its target only when that changes.

    A browser that connected later has not heard it, and would draw nothing.
    """
    canvas._canvas_manager._current_canvas = None


def quiet_canvas(layout: Layout, width: int, height: int) -> Canvas:
    """A canvas that sends no "ready" message, since those messages would delay a page's boards."""
    return Canvas(width=width, height=height, layout=layout, _send_client_ready_event=False)


def command(name: str, *arguments: object) -> object:
    """A drawing command for `send_all`, by the name that a browser's canvas has for it."""
    return (COMMANDS[name], arguments)


def style_command(name: str, value: object) -> object:
    """A command for `send_all` that sets one of a `Canvas`'s style attributes."""
    return command("set", Canvas.ATTRS[name], value)


def send_all(canvas: Canvas, commands: Iterable[object]) -> None:
    """Send commands that were made earlier. A public call for each takes several times as long.

    Use it inside `hold_canvas`, after some public call on the same canvas.
    """
    canvas._canvas_manager._commands_cache += commands
