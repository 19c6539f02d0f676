"""Keeps finished games in the order that they were played, whatever the clock said."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path

from copas.storage.file_format import FileFormat
from copas.storage.locked_json_file import LockedJsonFile
from copas.storage.write_queue import WriteQueue
from copas.table.result import GameResult

PLAY_ORDER_FORMAT = FileFormat(1, 16_000_000, if_damaged="record-damaged", if_newer="record-newer")


@dataclass
class SortTimes:
    """This is the content of games/order.json, which exists only once a clock has been wrong."""

    times: dict[str, int] = field(default_factory=dict)  # By the ID of the game.


class PlayOrder:
    """Gives each finished game a time to sort it by. Every method may block.

    That is usually the time at which it finished. A game that is dated before an earlier one keeps
    its date, since either date may be the wrong one, and is given a later time only for sorting.
    """

    def __init__(self, home: Path, write_queue: WriteQueue) -> None:
        self._file = LockedJsonFile(
            home / "games/order.json", PLAY_ORDER_FORMAT, SortTimes, write_queue
        )

    def sort_times(self, results: Iterable[GameResult]) -> dict[str, int]:
        """Returns the time by which to sort each game, by its ID."""
        moved = self._file.read().times
        return {result.id: moved.get(result.id, result.finished) for result in results}

    def put_last(self, game_id: str, finished: int, earlier: Iterable[GameResult]) -> None:
        """Makes a game sort after the `earlier` ones, if its `finished` time would not."""
        latest = max(self.sort_times(earlier).values(), default=0)
        if finished <= latest:
            self._file.change(lambda order: order.times.update({game_id: latest + 1}))
