"""All that a server must remember of a table. docs/formats.md describes its file."""

from typing import Annotated

from msgspec import Meta, Struct

from copas.net.messages import MOST_PLAYERS, Chat, Computer, Count, Match, Name, Setup

VERSION = 1


class Person(Struct):
    id: Count
    name: Name
    key: str  # The hash of their token.
    chat_from: Count  # Lines said before they came are not theirs to hear.
    stand_in: bool = False


class KeptGame(Struct):
    match: Match
    seed: str
    computers: list[Computer]  # By seat: what plays it, if its person does not.
    moves: list[str]


class RoomState(Struct):
    version: int
    setup: Setup
    people: Annotated[list[Person], Meta(max_length=MOST_PLAYERS)] = []
    lapsed: list[Person] = []  # Gone since the game ended, perhaps without hearing its end.
    removed: list[str] = []
    arrivals: Count = 0
    game: KeptGame | None = None
    chat: list[Chat] = []
    lines_said: Count = 0
