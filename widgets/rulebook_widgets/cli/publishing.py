"""The option `--include`, and telling a teacher what of theirs is published."""

from __future__ import annotations

import argparse
import os
from collections.abc import Collection
from pathlib import Path
from typing import TYPE_CHECKING

from rulebook_engine import InputError
from rulebook_engine.core.messages import Message
from rulebook_engine.core.phrasebook import plain
from rulebook_widgets.cli.options import line
from rulebook_widgets.cli.phrasebook import say
from rulebook_widgets.site.notebooks import INCLUDED_VARIABLE, is_hidden

if TYPE_CHECKING:
    from rulebook_widgets.site.pages.publication import Publication


def add_include(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--include",
        action="append",
        default=[],
        metavar="PATH",
        help="also publish this file or folder among the notebooks; may be repeated",
    )


def checked_includes(names: list[str], root: Path) -> list[Path]:
    return [_included(name, root.resolve()) for name in names]


def share_includes(names: list[str], root: Path) -> None:
    """Name the included paths in the environment, where the pages and their kernels look."""
    os.environ[INCLUDED_VARIABLE] = "\n".join(map(str, checked_includes(names, root)))


def _included(name: str, root: Path) -> Path:
    """The full path of an `--include`, which starts from the working folder or else from the notebooks'."""
    given = Path(name).expanduser()
    found = [path.resolve() for path in (given, root / given) if name and os.path.exists(path)]  # noqa: PTH110
    path = next((path for path in found if path.is_relative_to(root)), None)
    if path is None:
        raise InputError(say("include-outside" if found else "include-missing", path=name, folder=str(root)))
    if is_hidden(path.relative_to(root).as_posix()):
        raise InputError(say("include-hidden", path=name))
    return path


def tell_publication(publication: Publication, language: str) -> None:
    own = {*publication.teachers_pages, *publication.shown, *publication.read}
    tell_names(say("published-own", folder=str(publication.root)), own, language)
    tell_names(say("published-left"), publication.left(), language)
    tell_names(say("published-records"), publication.records, language)
    tell_names(say("published-barred"), publication.barred, language)


def tell_names(heading: Message, names: Collection[str], language: str) -> None:
    if names:
        listed = (f"  {line(plain(name), language)}" for name in sorted(names))
        print(line(heading, language), *listed, sep="\n", flush=True)
