"""Puts together the site through which visitors reach a server's tables."""

from collections.abc import Iterable

from copas.narration.language import FALLBACK_TAG
from copas.net.server.server import Server
from copas.web.host_check import HostCheck
from copas.web.sessions import Sessions
from copas.web.site import Warn, WebSite
from copas.web.visitors import Visitors


def make_site(
    server: Server,
    *,
    has_lobby: bool = False,
    domains: Iterable[str] = (),
    tag: str = FALLBACK_TAG,
    warn: Warn = lambda message, values: None,
) -> WebSite:
    """Returns the site of `copas serve`, or of a table that is hosted in a player's game."""
    visitors = Visitors(server, has_lobby)
    return WebSite(
        Sessions(visitors.make_app, server.on_error, max_per_address=server.per_address),
        is_unknown_table=server.is_unknown_table,
        has_front_page=has_lobby,
        hosts=HostCheck(domains),
        tag=tag,
        warn=warn,
        lifetime=visitors.running,
    )
