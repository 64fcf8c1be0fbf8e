"""Photograph pages of the real site, on a desktop and on a phone, and report what went wrong on them."""

import argparse
import sys
from pathlib import Path
from typing import Any

from playwright.sync_api import Error

from rulebook_widgets.lessons import notebooks_folder
from rulebook_widgets.site.notebooks import notebook_paths
from tests.support.servers import serving
from tests.support.visit import DESKTOP, PHONE, Visit, chromium

SIZES: dict[str, Any] = {"desktop": DESKTOP, "phone": PHONE}
# What a page reads from the browser's storage arrives after it has come alive.
SETTLE_MILLISECONDS = 1000


def options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="scripts/screenshots", description=__doc__)
    parser.add_argument("pages", nargs="*", metavar="PAGE", help="part of a path, such as en/sinister/04")
    parser.add_argument("--dark", action="store_true", help="in the dark colour scheme")
    parser.add_argument("--only", choices=SIZES, help="at one size")
    parser.add_argument("--notebooks", type=Path, default=notebooks_folder(), metavar="FOLDER")
    parser.add_argument(
        "--into", type=Path, default=Path(__file__).parent.parent / "screenshots", metavar="FOLDER"
    )
    chosen = parser.parse_args()
    parts = [part.split("notebooks/")[-1] for part in chosen.pages] or [""]
    paths = notebook_paths(chosen.notebooks)
    for part in parts:
        if not any(part in path for path in paths):
            parser.error(f"no notebook's path contains {part!r}")
    chosen.pages = [path for path in paths if any(part in path for part in parts)]
    return chosen


def photograph(visit: Visit, path: str, file: Path) -> list[str]:
    try:
        visit.open(path)
    except Error as error:
        visit.problems.append(f"never became live: {error.message.splitlines()[0]}")
    except AssertionError:
        pass  # Its problems are returned below, with a picture to explain them.
    visit.page.wait_for_timeout(SETTLE_MILLISECONDS)
    visit.page.screenshot(path=file, full_page=True)
    sideways = ["the page scrolls sideways"] if visit.scrolls_sideways() else []
    return [*visit.take_problems(), *sideways]


def main() -> int:
    chosen = options()
    scheme = "dark" if chosen.dark else "light"
    status = 0
    with serving("--notebooks", chosen.notebooks, "--spare-kernels", 0) as server, chromium() as browser:
        for size in [chosen.only] if chosen.only else SIZES:
            visit = Visit(browser, server, color_scheme=scheme, **SIZES[size])
            for path in chosen.pages:
                name = "-".join([*path.removesuffix(".ipynb").split("/"), size, *["dark"] * chosen.dark])
                file = chosen.into / f"{name}.png"
                problems = photograph(visit, path, file)
                print(file, *problems, sep="\n  PROBLEM ", flush=True)
                status |= bool(problems)
            visit.close()
    return status


if __name__ == "__main__":
    sys.exit(main())
