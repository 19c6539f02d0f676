"""This declares daily.json, the file of the attempts at the daily deals."""

from pathlib import Path

from copas.storage.documents import Format
from copas.storage.ledger import Ledger
from copas.storage.write_queue import WriteQueue
from copas.table.streaks import Calendar

DAILY = Format(1, 16_000_000, if_damaged="record-damaged", if_newer="daily-newer")


def daily_ledger(home: Path, disk: WriteQueue) -> Ledger[Calendar]:
    return Ledger(home / "daily.json", DAILY, Calendar, disk)
