"""Keeps finished games in the order that they were played, whatever the clock said."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path

from copas.storage.documents import Format
from copas.storage.ledger import Ledger
from copas.storage.write_queue import WriteQueue
from copas.table.record import Result

ORDER = Format(1, 16_000_000, if_damaged="record-damaged", if_newer="record-newer")


@dataclass
class SortTimes:
    """This is the content of games/order.json, which exists only once a clock has been wrong."""

    times: dict[str, int] = field(default_factory=dict)  # By the ID of the game.


class PlayOrder:
    """This gives each finished game a time to sort it by. Every method may block.

    That is usually the time at which it finished. A game that is dated before an earlier one keeps
    its date, since either date may be the wrong one, and is given a later time only for sorting.
    """

    def __init__(self, home: Path, disk: WriteQueue) -> None:
        self._ledger = Ledger(home / "games/order.json", ORDER, SortTimes, disk)

    def sort_times(self, results: Iterable[Result]) -> dict[str, int]:
        moved = self._ledger.read().times
        return {result.id: moved.get(result.id, result.finished) for result in results}

    def put_last(self, game_id: str, finished: int, earlier: Iterable[Result]) -> None:
        latest = max(self.sort_times(earlier).values(), default=0)
        if finished <= latest:
            self._ledger.change(lambda order: order.times.update({game_id: latest + 1}))
