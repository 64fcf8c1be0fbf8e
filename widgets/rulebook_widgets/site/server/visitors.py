"""Who a request comes from, on a server that has one token for everybody, or none."""

import hashlib

from jupyter_server.auth.authorizer import Authorizer
from jupyter_server.auth.identity import User
from jupyter_server.base.handlers import JupyterHandler
from tornado.web import RequestHandler
from voila.voila_identity_provider import VoilaIdentityProvider

from rulebook_widgets.site.server.kernel_pool import Kernels

KERNELS_SETTING = "rulebook_kernels"


def cookie_secret(token: str) -> bytes:
    """The secret that signs cookies, derived from the token.

    A server restarted with the same token knows its visitors again, and a new token shuts them out.
    """
    return hashlib.sha256(f"rulebook-tutor visitors {token}".encode()).digest()


class Visitors(VoilaIdentityProvider):  # type: ignore[misc]
    """Gives each browser a random name.

    Two tabs that open together, before there is a cookie, get a name each. So each name has a cookie of its
    own, which the other does not replace, and a browser that shows several is known by the first.
    """

    def get_user_cookie(self, handler: RequestHandler) -> User | None:
        names = sorted(name for name in self._cookies(handler).values() if name)
        if not names:
            return None
        kernels: Kernels = handler.settings[KERNELS_SETTING]
        kernels.hand_over(names[1:], to=names[0])
        return User(names[0])

    def set_login_cookie(self, handler: JupyterHandler, user: User) -> None:
        for cookie, name in self._cookies(handler).items():
            if not name:
                handler.clear_cookie(cookie, path=handler.base_url)
        cookie = f"{self.get_cookie_name(handler)}.{user.username}"
        handler.set_signed_cookie(cookie, user.username, path=handler.base_url, httponly=True, samesite="lax")

    def _cookies(self, handler: RequestHandler) -> dict[str, str]:
        """The name in each of our cookies. It is empty if the cookie is from another token's time."""
        ours = (
            cookie for cookie in handler.cookies if cookie.startswith(f"{self.get_cookie_name(handler)}.")
        )
        return {cookie: (handler.get_signed_cookie(cookie) or b"").decode() for cookie in ours}


class OwnKernelOnly(Authorizer):
    def is_authorized(self, handler: JupyterHandler, user: User, action: str, resource: str) -> bool:
        kernels: Kernels = handler.settings[KERNELS_SETTING]
        return kernels.belongs_to(handler.path_kwargs.get("kernel_id", ""), user.username)
