"""errors.log: the details of each unexpected error."""

import re
import sys
import time
from pathlib import Path

_MAX_BYTES, _MOST_LINES_REPORTED = 1_000_000, 400
_HEADING = re.compile(r"\d{4}-\d\d-\d\d \d\d:\d\d:\d\d, \w+, Python [\d.]+")
_FRAME = re.compile(r'[ |]+File ".*?([^\\/]*[\\/]?[^\\/]*)", (line \d+, in \S+)')
_KIND = re.compile(r"(?:[ |]*\| )?([A-Za-z_][\w.]*)(?::|$)")


def log_error(folder: Path, error: BaseException) -> Path:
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
    """When, where and of what kind. An error's own message may quote chat or a token."""
    try:
        with (folder / "errors.log").open("rb") as file:
            file.seek(max(0, file.seek(0, 2) - _MAX_BYTES))
            text = file.read().decode(errors="replace")
    except FileNotFoundError:
        return []
    kept, is_in_frames = [], False
    for line in text.splitlines():
        if heading := _HEADING.match(line):
            kept.append(heading[0])
        elif frame := _FRAME.fullmatch(line):
            kept.append(f"  {frame[1]}, {frame[2]}")
            is_in_frames = True
        elif is_in_frames and (kind := _KIND.match(line)):
            kept.append(kind[1])
            is_in_frames = False
    return kept[-_MOST_LINES_REPORTED:]
