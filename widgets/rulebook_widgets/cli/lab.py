"""Open the notebooks in JupyterLab, code and all."""

import argparse
import os
from pathlib import Path

from rulebook_engine import InputError
from rulebook_widgets.cli import hosting, publishing
from rulebook_widgets.cli.options import line
from rulebook_widgets.cli.phrasebook import say
from rulebook_widgets.lessons import is_checkout, notebooks_folder
from rulebook_widgets.site.notebooks import DASHBOARD, Address
from rulebook_widgets.site.server.lab_copy import refresh_copy


def configure(parser: argparse.ArgumentParser) -> None:
    parser.epilog = (
        "In a checkout it opens the checkout's notebooks. Otherwise, or with --notebooks, it opens your own"
        " copy (by default in your data folder), where nothing that you have edited is ever overwritten."
    )
    hosting.add_options(parser, port=8888)


def run(options: argparse.Namespace) -> int:
    from jupyterlab.labapp import LabApp

    hosting.share_packs(options.pack, options.language)
    hosting.share_notebooks(options.notebooks)
    port = _free_port(options.port)
    folder = _working_folder(options)
    publishing.share_includes(options.include, folder)
    print(line(say("lab-folder", folder=str(folder)), options.language), flush=True)
    dashboard = Address.of(DASHBOARD).in_language(options.language).path
    LabApp.launch_instance(  # type: ignore[no-untyped-call]
        [
            f"--ServerApp.root_dir={folder}",
            f"--ServerApp.port={port}",
            "--ServerApp.port_retries=0",
            # Containers run as root, and the server is on localhost, behind a token.
            "--ServerApp.allow_root=True",
            "--ServerApp.answer_yes=True",
            "--ServerApp.jpserver_extensions=rulebook_widgets.site.server.extension=True",
            f"--LabApp.default_url=/lab/tree/{dashboard}",
            # The copy that an editable install gives JupyterLab may be out of date.
            f"--LabApp.extra_labextensions_path={Path(__file__).parent.parent / 'labextension'}",
            f"--LabApp.open_browser={not options.no_browser}",
            # Each of these would send a request to another machine.
            "--LabApp.news_url=None",
            "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
            "--LabApp.extension_manager=readonly",
        ]
    )
    return 0


def _free_port(wanted: int) -> int:
    sockets = hosting.listen("localhost", wanted)
    port: int = sockets[0].getsockname()[1]
    for each in sockets:
        each.close()
    return port


def _working_folder(options: argparse.Namespace) -> Path:
    from platformdirs import user_data_path

    source = notebooks_folder()
    default = source if is_checkout() else user_data_path("rulebook-tutor", appauthor=False) / "notebooks"
    folder: Path = options.notebooks or default
    if folder != source:
        try:
            behind = refresh_copy(source, folder)
        except OSError as error:
            cause = os.strerror(error.errno) if error.errno else str(error)
            raise InputError(say("lab-cannot-copy", folder=str(folder), cause=cause)) from None
        if behind:
            print(line(say("lab-edits-kept", files=behind), options.language))
    return folder
