"""What the player has learned: the lessons done, and how often each kind of moment went right."""

import json
from functools import partial
from pathlib import Path
from threading import Lock

from copas.storage.documents import LEFT_ALONE, Format
from copas.storage.files import write_durably
from copas.storage.write_queue import WriteQueue

PROGRESS = Format(1, 65_536, if_damaged="progress-damaged", if_newer="progress-newer")
_MOST_GUIDED = 100


class Progress:
    """progress.json. Only `load` blocks, and it comes before any change."""

    def __init__(self, home: Path, disk: WriteQueue) -> None:
        self.lessons: set[str] = set()
        self.skills: dict[str, int] = {}
        self.guided: list[str] = []  # The IDs of the latest guided games.
        self._path = home / "progress.json"
        self._disk = disk
        self._lock = Lock()

    def load(self) -> bool:
        """Adds what the file holds, perhaps from another copy. Whether it may be written over."""
        from copas.storage.shapes import StoredProgress

        parse = partial(PROGRESS.parse_json, shape=StoredProgress)
        try:
            stored = PROGRESS.read(self._path, parse, self._disk.trouble)
        except LEFT_ALONE:
            return False
        if stored:
            with self._lock:
                self.lessons = self.lessons | set(stored.lessons)
                self.skills = stored.skills | self.skills
                self.guided = list(dict.fromkeys([*stored.guided, *self.guided]))[-_MOST_GUIDED:]
        return True

    def add_lesson(self, name: str) -> None:
        with self._lock:
            self.lessons.add(name)
        self._disk.submit("progress", self._write)

    def add_guided(self, game_id: str) -> None:
        with self._lock:
            self.guided.append(game_id)
        self._disk.submit("progress", self._write)

    def set_skill(self, name: str, skill: int) -> None:
        with self._lock:
            self.skills[name] = skill
        self._disk.submit("progress", self._write)

    def _write(self) -> None:
        if self.load():
            with self._lock:
                kept = {
                    "lessons": sorted(self.lessons),
                    "skills": self.skills,
                    "guided": self.guided,
                }
                text = json.dumps({"version": PROGRESS.version, **kept}, indent=1)
            write_durably(self._path, text.encode())
