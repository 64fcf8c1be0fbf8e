"""What `serve` and `lab` share: their options, their port and the way to reach it."""

import argparse
import errno
import io
import ipaddress
import os
import socket
import sys
from collections.abc import Callable, Sequence
from pathlib import Path

from rulebook_engine import InputError
from rulebook_engine.core.game import game_ids
from rulebook_engine.core.schema import tidy
from rulebook_widgets.cli.options import add_language, add_pack
from rulebook_widgets.cli.phrasebook import say
from rulebook_widgets.cli.publishing import add_include
from rulebook_widgets.cli.reading import pack_from
from rulebook_widgets.lesson_files import NOTEBOOKS_VARIABLE
from rulebook_widgets.lessons import notebooks_folder
from rulebook_widgets.tutor import PACKS_VARIABLE

_LAST_PORT = 65535


def add_options(parser: argparse.ArgumentParser, port: int) -> None:
    parser.add_argument(
        "--port",
        type=whole_number(0, _LAST_PORT),
        default=port,
        metavar="N",
        help="the port (default: %(default)s; 0 takes any free one)",
    )
    parser.add_argument("--no-browser", action="store_true", help="print the link, but don't open it")
    add_pack(parser, "; give one for each game")
    add_notebooks(parser)
    add_language(parser)


def add_notebooks(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--notebooks",
        type=lambda text: Path(text).expanduser().resolve(),
        metavar="FOLDER",
        help="the folder of notebooks to use",
    )
    add_include(parser)


def add_games(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--game",
        action="append",
        default=[],
        type=tidy,
        metavar="GAME",
        help=f"offer only this game ({' or '.join(game_ids())}); may be repeated",
    )


def chosen_notebooks(options: argparse.Namespace) -> Path:
    folder: Path = options.notebooks or notebooks_folder()
    if not folder.is_dir():
        raise InputError(say("serve-no-folder", folder=str(folder)))
    return folder


def whole_number(least: int, most: int | None = None) -> Callable[[str], int]:
    def read(text: str) -> int:
        if text.isdecimal() and int(text) >= least and (most is None or int(text) <= most):
            return int(text)
        bounds = f"of {least} or more" if most is None else f"from {least} to {most}"
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number {bounds}")

    return read


def checked_packs(files: Sequence[str], language: str) -> list[str]:
    """The full paths of packs that are valid, and each of a different game."""
    by_game: dict[str, str] = {}
    for file in files:
        pack = pack_from(file, language)
        path = str(Path(file).resolve())
        if os.pathsep in path:
            raise InputError(say("serve-pack-path", file=path, separator=os.pathsep))
        if by_game.setdefault(pack.game.id, path) != path:
            raise InputError(say("serve-two-packs", file=file, game=pack.game.title))
    return list(by_game.values())


def share_packs(files: Sequence[str], language: str) -> None:
    """Validate the packs, and name them in the environment that kernels inherit."""
    if paths := checked_packs(files, language):
        os.environ[PACKS_VARIABLE] = os.pathsep.join(paths)


def share_notebooks(folder: Path | None) -> None:
    """Name a teacher's folder in the environment, so that the dashboard lists the lessons in it."""
    if folder:
        os.environ[NOTEBOOKS_VARIABLE] = str(folder)


def listen(host: str, port: int) -> list[socket.socket]:
    from tornado.netutil import bind_sockets

    try:
        return bind_sockets(port, host)
    except (OSError, UnicodeError) as error:
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            raise InputError(say("serve-port-busy", port=str(port))) from None
        cause = getattr(error, "strerror", None) or str(error)
        raise InputError(say("serve-cannot-listen", host=host, port=str(port), cause=cause)) from None


def reachable_at(address: str) -> list[str]:
    """The hosts to put in a link to a socket bound to `address`, the likeliest for a phone first."""
    import psutil

    bound = ipaddress.ip_address(address)
    if not bound.is_unspecified:
        return [f"[{bound}]" if bound.version == 6 else str(bound)]
    family = socket.AF_INET6 if bound.version == 6 else socket.AF_INET
    up = {name for name, state in psutil.net_if_stats().items() if state.isup}
    own = [
        ipaddress.ip_address(entry.address)
        for name, entries in psutil.net_if_addrs().items()
        for entry in entries
        if name in up and entry.family == family
    ]
    # Home routers hand out 192.168…, while 172… is most often a bridge to containers.
    own.sort(
        key=lambda each: (each.is_loopback, not str(each).startswith("192."), str(each).startswith("172."))
    )
    return [reachable_at(str(each))[0] for each in own if not each.is_link_local] or ["localhost"]


def qr_code(link: str) -> str:
    import segno

    drawing = io.StringIO()
    # The compact form needs block characters; the other is drawn with spaces in reverse video.
    compact = (sys.stdout.encoding or "").lower().startswith("utf")
    segno.make_qr(link).terminal(drawing, compact=compact, border=2)
    return drawing.getvalue()
