"""Makes the preferences of one run from settings.toml and the flags, which override it."""

from collections.abc import Callable, Container, Sequence
from functools import partial
from pathlib import Path
from typing import Any

from copas.narration.language import Language
from copas.rules.variant import PLAYER_COUNTS, Rules
from copas.settings.commands import COMMANDS_BY_NAME
from copas.settings.keymap import KeyMap, is_key
from copas.settings.preferences import RULE_SETTINGS, SETTINGS, Preferences, Setting
from copas.settings.values import MAX_LIMIT, BadInput, Values, not_one_of, whole_number
from copas.storage.folders import home
from copas.storage.settings_file import SettingsFile
from copas.storage.settings_text import SettingEntry, SettingValue
from copas.storage.write_queue import WriteQueue

_MOST_PROBLEMS_TOLD = 5
_KEPT = {name.replace("_", "-"): setting for name, setting in SETTINGS.items()}
_KEPT["version"] = Setting(whole_number(1, MAX_LIMIT))
_TRUTH = {"true": True, "yes": True, "on": True, "1": True}
_TRUTH |= {"false": False, "no": False, "off": False, "0": False}

StorageWarning = Callable[[Language], str]


class Settings:
    """The stored settings. Troubles wait in `warnings` until someone asks to be told of them."""

    def __init__(self, folder: Path | None = None) -> None:
        self.warnings: list[StorageWarning] = []
        self.write_queue = WriteQueue(self._disk_trouble)
        self.file = SettingsFile(folder or home(), self.write_queue, _checked)
        self.keys = KeyMap()
        self._tell: Callable[[StorageWarning], None] = self.warnings.append
        self._values: Values = {}
        self._kept: dict[str, SettingValue] = {}
        self._problems = 0

    @property
    def language(self) -> str:
        return str(self._values.get("lang", ""))

    def send_warnings_to(self, tell: Callable[[StorageWarning], None]) -> None:
        """Those so far, and later ones from any thread."""
        self._tell = tell
        for trouble in self.warnings:
            tell(trouble)

    def read(self) -> None:
        lines = {}
        for entry in self.file.read():
            try:
                value = _value_of(entry, partial(self._problem, entry.line, in_list=True))
            except BadInput as error:
                self._problem(entry.line, error)
                continue
            lines[entry.key] = entry.line
            if entry.key.startswith("keys."):
                self.keys.bind(COMMANDS_BY_NAME[entry.key.removeprefix("keys.")], value)
            else:
                self._values[entry.key.replace("-", "_")] = value
        while clash := self.keys.find_conflict(before_spare_keys=True):
            name, other = (command.name for command in clash)
            del self.keys.overrides[name]
            why = BadInput("setting-key-clash", flag=name, other=other)
            self._problem(lines[f"keys.{name}"], why)
        self.keys.assign_spare_keys()
        if _deck_misfits(self._values):
            why = BadInput("setting-deck-needs-six", deck=self._values.pop("deck"))
            self._problem(lines["deck"], why)

    def preferences(self, given: Values, language: Language) -> Preferences:
        values = self._values | given
        if "level" in given:
            values.pop("levels", None)
        if _deck_misfits(values):
            if "deck" in given:
                players = str(values.get("players", Rules().players))
                raise BadInput("flag-deck-needs-six", deck=given["deck"], players=players)
            del values["deck"]
        rules = Rules(**{name: values.pop(name) for name in RULE_SETTINGS if name in values})
        chosen = {name: values[name] for name in SETTINGS if name in values}
        chosen["lang"] = language.tag
        preferences = Preferences(self.keys, {language.tag: language}, rules, **chosen)
        self._kept = preferences.as_settings()
        return preferences

    def limit_keys_to(self, delivered: Container[str]) -> None:
        """For a terminal. The file keeps the other keys, for the window."""
        commands = self.keys.limit_to(delivered)

        def trouble(say: Language) -> str:
            labels = [self.keys.label(command, say) for command in commands]
            return say("keys-not-in-terminal", commands="; ".join(labels))

        if commands:
            self._tell(trouble)

    def save_changes(self, preferences: Preferences) -> None:
        if (now := preferences.as_settings()) != self._kept:
            self.file.change(self._kept, now)
            self._kept = now

    def _problem(self, line: int, error: BadInput, *, in_list: bool = False) -> None:
        message = "setting-value-ignored" if in_list else "setting-ignored"
        self._problems += 1
        if self._problems <= _MOST_PROBLEMS_TOLD:
            self._tell(lambda say: say(message, line=line + 1, problem=error.text(say)))
        elif self._problems == _MOST_PROBLEMS_TOLD + 1:
            self._tell(lambda say: say("more-settings-ignored"))

    def _disk_trouble(self, message: str, values: dict[str, str]) -> None:
        self._tell(lambda language: language.storage_warning(message, values))


def _deck_misfits(values: Values) -> bool:
    return (
        values.get("deck", "standard") != "standard" and values.get("players") != PLAYER_COUNTS[-1]
    )


def _checked(entry: SettingEntry) -> SettingEntry:
    try:
        _value_of(entry, lambda error: None)
    except BadInput:
        # A line added at the end of the file falls under its last table, such as [keys].
        plain = entry.key.rpartition(".")[2]
        if plain != entry.key and plain in _KEPT:
            return _checked(entry._replace(key=plain))
        return entry._replace(is_usable=False)
    return entry


def _value_of(entry: SettingEntry, on_bad_item: Callable[[BadInput], None]) -> Any:
    key, value = entry.key, entry.value
    if value is None:
        raise BadInput(entry.problem)
    items = value if isinstance(value, list) else [value]
    if key.startswith("keys.") and key.removeprefix("keys.") in COMMANDS_BY_NAME:
        return _keys(key.removeprefix("keys."), items)
    if not (setting := _KEPT.get(key)):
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
    if value.strip().lower() not in _TRUTH:
        raise not_one_of(key, value, ["true", "false"])
    return _TRUTH[value.strip().lower()]


def _keys(name: str, items: Sequence[str]) -> list[str]:
    keys = ["".join(item.lower().split()).replace("control", "ctrl") for item in items]
    command = COMMANDS_BY_NAME[name]
    is_complete = len(keys) == len(command.keys) if command.numbered else bool(keys)
    if not (is_complete and all(map(is_key, keys)) and len(set(keys)) == len(keys)):
        raise BadInput("setting-bad-key", flag=name, value=", ".join(items))
    return keys
