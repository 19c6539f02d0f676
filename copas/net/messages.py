"""Declares the protocol: every message between a client and a server, and how it is checked.

A message is a JSON object in one WebSocket text frame. Its `type` is its class's name in lower
case, so the subclasses of `_Message` and the fields of every struct here cannot be renamed. The
protocol is private, and may change with `VERSION`. The first message in each direction carries that
version, and if the two differ the player hears which side to update.

1. The client connects to a URL that ends with the table's name, and sends `Hello`.
2. The server answers with `State`, which has all of the seat's events so far. A caller gets `Hold`
   first, and someone who cannot join gets a final `Refused`.
3. The client then sends any `Request`. There are no acknowledgements: the answer is the `State`,
   `Events` or `Chat` that shows the effect, or else a `Refused`.

Neither end trusts the other. Decoding checks each field's type and size, and the client also checks
each event against the rules, in `client.event_validator`.
"""

import re
from enum import StrEnum, auto
from typing import Annotated, TypeVar

import msgspec
from msgspec import Meta, Struct
from msgspec.json import Decoder

from copas.bots.levels import LEVEL_CHOICES
from copas.bots.matched import MATCHED_WITH_RATING, MAX_RATING
from copas.net.limits import MAX_CALLERS, MAX_CHAT, MAX_SCORE_LIMIT, MAX_SPECTATORS, STAND_IN_WAITS
from copas.rules.variant import CARDS_PASSED, PLAYER_COUNTS, Rules
from copas.rules.view import spectator_seat
from copas.table.names import MAX_NAME, sanitize_text

T = TypeVar("T")

VERSION = 3
MAX_PLAYERS = PLAYER_COUNTS[-1]
MAX_PEOPLE = MAX_PLAYERS + MAX_SPECTATORS

Name = Annotated[str, Meta(max_length=MAX_NAME)]
ChatText = Annotated[str, Meta(max_length=MAX_CHAT)]
Code = Annotated[str, Meta(pattern=r"\A[a-z0-9-]{1,64}\Z")]
Token = Annotated[str, Meta(pattern=r"\A[a-f0-9]{32}\Z")]
_LEVELS = "|".join((*LEVEL_CHOICES, MATCHED_WITH_RATING.pattern))
Level = Annotated[str, Meta(pattern=rf"\A({_LEVELS})\Z")]
Count = Annotated[int, Meta(ge=0, le=2**40)]
SeatNumber = Annotated[int, Meta(ge=0, lt=MAX_PLAYERS)]
_NUMBERED_VERSION = re.compile(rb'"version"\s*:\s*(\d{1,9})\b')


class NetError(Exception):
    """Raised for a refused request or a failed connection.

    `reason` is a short code, which may travel in `Refused`. The player hears the message
    `net-REASON`.
    """

    def __init__(self, reason: str) -> None:
        super().__init__(reason)
        self.reason = reason


class _Sanitized(Struct):
    """Strips control characters from a `name` or a `text`, since it will be spoken."""

    def __post_init__(self) -> None:
        for field, most in (("name", MAX_NAME), ("text", MAX_CHAT)):
            if hasattr(self, field):
                if not (text := sanitize_text(getattr(self, field))[:most].strip()):
                    raise ValueError(f"no {field}")
                setattr(self, field, text)


class _Named(_Sanitized):
    name: Name


class Computer(_Named):
    """A computer player's name and level."""

    level: Level


class Setup(Struct):
    """A table's settings, which its owner chooses. `computers` fill the empty seats in order."""

    rules: Rules
    computers: Annotated[
        list[Computer], Meta(min_length=MAX_PLAYERS - 1, max_length=MAX_PLAYERS - 1)
    ]
    coach: bool = False  # Whether hints and memory aids are allowed.
    locked: bool = False  # Whether the table is closed to newcomers, spectators too.
    stand_in_after: int = 0  # Seconds until a disconnected player gets a stand-in. With 0, never.
    listed: bool = False  # Whether the server's lobby shows the table to anyone.

    def __post_init__(self) -> None:
        if self.rules.limit > MAX_SCORE_LIMIT:
            raise ValueError("the limit is too high")
        if self.rules.rounds is not None:
            raise ValueError("a shared game cannot end after a number of rounds")
        if any(each.level not in LEVEL_CHOICES for each in self.computers):
            raise ValueError("only a game has a rating, which comes with `Start`")
        if self.stand_in_after not in STAND_IN_WAITS:
            raise ValueError("no such wait")


