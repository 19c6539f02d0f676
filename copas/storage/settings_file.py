"""Reads settings.toml, and changes in it only what the player changed."""

import os
from collections.abc import Callable, Mapping
from contextlib import suppress
from pathlib import Path
from threading import Lock

from copas.storage.disk import Disk
from copas.storage.files import read_at_most, set_aside, wait_for_lock, write_durably
from copas.storage.settings_text import Entry, Value, entries, with_changes
from copas.text_files import decode

VERSION = 1
MAX_BYTES = 65_536


class SettingsFile:
    """`is_usable` says whether an entry makes sense, so that one that does not is never erased."""

    def __init__(self, home: Path, disk: Disk, is_usable: Callable[[Entry], bool]) -> None:
        self._path, self._last_good = home / "settings.toml", home / "settings.previous"
        self._disk, self._is_usable = disk, is_usable
        self._changes: dict[str, Value | None] = {}
        self._changing = Lock()

    def read(self) -> list[Entry]:
        try:
            found = list(entries(self._text()))
        except OSError:
            self._disk.trouble("file-unreadable", file=self._path.name)
            return []
        if _is_newer(found):
            self._disk.trouble("settings-newer")
            return [entry for entry in found if self._is_usable(entry)]
        return found

    def change(self, changes: Mapping[str, Value | None]) -> None:
        with self._changing:
            self._changes |= changes
        self._disk.submit("settings", self._write)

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
        with self._changing:
            changes = dict(self._changes)
        # Read afresh: the player, or another copy of Copas, may have changed it since the start.
        with wait_for_lock(self._path.with_suffix(".lock")):
            text = self._text()
            found = list(entries(text))
            if _is_newer(found):
                self._disk.trouble("settings-newer")
                return
            version = {} if any(each.key == "version" for each in found) else {"version": VERSION}
            bad_lines = {entry.line for entry in found if not self._is_usable(entry)}
            data = _encoded(with_changes(text, version | changes, bad_lines))
            write_durably(self._path.resolve(), data)
            write_durably(self._last_good, data)
        with self._changing:
            self._changes = {k: v for k, v in self._changes.items() if changes.get(k, ...) != v}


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
