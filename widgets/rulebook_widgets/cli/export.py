"""Write a static site that needs no server. With --live, the whole tutor runs in the browser."""

import argparse
import sys
from pathlib import Path

from rulebook_engine import InputError
from rulebook_widgets.cli import hosting
from rulebook_widgets.cli.options import add_language, add_pack, line
from rulebook_widgets.cli.words import say


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", type=Path, metavar="FOLDER", help="new, empty, or an earlier export")
    parser.add_argument(
        "--live", action="store_true", help="make exercises and games work too, on a web host (needs Node.js)"
    )
    add_pack(parser, "; give one for each game, with --live")
    hosting.add_notebooks(parser)
    add_language(parser)


def run(options: argparse.Namespace) -> int:
    from rulebook_widgets.site.export import export
    from rulebook_widgets.site.live.export import export_live

    notebooks = hosting.chosen_notebooks(options)
    if options.live:
        packs = hosting.checked_packs(options.pack, options.language)
        exported = export_live(notebooks, options.folder, [Path(pack) for pack in packs])
    elif options.pack:
        raise InputError(say("export-pack-alone"))
    else:
        exported = export(notebooks, options.folder)
    for failure in exported.failures:
        print(line(failure, options.language), file=sys.stderr)
    done = say(
        "export-live-done" if options.live else "export-done",
        pages=len(exported.pages),
        start=str(options.folder / "index.html"),
    )
    print(line(done, options.language))
    return 1 if exported.failures else 0
