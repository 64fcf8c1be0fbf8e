"""A board that answers the mouse, a finger and the keyboard."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import Any

import traitlets
from anywidget import AnyWidget
from ipywidgets import Box, Layout

from rulebook_widgets.board.canvas import Painter
from rulebook_widgets.board.marks import cursor
from rulebook_widgets.board.scene import Hotspot, Scene

Guard = Callable[[Callable[..., None]], Callable[..., None]]

_DIRECTIONS = {"ArrowLeft": (-1, 0), "ArrowRight": (1, 0), "ArrowUp": (0, -1), "ArrowDown": (0, 1)}


class _Surface(AnyWidget):
    """What a canvas can't do: let the page scroll and Tab pass, and speak to a screen reader."""

    _esm = (Path(__file__).parent / "static" / "surface.js").read_text(encoding="utf-8")
    label = traitlets.Unicode().tag(sync=True)
    size = traitlets.List[float](default_value=[1, 1]).tag(sync=True)
    draggable = traitlets.Bool(False).tag(sync=True)


class LiveBoard:
    """`on_place` hears each clicked place, and `on_drag` a draggable one and where it was dropped."""

    def __init__(self, layout: Layout, guard: Guard, language: str, label: str) -> None:
        self.on_place: Callable[[str], None] | None = None
        self.on_drag: Callable[[str, str], None] | None = None
        self.scene = Scene(1, 1)
        self.is_narrow = False
        self._language = language
        self._cursor: str | None = None
        self._seen = False
        self._painter = Painter(layout)
        self._surface = _Surface(layout=layout, label=label)
        self._surface.on_msg(guard(self._hear))
        self.widget = Box([self._painter.canvas, self._surface], layout=layout, _dom_classes=["rt-board"])
        self.parts = [self.widget, self._painter.canvas, self._painter.ground, self._surface]

    def show(self, scene: Scene) -> None:
        self.scene = scene
        self._paint()
        with self._surface.hold_sync():
            self._surface.size = [scene.width * scene.zoom, scene.height * scene.zoom]
            self._surface.draggable = any(spot.draggable for spot in scene.spots)

    def _paint(self) -> None:
        scene = self.scene
        if not self._seen:
            self._painter.fit(scene)  # Whatever is drawn before a browser shows the canvas is lost.
        elif spot := scene.places.get(self._cursor or ""):
            self._painter.paint(replace(scene, pieces=(*scene.pieces, cursor(spot))))
        else:
            self._painter.paint(scene)

    def _hear(self, _: object, message: dict[str, Any], __: object) -> None:
        match message:
            case {"type": "shown", "dark": bool(dark), "still": bool(still)}:
                self._seen, self._painter.dark, self._painter.animated = True, dark, not still
                self.is_narrow = bool(message.get("narrow"))
                self._painter.forget()
                self._paint()
                self._surface.send({"type": "painted"})
            case {"type": "point", "from": [x0, y0], "to": [x1, y1]}:
                self._point(self._spot(x0, y0), self._spot(x1, y1))
            case {"type": "key", "key": str(key)}:
                self._press(key)
            case {"type": "leave"} if self._cursor:
                self._cursor = None
                self._paint()

    def _spot(self, across: float, down: float) -> Hotspot | None:
        return self.scene.spot_at(across * self.scene.width, down * self.scene.height)

    def _point(self, pressed: Hotspot | None, released: Hotspot | None) -> None:
        self._cursor = None
        if pressed and released and pressed != released and pressed.draggable and self.on_drag:
            self.on_drag(pressed.name, released.name)
        elif released and self.on_place:
            self.on_place(released.name)

    def _press(self, key: str) -> None:
        scene = self.scene
        spot = scene.places.get(self._cursor or "")
        if spot and key not in _DIRECTIONS:
            if self.on_place:
                self.on_place(spot.name)
            return
        spot = scene.spot_toward(spot, *_DIRECTIONS[key]) if spot else self._first_spot()
        if spot and spot.label:
            self._cursor = spot.name
            self._paint()
            self._surface.send({"type": "say", "place": spot.name, "text": spot.label.text(self._language)})

    def _first_spot(self) -> Hotspot | None:
        return self._spot(0.5, 0.5) or next(iter(self.scene.clickable), None)
