"""Passes browsers' requests and sockets to a `Site`, within the limits on each address."""

import socket
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from http import HTTPStatus

from copas.net.messages import NetError
from copas.net.server.rate_limiter import RateLimiter
from copas.net.transport.http import HttpRequest, HttpResponse, Site
from copas.net.transport.server import GuardedConnection, serve


class SiteGateway:
    """Stands between the transport and a site. It names each request's client, and counts it."""

    def __init__(
        self, site: Site, limiter: RateLimiter, on_error: Callable[[Exception], None]
    ) -> None:
        self._site = site
        self._limiter = limiter
        self._on_error = on_error

    async def answer(self, connection: GuardedConnection) -> HttpResponse | None:
        """Returns the answer to a browser's request, or None to let its WebSocket open."""
        request = self._request_of(connection)
        if connection.rejection:
            return self._site.explain_refusal(request, connection.rejection)
        try:
            with self._limiter.limit_proxied(connection.peer, request.client):
                if not connection.asks_for_websocket:
                    return await self._site.respond(request)
                is_allowed = self._site.may_open_socket(request)
                return None if is_allowed else HttpResponse(HTTPStatus.FORBIDDEN)
        except NetError as error:
            return self._site.explain_refusal(request, error.reason)
        except Exception as error:
            self._on_error(error)
            return HttpResponse(HTTPStatus.INTERNAL_SERVER_ERROR)

    async def serve_page(self, connection: GuardedConnection) -> None:
        request = self._request_of(connection)
        try:
            with self._limiter.limit_players(request.client):
                await self._site.serve_page(connection, request)
        except NetError as error:
            self._site.refuse_page(connection, request, error.reason)
        except Exception as error:
            self._on_error(error)

    def _request_of(self, connection: GuardedConnection) -> HttpRequest:
        assert connection.request
        headers = connection.request.headers
        forwarded_for = headers.get_all("X-Forwarded-For")
        return HttpRequest(
            connection.request.path,
            {name.lower(): connection.header(name) for name in headers},
            client=self._limiter.identify_client(connection.peer, forwarded_for),
            is_proxied=bool(forwarded_for) and self._limiter.is_proxy(connection.peer),
            port=connection.port,
        )


@asynccontextmanager
async def serving_site(
    listener: socket.socket, site: Site, on_error: Callable[[Exception], None]
) -> AsyncIterator[None]:
    """Serves a site alone, with no tables for desktop players, while the context is open."""
    limiter = RateLimiter()
    gateway = SiteGateway(site, limiter, on_error)

    async def handle(connection: GuardedConnection) -> None:
        if connection.is_page:
            await gateway.serve_page(connection)
        else:
            connection.refuse("no-such-table")

    async with serve(listener, handle, limiter.limit_direct, gateway.answer), site.running():
        yield
