"""Film a lesson's example step by step, for the README: `.venv/bin/python -m scripts.film_lesson`."""

import io
from pathlib import Path

from PIL import Image

from tests.support.servers import serving
from tests.support.visit import Visit, chromium

_FILM = Path(__file__).parent.parent / "docs" / "lesson.gif"
_STEPS = 7
# Down to the first player's card.
_HEIGHT = 376
_SETTLE_MILLISECONDS = 1500
_FRAME_MILLISECONDS = 1800


def main() -> None:
    frames = []
    with serving("--spare-kernels", 0) as server, chromium() as browser:
        page = Visit(browser, server, viewport={"width": 900, "height": 480}).open(
            "en/sinister/04-moving.ipynb"
        )
        panel = page.locator(".page-live .rt-panel").nth(1)
        for _ in range(_STEPS):
            page.wait_for_timeout(_SETTLE_MILLISECONDS)
            frame = Image.open(io.BytesIO(panel.screenshot())).convert("RGB")
            frames.append(frame.crop((0, 0, frame.width, _HEIGHT)))
            panel.get_by_role("button", name="Next").press("n")
    frames[0].save(_FILM, save_all=True, append_images=frames[1:], duration=_FRAME_MILLISECONDS, loop=0)


if __name__ == "__main__":
    main()
