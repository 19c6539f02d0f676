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
from copas.net.tickets import Ticket, Tickets, new_token
from copas.net.transport.client import dial
from copas.net.tunnel.keys import words_name_host, words_of_host
from copas.storage.folders import home
from copas.storage.write_queue import WriteQueue
from copas.ui.core.context import Context


class Arrival(NamedTuple):
    ticket: Ticket
    dial: Callable[[], socket.socket]
    is_proposed: bool = False  # The game made the name up, so the player has yet to hear it.
    hosting: Hosting | None = None
    networks: Sequence[Network] = ()
    tells_old_words: bool = False  # The host has yet to hear that newcomers cannot use the words.
    renew_words: Callable[[], None] | None = None  # For a host by words: opens a new table.


@dataclass(eq=False, repr=False)
class Arrivals:
    """The maker of arrivals. Each method raises OSError or Refusal."""

    context: Context
    tickets: Tickets
    write_queue: WriteQueue

    def join(self, where: Destination, name: str) -> Arrival:
        if isinstance(where, Invitation):
            return self._join_by_words(where, name)
        named = where._replace(table=where.table or random_name(self.context.language))
        return Arrival(self.tickets.issue(named, name), partial(dial, named), not where.table)

    def host_here(self, ticket: Ticket | None) -> Arrival:
        """On this computer's own networks."""
        before = ticket.parsed_address if ticket else None
        listening = hosting.listener(before.port if isinstance(before, Address) else None)
        table = before.table if before else random_name(self.context.language)
        address = Address(hosting.LOOPBACK, listening.getsockname()[1], table)
        own = ticket or self._own_ticket(address)
        server = self._serve(listening, own)
        return Arrival(own, partial(dial, address), True, server, hosting.own_networks())

    def host_by_words(self, ticket: Ticket | None, on_taken_over: Callable[[], None]) -> Arrival:
        """With no ticket, the table gets a new key, and the words that name it."""
        with _needing_iroh():
            from copas.net.tunnel.host import open_tunnel, public_key
        token = ticket.token if ticket else new_token()
        key, relays = public_key(token), self.context.preferences.relay
        own = ticket or self._own_ticket(
            Invitation(words_of_host(key, self.context.language.table_words())), token
        )
        table, scheduler = own.parsed_address.table, self.context.scheduler
        try:
            inlet = open_tunnel(
                table, token, relays, scheduler.report, partial(scheduler.post, on_taken_over)
            )
        except Refusal:
            if not own.used:
                self.tickets.forget(own)
            raise

        def call() -> socket.socket:
            try:
                return inlet.call(OWN)
            except OSError:
                raise Refusal("cut") from None

        # The key is saved with the ticket once the host is seated, so old words are told of once.
        has_old_words = own.host_key != key.hex() and not words_name_host(table, key)
        own.host_key = key.hex()
        return Arrival(own, call, True, self._serve(inlet, own), tells_old_words=has_old_words)

    def _join_by_words(self, invitation: Invitation, name: str) -> Arrival:
        with _needing_iroh():
            from copas.net.tunnel.guest import TunnelDialer
        ticket = self.tickets.issue(invitation, name)
        ticket.host_key = ticket.host_key or self.tickets.pinned_key(invitation)

        def pin(host_key: str) -> None:
            ticket.host_key = host_key
            self.tickets.save(ticket)

        relays = self.context.preferences.relay
        return Arrival(ticket, TunnelDialer(invitation.table, relays, ticket.host_key, pin))

    def _own_ticket(self, where: Destination, token: str = "") -> Ticket:
        return self.tickets.issue(where, self.context.preferences.name, hosted=True, token=token)

    def _serve(self, listening: socket.socket, own: Ticket) -> Hosting:
        table = OwnTable(table_key(own.parsed_address.table), own.token)
        return Hosting(listening, table, home(), self.write_queue, self.context.scheduler.report)


@contextmanager
def _needing_iroh() -> Iterator[None]:
    try:
        yield
    except (ImportError, OSError):
        raise Refusal("no-tunnel") from None
