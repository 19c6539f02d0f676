"""Makes the app of each visitor, and gives it the little of the server that it may use."""

import asyncio
import re
from collections.abc import AsyncIterator, Coroutine, Sequence
from contextlib import asynccontextmanager
from itertools import count
from typing import Any
from urllib.parse import urlsplit

from copas.narration.language import available_tags
from copas.net import limits
from copas.net.address import Address, table_key
from copas.net.client.in_process_link import InProcessConnection, InProcessLink
from copas.net.messages import NetError
from copas.net.server.listing import ListedTable, listed_tables
from copas.net.server.room import Room
from copas.net.server.server import Server
from copas.net.visitor_store import VisitorRecord, VisitorStore, seat_token
from copas.ui.core.ports import Clipboard, Output
from copas.ui.core.scheduler import Scheduler
from copas.ui.visitor.app import VisitorApp
from copas.ui.visitor.profile import VisitorProfile
from copas.web.coach_queue import CoachQueue, VisitorCoach
from copas.web.languages import shared_language
from copas.web.session import KEEP_SECONDS, SessionApp, Visit

_FLUSH_SECONDS = 5.0
_FLUSHES_TO_EXPIRY = 720  # Old files are deleted once an hour.


class Visitors:
    """Holds what all of a server's visitors share. `make_app` is their sessions' `AppFactory`."""

    def __init__(self, server: Server, has_lobby: bool = False) -> None:
        self.server = server
        self.has_lobby = server.rooms.has_lobby = has_lobby
        self.store = VisitorStore(server.folder / "visitors", server.write_queue)
        self.coach_queue = CoachQueue(server.background)
        self._tasks: set[asyncio.Task[None]] = set()

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        """Saves and expires the visitors' files. Close their sessions before leaving it."""
        upkeep = asyncio.create_task(self._keep_files())
        try:
            yield
        finally:
            upkeep.cancel()
            self.store.flush()
            if self._tasks:  # The links have been closed, and their tables are yet to notice.
                await asyncio.wait(self._tasks, timeout=limits.CLOSE_TIMEOUT)
            await asyncio.to_thread(self.server.write_queue.flush)

    def make_app(
        self, output: Output, scheduler: Scheduler, clipboard: Clipboard, visit: Visit
    ) -> SessionApp:
        link = "-".join(re.findall(r"[^\W_]+", visit.table.lower()))
        is_name = 0 < len(table_key(link)) <= limits.MAX_TABLE_NAME
        if visit.table and not (is_name and len(link) <= 2 * limits.MAX_TABLE_NAME):
            raise NetError("no-such-table")
        services = _Services(self, visit, scheduler)
        languages = {tag: shared_language(tag) for tag in available_tags()}
        record = self.store.load(visit.secret)
        profile = VisitorProfile(record, services, languages, visit.language_tag)
        app = VisitorApp(output, scheduler, clipboard, services, profile, link)

        def close() -> None:
            services.coach.close()
            services.grader.close()
            app.tables.disconnect()

        def on_shutdown() -> str:
            presenter = app.tables.presenter
            return presenter.tell_host_has_stopped() if presenter and self.server.hosted else ""

        def is_saving_move() -> bool:
            seat = presenter.session.seat if (presenter := app.tables.presenter) else None
            return bool(seat and seat.unconfirmed)

        return SessionApp(
            app,
            app.start,
            close,
            app.tables.set_away,
            on_shutdown=on_shutdown,
            is_saving_move=is_saving_move,
        )

    def spawn(self, work: Coroutine[Any, Any, None]) -> None:
        self._tasks.add(task := asyncio.create_task(work))
        task.add_done_callback(self._tasks.discard)

    async def _keep_files(self) -> None:
        for flushes in count():
            if flushes % _FLUSHES_TO_EXPIRY == 0:
                self.store.expire()
            await asyncio.sleep(_FLUSH_SECONDS)
            self.store.flush()


class _Services:
    """The `VisitorServices` of one browser. Its joins count against the browser's own address."""

    def __init__(self, visitors: Visitors, visit: Visit, scheduler: Scheduler) -> None:
        self.has_lobby = visitors.has_lobby
        self.coach = VisitorCoach(visitors.coach_queue, scheduler.post)
        self.grader = VisitorCoach(visitors.coach_queue, scheduler.post)
        self._visitors = visitors
        self._server = visitors.server
        self._visit = visit
        self._post = scheduler.post

    def address_of(self, table: str) -> Address:
        origin = urlsplit(self._visit.origin)
        is_secure = origin.scheme == "https"
        port = origin.port or (443 if is_secure else 80)
        return Address(origin.hostname or "", port, table, is_secure)

    def token_for(self, table: str) -> str:
        return seat_token(self._visit.secret, table)

    def link_to(self, table: str, *, may_open: bool) -> InProcessLink:
        async def serve(connection: InProcessConnection) -> None:
            await self._server.serve_player(
                connection, table, self._visit.client, may_open=may_open and self.has_lobby
            )
            is_asleep = connection.end_reason == "cut" and not connection.closed_cleanly
            if is_asleep and (room := await self._find_room(table)):
                room.keep_place(self.token_for(table), KEEP_SECONDS)

        return InProcessLink(serve, self._visitors.spawn, self._post)

    def give_up_place(self, table: str) -> None:
        async def give_up() -> None:
            if room := await self._find_room(table):
                room.give_up_place(self.token_for(table))

        self._visitors.spawn(give_up())

    def listed_tables(self) -> Sequence[ListedTable]:
        return listed_tables(self._server.rooms.loaded()) if self.has_lobby else []

    def admit(self) -> bool:
        return self.has_lobby and self._server.allow_join_attempt(self._visit.client)

    def save(self, record: VisitorRecord, *, is_urgent: bool) -> None:
        self._visitors.store.save(self._visit.secret, record, is_urgent=is_urgent)

    async def _find_room(self, table: str) -> Room | None:
        key, hosted = table_key(table), self._server.hosted
        try:
            return await self._server.rooms.find(
                hosted.name if hosted and hosted.serves(key) else key
            )
        except NetError:  # Its file cannot be read, so nobody's place in it can change.
            return None
