"""The command line. Every refusal is one line, in the player's language."""

import argparse
import unicodedata
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from copas.bots.levels import LEVELS
from copas.narration.hand_order import HAND_ORDERS
from copas.narration.language import Language, available_tags, matching_tag
from copas.rules.variant import DECKS, PLAYER_COUNTS, SWITCHES
from copas.settings.preferences import (
    COLOURS,
    OUTPUTS,
    PACES,
    RATES,
    VERBOSITIES,
    WINDOW_SIZES,
)
from copas.table.names import MAX_NAME

MAX_LIMIT = 100_000
MAX_SEED = 10**40
_MAX_SHOWN = 200

Values = dict[str, Any]


class BadInput(Exception):
    """Names the message that explains it. A value may be a function of the language."""

    def __init__(self, message: str, /, **values: str | Callable[[Language], str]) -> None:
        super().__init__(message)
        self._message, self._values = message, values

    def text(self, language: Language) -> str:
        values = {
            k: shown(v) if isinstance(v, str) else v(language) for k, v in self._values.items()
        }
        return language(self._message, **values)


def shown(typed: str) -> str:
    """What was typed, made safe to print on one line."""
    return "".join(c if c.isprintable() else " " for c in typed[:_MAX_SHOWN])


@dataclass(frozen=True)
class Flag:
    """Described by the message `flag-NAME`. One with no `read` is a switch."""

    name: str
    read: Callable[[str, str], object] | None = None
    choices: Sequence[object] = ()

    @property
    def attribute(self) -> str:
        return self.name.replace("-", "_")


def not_one_of(flag: str, text: str, choices: Sequence[object]) -> BadInput:
    listed = [str(choice) for choice in choices]
    return BadInput(
        "flag-bad-choice", flag=flag, value=text, choices=lambda lang: lang.join(listed, "list-or")
    )


def one_of(choices: Sequence[object]) -> Callable[[str, str], object]:
    def read(flag: str, text: str) -> object:
        for choice in choices:
            if str(choice) == "-".join(text.lower().replace("_", " ").split()):
                return choice
        raise not_one_of(flag, text, choices)

    return read


def _choice(name: str, choices: Sequence[object]) -> Flag:
    return Flag(name, one_of(choices), choices)


def read_name(flag: str, text: str) -> str:
    name = " ".join(unicodedata.normalize("NFC", text).split())
    if len(name) > MAX_NAME or not name.isprintable():
        raise BadInput("flag-bad-name", flag=flag, most=str(MAX_NAME))
    return name


def _whole_number(text: str, low: int, high: int) -> int | None:
    try:
        return int(text) if low <= int(text) <= high else None
    except ValueError:
        return None


def whole_number_from(low: int, high: int) -> Callable[[str, str], int]:
    def read(flag: str, text: str) -> int:
        if (number := _whole_number(text, low, high)) is None:
            raise BadInput("flag-bad-number", flag=flag, value=text, least=str(low), most=str(high))
        return number

    return read


def _read_seed(flag: str, text: str) -> int:
    if (seed := _whole_number(text, 1 - MAX_SEED, MAX_SEED - 1)) is None:
        raise BadInput("flag-bad-seed", flag=flag, value=text)
    return seed


def _read_language(flag: str, text: str) -> str:
    if (tag := matching_tag(text)) is None:
        raise not_one_of(flag, text, available_tags())
    return tag


def _read_address(flag: str, text: str) -> object:
    from copas.net.address import BadAddress, parse_address
    from copas.net.limits import MAX_ADDRESS

    try:
        return parse_address(text)
    except BadAddress as error:
        raise BadInput(error.args[0], most=str(MAX_ADDRESS)) from None


def _read_proxy(flag: str, text: str) -> str:
    from ipaddress import ip_address

    try:
        return str(ip_address(text.strip()))
    except ValueError:
        raise BadInput("flag-bad-proxy", flag=flag, value=text) from None


