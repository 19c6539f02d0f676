"""The folder for the player's files."""

import os
import re
import time
from contextlib import suppress
from pathlib import Path

from copas.storage.files import read_at_most
from copas.text_files import decode_text

MAX_SEAT_FILE_BYTES = 65_536
_FRIENDS_WAIT = 12 * 3600
_UNFINISHED = re.compile(r'"unfinished"\s*:\s*true')  # Loading msgspec would slow a start.


def expand_user(typed: str) -> Path:
    return Path(os.path.expanduser(typed))  # noqa: PTH111 - That of Path raises for "~nobody".


def home() -> Path:
    if chosen := os.environ.get("COPAS_HOME"):
        return expand_user(chosen)
    from platformdirs import user_data_path

    return user_data_path("Copas", appauthor=False, roaming=True)


def is_first_time(marker_name: str) -> bool:
    """True once for each name, which an empty file then marks. With no disk, it is always true."""
    marker = home() / marker_name
    with suppress(OSError):
        if marker.exists():
            return False
        marker.parent.mkdir(parents=True, exist_ok=True)
        marker.touch()
    return True


def was_playing_with_friends() -> bool:
    return bool(find_unfinished_seats(home() / "seats"))


def find_unfinished_seats(seats: Path) -> set[Path]:
    """Of shared games played lately, and not to the end."""
    found = set()
    with suppress(OSError):
        for path in seats.glob("*.json"):
            with suppress(OSError, ValueError):
                is_recent = time.time() - path.stat().st_mtime < _FRIENDS_WAIT
                if is_recent and _UNFINISHED.search(
                    decode_text(read_at_most(path, MAX_SEAT_FILE_BYTES))
                ):
                    found.add(path)
    return found
