"""The command line. Every refusal is one line, in the player's language."""

import argparse
from collections.abc import Sequence
from typing import Any

from copas.narration.language import Language
from copas.settings.preferences import SETTINGS, SWITCH, Setting
from copas.settings.values import BadInput, Values, read_date, whole_number

MAX_SEED = 10**40


def _read_address(flag: str, text: str) -> object:
    from copas.net.address import BadAddress
    from copas.net.invitation import parse_destination

    try:
        return parse_destination(text)
    except BadAddress as error:
        raise BadInput(error.message, **error.values) from None


def _read_proxy(flag: str, text: str) -> str:
    from ipaddress import ip_address

    try:
        return str(ip_address(text.strip()))
    except ValueError:
        raise BadInput("flag-bad-proxy", flag=flag, value=text) from None


# Each is described by the message `flag-NAME`. A list's flag, if it has one, is repeated.
_SETTINGS = {name.replace("_", "-"): row for name, row in SETTINGS.items() if not row.make_list}
_ROWS = _SETTINGS | {
    "join": Setting(_read_address),
    "daily": Setting(lambda flag, text: read_date(flag, text) if text else True),
    "relay": SETTINGS["relay"],
    "seed": Setting(whole_number(1 - MAX_SEED, MAX_SEED - 1, "flag-bad-seed")),
    "transcript": Setting(lambda flag, text: text),
    "host": Setting(lambda flag, text: text.strip().strip("[]")),
    "port": Setting(whole_number(0, 65535)),
    "proxy": Setting(_read_proxy),
    **dict.fromkeys(("new", "invite", "terminal", "version", "help"), SWITCH),
}
_VALUE_OPTIONAL = ("daily",)
FLAGS = {
    "play": (
        *("new", "daily", "invite", "join", "relay", "seed"),
        *(*_SETTINGS, "terminal", "transcript", "version", "help"),
    ),
    "doctor": ("lang", "output", "rate", "transcript", "help"),
    "serve": ("host", "port", "proxy", "lang", "help"),
    "bot": ("level", "seed", "lang", "help"),
}


def requested_language(arguments: Sequence[str]) -> str:
    """Read before the rest, so that their errors are told in it."""
    try:
        return str(_split(arguments, ["lang"])[0].get("lang", ""))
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
    if {"invite", "join"} <= given.keys():
        raise BadInput("flag-invite-or-join")
    if "daily" in given and given.keys() & {"invite", "join"}:
        raise BadInput("flag-daily-alone")
    flags = (flag for flag in FLAGS[command] if flag in given)
    return command, {flag.replace("-", "_"): _value(flag, given[flag]) for flag in flags}


def _value(flag: str, given: Any) -> Any:
    row, name = _ROWS[flag], f"--{flag}"
    if not row.read:
        return True
    if "" in (given if row.make_list else [given]) and flag not in _VALUE_OPTIONAL:
        raise BadInput("flag-needs-value", flag=name)
    if row.make_list:
        return row.make_list(name, [row.read(name, text) for text in given])
    return row.read(name, given)


def help_lines(language: Language, command: str) -> list[str]:
    lines = [language(f"usage-{command}")]
    for flag in FLAGS[command]:
        choices = language.join([str(choice) for choice in _ROWS[flag].choices], "list-or")
        lines.append(language(f"flag-{flag}", choices=choices))
    return lines


def _split(arguments: Sequence[str], flags: Sequence[str]) -> tuple[Values, list[str]]:
    parser = argparse.ArgumentParser(
        add_help=False, allow_abbrev=False, exit_on_error=False, argument_default=argparse.SUPPRESS
    )
    # Adding the flags that were not given would only delay the first words.
    for flag in (each for each in flags if each == "help" or each in " ".join(arguments)):
        names = [f"--{flag}", *(["-h"] if flag == "help" else [])]
        if _ROWS[flag].read:
            action = "append" if _ROWS[flag].make_list else "store"
            parser.add_argument(*names, dest=flag, action=action, nargs="?", const="")
        else:
            parser.add_argument(*names, dest=flag, action="store_true")
    try:
        given, unknown = parser.parse_known_args(arguments)
    except argparse.ArgumentError as error:
        raise BadInput("flag-takes-no-value", flag=error.argument_name or "") from None
    return vars(given), unknown
