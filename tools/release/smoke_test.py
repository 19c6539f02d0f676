"""Plays a round with a built program, through piped keys.

Run: python -m tools.release.smoke_test COMMAND
"""

import os
import subprocess
import sys
import tempfile
from collections.abc import Mapping, Sequence
from pathlib import Path

_ARGUMENTS = "--terminal --new --lang en --pace instant --limit 1 --level expert"


def play_a_round(command: Sequence[object], env: Mapping[str, str]) -> None:
    """Plays in a temporary folder. Raises unless the game ends, is saved, and logs no error."""
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        done = subprocess.run(
            [*map(str, command), *_ARGUMENTS.split()],
            cwd=folder,
            env={**env, "COPAS_HOME": "home"},
            input=b"\t\n" * 20,
            capture_output=True,
            timeout=300,
        )
        is_saved = any(Path(folder).glob("home/games/finished/*.json"))
        errors = "".join(path.read_text("utf-8") for path in Path(folder).glob("home/errors.log"))
        if done.returncode or errors or not (is_saved and b"Game over." in done.stdout):
            raise RuntimeError(f"status {done.returncode}: {done.stdout[-2000:]!r}\n{errors}")


if __name__ == "__main__":
    play_a_round(sys.argv[1:], os.environ)
    print("A round was played and saved.")
