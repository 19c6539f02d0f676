"""Parses the command line, and words its help.

argparse only splits the arguments. Their values are checked here, so that each mistake raises a
`BadInput`, which is reported as one line in the player's language.
"""

import argparse
import re
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from copas.bots.levels import LEVEL_CHOICES, is_level
from copas.narration.language import Language
from copas.settings.preferences import SETTINGS, SWITCH, Setting
from copas.settings.values import BadInput, Values, one_of, read_date, whole_number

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


def _read_domain(flag: str, text: str) -> str:
    """Returns the name as a browser writes it in its Host header."""
    with suppress(UnicodeError):
        name = text.strip().lower().encode("idna").decode()
        if re.fullmatch(r"[a-z0-9_.-]{1,253}", name):
            return name
    raise BadInput("flag-bad-domain", flag=flag, value=text)


def _read_bot_level(flag: str, text: str) -> object:
    """Reads a level that may give a rating, such as "matched-1450". A bot has no player's."""
    return text.lower() if is_level(text.lower()) else one_of(LEVEL_CHOICES)(flag, text)


# Every setting is also a flag, except those that hold a list.
_SETTING_FLAGS = {
    name.replace("_", "-"): setting for name, setting in SETTINGS.items() if not setting.make_list
}
# How each flag's value is read. The message `flag-NAME` describes the flag in the help.
_DEFINITIONS = _SETTING_FLAGS | {
    "join": Setting(_read_address),
    "daily": Setting(lambda flag, text: read_date(flag, text) if text else True),
    "relay": SETTINGS["relay"],  # This list is given by repeating the flag.
    "seed": Setting(whole_number(1 - MAX_SEED, MAX_SEED - 1, "flag-bad-seed")),
    "transcript": Setting(lambda flag, text: text),
    "host": Setting(lambda flag, text: text.strip().strip("[]")),
    "port": Setting(whole_number(0, 65535)),
    "proxy": Setting(_read_proxy),
    "domain": Setting(_read_domain, make_list=lambda flag, names: names),
    "per-address": Setting(whole_number(1, 10_000)),
    "lobby": SWITCH,
    **dict.fromkeys(("new", "invite", "browser", "terminal", "version", "help"), SWITCH),
}
_BOT_DEFINITIONS = _DEFINITIONS | {"level": Setting(_read_bot_level)}
_VALUE_OPTIONAL = ("daily",)
# The flags of each command, in the order of its help. "play" is `copas` with no command.
FLAGS = {
    "play": (
        *("new", "daily", "invite", "join", "relay", "seed"),
        *(*_SETTING_FLAGS, "browser", "terminal", "transcript", "version", "help"),
    ),
    "doctor": ("lang", "output", "rate", "transcript", "help"),
    "serve": ("host", "port", "lobby", "per-address", "domain", "proxy", "lang", "help"),
    "bot": ("level", "seed", "lang", "help"),
}


def requested_language(arguments: Sequence[str]) -> str:
    """Returns the value of --lang, which is read first so that errors can be worded in it."""
    try:
        return str(_split_arguments(arguments, ["lang"])[0].get("lang", ""))
    except BadInput:
        return ""


def parse(arguments: Sequence[str]) -> tuple[str, Values]:
    """Returns the command, and the values of the flags given, with underscores in their names."""
    command = "play"
    if arguments and arguments[0] in FLAGS.keys() - {command}:
        command, *arguments = arguments
    given, unknown = _split_arguments(arguments, FLAGS[command])
    if unknown:
        raise BadInput("flag-unknown", flag=unknown[0])
    if {"invite", "join"} <= given.keys():
        raise BadInput("flag-invite-or-join")
    if "daily" in given and given.keys() & {"invite", "join"}:
        raise BadInput("flag-daily-alone")
    if "browser" in given and given.keys() & {"terminal", "transcript"}:
        raise BadInput("flag-browser-alone")
    flags = (flag for flag in FLAGS[command] if flag in given)
    definitions = _BOT_DEFINITIONS if command == "bot" else _DEFINITIONS
    return command, {
        flag.replace("-", "_"): _read_value(flag, definitions[flag], given[flag]) for flag in flags
    }


def _read_value(flag: str, setting: Setting, given: Any) -> Any:
    name = f"--{flag}"
    if not setting.read:
        return True
    if "" in (given if setting.make_list else [given]) and flag not in _VALUE_OPTIONAL:
        raise BadInput("flag-needs-value", flag=name)
    if setting.make_list:
        return setting.make_list(name, [setting.read(name, text) for text in given])
    return setting.read(name, given)


def help_lines(language: Language, command: str) -> list[str]:
    """Returns the command's line of usage, and then a line for each of its flags."""
    lines = [language(f"usage-{command}")]
    for flag in FLAGS[command]:
        choices = language.join([str(choice) for choice in _DEFINITIONS[flag].choices], "list-or")
        lines.append(language(f"flag-{flag}", choices=choices))
    return lines


def _split_arguments(arguments: Sequence[str], flags: Sequence[str]) -> tuple[Values, list[str]]:
    """Returns the unchecked text of each known flag that was given, and the other arguments."""
    if not arguments:  # Making a parser loads several more modules.
        return {}, []
    parser = argparse.ArgumentParser(
        add_help=False, allow_abbrev=False, exit_on_error=False, argument_default=argparse.SUPPRESS
    )
    # Only flags that appear are added to the parser, since adding all of them delays the start.
    for flag in (each for each in flags if each == "help" or each in " ".join(arguments)):
        names = [f"--{flag}", *(["-h"] if flag == "help" else [])]
        if _DEFINITIONS[flag].read:
            action = "append" if _DEFINITIONS[flag].make_list else "store"
            parser.add_argument(*names, dest=flag, action=action, nargs="?", const="")
        else:
            parser.add_argument(*names, dest=flag, action="store_true")
    try:
        given, unknown = parser.parse_known_args(arguments)
    except argparse.ArgumentError as error:
        raise BadInput("flag-takes-no-value", flag=error.argument_name or "") from None
    return vars(given), unknown
