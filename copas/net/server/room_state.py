"""Declares all that a server must remember of a table. docs/formats.md describes its file."""

from hashlib import sha256
from typing import Annotated

from msgspec import Meta, Struct

from copas.net.messages import (
    MAX_PEOPLE,
    Chat,
    Computer,
    Count,
    Match,
    Name,
    Role,
    SeatNumber,
    Setup,
)

VERSION = 3


def hash_token(token: str) -> str:
    """Returns the "key" by which a table knows a token. Tokens themselves are never stored."""
    return sha256(token.encode()).hexdigest()


class Person(Struct):
    """Someone who has a place at a table, whether or not they are connected."""

    id: Count
    name: Name
    key: str  # The hash of their token.
    chat_from: Count  # How many lines of chat came before they joined. They are not sent those.
    stand_in: bool = False
    role: Role = Role.PLAYER
    hosts: bool = False  # The table runs on their computer.


class GameState(Struct, omit_defaults=True):
    """One game: the seed and the moves that replay it, and who may see it."""

    match: Match
    seed: str
    computers: list[Computer]  # For each seat, the computer that plays it when no person does.
    moves: list[str]
    end_received: list[Count] = []  # The people who are known to have been sent all of it.
    spectators: list[Count] = []  # The people who have been sent its public events.
    # For each token hash, the seat that its holder left, and whose cards they know.
    vacated: dict[str, SeatNumber] = {}


class RoomState(Struct):
    """A table's settings, people, game and chat. The first of `people` is its owner."""

    version: int
    setup: Setup
    people: Annotated[list[Person], Meta(max_length=MAX_PEOPLE)] = []
    # Players who timed out after the game ended. They may come back to hear its end.
    lapsed: list[Person] = []
    removed: list[str] = []  # The hashes of banned tokens.
    trusted: list[str] = []  # After a removal, any other token needs the owner's approval.
    arrivals: Count = 0  # How many people have ever joined, which gives the next person's ID.
    game: GameState | None = None
    chat: list[Chat] = []
    lines_said: Count = 0  # All lines of chat so far. `chat` has only the latest.

    @property
    def players(self) -> list[Person]:
        return [person for person in self.people if person.role is Role.PLAYER]

    @property
    def is_blank(self) -> bool:
        """Whether there is nothing to remember."""
        return not (self.people or self.game or self.removed)

    def without_people(self) -> "RoomState":
        """Returns what outlasts a host's session: the settings and the admission lists."""
        return RoomState(VERSION, self.setup, removed=self.removed, trusted=self.trusted)

    def person_with_token(self, token: str) -> Person | None:
        key = hash_token(token)
        return next((each for each in (*self.people, *self.lapsed) if each.key == key), None)

    def seat_of(self, person: Person) -> int | None:
        return self.game.match.seat_of(person.id) if self.game else None