_LANGUAGE = Flag("lang", _read_language, available_tags())
_LEVEL = _choice("level", LEVELS)
_SEED = Flag("seed", _read_seed)
_OUTPUT = _choice("output", OUTPUTS)
_RATE = Flag("rate", whole_number_from(RATES[0], RATES[-1]))
_TRANSCRIPT = Flag("transcript", lambda flag, text: text)
FLAGS = {
    "play": (
        Flag("new"),
        Flag("join", _read_address),
        _choice("players", PLAYER_COUNTS),
        _LEVEL,
        Flag("limit", whole_number_from(1, MAX_LIMIT)),
        _choice("deck", DECKS),
        *(Flag(switch.replace("_", "-")) for switch in SWITCHES),
        _SEED,
        _LANGUAGE,
        _choice("pace", PACES[::-1]),
        _choice("verbosity", VERBOSITIES),
        _OUTPUT,
        _RATE,
        Flag("volume", whole_number_from(0, 100)),
        Flag("mono"),
        Flag("moon-warning"),
        Flag("queen-warning"),
        Flag("name", read_name),
        _choice("hand-order", list(HAND_ORDERS)),
        _choice("window-size", WINDOW_SIZES),
        _choice("colours", COLOURS),
        Flag("terminal"),
        _TRANSCRIPT,
        Flag("version"),
        Flag("help"),
    ),
    "doctor": (_LANGUAGE, _OUTPUT, _RATE, _TRANSCRIPT, Flag("help")),
    "serve": (
        Flag("host", lambda flag, text: text.strip().strip("[]")),
        Flag("port", whole_number_from(0, 65535)),
        Flag("proxy", _read_proxy),
        _LANGUAGE,
        Flag("help"),
    ),
    "bot": (_LEVEL, _SEED, _LANGUAGE, Flag("help")),
}


def language_asked_for(arguments: Sequence[str]) -> str:
    """Read before the rest, so that their errors are told in it."""
    try:
        return str(_split(arguments, [_LANGUAGE])[0].get("lang", ""))
    except BadInput:
        return ""


def parse(arguments: Sequence[str]) -> tuple[str, Values]:
    """The command, and the values of the flags that were given, by their names in Python."""
    command = "play"
    if arguments and arguments[0] in FLAGS.keys() - {command}:
        command, *arguments = arguments
    given, unknown = _split(arguments, FLAGS[command])
    if unknown:
        raise BadInput("flag-unknown", flag=unknown[0])
    values: Values = {}
    for flag in FLAGS[command]:
        if flag.name in given:
            if (text := given[flag.name]) == "":
                raise BadInput("flag-needs-value", flag=f"--{flag.name}")
            value = flag.read(f"--{flag.name}", text) if flag.read else True
            values[flag.attribute] = value
    return command, values


def help_lines(language: Language, command: str) -> list[str]:
    lines = [language(f"usage-{command}")]
    for flag in FLAGS[command]:
        choices = language.join([str(choice) for choice in flag.choices], "list-or")
        lines.append(language(f"flag-{flag.name}", choices=choices))
    return lines


def _split(arguments: Sequence[str], flags: Sequence[Flag]) -> tuple[Values, list[str]]:
    parser = argparse.ArgumentParser(
        add_help=False, allow_abbrev=False, exit_on_error=False, argument_default=argparse.SUPPRESS
    )
    for flag in flags:
        names = [f"--{flag.name}", *(["-h"] if flag.name == "help" else [])]
        if flag.read:
            parser.add_argument(*names, dest=flag.name, nargs="?", const="")
        else:
            parser.add_argument(*names, dest=flag.name, action="store_true")
    try:
        given, unknown = parser.parse_known_args(arguments)
    except argparse.ArgumentError as error:
        raise BadInput("flag-takes-no-value", flag=error.argument_name or "") from None
    return vars(given), unknown
