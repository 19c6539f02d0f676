"""Answers browsers: decides which page a link gets, and which sockets reach the sessions."""

import asyncio
import gzip
import re
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import AbstractAsyncContextManager, asynccontextmanager, nullcontext
from http import HTTPStatus
from urllib.parse import quote, unquote

from copas.narration.language import FALLBACK_TAG, Language, preferred_tag
from copas.net.address import table_key
from copas.net.messages import NetError
from copas.net.transport.http import HttpRequest, HttpResponse, PageSocket
from copas.web.host_check import HostCheck, is_same_origin, read_host, read_origin
from copas.web.languages import shared_language
from copas.web.page_files import game_page, icon, notice_page
from copas.web.responses import CachedFile, accepted, empty_response, page_response, redirect
from copas.web.session import close_page
from copas.web.sessions import Sessions

# Takes a table's name and a client's address, as `Server.is_unknown_table` does.
TableCheck = Callable[[str, str], Awaitable[bool]]
# Takes a message's ID and its values, for whoever runs the server.
Warn = Callable[[str, dict[str, str]], None]

# Browsers and crawlers ask for such files unbidden. They are no guess at a table's name.
_FILE_NAME = re.compile(r"\.(ico|png|svg|txt|xml|json|webmanifest|map|js|css|php|html?)$")
_MAX_WARNINGS = 20  # Anyone can send any name, and must not be able to fill the log.


async def _no_tables(name: str, client: str) -> bool:
    return True


class WebSite:
    """The `Site` of every port that serves the page.

    - `has_front_page` says that the link with no table leads to a game too.
    - `tag` is the language for a request that asks for none, such as one for a link's preview.
    - `lifetime` is entered while the site is served, and left once its sessions have ended.
    """

    def __init__(
        self,
        sessions: Sessions,
        *,
        is_unknown_table: TableCheck = _no_tables,
        has_front_page: bool = False,
        hosts: HostCheck | None = None,
        tag: str = FALLBACK_TAG,
        warn: Warn = lambda message, values: None,
        lifetime: Callable[[], AbstractAsyncContextManager[object]] = nullcontext,
    ) -> None:
        self.sessions = sessions
        self._is_unknown_table = is_unknown_table
        self._has_front_page = has_front_page
        self._hosts = hosts or HostCheck()
        self._tag = tag
        self._warn = warn
        self._lifetime = lifetime
        self._icon = CachedFile("image/svg+xml", gzip.compress(icon().encode(), mtime=0))
        self._sounds: CachedFile | None = None
        self._warned: set[tuple[str, ...]] = set()

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        async with self._lifetime():
            try:
                yield
            finally:
                self.sessions.close()

    async def respond(self, request: HttpRequest) -> HttpResponse:
        request = request._replace(headers={"accept-language": self._tag, **request.headers})
        if refusal := self._refuse_host(request):
            return refusal
        name = _table_name(request)
        if request.path.partition("?")[2] == "sounds":
            return (await self._sound_file()).response(request)
        if name == "favicon.ico":
            return self._icon.response(request)
        if _FILE_NAME.search(name):
            return _notice(request, HTTPStatus.NOT_FOUND, "unknown")
        if not name and not self._has_front_page:
            return _notice(request, HTTPStatus.OK, "front")
        if name and await self._is_unknown_table(name, request.client):
            return _not_found(request, name)
        # The first page in a language reads and compresses files, which would hold up the tables.
        return page_response(request, await asyncio.to_thread(game_page, _language(request).tag))

    def explain_refusal(self, request: HttpRequest, reason: str) -> HttpResponse:
        language = _language(request)
        page = notice_page(language.tag, language("site-refused-title"), language(f"net-{reason}"))
        if reason == "too-many-connections":
            return page_response(request, page, HTTPStatus.TOO_MANY_REQUESTS)
        return page_response(request, page, HTTPStatus.SERVICE_UNAVAILABLE)

    def may_open_socket(self, request: HttpRequest) -> bool:
        if self._hosts.problem(request):
            return False
        is_own_page = is_same_origin(request)
        if request.is_proxied and not is_own_page and (origin := read_origin(request)):
            self._warn_once("site-origin-log", origin=origin, host=request.headers["host"])
        return is_own_page

    async def serve_page(self, socket: PageSocket, request: HttpRequest) -> None:
        name = _table_name(request)
        if not (table_key(name) if name else self._has_front_page):
            raise NetError("no-such-table")
        await self.sessions.serve(socket, name, request.client, request.headers["origin"])

    def refuse_page(self, socket: PageSocket, request: HttpRequest, reason: str) -> None:
        close_page(socket, _language(request)(f"net-{reason}"))

    def _refuse_host(self, request: HttpRequest) -> HttpResponse | None:
        if not (problem := self._hosts.problem(request)):
            return None
        if not (name := read_host(request).name):
            return empty_response(HTTPStatus.BAD_REQUEST)
        self._warn_once(f"site-{problem}-log", name=name)
        return _notice(request, HTTPStatus.FORBIDDEN, problem, name=name)

    def _warn_once(self, message: str, **values: str) -> None:
        warning = message, *values.values()
        if warning not in self._warned and len(self._warned) < _MAX_WARNINGS:
            self._warned.add(warning)
            self._warn(message, values)

    async def _sound_file(self) -> CachedFile:
        if not self._sounds:
            gzipped = await asyncio.to_thread(self.sessions.sound_pack.gzipped)
            self._sounds = CachedFile("application/octet-stream", gzipped)
        return self._sounds


def _table_name(request: HttpRequest) -> str:
    """Returns the last part of the path, as it was spelt. The parts before it are a proxy's."""
    return unquote(request.path.partition("?")[0].rstrip("/").rpartition("/")[2])


def _language(request: HttpRequest) -> Language:
    return shared_language(preferred_tag(accepted(request.headers.get("accept-language", ""))))


def _not_found(request: HttpRequest, name: str) -> HttpResponse:
    path, key = request.path.partition("?")[0], quote(table_key(name))
    if request.is_proxied and key and not path.endswith(f"/{key}"):
        # A proxy may pick one of several servers by the path. The table is then on the one that
        # gets the desktop's spelling of its name.
        return redirect("../" * (len(path) - len(path.rstrip("/"))) + key)
    return _notice(request, HTTPStatus.NOT_FOUND, "unknown")


def _notice(request: HttpRequest, status: HTTPStatus, topic: str, **values: str) -> HttpResponse:
    language = _language(request)
    title, text = language(f"site-{topic}-title"), language(f"site-{topic}-text", **values)
    return page_response(request, notice_page(language.tag, title, text), status)
