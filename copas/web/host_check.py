"""Checks a browser's Host and Origin, so that no other site can use it to reach the game.

Origin says which page opened a socket, and must be this site. That is not enough by itself: a
stranger can point a name of their own at this computer (DNS rebinding), and their page then has the
same origin as the game. So Host must be a name that no stranger can own, or one that whoever runs
the server has given.
"""

import re
from collections.abc import Iterable
from ipaddress import ip_address
from typing import NamedTuple

from copas.net.transport.http import HttpRequest

_HOST_HEADER = re.compile(r"(\[[0-9a-f:.]+\]|[a-z0-9_.-]{1,253})(?::([0-9]{1,5}))?")
# Endings that are not sold on the internet, and that home routers and companies use.
_PRIVATE_ENDINGS = (
    *(".localhost", ".local", ".home.arpa", ".internal"),
    *(".lan", ".home", ".corp", ".localdomain"),
)
_HTTP_PORT = 80


class HostHeader(NamedTuple):
    """The name and the port that a browser asked for. An unreadable header gives an empty name."""

    name: str
    port: int


def read_host(request: HttpRequest) -> HostHeader:
    found = _HOST_HEADER.fullmatch(request.headers.get("host", "").lower())
    if not found:
        return HostHeader("", 0)
    return HostHeader(found[1].removesuffix("."), int(found[2] or _HTTP_PORT))


def read_origin(request: HttpRequest) -> str:
    """Returns the site whose page made the request, or "" if the header is not fit to print."""
    scheme, _, host = (origin := request.headers.get("origin", "").lower()).partition("://")
    return origin if scheme in ("http", "https") and _HOST_HEADER.fullmatch(host) else ""


def _is_ip_address(name: str) -> bool:
    try:
        ip_address(name.strip("[]"))
    except ValueError:
        return False
    return True


def is_same_origin(request: HttpRequest) -> bool:
    """Returns whether the page that made the request is at the address that it asks for."""
    host = request.headers.get("host", "").lower()
    return request.headers.get("origin", "").lower() in (f"http://{host}", f"https://{host}")


class HostCheck:
    """Decides which names a site answers to. `domains` are allowed besides the safe ones."""

    def __init__(self, domains: Iterable[str] = ()) -> None:
        self._domains = {domain.lower().removesuffix(".") for domain in domains}

    def problem(self, request: HttpRequest) -> str | None:
        """Returns "name" or "proxy", for whichever is at fault, or None if Host is allowed."""
        name, port = read_host(request)
        if not name:
            return "name"
        if request.is_proxied and self._is_proxys_own_name(name, request):
            return "proxy"
        if name in self._domains:
            return None
        if _is_ip_address(name) or "." not in name or name.endswith(_PRIVATE_ENDINGS):
            return None
        # A proxy answers only to its own names. A script can imitate a proxy's headers, but the
        # Host that its browser sends still has the port on which the request arrives.
        return None if request.is_proxied and port != request.port else "name"

    @staticmethod
    def _is_proxys_own_name(name: str, request: HttpRequest) -> bool:
        """Returns whether the proxy hid the browser's Host, as nginx does unless told otherwise.

        The page would then load, and its socket could never open.
        """
        is_backend = "." not in name or name == "127.0.0.1"
        return is_backend and "x-forwarded-proto" not in request.headers