class _Message(Struct, tag=str.lower):
    """The base of every message. The subclass's name, in lower case, is its wire tag."""


class Hello(_Message, _Sanitized):
    """Joins a table, or opens it. A token that the table knows gets its old place back."""

    version: int
    token: Token
    name: Name
    setup: Setup  # Used only if nobody is at the table.


class Move(_Message):
    """Plays a card, or passes three.

    `after` is how many moves the seat has already made in that game. The server refuses any other
    count, so a move that is sent again after a reconnection is never made twice.
    """

    game: Code
    after: Count
    cards: Annotated[list[str], Meta(min_length=1, max_length=CARDS_PASSED)]


class Say(_Message, _Sanitized):
    """Sends a line of chat. The server ignores an `id` that it has already seen."""

    id: Code
    text: ChatText
    # The code of a stock phrase. A client that does not know the code says `text`.
    phrase: Code | None = None


class Change(_Message):
    """Replaces the table's settings."""

    setup: Setup


class Start(_Message):
    """Starts a game. Its matched computer players follow `rating`, which is the sender's.

    The server cannot know that it is true, but the owner could choose any level anyway.
    """

    rating: Annotated[int, Meta(ge=0, le=MAX_RATING)] | None = None


class Leave(_Message):
    """Gives up the sender's place for good."""


class Remove(_Message):
    """Removes a person from the table, and bans their token."""

    person: Count


class StandIn(_Message):
    """Lets a computer play for a disconnected person. The first connected player may send it."""

    person: Count


class HandOver(_Message):
    """Makes a connected player the table's owner."""

    person: Count


class AskSeat(_Message):
    """Asks, as a spectator, for a computer player's seat."""


class GiveSeat(_Message):
    """Gives a computer player's seat to a spectator who has asked for one."""

    person: Count
    seat: SeatNumber


class Admit(_Message):
    """Lets a caller in, or gives one the seat that they claim."""

    caller: Count


class Decline(_Message):
    """Says no to a spectator who asks for a seat, or to a caller.

    A caller whose claim to a seat is declined is then treated as any newcomer.
    """

    person: Count


# Only the table's owner may send these, except that the host answers a claim to a seat.
OwnerRequest = Change | Start | Remove | HandOver | GiveSeat | Admit | Decline
Request = Move | Say | Leave | StandIn | AskSeat | OwnerRequest


class Role(StrEnum):
    """Whether a person at a table plays or watches."""

    PLAYER = auto()  # Has a seat in the game being played, or else in the next.
    SPECTATOR = auto()  # Came in mid-game, and has not asked for a seat.
    ASKING = auto()  # A spectator who wants a computer's seat now, and has had no answer.
    WAITING = auto()  # A spectator who gets a seat between games, if one is free.


class Member(_Named):
    """A person at the table, as the clients see them."""

    id: Count
    present: bool
    stand_in: bool
    role: Role = Role.PLAYER
    hosts: bool = False
    # The computers' seats that the owner may give this person now.
    open_seats: Annotated[list[SeatNumber], Meta(max_length=MAX_PLAYERS)] = []

    @property
    def is_player(self) -> bool:
        return self.role is Role.PLAYER


class Caller(_Named):
    """A newcomer who waits to be let in. See `server.admission_list`."""

    id: Count
    claims_seat: bool = False  # They may be the disconnected player who has this name.


class SeatInfo(_Named):
    """Who occupies one seat in a game."""

    person: Count  # 0 for a computer player.
    taken_at: Count = 0  # For a latecomer: how many events the seat had seen when they took it.
    # No stand-in has moved after this many of the seat's events. An older table's file has None.
    stand_in_until: Count | None = None


class FinalScore(_Named):
    """A player's name, and their score at the end of a game."""

    score: Annotated[int, Meta(ge=-(2**40), le=2**40)]


