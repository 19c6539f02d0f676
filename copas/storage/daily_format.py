"""Declares daily.json, which both `DailyStore` and `PracticeGames` read."""

from pathlib import Path

from copas.storage.file_format import FileFormat
from copas.storage.locked_json_file import LockedJsonFile
from copas.storage.write_queue import WriteQueue
from copas.table.daily_calendar import DailyCalendar

DAILY_FORMAT = FileFormat(1, 16_000_000, if_damaged="record-damaged", if_newer="daily-newer")


def daily_file(home: Path, write_queue: WriteQueue) -> LockedJsonFile[DailyCalendar]:
    return LockedJsonFile(home / "daily.json", DAILY_FORMAT, DailyCalendar, write_queue)
