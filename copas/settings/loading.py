"""Builds the preferences of one run from settings.toml and the flags, which override the file."""

from collections.abc import Callable, Container, Sequence
from functools import partial
from pathlib import Path
from typing import Any

from copas.narration.language import Language
from copas.rules.variant import DECKS, Rules
from copas.settings.commands import COMMANDS_BY_NAME
from copas.settings.keymap import KeyMap, is_key
from copas.settings.preferences import RULE_SETTINGS, SETTINGS, Preferences, Setting
from copas.settings.values import MAX_LIMIT, BadInput, Values, not_one_of, whole_number
from copas.storage.folders import home
from copas.storage.settings_file import SettingsFile
from copas.storage.settings_text import SettingEntry, SettingValue
from copas.storage.write_queue import WriteQueue

_MAX_PROBLEMS_REPORTED = 5
_SETTINGS_BY_KEY = {name.replace("_", "-"): setting for name, setting in SETTINGS.items()}
_SETTINGS_BY_KEY["version"] = Setting(whole_number(1, MAX_LIMIT))
_BOOLEANS = {"true": True, "yes": True, "on": True, "1": True}
_BOOLEANS |= {"false": False, "no": False, "off": False, "0": False}

# A warning is worded late, since the language may not be known when it arises.
DeferredWarning = Callable[[Language], str]


class Settings:
    """Reads settings.toml, and writes the player's changes back to it.

    A bad line is ignored with a warning, and the rest of the file still applies. Warnings, those of
    the write queue too, collect in `warnings` until `send_warnings_to` is called.
    """

    def __init__(self, folder: Path | None = None) -> None:
        self.warnings: list[DeferredWarning] = []
        self.write_queue = WriteQueue(self._on_storage_warning)
        self.file = SettingsFile(folder or home(), self.write_queue, _check_entry)
        self.keys = KeyMap()
        self._warn: Callable[[DeferredWarning], None] = self.warnings.append
        self._values: Values = {}
        self._saved: dict[str, SettingValue] = {}
        self._problem_count = 0

    @property
    def language(self) -> str:
        """The tag of the stored language, or "" if none is stored."""
        return str(self._values.get("lang", ""))

    def send_warnings_to(self, warn: Callable[[DeferredWarning], None]) -> None:
        """Calls `warn` with the warnings so far, and with later ones from any thread."""
        self._warn = warn
        for warning in self.warnings:
            warn(warning)

    def read(self) -> None:
        lines = {}
        for entry in self.file.read():
            try:
                value = _read_entry(entry, partial(self._report_problem, entry.line, in_list=True))
            except BadInput as error:
                self._report_problem(entry.line, error)
                continue
            lines[entry.key] = entry.line
            if entry.key.startswith("keys."):
                self.keys.bind(COMMANDS_BY_NAME[entry.key.removeprefix("keys.")], value)
            else:
                self._values[entry.key.replace("-", "_")] = value
        while conflict := self.keys.find_conflict(before_spare_keys=True):
            name, other = (command.name for command in conflict)
            del self.keys.overrides[name]
            why = BadInput("setting-key-clash", flag=name, other=other)
            self._report_problem(lines[f"keys.{name}"], why)
        self.keys.assign_spare_keys()

    def preferences(self, flag_values: Values, language: Language) -> Preferences:
        """Combines the stored values with those of the flags. A flag's value is not saved."""
        values = self._values | flag_values
        if "level" in flag_values:
            values.pop("levels", None)
        deck = values.pop("deck", DECKS[0])
        rules = Rules(**{name: values.pop(name) for name in RULE_SETTINGS if name in values})
        chosen = {name: values[name] for name in SETTINGS if name in values}
        chosen["lang"] = language.tag
        preferences = Preferences(self.keys, {language.tag: language}, rules, **chosen)
        preferences.change("deck", deck)
        if "deck" in flag_values and preferences.rules.deck != deck:
            raise BadInput("flag-deck-needs-six", deck=deck, players=str(rules.players))
        self._saved = preferences.as_settings()
        return preferences

    def limit_keys_to(self, available_keys: Container[str]) -> None:
        """Drops the bindings that a terminal cannot deliver. The file keeps them for the window."""
        commands = self.keys.limit_to(available_keys)

        def warning(language: Language) -> str:
            labels = [self.keys.label(command, language) for command in commands]
            return language("keys-not-in-terminal", commands="; ".join(labels))

        if commands:
            self._warn(warning)

    def save_changes(self, preferences: Preferences) -> None:
        """Saves the preferences that have changed since the last call, or since they were built."""
        if (now := preferences.as_settings()) != self._saved:
            self.file.change(self._saved, now)
            self._saved = now

    def _report_problem(self, line: int, error: BadInput, *, in_list: bool = False) -> None:
        message = "setting-value-ignored" if in_list else "setting-ignored"
        self._problem_count += 1
        if self._problem_count <= _MAX_PROBLEMS_REPORTED:
            self._warn(
                lambda language: language(message, line=line + 1, problem=error.text(language))
            )
        elif self._problem_count == _MAX_PROBLEMS_REPORTED + 1:
            self._warn(lambda language: language("more-settings-ignored"))

    def _on_storage_warning(self, message: str, values: dict[str, str]) -> None:
        self._warn(lambda language: language.storage_warning(message, values))


def _check_entry(entry: SettingEntry) -> SettingEntry:
    """Marks an invalid entry as unusable, and corrects the key of one in the wrong TOML table."""
    try:
        _read_entry(entry, lambda error: None)
    except BadInput:
        # A line added at the end of the file falls under its last table, such as [keys].
        plain = entry.key.rpartition(".")[2]
        if plain != entry.key and plain in _SETTINGS_BY_KEY:
            return _check_entry(entry._replace(key=plain))
        return entry._replace(is_usable=False)
    return entry


def _read_entry(entry: SettingEntry, on_bad_item: Callable[[BadInput], None]) -> Any:
    """Returns an entry's value, or raises `BadInput`. A bad item of a list is only reported."""
    key, value = entry.key, entry.value
    if value is None:
        raise BadInput(entry.problem)
    items = value if isinstance(value, list) else [value]
    if key.startswith("keys.") and key.removeprefix("keys.") in COMMANDS_BY_NAME:
        return _read_keys(key.removeprefix("keys."), items)
    if not (setting := _SETTINGS_BY_KEY.get(key)):
        raise BadInput("setting-unknown", flag=key)

    def read_item(item: str) -> str:
        try:
            return str(setting.read(key, item)) if item and setting.read else ""
        except BadInput as error:
            on_bad_item(error)
            return ""

    if setting.make_list:
        return setting.make_list(key, [*map(read_item, items)])
    if isinstance(value, list):
        raise BadInput("setting-not-a-list", flag=key)
    if setting.read:
        return setting.read(key, value)
    if value.strip().lower() not in _BOOLEANS:
        raise not_one_of(key, value, ["true", "false"])
    return _BOOLEANS[value.strip().lower()]


def _read_keys(name: str, items: Sequence[str]) -> list[str]:
    keys = ["".join(item.lower().split()).replace("control", "ctrl") for item in items]
    command = COMMANDS_BY_NAME[name]
    is_complete = len(keys) == len(command.keys) if command.numbered else bool(keys)
    if not (is_complete and all(map(is_key, keys)) and len(set(keys)) == len(keys)):
        raise BadInput("setting-bad-key", flag=name, value=", ".join(items))
    return keys
