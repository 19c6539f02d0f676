"""All that a server must remember of a table. docs/formats.md describes its file."""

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

VERSION = 2


def hash_token(token: str) -> str:
    return sha256(token.encode()).hexdigest()


class Person(Struct):
    id: Count
    name: Name
    key: str  # The hash of their token.
    chat_from: Count  # Lines said before they came are not theirs to hear.
    stand_in: bool = False
    role: Role = Role.PLAYER
    hosts: bool = False  # The table runs on their computer.


class GameState(Struct, omit_defaults=True):
    match: Match
    seed: str
    computers: list[Computer]  # By seat: what plays it, if its person does not.
    moves: list[str]
    end_received: list[Count] = []  # The people who are known to have been sent all of it.
    spectators: list[Count] = []  # The people who have been sent its public events.
    vacated: dict[str, SeatNumber] = {}  # By key: the seat whose cards someone knew, and left.


class RoomState(Struct):
    version: int
    setup: Setup
    people: Annotated[list[Person], Meta(max_length=MAX_PEOPLE)] = []
    lapsed: list[Person] = []  # Gone since the game ended, perhaps without hearing its end.
    removed: list[str] = []
    trusted: list[str] = []  # After a removal, any other key has to be let in.
    arrivals: Count = 0
    game: GameState | None = None
    chat: list[Chat] = []
    lines_said: Count = 0

    @property
    def players(self) -> list[Person]:
        return [person for person in self.people if person.role is Role.PLAYER]

    @property
    def is_blank(self) -> bool:
        """Whether there is nothing to remember."""
        return not (self.people or self.game or self.removed)

    def without_people(self) -> "RoomState":
        """What outlasts a sitting: who is kept out, and who is not."""
        return RoomState(VERSION, self.setup, removed=self.removed, trusted=self.trusted)

    def person_with_token(self, token: str) -> Person | None:
        key = hash_token(token)
        return next((each for each in (*self.people, *self.lapsed) if each.key == key), None)

    def seat_of(self, person: Person) -> int | None:
        return self.game.match.seat_of(person.id) if self.game else None
