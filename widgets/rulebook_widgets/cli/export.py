"""Write a static site that opens from a file or any web host, with no server."""

import argparse
import sys
from pathlib import Path

from rulebook_widgets.cli import hosting
from rulebook_widgets.cli.options import add_language, line
from rulebook_widgets.cli.words import say


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", type=Path, metavar="FOLDER", help="new, empty, or an earlier export")
    hosting.add_notebooks(parser)
    add_language(parser)


def run(options: argparse.Namespace) -> int:
    from rulebook_widgets.site.export import export

    exported = export(hosting.chosen_notebooks(options), options.folder)
    for failure in exported.failures:
        print(line(failure, options.language), file=sys.stderr)
    done = say("export-done", pages=len(exported.pages), start=str(options.folder / "index.html"))
    print(line(done, options.language))
    return 1 if exported.failures else 0
