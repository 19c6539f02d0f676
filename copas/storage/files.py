"""Writes that a power cut cannot tear, and locks that die with their process."""

import errno
import os
import sys
import time
from collections.abc import Callable
from contextlib import ExitStack, suppress
from itertools import count
from pathlib import Path

_BUSY_TRIES = 20
_BUSY_SECONDS = 0.025
_NO_LOCKS = (errno.ENOLCK, errno.ENOSYS, errno.EOPNOTSUPP)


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
            with suppress(PermissionError):  # The save matters more than its spare copy.
                _when_free(path.replace, previous)
        _when_free(draft.replace, path)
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


def make_private_folder(path: Path) -> Path:
    """For secrets. If it cannot be made, the first write to it will say why."""
    with suppress(OSError):
        # On Windows the player's folder is private already.
        path.mkdir(0o777 if sys.platform == "win32" else 0o700, parents=True, exist_ok=True)
    return path


def unused_path(folder: Path, stem: str, suffix: str) -> Path:
    paths = (folder / f"{stem}{f'-{n}' if n > 1 else ''}{suffix}" for n in count(1))
    return next(path for path in paths if not path.exists())


def remove_file(path: Path) -> None:
    with suppress(FileNotFoundError):
        _when_free(os.unlink, path)


def try_lock(path: Path, wait: float = 0) -> ExitStack | None:
    """Held until it is closed, on any thread. None if this process or another holds it already."""
    from filelock import FileLock, Timeout

    held = ExitStack()
    try:
        # A soft lock is a file's presence, which would outlive a kill.
        held.enter_context(FileLock(path, wait, thread_local=False, fallback_to_soft=False))
    except Timeout:
        return None
    except OSError as error:
        if error.errno not in _NO_LOCKS:  # A file system with no locks must still save.
            raise
    return held


def _when_free(change: Callable[[Path], object], path: Path) -> None:
    # Windows refuses while a virus scanner or another copy of the game reads the file.
    for _ in range(_BUSY_TRIES):
        with suppress(PermissionError):
            change(path)
            return
        time.sleep(_BUSY_SECONDS)
    change(path)
