"""The private names of ipycanvas that we rely on, each with its reason. So its version is pinned exactly."""

from collections.abc import Iterable
from typing import Any

from ipycanvas import Canvas
from ipycanvas.canvas import COMMANDS


def name_target_again(canvas: Canvas) -> None:
    """One manager serves every canvas and names its target only when that changes.

    A browser that connected later has not heard it, and would draw nothing.
    """
    canvas._canvas_manager._current_canvas = None


def command(name: str, arguments: Iterable[float]) -> object:
    """A drawing command for `send_all`, by the name that the browser's canvas has for it."""
    return (COMMANDS[name], arguments)


def send_all(canvas: Canvas, commands: Iterable[object]) -> None:
    """Most commands are a path's segments, and a public call for each would double a repaint's time.

    Use it inside `hold_canvas`, after some public call on the same canvas.
    """
    canvas._canvas_manager._commands_cache += commands


def set_style(canvas: Canvas, name: str, value: Any) -> None:
    """Setting the attribute would validate each colour, which takes half the time of a repaint."""
    canvas._canvas_manager.send_command(canvas, [COMMANDS["set"], [Canvas.ATTRS[name], value]])
