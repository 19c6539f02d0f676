"""Reads settings.toml, and changes in it only what the player changed."""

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
    """settings.toml and its last good copy. Only `read` blocks. `check` marks unusable entries."""

    def __init__(
        self, home: Path, write_queue: WriteQueue, check: Callable[[SettingEntry], SettingEntry]
    ) -> None:
        self._path = home / "settings.toml"
        self._last_good = home / "settings.previous"
        self._write_queue = write_queue
        self._check = check
        self._changes: deque[tuple[SettingValues, SettingValues]] = deque()

    @property
    def is_unsaved(self) -> bool:
        return "settings" in self._write_queue.failing

    def read(self) -> list[SettingEntry]:
        try:
            found = self._entries(self._text())
        except OSError:
            return []
        if _is_newer(found):
            self._write_queue.warn("settings-newer")
            return [entry for entry in found if entry.is_usable]
        return found

    def change(self, before: SettingValues, after: SettingValues) -> None:
        """Only what differs is kept, so a flag stays with its own run."""
        self._changes.append((before, after))
        self._write_queue.submit("settings", self._write)

    def save_backup(self) -> None:
        """Of a file edited by hand, in case it is damaged later."""
        self._write_queue.submit("settings copy", self._copy)

    def _copy(self) -> None:
        text = _text_if_sound(self._path)
        if text.strip() and text != _text_if_sound(self._last_good):
            with suppress(OSError):  # The settings themselves are safe.
                write_durably(self._last_good, _encoded(text))

    def _entries(self, text: str) -> list[SettingEntry]:
        return [self._check(entry) for entry in parse_entries(text)]

    def _text(self) -> str:
        was_there = os.path.exists(self._path)  # noqa: PTH110 - That of Path can raise.
        text = SETTINGS_FORMAT.read(self._path, _decoded, self._write_queue.warn)
        # A crash leaves a file empty more often than a person does, who can delete it instead.
        if was_there and not (text or "").strip() and (copy := _text_if_sound(self._last_good)):
            if text is not None:
                self._write_queue.warn("settings-empty")
            with suppress(OSError):
                write_durably(self._path.resolve(), _encoded(copy))
            return copy
        return text or ""

    def _write(self) -> None:
        pending = list(self._changes.copy())
        if not (lock := try_lock(self._path.with_suffix(".lock"), _LOCK_SECONDS)):
            raise TimeoutError(self._path)
        with lock:
            # Read afresh: the player, or another copy of Copas, may have changed it since.
            text = self._text()
            found = self._entries(text)
            if _is_newer(found):
                self._write_queue.warn("settings-newer")
                return
            stored = {each.key: each.value for each in found if each.is_usable}
            changes: dict[str, SettingValue | None] = {}
            if "version" not in stored:
                changes["version"] = SETTINGS_FORMAT.version
            for before, after in pending:
                changes |= _changes(before, after, {**stored, **changes})
            data = _encoded(apply_changes(text, found, changes))
            write_durably(self._path.resolve(), data)
            self._copy()
        for _ in pending:
            self._changes.popleft()


def _changes(
    before: SettingValues, after: SettingValues, stored: Mapping[str, SettingValue | None]
) -> dict[str, SettingValue | None]:
    changes: dict[str, SettingValue | None] = {}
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
    if key in ("cues-off", "relay"):  # Sets, in which no place has a meaning.
        touched = set(old) ^ set(new)
        others = [item for item in kept if item.lower().replace("_", "-") not in touched]
        return others + [item for item in new if item in touched]
    seats = zip_longest(old, new, kept, fillvalue="")
    return [in_file if was == now else now for was, now, in_file in seats]


def _text_if_sound(path: Path) -> str:
    with suppress(OSError, ValueError):
        return _decoded(read_at_most(path, SETTINGS_FORMAT.max_bytes))
    return ""


def _decoded(data: bytes) -> str:
    if "\0" in (text := decode_text(data)):
        raise ValueError("null bytes")
    return text


def _encoded(text: str) -> bytes:
    data = text.replace("\n", os.linesep).encode(errors="replace")
    if len(data) > SETTINGS_FORMAT.max_bytes:
        raise OSError(errno.EFBIG, "the next start could not read it")
    return data


def _is_newer(found: list[SettingEntry]) -> bool:
    versions = (str(entry.value) for entry in found if entry.key == "version")
    return any(
        version.isdecimal() and int(version) > SETTINGS_FORMAT.version for version in versions
    )
