"""Maps keys to commands, with the player's own bindings over the defaults."""

import re
from collections.abc import Container, Sequence
from string import ascii_lowercase

from copas.narration.language import Language
from copas.settings.commands import COMMANDS, COMMANDS_BY_NAME, Command, Scope

_NAMED_KEYS = (
    "tab|enter|space|escape|home|end|pageup|pagedown|backspace|delete|comma|period|f[1-9]|f1[0-2]"
)
_KEY = re.compile(rf"ctrl|up|down|left|right|(ctrl\+)?([a-z0-9]|(shift\+)?({_NAMED_KEYS}))")

# The spare keys for when no letter will do. A terminal delivers all of them.
_SPARE_KEYS = (
    *(f"ctrl+{letter}" for letter in ascii_lowercase if letter not in "cdhijm"),
    *(f"{shift}f{number}" for shift in ("", "shift+") for number in range(1, 13)),
)


def is_key(key: str) -> bool:
    """Returns whether a command can be bound to the key with this name."""
    return _KEY.fullmatch(key) is not None


class KeyMap:
    """A key map holds the current keys of every command.

    `overrides` has the bindings that differ from the defaults, by command name. They are what
    settings.toml stores.
    """

    def __init__(self) -> None:
        self.overrides: dict[str, tuple[str, ...]] = {}
        # Overrides that stay stored, but are not used in this run. See `limit_to`.
        self._disabled: set[tuple[str, tuple[str, ...]]] = set()
        self._available: Container[str] | None = None  # None if the device delivers every key.

    def is_available(self, key: str) -> bool:
        return self._available is None or key in self._available

    def keys(self, command: Command) -> tuple[str, ...]:
        keys = self.overrides.get(command.name, command.keys)
        return command.keys if (command.name, keys) in self._disabled else keys

    def key_of(self, name: str) -> str:
        """Returns the first key of the command with this name."""
        return self.keys(COMMANDS_BY_NAME[name])[0]

    def command_for(self, key: str, scope: Scope, offered: Container[str]) -> Command | None:
        """Returns the command for a key. An optional one counts only if it is in `offered`."""
        bound = [command for command in COMMANDS if key in self.keys(command)]
        standard = [command for command in bound if scope in command.scope and not command.optional]
        return next(iter(standard or [c for c in bound if c.optional and c.name in offered]), None)

    def bind(self, command: Command, keys: Sequence[str]) -> None:
        self.overrides[command.name] = tuple(keys)
        self._disabled.discard((command.name, tuple(keys)))
        if tuple(keys) == command.keys:
            del self.overrides[command.name]

    def commands_using(self, key: str, command: Command) -> list[Command]:
        """Returns the other commands that have this key, in any scope where `command` works."""
        rivals = (c for c in COMMANDS if c is not command and c.scope & command.scope)
        return [rival for rival in rivals if key in self.keys(rival)]

    def assign_spare_keys(self) -> None:
        """Gives a spare key to each command whose default key the player uses for another.

        This runs after the settings are read, so that a command added by a later release never
        costs the player a binding. Commands that work in menus get no letter, since a letter there
        goes to an item.
        """

        def is_free(key: str, command: Command) -> bool:
            """Ignores commands of lower priority, so that adding one changes no spare key."""
            others = self.commands_using(key, command)
            return all(
                self._may_take_spare_key(other) and other.key_priority > command.key_priority
                for other in others
            )

        for command in sorted(COMMANDS, key=lambda each: each.key_priority):
            if self._may_take_spare_key(command) and not is_free(command.keys[0], command):
                letters = () if Scope.MENU in command.scope else ascii_lowercase
                keys = filter(None, (command.spare_key, *letters, *_SPARE_KEYS))
                self.bind(command, [next(key for key in keys if is_free(key, command))])

    def limit_to(self, available_keys: Container[str]) -> list[Command]:
        """Disables the overrides that need a key that is not available, and any that then conflict.

        Returns the commands that have gone back to their default keys.
        """
        self._available = available_keys
        before = {command: self.keys(command) for command in COMMANDS}
        for name, keys in self.overrides.items():
            usable = [key in available_keys for key in keys]
            if not (all(usable) if COMMANDS_BY_NAME[name].numbered else any(usable)):
                self._disabled.add((name, keys))
        while conflict := self.find_conflict():
            self._disabled |= {(command.name, self.keys(command)) for command in conflict}
        return [command for command, keys in before.items() if self.keys(command) != keys]

    def find_conflict(self, *, before_spare_keys: bool = False) -> tuple[Command, Command] | None:
        """Returns a rebound command and another that has one of its keys, if there are any.

        With `before_spare_keys`, it ignores the conflicts that `assign_spare_keys` will resolve.
        """
        for command in (COMMANDS_BY_NAME[name] for name in reversed(self.overrides)):
            for key in self.keys(command):
                for other in self.commands_using(key, command):
                    if not (before_spare_keys and self._may_take_spare_key(other)):
                        return command, other
        return None

    def _may_take_spare_key(self, command: Command) -> bool:
        return command.key_priority > 0 and command.name not in self.overrides

    def label(self, command: Command, language: Language) -> str:
        """Returns the command's label with its keys, as the help and the manual list it."""
        keys = self.keys(command)
        names = [language.key_name(key) for key in keys]
        named = language.join(names, "list-or")
        if len(keys) > 2 and "".join(keys) in "1234567890":
            named = language("key-range", first=names[0], last=names[-1])
        return language("command-with-key", action=language(f"command-{command.name}"), key=named)
