"""Reads settings.toml, and changes in it only what the player changed."""

import os
from collections import deque
from collections.abc import Mapping
from contextlib import suppress
from itertools import zip_longest
from pathlib import Path
from typing import Protocol

from copas.storage.files import read_at_most, set_aside, wait_for_lock, write_durably
from copas.storage.settings_text import Entry, Value, entries, with_changes
from copas.storage.write_queue import WriteQueue
from copas.text_files import decode

VERSION = 1
MAX_BYTES = 65_536


Settings = Mapping[str, Value]


class Schema(Protocol):
    def placed(self, entry: Entry) -> Entry:
        """The entry under the key that it was meant to have."""

    def is_usable(self, entry: Entry) -> bool:
        """One that is not is never erased."""


class SettingsFile:
    def __init__(self, home: Path, disk: WriteQueue, schema: Schema) -> None:
        self._path, self._last_good = home / "settings.toml", home / "settings.previous"
        self._disk, self._schema = disk, schema
        self._changes: deque[tuple[Settings, Settings]] = deque()

    @property
    def is_unsaved(self) -> bool:
        return "settings" in self._disk.failing

    def read(self) -> list[Entry]:
        try:
            found = self._entries(self._text())
        except OSError:
            self._disk.trouble("file-unreadable", file=self._path.name)
            return []
        if _is_newer(found):
            self._disk.trouble("settings-newer")
            return [entry for entry in found if self._schema.is_usable(entry)]
        return found

    def change(self, before: Settings, after: Settings) -> None:
        """Only what differs is kept, so a flag stays with its own run."""
        self._changes.append((before, after))
        self._disk.submit("settings", self._write)

    def keep_copy(self) -> None:
        """Of a file edited by hand, in case it is damaged later."""

        def copy() -> None:
            with suppress(OSError, ValueError):
                text = _read_text(self._path)
                is_kept = self._last_good.exists() and _read_text(self._last_good) == text
                if text.strip() and not is_kept:
                    write_durably(self._last_good, _encoded(text))

        self._disk.submit("settings copy", copy)

    def _entries(self, text: str) -> list[Entry]:
        return [self._schema.placed(entry) for entry in entries(text)]

    def _text(self) -> str:
        try:
            return _read_text(self._path)
        except FileNotFoundError:
            return ""
        except ValueError:
            self._disk.trouble("settings-damaged", file=set_aside(self._path).name)
        with suppress(OSError, ValueError):
            text = _read_text(self._last_good)
            write_durably(self._path, _encoded(text))
            return text
        return ""

    def _write(self) -> None:
        pending = list(self._changes.copy())
        # Read afresh: the player, or another copy of Copas, may have changed it since the start.
        with wait_for_lock(self._path.with_suffix(".lock")):
            text = self._text()
            found = self._entries(text)
            if _is_newer(found):
                self._disk.trouble("settings-newer")
                return
            bad_lines = {entry.line for entry in found if not self._schema.is_usable(entry)}
            stored = {each.key: each.value for each in found if each.line not in bad_lines}
            changes: dict[str, Value | None] = {} if "version" in stored else {"version": VERSION}
            for before, after in pending:
                changes |= _changes(before, after, {**stored, **changes})
            data = _encoded(with_changes(text, found, changes, bad_lines))
            write_durably(self._path.resolve(), data)
            write_durably(self._last_good, data)
        for _ in pending:
            self._changes.popleft()


def _changes(
    before: Settings, after: Settings, stored: Mapping[str, Value | None]
) -> dict[str, Value | None]:
    changes: dict[str, Value | None] = {}
    for key in {**before, **after}:
        old, new = before.get(key), after.get(key)
        if old == new:
            continue
        changes[key] = new
        if isinstance(old, list) and isinstance(new, list) and "." not in key:
            kept = stored.get(key) or []
            changes[key] = _merged(key, old, new, kept if isinstance(kept, list) else [str(kept)])
    if changes.keys() & {"deck", "players"}:  # Neither makes sense without the other.
        changes |= {"deck": after["deck"], "players": after["players"]}
    return changes


def _merged(key: str, old: list[str], new: list[str], kept: list[str]) -> list[str]:
    """The file's list, with only the items that the player changed."""
    if key == "cues-off":
        touched = set(old) ^ set(new)
        others = [item for item in kept if item.lower().replace("_", "-") not in touched]
        return others + [item for item in new if item in touched]
    seats = zip_longest(old, new, kept, fillvalue="")
    return [in_file if was == now else now for was, now, in_file in seats]


def _read_text(path: Path) -> str:
    text = decode(read_at_most(path, MAX_BYTES))
    if "\0" in text:
        raise ValueError(path)
    return text


def _encoded(text: str) -> bytes:
    return text.replace("\n", os.linesep).encode(errors="replace")


def _is_newer(found: list[Entry]) -> bool:
    versions = (str(entry.value) for entry in found if entry.key == "version")
    return any(version.isdecimal() and int(version) > VERSION for version in versions)
