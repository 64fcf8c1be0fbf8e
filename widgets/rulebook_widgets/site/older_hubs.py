"""Locks the learners' servers of a hub that was set up from version 0.1's `hub/` folder.

That hub starts a plain server with `--config=…/learner_config.py`, which Jupyter skips if the learner can't
read it. Installing the tutor turns this extension on in every Jupyter server. It leaves all others alone.
"""

import os
from pathlib import Path

from jupyter_server.serverapp import ServerApp


def _is_a_learners(server: ServerApp) -> bool:
    return "JUPYTERHUB_SERVICE_URL" in os.environ and Path(server.config_file).name == "learner_config.py"


def _jupyter_server_extension_points() -> list[dict[str, str]]:
    return [{"module": __name__}]


def _link_jupyter_server_extension(server: ServerApp) -> None:
    if _is_a_learners(server):
        # Or Jupyter would log a failure to import the lockdown, and go on without it.
        server.reraise_server_extension_failures = True
        from rulebook_widgets.site.lockdown import lock

        lock(server)


def _load_jupyter_server_extension(server: ServerApp) -> None:
    if _is_a_learners(server):
        from rulebook_widgets.site.lockdown import open_pages

        open_pages(server)
