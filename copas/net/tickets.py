"""The tables that the player has been at, a file each, with the token that reclaims the seat."""

import time
from contextlib import suppress
from functools import partial
from hashlib import sha256
from pathlib import Path
from secrets import token_hex

import msgspec
from msgspec import Struct

from copas.net.address import Address, parse_address
from copas.net.messages import Count, Name, Token, encode
from copas.storage.files import private_folder, read_at_most, set_aside, write_durably
from copas.storage.folders import FIRST_RELEASE_MARKER, playing_markers
from copas.storage.game_format import NewerFormat, document_in
from copas.storage.write_queue import WriteQueue

VERSION = 1
MAX_BYTES = 65_536
MOST_KEPT = 100


class Ticket(Struct):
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

    @property
    def place(self) -> Address:
        return parse_address(self.address, most=MAX_BYTES)  # It may be longer than was typed.


class Tickets:
    """`save` and `forget` return at once; the rest may block."""

    def __init__(self, home: Path, disk: WriteQueue) -> None:
        self._folder, self._disk = home / "seats", disk
        self._markers = playing_markers(self._folder)
        self._newer: set[Path] = set()

    @property
    def has_unfinished(self) -> bool:
        """Whether friends may be waiting at any table."""
        return bool(self._markers)

    def recent(self) -> list[Ticket]:
        """The latest first."""
        self._disk.flush()
        paths = []
        with suppress(OSError):
            paths = list(self._folder.glob("*.json"))
        tickets = sorted(filter(None, map(self._try_to_read, paths)), key=lambda each: -each.used)
        for old in tickets[MOST_KEPT:]:
            self.forget(old)
        return [ticket for ticket in tickets[:MOST_KEPT] if ticket.used]

    def issue(self, address: Address, name: str, *, hosted: bool = False) -> Ticket:
        """The one kept for this name at that table, or a new one, on disk before it is used.

        Raises OSError if there is one that cannot be read, and must not be replaced.
        """
        ticket = Ticket(VERSION, str(address), name, token_hex(16), hosted)
        self._disk.flush()
        if kept := self._read(self._path(ticket)):
            return kept
        self.save(ticket)
        self._disk.flush()
        return ticket

    def save(self, ticket: Ticket) -> None:
        if (path := self._path(ticket)) not in self._newer:
            self._disk.submit(path.name, partial(self._write, path, encode(ticket)))
            self._mark(path, ticket.unfinished)

    def mark_used(self, ticket: Ticket) -> None:
        ticket.used = int(time.time())
        self.save(ticket)

    def forget(self, ticket: Ticket) -> None:
        if (path := self._path(ticket)) not in self._newer:
            self._disk.submit(path.name, partial(path.unlink, missing_ok=True))
            self._mark(path, False)

    def _mark(self, path: Path, is_unfinished: bool) -> None:
        marker = path.with_suffix(".playing")
        if is_unfinished and marker not in self._markers:
            self._markers.add(marker)
            self._disk.submit(marker.name, marker.touch)
            marker = self._folder / FIRST_RELEASE_MARKER
        elif is_unfinished:
            return
        self._markers.discard(marker)
        self._disk.submit(marker.name, partial(marker.unlink, missing_ok=True))

    def _write(self, path: Path, data: bytes) -> None:
        private_folder(self._folder)
        write_durably(path, data)

    def _path(self, ticket: Ticket) -> Path:
        """By server too: no other may be shown a token."""
        identity = f"{ticket.place.url} {ticket.name.casefold()}"
        return self._folder / f"{sha256(identity.encode()).hexdigest()[:32]}.json"

    def _try_to_read(self, path: Path) -> Ticket | None:
        try:
            return self._read(path)
        except OSError:
            self._disk.trouble("file-unreadable", file=path.name)
            return None

    def _read(self, path: Path) -> Ticket | None:
        with suppress(FileNotFoundError, NotADirectoryError):
            try:
                ticket = msgspec.convert(
                    document_in(read_at_most(path, MAX_BYTES), VERSION), Ticket
                )
                if ticket.place.table and ticket.name.strip() and ticket.name.isprintable():
                    return ticket
            except NewerFormat:
                self._newer.add(path)
                self._disk.trouble("seat-newer")
                return None
            except (ValueError, TypeError, LookupError, msgspec.ValidationError):
                pass
            self._disk.trouble("seat-damaged", file=set_aside(path).name)
        return None
