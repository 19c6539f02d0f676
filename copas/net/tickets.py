"""The tables that the player has been at, a file each, with the token that reclaims the seat."""

import time
from contextlib import suppress
from functools import partial
from hashlib import sha256
from pathlib import Path
from secrets import token_hex
from typing import Annotated

from msgspec import Meta, Struct

from copas.net.address import parse_address
from copas.net.invitation import Destination, Invitation
from copas.net.messages import Count, Name, Token, encode
from copas.storage.file_format import DO_NOT_OVERWRITE_ERRORS, FileFormat, NewerFormat
from copas.storage.files import make_private_folder, remove_file, write_durably
from copas.storage.folders import MAX_SEAT_FILE_BYTES, find_unfinished_seats
from copas.storage.write_queue import WriteQueue
from copas.table.names import clean_name

TICKET = FileFormat(2, MAX_SEAT_FILE_BYTES, if_damaged="seat-damaged", if_newer="seat-newer")
MOST_KEPT = 100
_BY_WORDS = 2  # The version of a ticket with no address. Any other stays readable to version 1.

HostKey = Annotated[str, Meta(pattern=r"\A([a-f0-9]{64})?\Z")]


class Ticket(Struct):
    """One name's claim to a seat at one table, and how far the player has heard there."""

    version: int
    address: str
    name: Name
    token: Token
    hosted: bool = False
    used: Count = 0  # Seconds since 1970. 0 until the table has let the player in.
    game: str = ""
    heard: Count = 0
    unfinished: bool = False
    chat: list[str] = []  # The latest lines heard, by ID.
    muted: list[str] = []
    # At a table that is found by its words: the host's public key, from the first contact on.
    host_key: HostKey = ""

    @property
    def parsed_address(self) -> Destination:
        if self.version >= _BY_WORDS:
            return Invitation(self.address)
        return parse_address(self.address, most=TICKET.max_bytes)  # Longer than can be typed.


class Tickets:
    """The folder of tickets. Only `recent`, `pinned_key` and `issue` may block."""

    def __init__(self, home: Path, write_queue: WriteQueue) -> None:
        self._folder = home / "seats"
        self._write_queue = write_queue
        self._paths: dict[str, Path] = {}  # By token, for the tickets that may be written.
        self._unfinished = find_unfinished_seats(self._folder)
        self._last_used = 0

    @property
    def has_unfinished(self) -> bool:
        """Whether friends may be waiting at any table."""
        return bool(self._unfinished)

    def recent(self) -> list[Ticket]:
        """The latest first."""
        return [ticket for ticket in self._read_all() if ticket.used]

    def pinned_key(self, invitation: Invitation) -> str:
        """Returns the host's key, if the player has been at that table under any name."""
        keys = (t.host_key for t in self._read_all() if t.parsed_address.url == invitation.url)
        return next(filter(None, keys), "")

    def issue(
        self, address: Destination, name: str, *, hosted: bool = False, token: str = ""
    ) -> Ticket:
        """The one kept for this name at that table, or a new one, on disk before it is used.

        Raises OSError if there is one that cannot be read, and must not be replaced.
        """
        version = _BY_WORDS if isinstance(address, Invitation) else 1
        ticket = Ticket(version, str(address), clean_name(name), token or new_token(), hosted)
        # Not by the file's name, which the first release made from the name as it was typed.
        stem = _file_stem(ticket)
        if kept := [each for each in self._read_all() if _file_stem(each) == stem]:
            return max(kept, key=lambda each: each.unfinished)
        path = self._folder / f"{stem}.json"
        with suppress(NewerFormat):  # Then the ticket lasts only for this run.
            ticket = self._read(path) or ticket
            self._paths[ticket.token] = path
            self.save(ticket)
            self._write_queue.flush()
        return ticket

    def save(self, ticket: Ticket) -> None:
        if path := self._paths.get(ticket.token):
            if ticket.unfinished:
                self._unfinished.add(path)
            else:
                self._unfinished.discard(path)
            self._write_queue.submit(path.name, partial(_write, path, encode(ticket)))

    def mark_used(self, ticket: Ticket) -> None:
        # After every other, even if the clock has gone back.
        self._last_used = max(int(time.time()), self._last_used + 1)
        ticket.used = self._last_used
        self.save(ticket)

    def forget(self, ticket: Ticket) -> None:
        if path := self._paths.get(ticket.token):
            self._unfinished.discard(path)
            self._write_queue.submit(path.name, partial(remove_file, path))

    def _read_all(self) -> list[Ticket]:
        self._write_queue.flush()
        tickets = []
        with suppress(OSError):
            for path in list(self._folder.glob("*.json")):
                with suppress(*DO_NOT_OVERWRITE_ERRORS):
                    if ticket := self._read(path):
                        tickets.append(ticket)
        self._unfinished = find_unfinished_seats(self._folder)
        tickets.sort(key=lambda each: -each.used)
        for old in tickets[MOST_KEPT:]:
            self.forget(old)
        return tickets[:MOST_KEPT]

    def _read(self, path: Path) -> Ticket | None:
        if ticket := TICKET.read(path, _decoded, self._write_queue.warn):
            self._paths[ticket.token] = path
            self._last_used = max(self._last_used, ticket.used)
        return ticket


def new_token() -> str:
    return token_hex(16)


def _file_stem(ticket: Ticket) -> str:
    """By server too: no other may be shown a token."""
    return sha256(f"{ticket.parsed_address.url} {ticket.name.casefold()}".encode()).hexdigest()[:32]


def _decoded(data: bytes) -> Ticket:
    ticket = TICKET.parse_json(data, Ticket)
    ticket.name = clean_name(ticket.name)
    if not (ticket.parsed_address.table and ticket.name and ticket.name.isprintable()):
        raise ValueError("no table or name")
    return ticket


def _write(path: Path, data: bytes) -> None:
    make_private_folder(path.parent)
    write_durably(path, data)
