"""Write a static site that opens from a file or any web host, with no server."""

import argparse
from pathlib import Path

from rulebook_widgets.cli.options import add_language, line
from rulebook_widgets.cli.words import say


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", type=Path, metavar="FOLDER", help="new, empty, or an earlier export")
    add_language(parser)


def run(options: argparse.Namespace) -> int:
    from rulebook_widgets.site.export import export

    pages = export(options.folder)
    print(
        line(say("export-done", pages=len(pages), start=str(options.folder / "index.html")), options.language)
    )
    return 0
