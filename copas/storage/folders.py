"""The folder for the player's files."""

import os
import time
from contextlib import suppress
from pathlib import Path

FIRST_RELEASE_MARKER = "playing"  # It stood for every table.
_FRIENDS_WAIT = 12 * 3600


def expanded(typed: str) -> Path:
    return Path(os.path.expanduser(typed))  # noqa: PTH111 - That of Path raises for "~nobody".


def home() -> Path:
    if chosen := os.environ.get("COPAS_HOME"):
        return expanded(chosen)
    from platformdirs import user_data_path

    return user_data_path("Copas", appauthor=False, roaming=True)


def is_first_start() -> bool:
    """True once. Where nothing can be written, every start is the first."""
    marker = home() / "started"
    with suppress(OSError):
        if marker.exists():
            return False
        marker.parent.mkdir(parents=True, exist_ok=True)
        marker.touch()
    return True


def was_playing_with_friends() -> bool:
    return bool(playing_markers(home() / "seats"))


def playing_markers(seats: Path) -> set[Path]:
    """Of shared games played lately, and not to the end. Reading the tickets would slow a start."""
    found = set()
    with suppress(OSError):
        for marker in seats.glob("*playing"):
            dated = marker.with_suffix(".json") if marker.suffix else marker
            if dated.exists() and time.time() - dated.stat().st_mtime < _FRIENDS_WAIT:
                found.add(marker)
    return found
