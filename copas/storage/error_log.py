"""Writes the traceback of each unexpected error to errors.log, and summarizes that log."""

import re
import sys
import time
from pathlib import Path

_MAX_BYTES = 1_000_000
_MAX_LINES_REPORTED = 400
_HEADING = re.compile(r"\d{4}-\d\d-\d\d \d\d:\d\d:\d\d, \w+, Python [\d.]+")
# Of a frame's path, only the last folder and the file are kept. The rest may name the player.
_FRAME = re.compile(r'[ |]+File ".*?([^\\/]*[\\/]?[^\\/]*)", (line \d+, in \S+)')
_EXCEPTION_TYPE = re.compile(r"(?:[ |]*\| )?([A-Za-z_][\w.]*)(?::|$)")


def log_error(folder: Path, error: BaseException) -> Path:
    """Appends the traceback and returns the log's path. A full log becomes errors.old.log."""
    import traceback

    heading = f"{time.strftime('%Y-%m-%d %H:%M:%S')}, {sys.platform}, Python {sys.version}\n"
    folder.mkdir(parents=True, exist_ok=True)
    path = folder / "errors.log"
    if path.exists() and path.stat().st_size > _MAX_BYTES:
        path.replace(path.with_suffix(".old.log"))
    with path.open("a", encoding="utf-8", errors="replace") as file:
        file.write(heading + "".join(traceback.format_exception(error)) + "\n")
    return path


def summarize_error_log(folder: Path) -> list[str]:
    """Returns the time, stack frames and exception type of the latest errors, for a report.

    The exceptions' messages are left out, because one may quote chat or a seat's token.
    """
    try:
        with (folder / "errors.log").open("rb") as file:
            file.seek(max(0, file.seek(0, 2) - _MAX_BYTES))
            text = file.read().decode(errors="replace")
    except FileNotFoundError:
        return []
    summary, is_in_frames = [], False
    for line in text.splitlines():
        if heading := _HEADING.match(line):
            summary.append(heading[0])
        elif frame := _FRAME.fullmatch(line):
            summary.append(f"  {frame[1]}, {frame[2]}")
            is_in_frames = True
        elif is_in_frames and (exception := _EXCEPTION_TYPE.match(line)):
            summary.append(exception[1])
            is_in_frames = False
    return summary[-_MAX_LINES_REPORTED:]
