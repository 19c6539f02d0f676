"""Writes that a power cut cannot tear, and locks that die with their process."""

import os
import sys
import time
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import BinaryIO

_BUSY_TRIES, _BUSY_SECONDS = 20, 0.025


def read_at_most(path: Path, most: int) -> bytes:
    """Raises ValueError for a larger file, without reading it all."""
    with path.open("rb") as file:
        data = file.read(most + 1)
    if len(data) > most:
        raise ValueError(path)
    return data


def write_durably(path: Path, data: bytes, *, previous: Path | None = None) -> None:
    """The file is the old one or the new one, whole. With `previous`, the old one moves there."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f"{path.name}.{os.getpid()}.tmp")
    try:
        with draft.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        if previous and path.exists():
            _replace(path, previous)
        _replace(draft, path)
    except OSError:
        with suppress(OSError):
            draft.unlink()
        raise
    with suppress(OSError):  # Windows cannot open a folder, and some file systems cannot sync one.
        folder = os.open(path.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)


def private_folder(path: Path) -> Path:
    """For secrets. If it cannot be made, the first write to it will say why."""
    with suppress(OSError):
        # On Windows the player's folder is private already.
        path.mkdir(0o777 if sys.platform == "win32" else 0o700, parents=True, exist_ok=True)
    return path


def unused_path(folder: Path, stem: str, suffix: str) -> Path:
    paths = (folder / f"{stem}{f'-{n}' if n > 1 else ''}{suffix}" for n in count(1))
    return next(path for path in paths if not path.exists())


def set_aside(path: Path) -> Path:
    """Keeps a damaged file under a name that nothing reads or writes."""
    aside = unused_path(path.parent, path.name, ".damaged")
    path.rename(aside)
    return aside


def try_lock(path: Path) -> BinaryIO | None:
    """Held until it is closed. None if it is held already, by this process or another."""
    path.parent.mkdir(parents=True, exist_ok=True)
    file = path.open("ab")
    try:
        if sys.platform == "win32":
            import msvcrt

            msvcrt.locking(file.fileno(), msvcrt.LK_NBLCK, 1)
        else:
            import fcntl

            fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except OSError as error:
        # A file system with no locks must still save.
        if sys.platform == "win32" or isinstance(error, BlockingIOError):
            file.close()
            return None
    return file


def wait_for_lock(path: Path) -> BinaryIO:
    for _ in range(10 * _BUSY_TRIES):
        if lock := try_lock(path):
            return lock
        time.sleep(_BUSY_SECONDS)
    raise TimeoutError(path)


def _replace(source: Path, target: Path) -> None:
    # On Windows this fails while a virus scanner or another copy of the game reads the file.
    for _ in range(_BUSY_TRIES if sys.platform == "win32" else 0):
        with suppress(PermissionError):
            source.replace(target)
            return
        time.sleep(_BUSY_SECONDS)
    source.replace(target)
