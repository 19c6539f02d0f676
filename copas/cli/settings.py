"""Makes the preferences of one run from settings.toml and the flags, which override it."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from copas.bots.levels import LEVELS
from copas.cli import flags
from copas.cli.flags import BadInput, Values
from copas.narration.announcement import Cue
from copas.narration.language import Language
from copas.rules.variant import PLAYER_COUNTS, SWITCHES, Rules
from copas.settings.commands import BY_NAME
from copas.settings.keymap import KeyMap, is_key
from copas.settings.preferences import MOST_OPPONENTS, PLAIN, Preferences
from copas.storage.folders import home
from copas.storage.settings_file import SettingsFile
from copas.storage.settings_text import Entry
from copas.storage.write_queue import WriteQueue

_MOST_PROBLEMS_TOLD = 5
_RULES = ("players", "limit", "deck", *SWITCHES)
_KEPT = {
    flag.name: flag for flag in flags.FLAGS["play"] if flag.attribute in (*PLAIN, *_RULES, "lang")
}
_LISTS = {
    "cues-off": flags.one_of(list(Cue)),
    "opponents": flags.read_name,
    "levels": flags.one_of(LEVELS),
}
_TRUTH = {"true": True, "yes": True, "on": True, "1": True}
_TRUTH |= {"false": False, "no": False, "off": False, "0": False}

Trouble = Callable[[Language], str]


class Settings:
    """`tell` may be set later: troubles met before that wait in `troubles`."""

    def __init__(self) -> None:
        self.troubles: list[Trouble] = []
        self.tell: Callable[[Trouble], None] = self.troubles.append
        self.disk = WriteQueue(self._disk_trouble)
        self.file = SettingsFile(home(), self.disk, self)
        self.keys = KeyMap()
        self._values: Values = {}
        self._lines: dict[str, int] = {}
        self._problems = 0

    @property
    def language(self) -> str:
        return str(self._values.get("lang", ""))

    def read(self) -> None:
        for entry in self.file.read():
            try:
                value = _value_of(entry, partial(self._problem, entry.line, in_list=True))
            except BadInput as error:
                self._problem(entry.line, error)
                continue
            self._lines[entry.key] = entry.line
            if entry.key.startswith("keys."):
                self.keys.bind(BY_NAME[entry.key.removeprefix("keys.")], value)
            else:
                self._values[entry.key.replace("-", "_")] = value
        while clash := self.keys.clash(before_making_way=True):
            name, other = (command.name for command in clash)
            del self.keys.changed[name]
            why = BadInput("setting-key-clash", flag=name, other=other)
            self._problem(self._lines[f"keys.{name}"], why)
        self.keys.make_way()
        if _deck_misfits(self._values):
            why = BadInput("setting-deck-needs-six", deck=self._values.pop("deck"))
            self._problem(self._lines["deck"], why)

    def preferences(self, given: Values, language: Language) -> Preferences:
        values = self._values | given
        if "level" in given:
            values.pop("levels", None)
        if _deck_misfits(values):
            if "deck" in given:
                players = str(values.get("players", Rules().players))
                raise BadInput("flag-deck-needs-six", deck=given["deck"], players=players)
            del values["deck"]
        rules = Rules(**{name: values[name] for name in _RULES if name in values})
        names = (*PLAIN, "cues_off", "opponents", "levels")
        chosen = {name: values[name] for name in names if name in values}
        return Preferences(language, self.keys, rules=rules, **chosen)

    def placed(self, entry: Entry) -> Entry:
        """A line added at the end of the file falls under its last table, such as [keys]."""
        plain = entry._replace(key=entry.key.rpartition(".")[2])
        is_setting = plain.key in (*_KEPT, *_LISTS, "version")
        return plain if is_setting and not self.is_usable(entry) else entry

    def is_usable(self, entry: Entry) -> bool:
        try:
            _value_of(entry, lambda error: None)
        except BadInput:
            return False
        return True

    def _problem(self, line: int, error: BadInput, *, in_list: bool = False) -> None:
        message = "setting-value-ignored" if in_list else "setting-ignored"
        self._problems += 1
        if self._problems <= _MOST_PROBLEMS_TOLD:
            self.tell(lambda say: say(message, line=line + 1, problem=error.text(say)))
        elif self._problems == _MOST_PROBLEMS_TOLD + 1:
            self.tell(lambda say: say("more-settings-ignored"))

    def _disk_trouble(self, message: str, values: dict[str, str]) -> None:
        def worded(say: Language) -> str:
            why = {"cause": say(values["cause"])} if "cause" in values else {}
            return say(message, **values | why)

        self.tell(worded)


def _deck_misfits(values: Values) -> bool:
    return (
        values.get("deck", "standard") != "standard" and values.get("players") != PLAYER_COUNTS[-1]
    )


def _value_of(entry: Entry, on_bad_item: Callable[[BadInput], None]) -> Any:
    key, value = entry.key, entry.value
    if value is None:
        raise BadInput(entry.problem)
    items = value if isinstance(value, list) else [value]
    if key.startswith("keys.") and key.removeprefix("keys.") in BY_NAME:
        return _keys(key.removeprefix("keys."), items)
    if key in _LISTS:
        return _list(key, items, on_bad_item)
    if key != "version" and key not in _KEPT:
        raise BadInput("setting-unknown", flag=key)
    if isinstance(value, list):
        raise BadInput("setting-not-a-list", flag=key)
    if key == "version":
        return flags.whole_number_from(1, flags.MAX_LIMIT)(key, value)
    if read_flag := _KEPT[key].read:
        return read_flag(key, value)
    if value.strip().lower() not in _TRUTH:
        raise flags.not_one_of(key, value, ["true", "false"])
    return _TRUTH[value.strip().lower()]


def _list(key: str, items: Sequence[str], on_bad_item: Callable[[BadInput], None]) -> Any:
    def read(item: str) -> str:
        try:
            return item and str(_LISTS[key](key, item))
        except BadInput as error:
            on_bad_item(error)
            return ""

    if key == "cues-off":
        return set(map(read, items)) - {""}
    if len(items) > MOST_OPPONENTS:
        raise BadInput("setting-too-many", flag=key, most=str(MOST_OPPONENTS))
    return [*map(read, items), *[""] * (MOST_OPPONENTS - len(items))]


def _keys(name: str, items: Sequence[str]) -> list[str]:
    keys = ["".join(item.lower().split()).replace("control", "ctrl") for item in items]
    command = BY_NAME[name]
    is_complete = len(keys) == len(command.keys) if command.numbered else bool(keys)
    if not (is_complete and all(map(is_key, keys)) and len(set(keys)) == len(keys)):
        raise BadInput("setting-bad-key", flag=name, value=", ".join(items))
    return keys
