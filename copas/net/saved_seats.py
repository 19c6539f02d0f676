"""Stores the player's seat at each table that they have visited, one file for each."""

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
from copas.net.messages import Count, Name, Token
from copas.storage.file_format import DO_NOT_OVERWRITE_ERRORS, FileFormat, NewerFormat
from copas.storage.files import make_private_folder, remove_file, write_durably
from copas.storage.folders import MAX_SEAT_FILE_BYTES, find_unfinished_seats
from copas.storage.write_queue import WriteQueue
from copas.table.names import clean_name

SEAT_FORMAT = FileFormat(4, MAX_SEAT_FILE_BYTES, if_damaged="seat-damaged", if_newer="seat-newer")
MAX_SAVED_SEATS = 100

HostKey = Annotated[str, Meta(pattern=r"\A([a-f0-9]{64})?\Z")]


class SavedSeat(Struct):
    """The token that reclaims one name's seat at one table, and how much was heard there.

    docs/formats.md describes its file.
    """

    address: str  # "SERVER/TABLE", or only the words of a table that is found by its words.
    name: Name
    token: Token
    hosted: bool = False
    used: Count = 0  # Seconds since 1970. 0 until the table has let the player in.
    game: str = ""  # The ID of the last game played there.
    heard: Count = 0  # How many of that game's events have been announced.
    unfinished: bool = False  # Whether the player has yet to hear that game's end.
    chat: list[str] = []  # The latest lines heard, by ID.
    muted: list[str] = []
    # At a table that is found by its words: the host's public key, from the first contact on.
    # A host has its own key here. Copas 0.2.0 left that empty.
    host_key: HostKey = ""
    # At a hosted table: this computer's address and port in the link, as they were last given out.
    link_host: str = ""
    link_port: Annotated[int, Meta(ge=0, lt=2**16)] = 0

    @property
    def destination(self) -> Destination:
        if "/" not in self.address:
            return Invitation(self.address)
        return parse_address(self.address, most=SEAT_FORMAT.max_bytes)  # Longer than can be typed.


class SavedSeatStore:
    """Reads and writes saved seats. Only `recent`, `pinned_key` and `find_or_create` may block."""

    def __init__(self, home: Path, write_queue: WriteQueue) -> None:
        self._folder = home / "seats"
        self._write_queue = write_queue
        self._paths: dict[str, Path] = {}  # By token, for the seats that may be written.
        self._unfinished = find_unfinished_seats(self._folder)
        self._last_used = 0

    @property
    def has_unfinished(self) -> bool:
        """Whether friends may be waiting at any table."""
        return bool(self._unfinished)

    def recent(self) -> list[SavedSeat]:
        """Returns the seats at tables that let the player in, the latest first."""
        return [saved_seat for saved_seat in self._read_all() if saved_seat.used]

    def pinned_key(self, invitation: Invitation) -> str:
        """Returns the host's key, if the player has been at that table under any name."""
        keys = (t.host_key for t in self._read_all() if t.destination.url == invitation.url)
        return next(filter(None, keys), "")

    def find_or_create(
        self, address: Destination, name: str, *, hosted: bool = False, token: str = ""
    ) -> SavedSeat:
        """Returns this name's seat at that table. A new one is on disk before it is returned.

        Raises OSError if a seat's file cannot be read, since it must not be replaced.
        """
        saved_seat = SavedSeat(str(address), clean_name(name), token or new_token(), hosted)
        # The files' own names cannot be searched: the first release made them from uncleaned names.
        stem = _file_stem(saved_seat)
        if kept := [each for each in self._read_all() if _file_stem(each) == stem]:
            return max(kept, key=lambda each: each.unfinished)
        path = self._folder / f"{stem}.json"
        with suppress(NewerFormat):  # The new seat then lasts only for this run.
            saved_seat = self._read(path) or saved_seat
            self._paths[saved_seat.token] = path
            self.save(saved_seat)
            self._write_queue.flush()
        return saved_seat

    def save(self, saved_seat: SavedSeat) -> None:
        if path := self._paths.get(saved_seat.token):
            if saved_seat.unfinished:
                self._unfinished.add(path)
            else:
                self._unfinished.discard(path)
            data = SEAT_FORMAT.encode_json(saved_seat)
            self._write_queue.submit(path.name, partial(_write, path, data))

    def mark_used(self, saved_seat: SavedSeat) -> None:
        # It must sort after every other seat, even if the clock has gone back.
        self._last_used = max(int(time.time()), self._last_used + 1)
        saved_seat.used = self._last_used
        self.save(saved_seat)

    def forget(self, saved_seat: SavedSeat) -> None:
        if path := self._paths.get(saved_seat.token):
            self._unfinished.discard(path)
            self._write_queue.submit(path.name, partial(remove_file, path))

    def _read_all(self) -> list[SavedSeat]:
        """Reads every seat, the latest first, and deletes any beyond the limit."""
        self._write_queue.flush()
        saved_seats = []
        with suppress(OSError):
            for path in list(self._folder.glob("*.json")):
                with suppress(*DO_NOT_OVERWRITE_ERRORS):
                    if saved_seat := self._read(path):
                        saved_seats.append(saved_seat)
        self._unfinished = find_unfinished_seats(self._folder)
        saved_seats.sort(key=lambda each: -each.used)
        for old in saved_seats[MAX_SAVED_SEATS:]:
            self.forget(old)
        return saved_seats[:MAX_SAVED_SEATS]

    def _read(self, path: Path) -> SavedSeat | None:
        if saved_seat := SEAT_FORMAT.read(path, _decode, self._write_queue.warn):
            self._paths[saved_seat.token] = path
            self._last_used = max(self._last_used, saved_seat.used)
        return saved_seat


def new_token() -> str:
    return token_hex(16)


def _file_stem(saved_seat: SavedSeat) -> str:
    """Identifies a seat by server, table and name. No other server may be shown its token."""
    identity = f"{saved_seat.destination.url} {saved_seat.name.casefold()}"
    return sha256(identity.encode()).hexdigest()[:32]


def _decode(data: bytes) -> SavedSeat:
    saved_seat = SEAT_FORMAT.parse_json(data, SavedSeat)
    saved_seat.name = clean_name(saved_seat.name)
    if not (saved_seat.destination.table and saved_seat.name and saved_seat.name.isprintable()):
        raise ValueError("no table or name")
    return saved_seat


def _write(path: Path, data: bytes) -> None:
    make_private_folder(path.parent)
    write_durably(path, data)
