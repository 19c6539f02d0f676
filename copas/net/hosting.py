"""A server for one table, inside the player's own game."""

import asyncio
import socket
import sys
from collections.abc import Callable
from concurrent.futures import Future, InvalidStateError
from contextlib import suppress
from ipaddress import IPv4Address, IPv4Network
from pathlib import Path
from threading import Thread
from typing import NamedTuple

import ifaddr

from copas.net.address import PORTS
from copas.net.server.server import HostedTable, Server, run_event_loop
from copas.rules.cards import Card
from copas.storage.files import make_private_folder
from copas.storage.write_queue import WriteQueue
from copas.table.table import MoveChooser

LOOPBACK = "127.0.0.1"
_HOME_NETWORKS = [IPv4Network(each) for each in ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")]
_PROBE_ADDRESS = ("192.0.2.1", 9)  # Reserved for examples.
_STOP_TIMEOUT = 3.0


class LocalAddress(NamedTuple):
    host: str
    adapter: str


def local_addresses() -> list[LocalAddress]:
    """This computer's addresses: the one in use, then the likeliest to be a home network's."""
    in_use = _address_in_use()

    def unlikeliness(ip: ifaddr.IP) -> tuple[bool, bool, int]:
        ranks = (rank for rank, home in enumerate(_HOME_NETWORKS) if IPv4Address(ip.ip) in home)
        # Nobody shares a network of one address, as a tunnel to the internet has.
        is_in_use = ip.ip == in_use and ip.network_prefix < 32
        # A computer is number 1 only in the networks that it makes for its virtual machines.
        return not is_in_use, str(ip.ip).endswith(".1"), next(ranks, len(_HOME_NETWORKS))

    found = []
    with suppress(OSError):
        found = [ip for adapter in ifaddr.get_adapters() for ip in adapter.ips if ip.is_IPv4]
    networks = [LocalAddress(str(ip.ip), ip.nice_name) for ip in sorted(found, key=unlikeliness)]
    reachable = [each for each in networks if not each.host.startswith(("127.", "169.254."))]
    return reachable or [LocalAddress(LOOPBACK, "")]


def _address_in_use() -> str | None:
    """ifaddr lists unplugged adapters too. Connecting by UDP picks a route, and sends nothing."""
    with suppress(OSError), socket.socket(type=socket.SOCK_DGRAM) as probe:
        probe.connect(_PROBE_ADDRESS)
        return str(probe.getsockname()[0])
    return None


def open_listening_socket(port: int | None) -> socket.socket:
    """On that port, or the first free one. Raises OSError."""
    *earlier, last = [port] if port else PORTS
    for each in earlier:
        with suppress(OSError):
            return _listen(each)
    return _listen(last)


def _listen(port: int) -> socket.socket:
    if sys.platform != "win32":
        return socket.create_server(("", port))
    # Or Windows would share the port with a server that listens on one address alone.
    made = socket.socket()
    try:
        made.setsockopt(socket.SOL_SOCKET, socket.SO_EXCLUSIVEADDRUSE, 1)
        made.bind(("", port))
        made.listen()
    except OSError:
        made.close()
        raise
    return made


class EmbeddedServer:
    """A server on a thread of its own, which runs until it is stopped."""

    def __init__(
        self,
        listening: socket.socket,
        table: HostedTable,
        home: Path,
        write_queue: WriteQueue,
        on_error: Callable[[Exception], None],
    ) -> None:
        folder = make_private_folder(home / "tables") / "hosted"
        self._server = Server(folder, _run_in_thread, write_queue, on_error, hosted=table)
        self._stopping: Future[None] = Future()
        self._thread = Thread(target=run_event_loop, args=[self._run(listening)], daemon=True)
        self._thread.start()

    def stop(self) -> None:
        with suppress(InvalidStateError):  # It was stopped before.
            self._stopping.set_result(None)

    def wait(self) -> bool:
        """Whether it has stopped, within a few seconds."""
        self._thread.join(_STOP_TIMEOUT)
        return not self._thread.is_alive()

    async def _run(self, listening: socket.socket) -> None:
        async with self._server.serving(listening):
            await asyncio.wrap_future(self._stopping)


def _run_in_thread(work: MoveChooser, done: Callable[[MoveChooser], None]) -> None:
    """One that cannot keep the game from closing, as those of a pool would."""
    future: Future[tuple[Card, ...]] = Future()

    def do() -> None:
        try:
            future.set_result(work())
        except Exception as error:
            future.set_exception(error)

    asyncio.wrap_future(future).add_done_callback(lambda finished: done(finished.result))
    Thread(target=do, daemon=True).start()
