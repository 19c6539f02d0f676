"""Reads settings.toml, and rewrites only the settings that the player changes in the game."""

import errno
import os
from collections import deque
from collections.abc import Callable, Mapping
from contextlib import suppress
from itertools import zip_longest
from pathlib import Path

from copas.storage.file_format import FileFormat
from copas.storage.files import read_at_most, try_lock, write_durably
from copas.storage.settings_text import SettingEntry, SettingValue, apply_changes, parse_entries
from copas.storage.write_queue import WriteQueue
from copas.text_files import decode_text

SETTINGS_FORMAT = FileFormat(1, 262_144, if_damaged="settings-damaged")
_LOCK_SECONDS = 5.0

SettingValues = Mapping[str, SettingValue]


class SettingsFile:
    """Keeps settings.toml and its backup, settings.previous. Only `read` blocks.

    `check` is given each entry that is read, and returns it with `is_usable` set.
    """

    def __init__(
        self, home: Path, write_queue: WriteQueue, check: Callable[[SettingEntry], SettingEntry]
    ) -> None:
        self._path = home / "settings.toml"
        self._backup_path = home / "settings.previous"
        self._write_queue = write_queue
        self._check = check
        self._changes: deque[tuple[SettingValues, SettingValues]] = deque()

    @property
    def is_unsaved(self) -> bool:
        return "settings" in self._write_queue.failing

    def read(self) -> list[SettingEntry]:
        """Returns the file's entries. Of a newer file, it returns only the usable ones."""
        try:
            entries = self._checked_entries(self._read_text())
        except OSError:
            return []
        if _is_newer(entries):
            self._write_queue.warn("settings-newer")
            return [entry for entry in entries if entry.is_usable]
        return entries

    def change(self, before: SettingValues, after: SettingValues) -> None:
        """Queues a write of the settings that differ between `before` and `after`.

        A value that came from a command-line flag is the same in both, so it is not saved.
        """
        self._changes.append((before, after))
        self._write_queue.submit("settings", self._write)

    def save_backup(self) -> None:
        """Queues a backup, so that edits made by hand survive later damage to the file."""
        self._write_queue.submit("settings copy", self._write_backup)

    def _write_backup(self) -> None:
        text = _read_or_empty(self._path)
        if text.strip() and text != _read_or_empty(self._backup_path):
            with suppress(OSError):  # Only the backup is lost.
                write_durably(self._backup_path, _encode(text))

    def _checked_entries(self, text: str) -> list[SettingEntry]:
        return [self._check(entry) for entry in parse_entries(text)]

    def _read_text(self) -> str:
        """Returns the file's text. A damaged or empty file is first restored from the backup."""
        was_there = os.path.exists(self._path)  # noqa: PTH110 - Path.exists can raise.
        text = SETTINGS_FORMAT.read(self._path, _decode, self._write_queue.warn)
        # An empty file is probably the result of a crash. To start afresh, a player deletes it.
        if was_there and not (text or "").strip() and (copy := _read_or_empty(self._backup_path)):
            if text is not None:
                self._write_queue.warn("settings-empty")
            with suppress(OSError):
                write_durably(self._path.resolve(), _encode(copy))
            return copy
        return text or ""

    def _write(self) -> None:
        pending = list(self._changes.copy())
        if not (lock := try_lock(self._path.with_suffix(".lock"), _LOCK_SECONDS)):
            raise TimeoutError(self._path)
        with lock:
            # Read it again, as the player, or another copy of Copas, may have changed it.
            text = self._read_text()
            entries = self._checked_entries(text)
            if _is_newer(entries):
                self._write_queue.warn("settings-newer")
                return
            stored = {each.key: each.value for each in entries if each.is_usable}
            changes: dict[str, SettingValue | None] = {}
            if "version" not in stored:
                changes["version"] = SETTINGS_FORMAT.version
            for before, after in pending:
                changes |= _diff_settings(before, after, {**stored, **changes})
            data = _encode(apply_changes(text, entries, changes))
            write_durably(self._path.resolve(), data)
            self._write_backup()
        for _ in pending:
            self._changes.popleft()


def _diff_settings(
    before: SettingValues, after: SettingValues, stored: Mapping[str, SettingValue | None]
) -> dict[str, SettingValue | None]:
    """Returns the new value of each changed setting, or None for one that was removed."""
    changes: dict[str, SettingValue | None] = {}
    for key in {**before, **after}:
        old, new = before.get(key), after.get(key)
        if old == new:
            continue
        changes[key] = new
        if isinstance(old, list) and isinstance(new, list) and "." not in key:
            stored_items = stored.get(key) or []
            changes[key] = _merge_list(
                key,
                old,
                new,
                stored_items if isinstance(stored_items, list) else [str(stored_items)],
            )
    if changes.keys() & {"deck", "players"}:  # Neither makes sense without the other.
        changes |= {"deck": after["deck"], "players": after["players"]}
    return changes


def _merge_list(key: str, old: list[str], new: list[str], stored_items: list[str]) -> list[str]:
    """Applies the change from `old` to `new` to the file's list, and keeps its other items."""
    if key in ("cues-off", "relay"):  # These are sets. The other lists go by seat.
        touched = set(old) ^ set(new)
        others = [item for item in stored_items if item.lower().replace("_", "-") not in touched]
        return others + [item for item in new if item in touched]
    seats = zip_longest(old, new, stored_items, fillvalue="")
    return [in_file if was == now else now for was, now, in_file in seats]


def _read_or_empty(path: Path) -> str:
    """Returns a file's text, or an empty string if it is missing, damaged or unreadable."""
    with suppress(OSError, ValueError):
        return _decode(read_at_most(path, SETTINGS_FORMAT.max_bytes))
    return ""


def _decode(data: bytes) -> str:
    if "\0" in (text := decode_text(data)):
        raise ValueError("null bytes")
    return text


def _encode(text: str) -> bytes:
    data = text.replace("\n", os.linesep).encode(errors="replace")
    if len(data) > SETTINGS_FORMAT.max_bytes:
        raise OSError(errno.EFBIG, "the file would be too large to read back")
    return data


def _is_newer(entries: list[SettingEntry]) -> bool:
    versions = (str(entry.value) for entry in entries if entry.key == "version")
    return any(
        version.isdecimal() and int(version) > SETTINGS_FORMAT.version for version in versions
    )
