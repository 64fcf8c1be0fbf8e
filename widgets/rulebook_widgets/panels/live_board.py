"""A screen's diagram on a canvas, and what the mouse, a finger and the keyboard do there."""

from dataclasses import replace

from ipywidgets import Layout

from rulebook_widgets.activities.inputs import Click
from rulebook_widgets.board.canvas import Painter
from rulebook_widgets.board.marks import cursor
from rulebook_widgets.board.scene import Hotspot, Scene
from rulebook_widgets.panels.messages import Gesture, Key, Leaving, Pointing, Repaint
from rulebook_widgets.screens.screen import Screen

_DIRECTIONS = {"ArrowLeft": (-1, 0), "ArrowRight": (1, 0), "ArrowUp": (0, -1), "ArrowDown": (0, 1)}


class LiveBoard:
    """A panel's canvas, with the keyboard's cursor on it."""

    def __init__(self, layout: Layout, language: str, screen: Screen) -> None:
        self._language = language
        self._scene = screen.diagram.scene(language) if screen.diagram else Scene(1, 1)
        self._painter = Painter(layout, self._scene)
        self.widgets = self._painter.layers
        self.canvas_id: str = self._painter.canvas.model_id
        self._cursor = ""
        self._is_seen = False

    def show(self, screen: Screen) -> None:
        if screen.diagram is None:
            return
        scene = self._scene = screen.diagram.scene(self._language)
        if not self._is_seen:
            self._painter.fit(scene)  # Whatever is drawn before a browser shows the canvas is lost.
        elif spot := scene.places.get(self._cursor):
            self._painter.paint(replace(scene, marks=(*scene.marks, cursor(spot))))
        else:
            self._painter.paint(scene)

    def cursor(self) -> dict[str, str] | None:
        """Where the keyboard's cursor is, with its label for a screen reader."""
        spot = self._scene.places.get(self._cursor)
        return {"place": spot.name, "label": spot.label.text(self._language)} if spot and spot.label else None

    def repaint(self, request: Repaint) -> None:
        """Have the next screen painted from nothing."""
        self._is_seen, self._painter.dark, self._painter.animated = (
            True,
            request.is_dark,
            not request.is_still,
        )
        self._painter.forget()

    def hear(self, gesture: Gesture, screen: Screen | None) -> Click | None:
        """Take a gesture, made on that screen, and give the click that it amounts to."""
        match gesture:
            case Pointing(start, end) if screen and screen.diagram:
                self._cursor = ""
                pressed, released = (
                    _spot(screen.diagram.scene(self._language), *point) for point in (start, end)
                )
                origin = pressed.name if pressed and pressed != released and pressed.draggable else None
                return released and Click(screen.number, released.name, origin)
            case Key(key):
                spot = self._scene.places.get(self._cursor)
                if spot and key not in _DIRECTIONS:
                    return Click(screen.number, spot.name) if screen else None
                spot = self._scene.spot_toward(spot, *_DIRECTIONS[key]) if spot else self._first_spot()
                self._cursor = spot.name if spot else ""
            case Leaving():
                self._cursor = ""
        return None

    def _first_spot(self) -> Hotspot | None:
        return _spot(self._scene, 0.5, 0.5) or next(iter(self._scene.clickable), None)


def _spot(scene: Scene, across: float, down: float) -> Hotspot | None:
    return scene.spot_at(across * scene.width, down * scene.height)
