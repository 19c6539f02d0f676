"""Provides atomic writes that survive a power cut, and file locks that end with their process."""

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
_LOCKS_UNSUPPORTED = (errno.ENOLCK, errno.ENOSYS, errno.EOPNOTSUPP)


def read_at_most(path: Path, max_bytes: int) -> bytes:
    """Returns the file's bytes. Raises ValueError for a larger file, without reading it all."""
    with path.open("rb") as file:
        data = file.read(max_bytes + 1)
    if len(data) > max_bytes:
        raise ValueError(path)
    return data


def write_durably(path: Path, data: bytes, *, previous: Path | None = None) -> None:
    """Replaces a file atomically, so that a crash leaves either the old content or the new.

    It writes and syncs a temporary file, renames that into place, and syncs the folder. If
    `previous` is given, the old file is first moved there, as a backup.
    """
    path.parent.mkdir(parents=True, exist_ok=True)
    temporary = path.with_name(f"{path.name}.{os.getpid()}.tmp")
    try:
        with temporary.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        if previous and path.exists():
            with suppress(PermissionError):  # The save matters more than its backup.
                _retry_while_busy(path.replace, previous)
        _retry_while_busy(temporary.replace, path)
    except OSError:
        with suppress(OSError):
            temporary.unlink()
        raise
    with suppress(OSError):  # Windows cannot open a folder, and some file systems cannot sync one.
        folder = os.open(path.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)


def make_private_folder(path: Path) -> Path:
    """Creates a folder that only this user can read, for files that hold secrets.

    A failure is ignored here, because the first write to the folder will report it.
    """
    with suppress(OSError):
        # On Windows the player's folder is private already.
        path.mkdir(0o777 if sys.platform == "win32" else 0o700, parents=True, exist_ok=True)
    return path


def unused_path(folder: Path, stem: str, suffix: str) -> Path:
    """Returns the first of STEM, STEM-2, STEM-3 and so on that does not exist yet."""
    paths = (folder / f"{stem}{f'-{n}' if n > 1 else ''}{suffix}" for n in count(1))
    return next(path for path in paths if not path.exists())


def remove_file(path: Path) -> None:
    with suppress(FileNotFoundError):
        _retry_while_busy(os.unlink, path)


def try_lock(path: Path, wait: float = 0) -> ExitStack | None:
    """Takes an operating-system lock, waiting up to `wait` seconds for it.

    Returns None if this process or another holds it already. Otherwise the lock is held until the
    result is closed, which any thread may do.
    """
    from filelock import FileLock, Timeout

    held = ExitStack()
    try:
        # A soft lock is only the presence of a file, which would remain after a crash.
        held.enter_context(FileLock(path, wait, thread_local=False, fallback_to_soft=False))
    except Timeout:
        return None
    except OSError as error:
        if error.errno not in _LOCKS_UNSUPPORTED:  # A file system with no locks must still save.
            raise
    return held


def _retry_while_busy(change: Callable[[Path], object], path: Path) -> None:
    """Calls `change(path)`, and tries again for half a second if the system refuses.

    Windows refuses to rename or remove a file while a virus scanner or another copy of Copas is
    reading it.
    """
    for _ in range(_BUSY_TRIES):
        with suppress(PermissionError):
            change(path)
            return
        time.sleep(_BUSY_SECONDS)
    change(path)
