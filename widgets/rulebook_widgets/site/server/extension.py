"""The site as an extension of a Jupyter server, for Binder, JupyterHub and JupyterLab's Voila preview."""

from pathlib import Path

from jupyter_server.auth.authorizer import Authorizer
from jupyter_server.auth.identity import User
from jupyter_server.base.handlers import JupyterHandler
from jupyter_server.serverapp import ServerApp

from rulebook_widgets.site.server.frontend import Frontend
from rulebook_widgets.site.server.handlers import Site
from rulebook_widgets.site.server.kernel_pool import Kernels, Limits

# Such a server has one learner, and on Binder 450 MB for everything.
# Two tabs need three kernels, since a page keeps its own until the next has arrived.
_LIMITS = Limits(spare_kernels=1, pages_per_learner=3)


class PagesOnly(Authorizer):
    """Limits Jupyter's API to what a page uses: to look at a kernel, and to talk to its widgets."""

    def is_authorized(self, handler: JupyterHandler, user: User, action: str, resource: str) -> bool:
        return resource == "kernels" and action != "write"


def add_pages(server: ServerApp) -> None:
    kernels = Kernels(server.kernel_manager, _LIMITS)
    site = Site(Path(server.root_dir), kernels, Frontend(server.base_url, server.log))
    rules = server.web_app.default_router.rules
    others = list(rules)
    server.web_app.add_handlers(".*$", site.routes(server.base_url))  # type: ignore[no-untyped-call]
    # Voila's own extension has some of the same addresses. Ours go first, whichever was loaded first.
    rules.sort(key=lambda rule: rule in others)


def _jupyter_server_extension_points() -> list[dict[str, str]]:
    return [{"module": __name__}]


_load_jupyter_server_extension = add_pages
