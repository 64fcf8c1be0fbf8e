"""Open the tutor in a browser."""

import argparse
import ipaddress
import re
import threading
import webbrowser
from contextlib import AbstractContextManager, nullcontext
from pathlib import Path
from urllib.parse import urlencode, urlsplit

from rulebook_widgets.cli import hosting, publishing
from rulebook_widgets.cli.faulty_games import tell_faulty_games
from rulebook_widgets.cli.kept_token import KEPT_HOURS, Token, forget, kept_token, random_token
from rulebook_widgets.cli.options import line
from rulebook_widgets.cli.phrasebook import say
from rulebook_widgets.offered import offering
from rulebook_widgets.site.notebooks import included_paths

_EVERY_ADDRESS = "0.0.0.0"
_PATH_PART = re.compile(r"(?!\.+$)[\w.~@+%-]+", re.ASCII)
_SHARED_MAX_LEARNERS = 30
_SHARED_IDLE_SECONDS = 3600


def configure(parser: argparse.ArgumentParser) -> None:
    parser.epilog = "Only this machine can connect unless you give --host. Ctrl-C stops the server."
    hosting.add_options(parser, port=8866)
    hosting.add_games(parser)
    sharing = parser.add_argument_group("sharing")
    sharing.add_argument(
        "--host",
        nargs="?",
        const=_EVERY_ADDRESS,
        metavar="ADDRESS",
        help="let other devices in, by a link with a token (default: on all this machine's addresses)",
    )
    token = sharing.add_mutually_exclusive_group()
    token.add_argument("--token", type=_token, metavar="TEXT", help="this token, in place of a random one")
    token.add_argument(
        "--new-token",
        action="store_true",
        help=f"shut out earlier visitors, whom a restart within {KEPT_HOURS} hours would let in again",
    )
    token.add_argument("--no-token", action="store_true", help="let in anyone who can reach the server")
    sharing.add_argument(
        "--max-learners",
        type=hosting.whole_number(1),
        metavar="N",
        help=f"ask later visitors to wait (default: {_SHARED_MAX_LEARNERS} with --host, otherwise no limit)",
    )
    sharing.add_argument(
        "--base-url",
        type=_base_url,
        default="/",
        metavar="/PREFIX/",
        help="serve below this path, for a proxy that passes it on unchanged",
    )
    kernels = parser.add_argument_group("kernels")
    kernels.add_argument(
        "--spare-kernels",
        type=hosting.whole_number(0, 200),
        default=2,
        metavar="N",
        help="how many to keep warm for the next pages (default: %(default)s)",
    )
    kernels.add_argument(
        "--cull-after",
        type=hosting.whole_number(1),
        default=60,
        metavar="SECONDS",
        help="end a kernel whose browser has vanished for this long (default: %(default)s)",
    )


def run(options: argparse.Namespace) -> int:
    with offering(options.game):
        tell_faulty_games(options.game, options.language)
        return _serve(options)


def _serve(options: argparse.Namespace) -> int:
    # Imported here, since the other commands have no use for Jupyter's second of start-up.
    from rulebook_widgets.site.pages.publication import Publication
    from rulebook_widgets.site.server.application import serve
    from rulebook_widgets.site.server.kernel_pool import Limits

    root = hosting.chosen_notebooks(options)
    hosting.share_notebooks(options.notebooks)
    hosting.share_packs(options.pack, options.language)
    publishing.share_includes(options.include, root)
    if options.notebooks or options.include:
        publishing.tell_publication(Publication.of(root, included_paths()), options.language)
    shared = options.host is not None
    limits = Limits(
        spare_kernels=options.spare_kernels,
        max_learners=options.max_learners or (_SHARED_MAX_LEARNERS if shared else None),
        abandoned_seconds=options.cull_after,
        idle_seconds=_SHARED_IDLE_SECONDS if shared else None,
    )
    sockets = hosting.listen(options.host if shared else "localhost", options.port)
    address, port = sockets[0].getsockname()[:2]
    hosts = hosting.reachable_at(address) if shared else ["localhost"]
    origins = [f"http://{host}:{port}" for host in hosts]
    with _chosen_token(options, root) as token:
        query = f"?{urlencode({'token': token.text})}" if token.text else ""
        links = [f"{origin}{options.base_url}{query}" for origin in origins]
        serve(
            root,
            sockets,
            limits,
            base_url=options.base_url,
            token=token.text,
            shared=shared,
            origin_for_phones="" if _reaches_only_this_machine(origins[0]) else origins[0],
            on_ready=lambda: announce(links, options, is_as_before=token.is_as_before),
        )
    return 0


def _chosen_token(options: argparse.Namespace, root: Path) -> AbstractContextManager[Token]:
    if options.host is None:
        return nullcontext(Token(options.token or ""))
    if options.new_token or options.token or options.no_token:
        forget(options.port)
    if options.token or options.no_token:
        return nullcontext(Token(options.token or ""))
    # Visitors could not find a server again on a port that is any free one.
    return kept_token(options.port, str(root)) if options.port else nullcontext(random_token())


def _token(text: str) -> str:
    if not text.strip():
        raise argparse.ArgumentTypeError("a token can't be empty; --no-token does without one")
    return text


def _base_url(text: str) -> str:
    parts = [part for part in text.split("/") if part]
    if not all(map(_PATH_PART.fullmatch, parts)):
        raise argparse.ArgumentTypeError(f"{text!r} is not a path such as /tutor/, in ASCII with no spaces")
    return "/" + "".join(f"{part}/" for part in parts)


def _reaches_only_this_machine(link: str) -> bool:
    host = urlsplit(link).hostname or "localhost"
    return host == "localhost" or ipaddress.ip_address(host).is_loopback


def announce(links: list[str], options: argparse.Namespace, *, is_as_before: bool = False) -> None:
    def tell(*messages: object) -> None:
        print(*messages, sep="\n", flush=True)

    language = options.language
    tell(line(say("serve-running"), language), *(f"  {link}" for link in links))
    if options.host is None:
        if options.no_token:
            tell(line(say("serve-no-token-needed"), language))
    elif _reaches_only_this_machine(links[0]):
        tell(line(say("serve-this-machine"), language))
    else:
        tell(
            line(say("serve-open" if options.no_token else "serve-invite"), language),
            hosting.qr_code(links[0]),
        )
    if is_as_before:
        tell(line(say("serve-same-token"), language))
    tell(line(say("serve-stop"), language))
    if not options.no_browser:
        # A browser in the terminal would not return until it is closed.
        threading.Thread(target=webbrowser.open, args=[links[0]], daemon=True).start()
