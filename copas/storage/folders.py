"""Finds the folder of the player's files, and answers quick questions about it at start-up."""

import os
import re
import time
from contextlib import suppress
from pathlib import Path

from copas.storage.files import read_at_most
from copas.text_files import decode_text

MAX_SEAT_FILE_BYTES = 65_536
_REJOIN_SECONDS = 12 * 3600  # An unfinished game with friends is offered for this long.
_WELCOMED = "started"  # The name of an empty file.
_UNFINISHED = re.compile(r'"unfinished"\s*:\s*true')


def expand_user(typed: str) -> Path:
    return Path(os.path.expanduser(typed))  # noqa: PTH111 - Path's raises for "~nobody".


def home() -> Path:
    """Returns the folder of the player's files. The variable COPAS_HOME overrides the usual one."""
    if chosen := os.environ.get("COPAS_HOME"):
        return expand_user(chosen)
    from platformdirs import user_data_path

    return user_data_path("Copas", appauthor=False, roaming=True)


def is_first_start() -> bool:
    """Returns whether the player has yet to get past the welcome."""
    with suppress(OSError):
        return not (home() / _WELCOMED).exists()
    return True


def note_welcomed() -> None:
    """Records that the player got past the welcome. If that fails, it comes again."""
    with suppress(OSError):
        home().mkdir(parents=True, exist_ok=True)
        (home() / _WELCOMED).touch()


def was_playing_with_friends() -> bool:
    """Returns whether the main menu should offer to go back to a game with friends."""
    return bool(find_unfinished_seats(home() / "seats"))


def find_unfinished_seats(seats: Path) -> set[Path]:
    """Returns the files of the seats that were saved lately, in the middle of a game.

    It searches their text instead of parsing them, because loading msgspec would slow the start.
    An empty file named `playing`, which the first release wrote in that folder, is ignored.
    """
    found = set()
    with suppress(OSError):
        for path in seats.glob("*.json"):
            with suppress(OSError, ValueError):
                if time.time() - path.stat().st_mtime >= _REJOIN_SECONDS:
                    continue
                if _UNFINISHED.search(decode_text(read_at_most(path, MAX_SEAT_FILE_BYTES))):
                    found.add(path)
    return found
