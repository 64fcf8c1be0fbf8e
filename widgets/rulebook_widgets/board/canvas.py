"""Keeping an ipycanvas in step with a scene, by repainting only what changed."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace

from ipycanvas import hold_canvas
from ipywidgets import Layout

from rulebook_widgets.board.ipycanvas_internals import name_target_again, quiet_canvas
from rulebook_widgets.board.pen import repaint
from rulebook_widgets.board.scene import Scene, Sprite
from rulebook_widgets.board.shapes import Bounds

# Canvas pixels per CSS pixel, so that the board is sharp on a high-density screen.
_DENSITY = 2
_GLIDE = (0.35, 0.65, 0.87)
_FRAME_MILLISECONDS = 28
_MOST_GLIDING = 8


class Painter:
    """Paints scenes on canvases.

    Each layer of a scene has a canvas, with the one below as its backdrop. Only the top one is shown.

    So a new mark repaints no piece, and a moved piece no ground.
    """

    def __init__(self, layout: Layout, scene: Scene) -> None:
        self.layers = [quiet_canvas(layout, *_pixels(scene)) for _ in scene.layers]
        self.canvas = self.layers[-1]
        self.dark = False
        self.animated = True
        self._painted: Scene | None = None

    def forget(self) -> None:
        """Have the next painting be whole, since the browser has lost its pixels."""
        self._painted = None

    def fit(self, scene: Scene) -> None:
        size = _pixels(scene)
        if size != [self.canvas.width, self.canvas.height]:
            self.forget()
            for canvas in self.layers:
                with canvas.hold_sync():
                    canvas.width, canvas.height = size

    def paint(self, scene: Scene) -> None:
        self.fit(scene)
        before, self._painted = self._painted, None
        if before and (before.width, before.height) != (scene.width, scene.height):
            before = None
        if before is None:
            name_target_again(self.canvas)
        failure = None
        with hold_canvas():
            try:
                for frame in [*self._glide(before, scene), scene]:
                    self._paint_frame(before, frame)
                    before = frame
                    if frame is not scene:
                        self.canvas.sleep(_FRAME_MILLISECONDS)
                        self.canvas.flush()  # The browser shows this frame while the next is made.
            except Exception as error:  # Raised inside, it would leave every canvas holding.
                failure = error
        if failure:
            raise failure
        self._painted = scene

    def _glide(self, before: Scene | None, scene: Scene) -> Iterator[Scene]:
        origins = _origins(before.pieces, scene.pieces) if before and self.animated else {}
        if not 0 < len(origins) <= _MOST_GLIDING:
            return
        for share in _GLIDE:
            pieces = (_between(origins.get(piece, piece), piece, share) for piece in scene.pieces)
            yield replace(scene, pieces=tuple(pieces))

    def _paint_frame(self, before: Scene | None, scene: Scene) -> None:
        scale, backdrop = scene.zoom * _DENSITY, None
        areas = [] if before else [Bounds(0, 0, scene.width, scene.height)]
        for canvas, old, new in zip(self.layers, (before or scene).layers, scene.layers, strict=True):
            if areas := areas + _changed(old, new):
                # Clearing rounds outward to whole pixels.
                wiped = [Bounds.around(area.corners, 2 / scale) for area in areas]
                touched = [sprite for sprite in new if any(map(sprite.bounds.meets, wiped))]
                repaint(canvas, backdrop, areas, touched, scale, self.dark)
            backdrop = canvas


def _pixels(scene: Scene) -> list[int]:
    return [round(side * scene.zoom * _DENSITY) for side in (scene.width, scene.height)]


def _changed(before: Sequence[Sprite], after: Sequence[Sprite]) -> list[Bounds]:
    return [] if before == after else [sprite.bounds for sprite in set(before) ^ set(after)]


def _origins(before: Sequence[Sprite], after: Sequence[Sprite]) -> dict[Sprite, Sprite]:
    """For each piece that has moved, the sprite that it was."""

    def stand(piece: Sprite) -> tuple[str, float, float]:
        return (piece.key, piece.x, piece.y)

    stood, stands = set(map(stand, before)), set(map(stand, after))
    left = [piece for piece in before if piece.key and stand(piece) not in stands]
    origins = {}
    for piece in after:
        if stand(piece) not in stood and (same := [old for old in left if old.key == piece.key]):
            origins[piece] = min(same, key=lambda old: math.dist((old.x, old.y), (piece.x, piece.y)))
            left.remove(origins[piece])
    return origins


def _between(origin: Sprite, piece: Sprite, share: float) -> Sprite:
    return piece._replace(
        x=origin.x + (piece.x - origin.x) * share, y=origin.y + (piece.y - origin.y) * share
    )