class Match(Struct):
    """The public facts of one game: its ID, its rules, and who has each seat."""

    id: Code
    rules: Rules
    chairs: list[SeatInfo]  # Who occupies each seat, by seat number.
    # How the table's game before this one ended, for anyone who was away.
    before: Annotated[list[FinalScore], Meta(max_length=MAX_PLAYERS)] = []

    def __post_init__(self) -> None:
        if len(self.chairs) != self.rules.players:
            raise ValueError("a chair is needed for each player")

    def seat_of(self, person: int) -> int | None:
        return next((at for at, chair in enumerate(self.chairs) if chair.person == person), None)

    def viewpoint_of(self, person: int) -> int:
        """Returns the person's seat, or the spectators' seat number if they have none."""
        seat = self.seat_of(person)
        return spectator_seat(self.rules) if seat is None else seat


class State(_Message):
    """The table as one person may know it, sent whenever its people or settings change.

    The first of `people` is the owner, and `you` is the recipient's ID. `events` comes only when
    the recipient connects, a game starts or they get a seat, and then has all that their seat has
    seen.
    """

    version: int
    you: Count
    people: Annotated[list[Member], Meta(min_length=1, max_length=MAX_PEOPLE)]
    setup: Setup
    match: Match | None = None
    events: list[str] | None = None
    removed: Count = 0  # The last person whom the owner removed.
    # Those whom the recipient is to answer.
    callers: Annotated[list[Caller], Meta(max_length=MAX_CALLERS + MAX_PLAYERS)] = []
    can_list: bool = False  # Whether the server has a lobby, in which the table could be listed.
    # The level of each seat of `match` that a computer plays now, stand-ins included.
    levels: dict[SeatNumber, Level] = {}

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
        """Whether the recipient is the table's owner."""
        return self.people[0].id == self.you

    def member(self, person: int) -> Member | None:
        return next((member for member in self.people if member.id == person), None)


class Events(_Message):
    """The seat's new events, each a line such as `played 2 QS`, from `table.event_lines`."""

    events: list[str]


class Chat(_Message, _Sanitized):
    """A line of chat, sent to everyone. Its `id` joins the sender's ID to that of their `Say`."""

    id: Code
    person: Count
    name: Name
    text: ChatText
    phrase: Code | None = None


class Knock(_Message, _Sanitized):
    """Tells the owner that someone found the table full."""

    name: Name


class Hold(_Message):
    """Tells a caller, in place of the first `State`, that the owner or host is being asked."""

    version: int
    claims_seat: bool = False


class Refused(_Message):
    """Refuses a request or a connection. `reason` is the code of a `NetError`."""

    version: int
    reason: Code
    final: bool = False  # The server closes the connection.
    line: Code | None = None  # The ID of the `Say` that is refused, if it is one.


Notice = Chat | Knock | Hold | Refused
ServerMessage = State | Events | Notice

encode = msgspec.json.encode
_REQUESTS: Decoder[Request] = Decoder(Request)
_HELLOS = Decoder(Hello)
_SERVER_MESSAGES: Decoder[ServerMessage] = Decoder(ServerMessage)


def decode_request(frame: str | bytes) -> Request:
    return decode_checked(_REQUESTS, frame)


def decode_hello(frame: str | bytes) -> Hello:
    _check_version(frame, newer="server-older", older="server-newer")
    return decode_checked(_HELLOS, frame)


def decode_server_message(frame: str | bytes) -> ServerMessage:
    _check_version(frame, newer="server-newer", older="server-older")
    return decode_checked(_SERVER_MESSAGES, frame)


def _check_version(frame: str | bytes, *, newer: str, older: str) -> None:
    """Checks the version before decoding, since another version may differ in everything else."""
    found = _NUMBERED_VERSION.search(frame.encode() if isinstance(frame, str) else frame)
    if found and int(found[1]) != VERSION:
        raise NetError(newer if int(found[1]) > VERSION else older)


def decode_checked(decoder: Decoder[T], frame: str | bytes) -> T:
    """Decodes a frame, and raises NetError if it is not what the decoder expects."""
    try:
        return decoder.decode(frame)
    except (msgspec.DecodeError, ValueError, RecursionError):
        raise NetError("malformed") from None
