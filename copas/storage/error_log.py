"""Keeps the details of an unexpected error, for a bug report."""

import sys
import time
from contextlib import suppress
from pathlib import Path

from copas.storage.folders import home

MAX_BYTES = 1_000_000


def log_error(error: BaseException) -> Path | None:
    """Returns the file, or None if none could be written."""
    import tempfile
    import traceback

    heading = f"{time.strftime('%Y-%m-%d %H:%M:%S')}, {sys.platform}, Python {sys.version}\n"
    entry = heading + "".join(traceback.format_exception(error)) + "\n"
    with suppress(OSError):
        return _append(home() / "errors.log", entry)
    with suppress(OSError):
        return _append(Path(tempfile.mkdtemp(prefix="copas-"), "errors.log"), entry)
    return None


def _append(path: Path, entry: str) -> Path:
    path.parent.mkdir(parents=True, exist_ok=True)
    if path.exists() and path.stat().st_size > MAX_BYTES:
        path.replace(path.with_suffix(".old.log"))
    with path.open("a", encoding="utf-8", errors="replace") as file:
        file.write(entry)
    return path
