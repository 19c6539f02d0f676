"""What crosses the wire. Either end checks all that it gets: docs/network.md describes it."""

import re
from enum import StrEnum, auto
from typing import Annotated, TypeVar

import msgspec
from msgspec import Meta, Struct
from msgspec.json import Decoder

from copas.bots.levels import LEVELS
from copas.net.limits import MAX_CALLERS, MAX_CHAT, MAX_SCORE_LIMIT, MAX_SPECTATORS, STAND_IN_WAITS
from copas.rules.variant import CARDS_PASSED, PLAYER_COUNTS, Rules
from copas.rules.view import spectator_seat
from copas.table.names import MAX_NAME, sanitize_text

T = TypeVar("T")

VERSION = 2
MAX_PLAYERS = PLAYER_COUNTS[-1]
MAX_PEOPLE = MAX_PLAYERS + MAX_SPECTATORS

Name = Annotated[str, Meta(max_length=MAX_NAME)]
ChatText = Annotated[str, Meta(max_length=MAX_CHAT)]
Code = Annotated[str, Meta(pattern=r"\A[a-z0-9-]{1,64}\Z")]
Token = Annotated[str, Meta(pattern=r"\A[a-f0-9]{32}\Z")]
Level = Annotated[str, Meta(pattern=rf"\A({'|'.join(LEVELS)})\Z")]
Count = Annotated[int, Meta(ge=0, le=2**40)]
SeatNumber = Annotated[int, Meta(ge=0, lt=MAX_PLAYERS)]
_NUMBERED_VERSION = re.compile(rb'"version"\s*:\s*(\d{1,9})\b')


class NetError(Exception):
    """The reason's message is `net-REASON`."""

    def __init__(self, reason: str) -> None:
        super().__init__(reason)
        self.reason = reason


class _Sanitized(Struct):
    """A struct with a name or a text that will be said, and so is made plain."""

    def __post_init__(self) -> None:
        for field, most in (("name", MAX_NAME), ("text", MAX_CHAT)):
            if hasattr(self, field):
                if not (text := sanitize_text(getattr(self, field))[:most].strip()):
                    raise ValueError(f"no {field}")
                setattr(self, field, text)


class _Named(_Sanitized):
    name: Name


class Computer(_Named):
    level: Level


class Setup(Struct):
    """What the opener chooses. The computer players fill the empty seats in their order."""

    rules: Rules
    computers: Annotated[
        list[Computer], Meta(min_length=MAX_PLAYERS - 1, max_length=MAX_PLAYERS - 1)
    ]
    coach: bool = False  # Whether hints and memory aids are allowed.
    locked: bool = False
    stand_in_after: int = 0  # Seconds for which someone is disconnected before a computer sits in.

    def __post_init__(self) -> None:
        if self.rules.limit > MAX_SCORE_LIMIT:
            raise ValueError("the limit is too high")
        if self.stand_in_after not in STAND_IN_WAITS:
            raise ValueError("no such wait")


class _Message(Struct, tag=str.lower):
    pass


class Hello(_Message, _Sanitized):
    version: int
    token: Token
    name: Name
    setup: Setup  # In case the table is new.


class Move(_Message):
    """`after` counts the seat's earlier moves in that game, so that none can be made twice."""

    game: Code
    after: Count
    cards: Annotated[list[str], Meta(min_length=1, max_length=CARDS_PASSED)]


class Say(_Message, _Sanitized):
    id: Code
    text: ChatText
    phrase: Code | None = None  # A stock one, which `text` words for whoever does not know it.


class Change(_Message):
    setup: Setup


class Start(_Message):
    pass


class Leave(_Message):
    pass


class Remove(_Message):
    person: Count


class StandIn(_Message):
    person: Count


class HandOver(_Message):
    person: Count


class AskSeat(_Message):
    pass


class GiveSeat(_Message):
    person: Count
    seat: SeatNumber


class Admit(_Message):
    caller: Count


class Decline(_Message):
    """To someone who asks for a seat, or to be let in."""

    person: Count


# Only whoever is in charge may send these.
OwnerRequest = Change | Start | Remove | HandOver | GiveSeat | Admit | Decline
Request = Move | Say | Leave | StandIn | AskSeat | OwnerRequest


class Role(StrEnum):
    PLAYER = auto()  # Has a seat in the game being played, or else in the next.
    SPECTATOR = auto()
    ASKING = auto()  # A spectator who wants a computer's seat now, and has had no answer.
    WAITING = auto()  # A spectator who gets a seat between games, if one is free.


