"""Gives the tests of visitors a real server with the real site, on a thread."""

import asyncio
import socket
from functools import partial
from threading import Event, Thread

import pytest

from copas.net.server.server import Server, run_event_loop
from copas.settings.preferences import Preferences
from copas.storage.write_queue import WriteQueue
from copas.ui.core.key_presses import DOUBLE_PRESS_SECONDS
from copas.web.visitor_site import make_site
from testkit.page import ScriptedPage
from testkit.waiting import STEP_TIMEOUT
from tests.net.loopback import LOOPBACK, RawClient, ServerThread


class VisitedServer(ServerThread):
    """A server whose computer players answer at once. While `held` is a list, work waits in it."""

    def __init__(self, folder, *, has_lobby=False, hosted=None):
        self.hosted = hosted
        self.has_lobby, self.held, self.clients = has_lobby, None, []
        super().__init__(folder)

    def start(self):
        listener = socket.create_server((LOOPBACK, self.port))
        self.port, ready = listener.getsockname()[1], Event()

        async def serve():
            self.loop, self._stopped = asyncio.get_running_loop(), asyncio.Event()
            queue = WriteQueue(lambda message, values: self.errors.append(message))
            self.server = server = Server(
                self.folder, self._think, queue, self.errors.append, hosted=self.hosted
            )
            site = make_site(server, has_lobby=self.has_lobby)
            self.sessions = site.sessions
            async with server.serving(listener, site):
                ready.set()
                await self._stopped.wait()

        self._thread = Thread(target=run_event_loop, args=[serve()], daemon=True)
        self._thread.start()
        assert ready.wait(STEP_TIMEOUT)

    def restart(self):
        self.stop()
        self.start()

    def visit(self, table="", secret="", language="en", name=None, **options):
        """Opens a page, and gives the name if there is one."""
        page = ScriptedPage(f"http://{self.address(table)}", secret, language, **options)
        page.seconds_between_taps = 0
        self.clients.append(page)
        if name:
            page.enter(name)
            page.wait(lambda: page.panel.get("people") or page.table)
        page.wait(lambda: page.panel or page.table or page.closed)
        return page

    def open_from_desktop(self, name="Olga", **rules):
        """Opens the table "mesa" as a desktop player would, and returns that client."""
        self.clients.append(client := RawClient(self.port))
        client.hello(name, **rules)
        return client

    def app_of(self, page):
        return self.sessions._by_secret[page.secret]._app

    def release_work(self):
        def release():
            held, self.held = self.held, None
            for job in held:
                self._think(*job)

        self.call(release)

    def _think(self, work, done):
        if self.held is None:
            super()._think(work, done)
        else:
            self.held.append((work, done))


@pytest.fixture
def serve(tmp_path, monkeypatch):
    """Gives a function that starts a server. Any error that it reports fails the test."""
    monkeypatch.setitem(DOUBLE_PRESS_SECONDS, "browser", 0)
    monkeypatch.setattr(
        "copas.ui.visitor.profile.Preferences", partial(Preferences, pace="instant")
    )
    servers = []

    def start(**options):
        servers.append(VisitedServer(tmp_path / "server", **options))
        return servers[-1]

    yield start
    for server in servers:
        for client in server.clients:
            client.close()
        server.stop()
        assert not server.errors
