"""Film the start of a first game, for the README: `.venv/bin/python -m scripts.film_first_game`."""

import io
from itertools import islice
from pathlib import Path

from PIL import Image

from rulebook_widgets import Tutor
from rulebook_widgets.activities.inputs import Click
from rulebook_widgets.activities.learning.tutorial import GuidedGame
from rulebook_widgets.board.shapes import Bounds
from tests.support.servers import serving
from tests.support.visit import Visit, chromium

_FILM = Path(__file__).parent.parent / "docs" / "first-game.gif"
_STEPS = 10
_SETTLE_MILLISECONDS = 1500
_FRAME_MILLISECONDS = 3500


def main() -> None:
    frames, game = [], Tutor("sinister").tutorial("first-game").activity
    assert isinstance(game, GuidedGame)
    with serving("--spare-kernels", 0) as server, chromium() as browser:
        visit = Visit(browser, server, viewport={"width": 390, "height": 640})
        page = visit.open("en/sinister/first-game.ipynb")
        for screen, given in islice(game.script(), _STEPS):
            assert screen.diagram
            assert given
            page.wait_for_timeout(_SETTLE_MILLISECONDS)
            frames.append(Image.open(io.BytesIO(page.screenshot())).convert("RGB"))
            if isinstance(given, Click):
                scene, board = screen.diagram.scene("en"), page.locator(".page-live .rt-board")
                left, top, right, bottom = Bounds.around(scene.places[given.place].outline)
                scale = board.bounding_box()["width"] / scene.width / 2
                board.click(position={"x": (left + right) * scale, "y": (top + bottom) * scale})
            else:
                page.locator(f'.page-live [data-control="{given.control}"]').click()
    frames[0].save(_FILM, save_all=True, append_images=frames[1:], duration=_FRAME_MILLISECONDS, loop=0)


if __name__ == "__main__":
    main()
