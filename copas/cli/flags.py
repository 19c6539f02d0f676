"""The command line. Every refusal is one line, in the player's language."""

import argparse
from collections.abc import Sequence
from typing import NamedTuple

from copas.narration.language import Language
from copas.settings.preferences import SETTINGS
from copas.settings.values import BadInput, Reader, Values, whole_number

MAX_SEED = 10**40


class Flag(NamedTuple):
    """A flag, described by the message `flag-NAME`. One with no `read` is a switch."""

    name: str
    read: Reader | None = None
    choices: Sequence[object] = ()


def _setting(name: str) -> Flag:
    return Flag(name.replace("_", "-"), SETTINGS[name].read, SETTINGS[name].choices)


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


_LANGUAGE = _setting("lang")
_SEED = Flag("seed", whole_number(1 - MAX_SEED, MAX_SEED - 1, "flag-bad-seed"))
_TRANSCRIPT = Flag("transcript", lambda flag, text: text)
FLAGS = {
    "play": (
        Flag("new"),
        Flag("join", _read_address),
        _SEED,
        *(_setting(name) for name, setting in SETTINGS.items() if not setting.gather),
        Flag("terminal"),
        _TRANSCRIPT,
        Flag("version"),
        Flag("help"),
    ),
    "doctor": (_LANGUAGE, _setting("output"), _setting("rate"), _TRANSCRIPT, Flag("help")),
    "serve": (
        Flag("host", lambda flag, text: text.strip().strip("[]")),
        Flag("port", whole_number(0, 65535)),
        Flag("proxy", _read_proxy),
        _LANGUAGE,
        Flag("help"),
    ),
    "bot": (_setting("level"), _SEED, _LANGUAGE, Flag("help")),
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
            values[flag.name.replace("-", "_")] = value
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