class Member(_Named):
    id: Count
    present: bool
    stand_in: bool
    role: Role = Role.PLAYER
    hosts: bool = False
    open_seats: Annotated[list[SeatNumber], Meta(max_length=MAX_PLAYERS)] = []  # To be given.

    @property
    def is_player(self) -> bool:
        return self.role is Role.PLAYER


class Caller(_Named):
    """A newcomer who waits to be let in."""

    id: Count


class SeatInfo(_Named):
    person: Count  # 0 for a computer player.
    taken_at: Count = 0  # For a latecomer: how many events the seat had seen when they took it.


class FinalScore(_Named):
    score: Annotated[int, Meta(ge=-(2**40), le=2**40)]


class Match(Struct):
    id: Code
    rules: Rules
    chairs: list[SeatInfo]
    # How the table's game before this one ended, for anyone who was away.
    before: Annotated[list[FinalScore], Meta(max_length=MAX_PLAYERS)] = []

    def __post_init__(self) -> None:
        if len(self.chairs) != self.rules.players:
            raise ValueError("a chair is needed for each player")

    def seat_of(self, person: int) -> int | None:
        return next((at for at, chair in enumerate(self.chairs) if chair.person == person), None)

    def viewpoint_of(self, person: int) -> int:
        """Their seat, or else the spectators'."""
        seat = self.seat_of(person)
        return spectator_seat(self.rules) if seat is None else seat


class State(_Message):
    """The first of `people` is in charge. `events`, if given, are all that the seat has seen."""

    version: int
    you: Count
    people: Annotated[list[Member], Meta(min_length=1, max_length=MAX_PEOPLE)]
    setup: Setup
    match: Match | None = None
    events: list[str] | None = None
    removed: Count = 0  # The last person whom the opener removed.
    callers: Annotated[list[Caller], Meta(max_length=MAX_CALLERS)] = []  # For the opener alone.

    def __post_init__(self) -> None:
        ids = {member.id for member in self.people}
        if self.you not in ids - {0} or len(ids) != len(self.people):
            raise ValueError("the recipient must be among the people, once")
        seats = len(self.match.chairs) if self.match else 0
        if any(seat >= seats for member in self.people for seat in member.open_seats):
            raise ValueError("no such seat")

    @property
    def own_member(self) -> Member:
        return next(member for member in self.people if member.id == self.you)

    @property
    def is_owner(self) -> bool:
        return self.people[0].id == self.you

    def member(self, person: int) -> Member | None:
        return next((member for member in self.people if member.id == person), None)


class Events(_Message):
    events: list[str]


class Chat(_Message, _Sanitized):
    id: Code
    person: Count
    name: Name
    text: ChatText
    phrase: Code | None = None


class Knock(_Message, _Sanitized):
    """To the opener: someone found the table full."""

    name: Name


class Hold(_Message):
    """To a caller, in place of the first state: the opener is being asked."""

    version: int


class Refused(_Message):
    version: int
    reason: Code
    final: bool = False  # The server closes the connection.
    line: Code | None = None  # The chat line that it refuses.


Notice = Chat | Knock | Hold | Refused
ServerMessage = State | Events | Notice

encode = msgspec.json.encode
_REQUESTS: Decoder[Request] = Decoder(Request)
_HELLOS = Decoder(Hello)
_SERVER_MESSAGES: Decoder[ServerMessage] = Decoder(ServerMessage)


def decode_request(frame: str | bytes) -> Request:
    return _decode(_REQUESTS, frame)


def decode_hello(frame: str | bytes) -> Hello:
    _check_version(frame, newer="server-older", older="server-newer")
    return _decode(_HELLOS, frame)


def decode_server_message(frame: str | bytes) -> ServerMessage:
    _check_version(frame, newer="server-newer", older="server-older")
    return _decode(_SERVER_MESSAGES, frame)


def _check_version(frame: str | bytes, *, newer: str, older: str) -> None:
    """Before decoding, since another version may differ in all else."""
    found = _NUMBERED_VERSION.search(frame.encode() if isinstance(frame, str) else frame)
    if found and int(found[1]) != VERSION:
        raise NetError(newer if int(found[1]) > VERSION else older)


def _decode(decoder: Decoder[T], frame: str | bytes) -> T:
    try:
        return decoder.decode(frame)
    except (msgspec.DecodeError, ValueError, RecursionError):
        raise NetError("malformed") from None
