"""Declares `Site`, the seam through which a port serves browsers as well as desktop players."""

from collections.abc import Mapping
from contextlib import AbstractAsyncContextManager
from http import HTTPStatus
from typing import NamedTuple, Protocol

# The page asks for this WebSocket subprotocol. The desktop's protocol has none.
PAGE_SUBPROTOCOL = "copas-page"


class HttpRequest(NamedTuple):
    """A browser's request for a page, for a file, or to open the page's WebSocket."""

    path: str  # As it was sent, with its escapes and its query.
    headers: Mapping[str, str]  # The names are in lower case.
    client: str  # The browser's address, even behind a proxy.
    is_proxied: bool  # Whether a trusted proxy says that it forwarded this.
    port: int  # The port on which it arrived.


class HttpResponse(NamedTuple):
    """An answer to an `HttpRequest`. The transport adds the length, and drops a HEAD's body."""

    status: HTTPStatus
    headers: Mapping[str, str] = {}
    body: bytes = b""


class PageSocket(Protocol):
    """The server's end of a page's WebSocket."""

    async def receive(self) -> str | bytes:
        """Returns the next message. Raises NetError: "cut" once it is closed, or "flood"."""

    def send_text(self, text: bytes) -> None:
        """Sends UTF-8 text without waiting. A page that stops reading is dropped."""

    def close_soon(self) -> None:
        """Starts to close the socket, after whatever has been sent."""


class Site(Protocol):
    """What browsers get from a port. `copas.web.site` has the one implementation."""

    def running(self) -> AbstractAsyncContextManager[None]:
        """Returns a context that is open for as long as the port is served."""

    async def respond(self, request: HttpRequest) -> HttpResponse:
        """Answers a GET or a HEAD."""

    def explain_refusal(self, request: HttpRequest, reason: str) -> HttpResponse:
        """Answers a request that is over a limit. The reason is that of a `NetError`."""

    def may_open_socket(self, request: HttpRequest) -> bool:
        """Returns whether the request comes from this site's own page."""

    async def serve_page(self, socket: PageSocket, request: HttpRequest) -> None:
        """Serves a page's WebSocket until it closes."""

    def refuse_page(self, socket: PageSocket, request: HttpRequest, reason: str) -> None:
        """Tells a page that it is over a limit, and closes its socket."""
