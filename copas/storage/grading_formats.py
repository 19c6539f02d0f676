"""Declares rating.json and puzzles.json, the two files that the grading of rounds fills."""

from pathlib import Path

from copas.coach.grade_book import GradeBook
from copas.storage.file_format import FileFormat
from copas.storage.locked_json_file import LockedJsonFile
from copas.storage.migrations import migrate_puzzles, migrate_rating
from copas.storage.write_queue import WriteQueue
from copas.table.puzzle import PuzzleCollection

RATING_FORMAT = FileFormat(
    2, 1_000_000, if_damaged="record-damaged", if_newer="rating-newer", migrate=migrate_rating
)
PUZZLES_FORMAT = FileFormat(
    3, 1_000_000, if_damaged="record-damaged", if_newer="puzzles-newer", migrate=migrate_puzzles
)


def rating_file(home: Path, write_queue: WriteQueue) -> LockedJsonFile[GradeBook]:
    return LockedJsonFile(home / "rating.json", RATING_FORMAT, GradeBook, write_queue)


def puzzles_file(home: Path, write_queue: WriteQueue) -> LockedJsonFile[PuzzleCollection]:
    return LockedJsonFile(home / "puzzles.json", PUZZLES_FORMAT, PuzzleCollection, write_queue)
