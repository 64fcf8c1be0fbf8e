"""A learner's server under JupyterHub: the tutor's pages, with no way to run other code.

The hub runs this module, which starts JupyterHub's server with the module as an extension. Nothing here comes
from a configuration file, because Jupyter skips one that it can't read.
"""

import sys

from jupyter_server.serverapp import ServerApp
from traitlets.config import Config

from rulebook_widgets.site.server import extension

_NAME = "rulebook_widgets.site.lockdown"
_ALLOWED_EXTENSIONS = {"jupyterhub", _NAME}
_WIDGET_MESSAGES = ["comm_open", "comm_close", "comm_msg", "comm_info_request", "kernel_info_request"]


def lock(server: ServerApp) -> None:
    """Lock the server down.

    Call it once the server has read its settings, and before it has acted on them.
    """
    server.reraise_server_extension_failures = True
    for name, package in server.extension_manager.extensions.items():
        package.enabled &= name in _ALLOWED_EXTENSIONS
    # Kernels go after an idle hour, and the server, once it has none, ten minutes later.
    settings = Config(
        ServerApp={"shutdown_no_activity_timeout": 600},
        MappingKernelManager={"cull_idle_timeout": 3600, "cull_connected": True},
    )
    settings.merge(server.config)
    settings.ServerApp.terminals_enabled = False
    settings.ServerApp.authorizer_class = extension.PagesOnly
    settings.MappingKernelManager.allowed_message_types = _WIDGET_MESSAGES
    server.update_config(settings)


def open_pages(server: ServerApp) -> None:
    """Serve the pages if the lockdown has taken hold, and otherwise end the server before it listens."""
    if gaps := _gaps(server):
        sys.exit(f"Refusing to start, since a learner could do more than use the pages: {'; '.join(gaps)}.")
    extension.add_pages(server)


def _gaps(server: ServerApp) -> list[str]:
    enabled = {name for name, package in server.extension_manager.extensions.items() if package.enabled}
    gaps = [f"the extension {name} is on" for name in sorted(enabled - _ALLOWED_EXTENSIONS)]
    if not isinstance(server.web_app.settings["authorizer"], extension.PagesOnly):
        gaps.append("another authorizer is in use")
    # An empty list allows every message.
    if set(server.kernel_manager.allowed_message_types) != set(_WIDGET_MESSAGES):
        gaps.append("a setting has changed the kernels' allowed_message_types")
    return gaps


def _jupyter_server_extension_points() -> list[dict[str, str]]:
    return [{"module": _NAME}]


_link_jupyter_server_extension = lock
_load_jupyter_server_extension = open_pages


def main() -> None:
    from jupyterhub.singleuser.extension import JupyterHubSingleUser

    ours = [
        f"--ServerApp.jpserver_extensions={_NAME}=True",
        "--ServerApp.reraise_server_extension_failures=True",
    ]
    JupyterHubSingleUser.launch_instance([*sys.argv[1:], *ours])


if __name__ == "__main__":
    main()
