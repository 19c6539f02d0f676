"""Finds or starts the session of each page that connects, within the server's limits."""

import asyncio
from collections.abc import Callable

from copas.net import limits
from copas.net.messages import NetError
from copas.net.server.rate_limiter import home_network
from copas.net.transport.http import PageSocket
from copas.web.languages import shared_language
from copas.web.protocol import PageHello, decode_page_hello, decode_page_message
from copas.web.session import (
    KEEP_SECONDS,
    AppFactory,
    BrowserSession,
    Visit,
    close_page,
)
from copas.web.sound_pack import SoundPack, shipped_pack

MAX_SESSIONS = 500


class Sessions:
    """Holds one session for each browser's secret.

    `admit` sees each visit first. It returns the visit to go on with, or raises NetError.
    """

    def __init__(
        self,
        make_app: AppFactory,
        on_error: Callable[[Exception], None],
        *,
        max_sessions: int = MAX_SESSIONS,
        max_per_address: int = limits.MAX_CONNECTIONS_PER_ADDRESS,
        keep_seconds: float = KEEP_SECONDS,
        admit: Callable[[Visit], Visit] = lambda visit: visit,
        sound_pack: SoundPack | None = None,
    ) -> None:
        self.sound_pack = sound_pack or shipped_pack()
        self._make_app = make_app
        self._on_error = on_error
        self._max_sessions = max_sessions
        self._max_per_address = max_per_address
        self._keep_seconds = keep_seconds
        self._admit = admit
        self._by_secret: dict[str, BrowserSession] = {}
        self._is_closed = False

    def __len__(self) -> int:
        return len(self._by_secret)

    async def serve(self, page: PageSocket, table: str, client: str, origin: str) -> None:
        """Serves a page's socket until it closes, and words any refusal in the visitor's language.

        A bad greeting names no language, so for that it raises NetError.
        """
        hello = await _receive_hello(page)
        if not hello or self._is_closed:
            return
        visit = Visit(hello.secret, hello.languages, hello.fragment, table, client, origin)
        session = None
        try:
            session = self._session_for(self._admit(visit))
            session.attach(page, hello.log_count, uses_keyboard=hello.uses_keyboard)
            while True:
                session.handle(page, decode_page_message(await page.receive()))
        except NetError as error:
            if error.reason != "cut":
                language = session.language if session else shared_language(visit.language_tag)
                own_words = f"visit-{error.reason}"  # For a refusal that only a page can get.
                message = own_words if language.has(own_words) else f"net-{error.reason}"
                close_page(page, language(message))
        finally:
            if session:
                session.detach(page)

    def close(self) -> None:
        """Ends every session. Their pages try again, and so find a server that has restarted."""
        self._is_closed = True
        for session in list(self._by_secret.values()):
            session.shut_down()

    def _session_for(self, visit: Visit) -> BrowserSession:
        if session := self._by_secret.get(visit.secret):
            before = session.visit
            if visit.table == before.table and visit.fragment in ("", before.fragment):
                return session
            session.end(session.language("visit-other-tab"))
        network = home_network(visit.client)
        neighbours = [
            s for s in self._by_secret.values() if home_network(s.visit.client) == network
        ]
        _make_room(neighbours, self._max_per_address, "too-many-connections")
        _make_room(list(self._by_secret.values()), self._max_sessions, "server-full")
        session = BrowserSession(
            visit, self._make_app, self._on_error, self._forget, self._keep_seconds, self.sound_pack
        )
        self._by_secret[visit.secret] = session
        return session

    def _forget(self, session: BrowserSession) -> None:
        del self._by_secret[session.visit.secret]


async def _receive_hello(page: PageSocket) -> PageHello | None:
    """Returns None if the socket closes first."""
    try:
        async with asyncio.timeout(limits.HANDSHAKE_TIMEOUT):
            frame = await page.receive()
    except TimeoutError:
        raise NetError("no-greeting") from None
    except NetError:
        return None
    return decode_page_hello(frame)


def _make_room(sessions: list[BrowserSession], most: int, refusal: str) -> None:
    """At the limit, ends the session that has been longest without a page, or else refuses."""
    if len(sessions) >= most:
        if not (detached := [session for session in sessions if not session.page]):
            raise NetError(refusal)
        min(detached, key=lambda session: session.detached_at).end()
