"""Tells which games are practice, because the player had already seen their cards.

A practice game is saved and listed like any other, but it is left out of the statistics, the
rating, the habits, the puzzles and the daily streak.
"""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

from copas.storage.daily_format import daily_file
from copas.storage.file_format import FileFormat
from copas.storage.locked_json_file import LockedJsonFile
from copas.storage.write_queue import WriteQueue
from copas.table.record import GameRecord
from copas.ui_priority import yield_to_ui

DEAL_LOG_FORMAT = FileFormat(1, 16_000_000, if_damaged="record-damaged", if_newer="record-newer")


def deals_key(record: GameRecord) -> str:
    """Two games with the same key have the same deals, whatever their other rules."""
    return f"{record.seed}/{record.rules.players}"


@dataclass
class DealLog:
    """This is the content of games/deals.json. A game stays in it after it has been discarded."""

    games: dict[str, str] = field(default_factory=dict)  # From an ID to its key, in order begun.
    overtaken: list[str] = field(default_factory=list)  # First tries that a repeat went past.

    def add(self, games: dict[str, str]) -> None:
        self.games |= games

    def note_overtaken(self, game_id: str) -> None:
        self.overtaken = sorted({*self.overtaken, game_id})

    def tries(self, key: str) -> list[str]:
        return [game_id for game_id, each in self.games.items() if each == key]

    def practice_ids(self) -> set[str]:
        first_tries = {key: game_id for game_id, key in reversed(self.games.items())}
        return self.games.keys() - first_tries.values() | set(self.overtaken)


class PracticeGames:
    """This keeps the log of deals up to date with the stored games. Every method may block.

    `stored_ids` lists the games against computers, and `peek` reads one of them.
    """

    def __init__(
        self,
        home: Path,
        write_queue: WriteQueue,
        stored_ids: Callable[[], set[str]],
        peek: Callable[[str], GameRecord | None],
    ) -> None:
        self._stored_ids = stored_ids
        self._peek = peek
        self._file = LockedJsonFile(
            home / "games/deals.json", DEAL_LOG_FORMAT, DealLog, write_queue
        )
        self._dailies = daily_file(home, write_queue)

    def ids(self) -> set[str]:
        """Returns the IDs of all practice games, finished or not."""
        return self._practice_ids(self.update())

    def register(self, record: GameRecord) -> bool:
        """Returns whether a game that has just been begun or continued is practice."""
        log = self.update(record)
        first, *repeats = log.tries(deals_key(record))
        if record.id == first:
            for repeat in filter(None, map(self._peek, repeats)):
                self._compare(record, repeat)
        return record.id in self.ids()

    def note_end(self, record: GameRecord, unfinished_ids: set[str]) -> None:
        """For a game that is being finished or discarded, while its first try may be under way."""
        first_id = self.update(record).tries(deals_key(record))[0]
        if first_id in unfinished_ids - {record.id} and (first := self._peek(first_id)):
            self._compare(first, record)

    def update(self, latest: GameRecord | None = None) -> DealLog:
        """Logs the stored games that are not in the log, and then `latest`, which may be unsaved.

        Games that an earlier release stored come in this way, in the order that they were begun.
        """
        log = self._file.read()
        unknown = self._stored_ids() - log.games.keys() - {latest and latest.id}
        new = {game_id: key for _, game_id, key in sorted(self._read_keys(unknown))}
        if latest and latest.id not in log.games:
            new[latest.id] = deals_key(latest)
        if new:
            self._file.change(partial(DealLog.add, games=new))
            log.add(new)
        return log

    def _compare(self, first: GameRecord, repeat: GameRecord) -> None:
        """A first try becomes practice too, if a repeat has shown cards that it is yet to reach.

        With undo or a hint, there is no telling how much the repeat has shown.
        """
        if len(repeat.moves) > len(first.moves) or repeat.helped_moves:
            self._file.change(lambda log: log.note_overtaken(first.id))

    def _read_keys(self, game_ids: set[str]) -> Iterable[tuple[int, str, str]]:
        for game_id in game_ids:
            yield_to_ui()
            if record := self._peek(game_id):
                yield record.started, game_id, deals_key(record)

    def _practice_ids(self, log: DealLog) -> set[str]:
        # Only daily.json knows of a daily deal whose first try was deleted before it was logged.
        attempts = self._dailies.read().days.values()
        return log.practice_ids() | {each.game for each in attempts if not each.is_first}
