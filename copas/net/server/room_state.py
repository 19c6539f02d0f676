"""All that a server must remember of a table. docs/formats.md describes its file."""

from hashlib import sha256
from typing import Annotated

from msgspec import Meta, Struct

from copas.net.messages import MOST_PLAYERS, Chat, Computer, Count, Match, Name, Setup

VERSION = 1


def key_of(token: str) -> str:
    return sha256(token.encode()).hexdigest()


class Person(Struct):
    id: Count
    name: Name
    key: str  # The hash of their token.
    chat_from: Count  # Lines said before they came are not theirs to hear.
    stand_in: bool = False


class GameState(Struct, omit_defaults=True):
    match: Match
    seed: str
    computers: list[Computer]  # By seat: what plays it, if its person does not.
    moves: list[str]
    end_received: list[Count] = []  # The people who are known to have been sent all of it.


class RoomState(Struct):
    version: int
    setup: Setup
    people: Annotated[list[Person], Meta(max_length=MOST_PLAYERS)] = []
    lapsed: list[Person] = []  # Gone since the game ended, perhaps without hearing its end.
    removed: list[str] = []
    arrivals: Count = 0
    game: GameState | None = None
    chat: list[Chat] = []
    lines_said: Count = 0

    def holder_of(self, token: str) -> Person | None:
        key = key_of(token)
        return next((each for each in (*self.people, *self.lapsed) if each.key == key), None)

    def seat_of(self, person: Person) -> int | None:
        return self.game.match.seat_of(person.id) if self.game else None
