"""Each way to reach a table, made ready off the key path. All of these block."""

import socket
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from copas.net import hosting
from copas.net.address import Address, table_key
from copas.net.hosting import Hosting, Network
from copas.net.invitation import Destination, Invitation, random_name
from copas.net.messages import Refusal
from copas.net.server.gate import OWN
from copas.net.server.server import OwnTable
from copas.net.tickets import Ticket, Tickets
from copas.net.transport.client import dial
from copas.storage.folders import home
from copas.storage.write_queue import WriteQueue
from copas.ui.core.context import Context


class Arrival(NamedTuple):
    ticket: Ticket
    dial: Callable[[], socket.socket]
    is_proposed: bool = False  # The game made the name up, so the player has yet to hear it.
    hosting: Hosting | None = None
    networks: Sequence[Network] = ()


@dataclass(eq=False, repr=False)
class Arrivals:
    """The maker of arrivals. Each method raises OSError or Refusal."""

    context: Context
    tickets: Tickets
    disk: WriteQueue

    def join(self, where: Destination, name: str) -> Arrival:
        if isinstance(where, Invitation):
            return self._join_by_words(where, name)
        named = where._replace(table=where.table or random_name(self.context.language))
        return Arrival(self.tickets.issue(named, name), partial(dial, named), not where.table)

    def host_here(self, ticket: Ticket | None) -> Arrival:
        """On this computer's own networks."""
        before = ticket.parsed_address if ticket else None
        listening = hosting.listener(before.port if isinstance(before, Address) else None)
        address = Address(hosting.LOOPBACK, listening.getsockname()[1], self._name(ticket))
        own = ticket or self._own_ticket(address)
        server = self._serve(listening, own)
        return Arrival(own, partial(dial, address), True, server, hosting.own_networks())

    def host_by_words(self, ticket: Ticket | None) -> Arrival:
        with _needing_iroh():
            from copas.net.tunnel.host import open_tunnel
        table, relays = self._name(ticket), self.context.preferences.relay
        own = ticket or self._own_ticket(Invitation(table))
        try:
            inlet = open_tunnel(table, own.token, relays, self.context.scheduler.report)
        except Refusal:
            if not own.used:
                self.tickets.forget(own)
            raise

        def call() -> socket.socket:
            try:
                return inlet.call(OWN)
            except OSError:
                raise Refusal("cut") from None

        return Arrival(own, call, True, self._serve(inlet, own))

    def _join_by_words(self, invitation: Invitation, name: str) -> Arrival:
        with _needing_iroh():
            from copas.net.tunnel.guest import TunnelDialer
        ticket = self.tickets.issue(invitation, name)

        def pin(host_key: str) -> None:
            ticket.host_key = host_key
            self.tickets.save(ticket)

        relays = self.context.preferences.relay
        return Arrival(ticket, TunnelDialer(invitation.table, relays, ticket.host_key, pin))

    def _name(self, ticket: Ticket | None) -> str:
        return ticket.parsed_address.table if ticket else random_name(self.context.language)

    def _own_ticket(self, where: Destination) -> Ticket:
        return self.tickets.issue(where, self.context.preferences.name, hosted=True)

    def _serve(self, listening: socket.socket, own: Ticket) -> Hosting:
        table = OwnTable(table_key(own.parsed_address.table), own.token)
        return Hosting(listening, table, home(), self.disk, self.context.scheduler.report)


@contextmanager
def _needing_iroh() -> Iterator[None]:
    try:
        yield
    except (ImportError, OSError):
        raise Refusal("no-tunnel") from None
