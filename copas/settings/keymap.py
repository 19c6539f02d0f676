"""Which keys run which commands now."""

import re
from collections.abc import Container, Sequence
from string import ascii_lowercase

from copas.narration.language import Language
from copas.settings.commands import COMMANDS, COMMANDS_BY_NAME, Command, Scope

_NAMED = (
    "tab|enter|space|escape|home|end|pageup|pagedown|backspace|delete|comma|period|f[1-9]|f1[0-2]"
)
_KEY = re.compile(rf"ctrl|up|down|left|right|(ctrl\+)?([a-z0-9]|(shift\+)?({_NAMED}))")

_SPARE_KEYS = (  # After the letters, which menus need. A terminal delivers all of them.
    *(f"ctrl+{letter}" for letter in ascii_lowercase if letter not in "cdhijm"),
    *(f"{shift}f{number}" for shift in ("", "shift+") for number in range(1, 13)),
)


def is_key(key: str) -> bool:
    return _KEY.fullmatch(key) is not None


class KeyMap:
    def __init__(self) -> None:
        self.overrides: dict[str, tuple[str, ...]] = {}
        # Changes that stay stored, but give way to the usual keys for this run.
        self._set_aside: set[tuple[str, tuple[str, ...]]] = set()

    def keys(self, command: Command) -> tuple[str, ...]:
        keys = self.overrides.get(command.name, command.keys)
        return command.keys if (command.name, keys) in self._set_aside else keys

    def key_of(self, name: str) -> str:
        return self.keys(COMMANDS_BY_NAME[name])[0]

    def command_for(self, key: str, scope: Scope, offered: Container[str]) -> Command | None:
        having = [command for command in COMMANDS if key in self.keys(command)]
        usual = [command for command in having if scope in command.scope and not command.optional]
        return next(iter(usual or [c for c in having if c.optional and c.name in offered]), None)

    def bind(self, command: Command, keys: Sequence[str]) -> None:
        self.overrides[command.name] = tuple(keys)
        self._set_aside.discard((command.name, tuple(keys)))
        if tuple(keys) == command.keys:
            del self.overrides[command.name]

    def commands_using(self, key: str, command: Command) -> list[Command]:
        """The other commands that have this key in any scope where this one applies."""
        rivals = (c for c in COMMANDS if c is not command and c.scope & command.scope)
        return [rival for rival in rivals if key in self.keys(rival)]

    def assign_spare_keys(self) -> None:
        """After reading the settings, so that a new command never costs the player a binding."""

        def is_free(key: str, command: Command) -> bool:
            """A later command is not in the way, or an earlier one's spare key would change."""
            users = self.commands_using(key, command)
            return all(
                self._would_give_way(u) and u.key_priority > command.key_priority for u in users
            )

        for command in sorted(COMMANDS, key=lambda each: each.key_priority):
            if self._would_give_way(command) and not is_free(command.keys[0], command):
                letters = () if Scope.MENU in command.scope else ascii_lowercase
                keys = (*letters, *_SPARE_KEYS)
                self.bind(command, [next(key for key in keys if is_free(key, command))])

    def limit_to(self, delivered: Container[str]) -> list[Command]:
        """Sets aside each change that needs another key, and each that is then in the way."""
        before = {command: self.keys(command) for command in COMMANDS}
        for name, keys in self.overrides.items():
            if not (all if COMMANDS_BY_NAME[name].numbered else any)(
                key in delivered for key in keys
            ):
                self._set_aside.add((name, keys))
        while clash := self.find_conflict():
            self._set_aside |= {(command.name, self.keys(command)) for command in clash}
        return [command for command, keys in before.items() if self.keys(command) != keys]

    def find_conflict(self, *, before_spare_keys: bool = False) -> tuple[Command, Command] | None:
        """A rebound command, and another that has one of its keys."""
        for command in (COMMANDS_BY_NAME[name] for name in reversed(self.overrides)):
            for key in self.keys(command):
                for user in self.commands_using(key, command):
                    if not (before_spare_keys and self._would_give_way(user)):
                        return command, user
        return None

    def _would_give_way(self, command: Command) -> bool:
        return command.key_priority > 0 and command.name not in self.overrides

    def label(self, command: Command, language: Language) -> str:
        keys = self.keys(command)
        names = [language.key_name(key) for key in keys]
        named = language.join(names, "list-or")
        if len(keys) > 2 and "".join(keys) in "1234567890":
            named = language("key-range", first=names[0], last=names[-1])
        return language("command-with-key", action=language(f"command-{command.name}"), key=named)
