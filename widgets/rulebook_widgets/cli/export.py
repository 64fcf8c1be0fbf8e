"""Write a static site that needs no server. With --live, the whole tutor runs in the browser."""

import argparse
import signal
import sys
from pathlib import Path

from rulebook_engine import InputError
from rulebook_engine.core.game import game_ids
from rulebook_engine.core.schema import tidy
from rulebook_widgets.cli import hosting, publishing
from rulebook_widgets.cli.faulty_games import games_to_export
from rulebook_widgets.cli.options import add_language, add_pack, line
from rulebook_widgets.cli.phrasebook import say
from rulebook_widgets.offered import offering


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", type=Path, metavar="FOLDER", help="new, empty, or an earlier export")
    parser.add_argument(
        "--live", action="store_true", help="make exercises and games work too, on a web host (needs Node.js)"
    )
    hosting.add_games(parser)
    add_pack(parser, "; give one for each game, with --live")
    hosting.add_notebooks(parser)
    add_language(parser)


def run(options: argparse.Namespace) -> int:
    from rulebook_widgets.site.export.static_site import FailingGamesError

    games = games_to_export(options.game, options.language)
    while True:
        try:
            with offering(games):
                return _export(options)
        # A game that works here may still fail in a browser, as one that imports NumPy does.
        except FailingGamesError as error:
            games = [each for each in map(tidy, games or game_ids()) if each not in error.by_game]
            if not games:
                raise
            for game, failure in error.by_game.items():
                told = say("export-game-left-out", game=game, failure=failure)
                print(line(told, options.language), file=sys.stderr)


def _export(options: argparse.Namespace) -> int:
    from rulebook_widgets.site.export.live.live_site import export_live
    from rulebook_widgets.site.export.static_site import export

    notebooks, language, folder = hosting.chosen_notebooks(options), options.language, str(options.folder)
    included = publishing.checked_includes(options.include, notebooks)
    if options.pack and not options.live:
        raise InputError(say("export-pack-alone"))
    packs = hosting.checked_packs(options.pack, language)
    # As Ctrl-C does, this lets the export put the earlier one back.
    before = signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        if options.live:
            exported = export_live(notebooks, options.folder, [Path(pack) for pack in packs], included)
        else:
            exported = export(notebooks, options.folder, included)
    finally:
        signal.signal(signal.SIGTERM, before)
    if exported.is_written:
        publishing.tell_publication(exported.publication, language)
        publishing.tell_names(say("published-quoted"), exported.quoted, language)
        publishing.tell_names(say("published-packs"), packs, language)
        publishing.tell_names(say("published-others", folder=folder), exported.others, language)
    if exported.failures:
        verdict = say("export-faulty" if exported.is_written else "export-kept", folder=folder)
        print(*(line(each, language) for each in (*exported.failures, verdict)), sep="\n", file=sys.stderr)
        return 1
    start = str(options.folder / "index.html")
    done = say("export-live-done" if options.live else "export-done", pages=exported.pages, start=start)
    print(line(done, language))
    return 0
