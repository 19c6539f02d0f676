"""Runs a server for one table inside the host's own game."""

import asyncio
import socket
import sys
from collections.abc import Callable
from concurrent.futures import Future, InvalidStateError
from contextlib import suppress
from pathlib import Path
from threading import Thread

from copas.net.address import PORTS
from copas.net.server.hosted_table import HostedTable
from copas.net.server.server import Server, run_event_loop
from copas.net.transport.http import Site
from copas.net.transport.in_process_listener import InProcessListener
from copas.rules.cards import Card
from copas.storage.files import make_private_folder
from copas.storage.write_queue import WriteQueue
from copas.table.table import MoveChooser

_STOP_TIMEOUT = 3.0

# Makes what a server gives to browsers. It may block.
SiteFactory = Callable[[Server], Site]


def open_listening_socket(port: int | None) -> socket.socket:
    """Listens on every IPv4 address, at that port or the first free one. Raises OSError."""
    *earlier, last = [port] if port else PORTS
    for each in earlier:
        with suppress(OSError):
            return _listen(each)
    return _listen(last)


def _listen(port: int) -> socket.socket:
    if sys.platform != "win32":
        return socket.create_server(("", port))
    # Without exclusive use, Windows would share the port with a server on a single address.
    listener = socket.socket()
    try:
        listener.setsockopt(socket.SOL_SOCKET, socket.SO_EXCLUSIVEADDRUSE, 1)
        listener.bind(("", port))
        listener.listen()
    except OSError:
        listener.close()
        raise
    return listener


class EmbeddedServer:
    """Serves one table on a thread of its own, from construction until `stop`.

    A socket that other computers can reach also serves browsers. An `InProcessListener` does not.
    """

    def __init__(
        self,
        listener: socket.socket,
        table: HostedTable,
        home: Path,
        write_queue: WriteQueue,
        on_error: Callable[[Exception], None],
        make_site: SiteFactory,
    ) -> None:
        folder = make_private_folder(home / "tables") / "hosted"
        self._server = Server(folder, _run_in_thread, write_queue, on_error, hosted=table)
        self._stopping: Future[None] = Future()
        self._make_site = make_site
        self._loop: Future[asyncio.AbstractEventLoop] = Future()
        site = None if isinstance(listener, InProcessListener) else make_site(self._server)
        self._thread = Thread(target=run_event_loop, args=[self._run(listener, site)], daemon=True)
        self._thread.start()

    def add_listener(self, listener: socket.socket) -> None:
        """Serves the table on a port too, until `stop`. It blocks, and raises OSError."""
        site = self._make_site(self._server)
        try:
            loop = self._loop.result(_STOP_TIMEOUT)
            if self._stopping.done():
                raise ConnectionAbortedError
            adding = self._server.add_listener(listener, site)
            asyncio.run_coroutine_threadsafe(adding, loop).result(_STOP_TIMEOUT)
        except BaseException:
            listener.close()
            raise

    def stop(self) -> None:
        with suppress(InvalidStateError):  # It was stopped before.
            self._stopping.set_result(None)

    def wait(self) -> bool:
        """Waits up to a few seconds for the server to stop, and returns whether it has."""
        self._thread.join(_STOP_TIMEOUT)
        return not self._thread.is_alive()

    async def _run(self, listener: socket.socket, site: Site | None) -> None:
        async with self._server.serving(listener, site):
            self._loop.set_result(asyncio.get_running_loop())
            await asyncio.wrap_future(self._stopping)


def _run_in_thread(work: MoveChooser, done: Callable[[MoveChooser], None]) -> None:
    """Runs a bot's move on a daemon thread. A pool's threads could keep the game from closing."""
    future: Future[tuple[Card, ...]] = Future()

    def run() -> None:
        try:
            future.set_result(work())
        except Exception as error:
            future.set_exception(error)

    asyncio.wrap_future(future).add_done_callback(lambda finished: done(finished.result))
    Thread(target=run, daemon=True).start()
