"""Declares what a page and its session send each other: one JSON object in each text frame.

The protocol is private and has no version, because the page always comes from the server that it
talks to. The page sends a `PageHello`, and then any `PageMessage`. None is acknowledged, and none
is sent again after a reconnection. The session sends `Frame`s.
"""

from typing import Annotated, Any, NamedTuple, TypedDict

import msgspec
from msgspec import Meta, Struct
from msgspec.json import Decoder

from copas.net.limits import MAX_INVITATION
from copas.net.messages import Count, Token, decode_checked

_Short = Annotated[str, Meta(max_length=100)]


class _FromPage(Struct, tag_field="type"):
    """The base of the page's messages."""


class PageHello(_FromPage, tag="hello"):
    """A page's first message. `fragment` is what followed the "#" in its link.

    A page that reconnects gives the last `log_count` that it got. Frames are lost unnoticed for a
    few seconds as a phone falls asleep, so only the page knows what it has missed.
    """

    secret: Token
    languages: Annotated[tuple[_Short, ...], Meta(max_length=100)] = ()
    fragment: Annotated[str, Meta(max_length=MAX_INVITATION)] = ""
    log_count: Count | None = None
    uses_keyboard: bool = False


class Activate(_FromPage, tag="activate"):
    """A tap or a click on a part of the picture with this version."""

    target: _Short
    version: _Short


class Focus(_FromPage, tag="focus"):
    """A move of the page's focus to a part of the picture with this version."""

    target: _Short
    version: _Short


class KeyPress(_FromPage, tag="key"):
    """A press of the key with this name, such as "c" or "ctrl+z"."""

    key: _Short


class SetText(_FromPage, tag="text"):
    """The whole text of the page's field."""

    text: str  # The field itself refuses one that is too long.


class KeyboardUse(_FromPage, tag="keyboard"):
    """The player's change to the keyboard, or to a finger or the mouse. The wording follows it."""

    is_on: bool


class VoiceChoice(_FromPage, tag="voice"):
    """The choice between the browser's own voice and the live region."""

    is_on: bool


class Spoken(_FromPage, tag="spoken"):
    """The report that the browser's voice has come to the end of a line, or was cut."""

    id: Count
    is_cut: bool = False


class Copied(_FromPage, tag="copied"):
    """The report that the text of a `TextToCopy` is in the browser's clipboard."""

    id: Count


class Ping(_FromPage, tag="ping"):
    """A request for any answer, by which a phone that wakes finds out that its socket is dead."""


PageMessage = (
    Activate | Focus | KeyPress | SetText | KeyboardUse | VoiceChoice | Spoken | Copied | Ping
)


class SpokenLine(NamedTuple):
    """A text for the live region or the browser's voice."""

    id: int
    text: str
    interrupt: bool


class TextToCopy(NamedTuple):
    """A text for the browser's clipboard. If the browser refuses it, the page itself says so."""

    id: int
    text: str


class Closed(NamedTuple):
    """Why a visit is over. The page then reconnects only if its player asks."""

    text: str
    may_retry: bool


class Frame(TypedDict, total=False):
    """What a session sends after one batch of work. It has only what has changed or happened."""

    lang: str
    labels: dict[str, str]
    keys: list[str]  # The names of the keys that the page should send.
    picture: object  # A whole `Picture`, through `as_json`.
    log: list[str]  # Lines to add to the page's log.
    log_count: int  # How many lines the log has ever had.
    log_reset: bool  # The log is emptied first.
    stop_speech: bool  # It applies before `lines`.
    lines: list[object]  # Each is a `SpokenLine`.
    cues: list[object]
    copy: object  # A `TextToCopy`.
    pong: bool
    closed: object  # A `Closed`.


_HELLOS = Decoder(PageHello)
_MESSAGES: Decoder[PageMessage] = Decoder(PageMessage)


def decode_page_hello(frame: str | bytes) -> PageHello:
    """Raises NetError for anything but a greeting."""
    return decode_checked(_HELLOS, frame)


def decode_page_message(frame: str | bytes) -> PageMessage:
    """Raises NetError for anything but a `PageMessage`."""
    return decode_checked(_MESSAGES, frame)


def encode_frame(frame: Frame) -> bytes:
    return msgspec.json.encode(frame)


def as_json(value: Any) -> Any:
    """Turns named tuples, at any depth, into the dictionaries that become JSON objects."""
    if not isinstance(value, tuple):
        return value
    items = [as_json(item) if isinstance(item, tuple) else item for item in value]
    fields = getattr(value, "_fields", None)
    return dict(zip(fields, items, strict=True)) if fields else items
