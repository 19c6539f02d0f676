"""Stores what the player has learned, in the lessons, the course, the guided game and the tips."""

from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path

from copas.storage.file_format import FileFormat
from copas.storage.locked_json_file import LockedJsonFile
from copas.storage.migrations import migrate_progress
from copas.storage.write_queue import WriteQueue

PROGRESS_FORMAT = FileFormat(
    2, 65_536, if_damaged="progress-damaged", if_newer="progress-newer", migrate=migrate_progress
)
_MAX_GUIDED = 100


@dataclass
class ProgressData:
    """This is the content of progress.json."""

    lessons: list[str] = field(default_factory=list)  # The names of the completed lessons.
    # For each idea, this counts the guided game's right choices less its wrong ones.
    skills: dict[str, int] = field(default_factory=dict)
    guided: list[str] = field(default_factory=list)  # The IDs of the latest guided games.
    # For each position of the course that was tried, by ID, whether it was solved without a hint.
    positions: dict[str, bool] = field(default_factory=dict)
    # The names of the tips that the player has been given, or whose keys they have used.
    tips: list[str] = field(default_factory=list)

    def __post_init__(self) -> None:
        if any(skill < 0 for skill in self.skills.values()):
            raise ValueError("no such skill")


class LearningProgress:
    """Keeps progress.json, with a copy in `learned` that can be read without waiting.

    Only `load` and `read` block. Each change touches one entry of the file, so whatever another
    copy of Copas has saved in the meantime is kept.
    """

    def __init__(self, home: Path, write_queue: WriteQueue) -> None:
        self.learned = ProgressData()
        self._file = LockedJsonFile(
            home / "progress.json", PROGRESS_FORMAT, ProgressData, write_queue
        )

    def load(self) -> None:
        self.learned = self.read()

    def read(self) -> ProgressData:
        return self._file.read()

    def add_lesson(self, name: str) -> None:
        def edit(learned: ProgressData) -> None:
            learned.lessons = sorted({*learned.lessons, name})

        self._change(edit)

    def note_position(self, position_id: str, is_solved: bool) -> None:
        self._change(lambda learned: learned.positions.update({position_id: is_solved}))

    def add_guided(self, game_id: str) -> None:
        def edit(learned: ProgressData) -> None:
            learned.guided = [*learned.guided, game_id][-_MAX_GUIDED:]

        self._change(edit)

    def add_tip(self, name: str) -> None:
        def edit(learned: ProgressData) -> None:
            learned.tips = sorted({*learned.tips, name})

        if name not in self.learned.tips:  # It is called at each press of such a key.
            self._change(edit)

    def set_skill(self, name: str, skill: int) -> None:
        self._change(lambda learned: learned.skills.update({name: skill}))

    def _change(self, edit: Callable[[ProgressData], None]) -> None:
        self._file.change(edit)
        edit(self.learned)
