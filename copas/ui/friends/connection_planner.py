"""Prepares each way to reach a table: joining or hosting, by address or by five words."""

import socket
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import partial

from copas.net import hosting
from copas.net.address import Address, table_key
from copas.net.client.threaded_link import ThreadedLink
from copas.net.hosted_link import HostedLink
from copas.net.hosting import EmbeddedServer
from copas.net.invitation import Destination, Invitation, random_name
from copas.net.local_addresses import LOOPBACK
from copas.net.messages import NetError
from copas.net.saved_seats import SavedSeat, SavedSeatStore, new_token
from copas.net.server.hosted_table import HostedTable, link_code
from copas.net.server.rate_limiter import HOST_PEER
from copas.net.transport.client import dial
from copas.net.tunnel.keys import words_match_host, words_of_host
from copas.storage.folders import home
from copas.storage.write_queue import WriteQueue
from copas.ui.core.context import Context
from copas.ui.friends.browser_guests import BrowserGuests
from copas.ui.friends.connection_plan import ConnectionPlan
from copas.ui.friends.qr_code import qr_rows


@dataclass(eq=False, repr=False)
class ConnectionPlanner:
    """Makes connection plans, and starts a host's server and tunnel.

    Each method blocks, so call it on a background thread. Each raises OSError or NetError.
    """

    context: Context
    saved_seats: SavedSeatStore
    write_queue: WriteQueue
    browser_guests: BrowserGuests

    def join(self, where: Destination, name: str) -> ConnectionPlan:
        """Plans to join a table. An address with no table's name gets a random one."""
        if isinstance(where, Invitation):
            return self._join_by_words(where, name)
        named = where._replace(table=where.table or random_name(self.context.language))
        saved_seat = self.saved_seats.find_or_create(named, name)
        return ConnectionPlan(
            saved_seat, self._link(saved_seat, partial(dial, named)), not where.table
        )

    def host_on_home_network(self, saved_seat: SavedSeat | None) -> ConnectionPlan:
        """Starts a server for the saved seat's table, at its old port, or for a new table."""
        before = saved_seat.destination if saved_seat else None
        listener = hosting.open_listening_socket(
            before.port if isinstance(before, Address) else None
        )
        token = new_token()
        table = before.table if before else link_code(token)
        address = Address(LOOPBACK, listener.getsockname()[1], table)
        host_seat = saved_seat or self._create_host_seat(address, token)
        return self._host(listener, host_seat, partial(dial, address), address.port)

    def host_by_words(
        self, saved_seat: SavedSeat | None, on_taken_over: Callable[[], None]
    ) -> ConnectionPlan:
        """Opens a tunnel and a server for the saved seat's table, or for a new key and words."""
        with _needing_iroh():
            from copas.net.tunnel.host import open_tunnel, public_key
        token = saved_seat.token if saved_seat else new_token()
        key, relays = public_key(token), self.context.preferences.relay
        host_seat = saved_seat or self._create_host_seat(
            Invitation(words_of_host(key, self.context.language.table_words())), token
        )
        table, scheduler = host_seat.destination.table, self.context.scheduler
        try:
            listener = open_tunnel(
                table, token, relays, scheduler.report_error, partial(scheduler.post, on_taken_over)
            )
        except NetError:
            if not host_seat.used:
                self.saved_seats.forget(host_seat)
            raise

        def dial_own_server() -> socket.socket:
            try:
                return listener.connect_as(HOST_PEER)
            except OSError:
                raise NetError("cut") from None

        # The key is saved with the seat once the host has joined, so the warning comes only once.
        has_old_words = host_seat.host_key != key.hex() and not words_match_host(table, key)
        host_seat.host_key = key.hex()
        plan = self._host(listener, host_seat, dial_own_server, 0)
        return plan._replace(warns_of_old_words=has_old_words)

    def _join_by_words(self, invitation: Invitation, name: str) -> ConnectionPlan:
        with _needing_iroh():
            from copas.net.tunnel.guest import TunnelDialer
        saved_seat = self.saved_seats.find_or_create(invitation, name)
        saved_seat.host_key = saved_seat.host_key or self.saved_seats.pinned_key(invitation)

        def pin(host_key: str) -> None:
            saved_seat.host_key = host_key
            self.saved_seats.save(saved_seat)

        relays = self.context.preferences.relay
        dialer = TunnelDialer(invitation.table, relays, saved_seat.host_key, pin)
        return ConnectionPlan(saved_seat, self._link(saved_seat, dialer))

    def _link(self, saved_seat: SavedSeat, connect: Callable[[], socket.socket]) -> ThreadedLink:
        return ThreadedLink(saved_seat.destination, connect, self.context.scheduler.post)

    def _create_host_seat(self, where: Destination, token: str) -> SavedSeat:
        return self.saved_seats.find_or_create(
            where, self.context.preferences.name, hosted=True, token=token
        )

    def _host(
        self,
        listener: socket.socket,
        host_seat: SavedSeat,
        connect: Callable[[], socket.socket],
        port: int,
    ) -> ConnectionPlan:
        """Starts a server on the listener, whose `port` is 0 if it is inside the process."""
        table = HostedTable(table_key(host_seat.destination.table), host_seat.token)
        make_site, has_screen = self.browser_guests
        on_error = self.context.scheduler.report_error
        server = EmbeddedServer(listener, table, home(), self.write_queue, on_error, make_site)
        hosted_link = HostedLink(server, host_seat, partial(self.saved_seats.save, host_seat), port)
        # A table with five words opens a port unasked only if its game was being played by link.
        if port or (host_seat.link_port and host_seat.unfinished):
            with suppress(OSError):  # The menu then offers to add the link, and says why it cannot.
                hosted_link.open()
                qr_rows(hosted_link.address.link)  # So that no key waits for it.
        link = self._link(host_seat, connect)
        return ConnectionPlan(host_seat, link, True, server, hosted_link, has_screen)


@contextmanager
def _needing_iroh() -> Iterator[None]:
    """Turns a failure to import iroh into the reason that the player is told."""
    try:
        yield
    except (ImportError, OSError):
        raise NetError("no-tunnel") from None
