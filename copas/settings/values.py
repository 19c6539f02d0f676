"""Reads one value as a player wrote it, after a flag or in settings.toml."""

import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import TYPE_CHECKING, Any

from copas.narration.language import Language, available_tags, matching_tag
from copas.table.names import MAX_NAME, clean_name, name_problem

if TYPE_CHECKING:
    from datetime import date

MAX_LIMIT = 100_000  # The highest score at which a game can be set to end.
MAX_RELAYS, MAX_RELAY_LENGTH = 8, 200
_MAX_SHOWN = 200
_DATE = re.compile(r"([0-9]{4})[-/. ]([0-9]{1,2})[-/. ]([0-9]{1,2})")
_RELAY = re.compile(r"(https?://)?([a-z0-9]+(?:[.-]+[a-z0-9]+)*\.?|\[[0-9a-f:]+\])(:[0-9]{1,5})?/?")

Values = dict[str, Any]  # By the name of the setting or flag.
# A reader takes the flag's name and the text, and returns the value or raises `BadInput`.
ValueReader = Callable[[str, str], Any]


class BadInput(Exception):
    """Reports input that cannot be used, as a message ID and the values for that message.

    It is worded later, by `text`. A value that itself needs wording is a function of the language.
    """

    def __init__(self, message: str, /, **values: str | Callable[[Language], str]) -> None:
        super().__init__(message)
        self._message = message
        self._values = values

    def text(self, language: Language) -> str:
        values = {
            k: _printable(v) if isinstance(v, str) else v(language) for k, v in self._values.items()
        }
        return language(self._message, **values)


def not_one_of(flag: str, text: str, choices: Sequence[object]) -> BadInput:
    listed = [str(choice) for choice in choices]
    return BadInput(
        "flag-bad-choice", flag=flag, value=text, choices=lambda lang: lang.join(listed, "list-or")
    )


def one_of(choices: Sequence[object]) -> ValueReader:
    def read(flag: str, text: str) -> object:
        for choice in choices:
            if str(choice) == "-".join(text.lower().replace("_", " ").split()):
                return choice
        raise not_one_of(flag, text, choices)

    return read


def whole_number(low: int, high: int, refusal: str = "flag-bad-number") -> ValueReader:
    def read(flag: str, text: str) -> int:
        try:
            if low <= int(text) <= high:
                return int(text)
        except ValueError:
            pass
        raise BadInput(refusal, flag=flag, value=text, least=str(low), most=str(high))

    return read


def or_zero(reader: ValueReader) -> ValueReader:
    return lambda flag, text: 0 if text.strip() == "0" else reader(flag, text)


def read_name(flag: str, text: str) -> str:
    if (name := clean_name(text)) and (problem := name_problem(name)):
        raise BadInput(
            "flag-bad-name",
            flag=flag,
            problem=lambda language: language(f"name-{problem}", most=MAX_NAME),
        )
    return name


def read_language(flag: str, text: str) -> str:
    if (tag := matching_tag(text)) is None:
        raise not_one_of(flag, text, available_tags())
    return tag


def read_date(flag: str, text: str) -> "date":
    """Reads a date with the year first, since countries disagree on the other orders."""
    from datetime import date

    if not (found := _DATE.fullmatch(text.strip())):
        raise BadInput("date-misspelt", value=text)
    try:
        return date(*map(int, found.groups()))
    except ValueError:
        raise BadInput("date-impossible", value=text) from None


def read_relay(flag: str, text: str) -> str:
    from urllib.parse import urlsplit

    if len(text) <= MAX_RELAY_LENGTH and (found := _RELAY.fullmatch(text.strip().lower())):
        url = (found[1] or "https://") + found[2] + (found[3] or "")
        with suppress(ValueError):  # The port is too high, or the brackets hold no IPv6 address.
            if urlsplit(url).port != 0:
                return url
    raise BadInput("flag-bad-relay", flag=flag, value=text)


def _printable(typed: str) -> str:
    """Makes what the player typed safe to print on one line."""
    return "".join(c if c.isprintable() else " " for c in typed[:_MAX_SHOWN])
