"""Decides which games are practice, because the player had already seen their cards.

A game is practice if it repeats the seed and the number of players of an earlier game. The first
try becomes practice too if a repeat overtakes it, by showing cards that it has not yet reached.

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
    """Returns a key that is equal for two games with the same deals, whatever their other rules."""
    return f"{record.seed}/{record.rules.players}"


@dataclass
class DealLog:
    """This is the content of games/deals.json. A game stays in it after it has been discarded."""

    games: dict[str, str] = field(default_factory=dict)  # From ID to `deals_key`, oldest first.
    overtaken: list[str] = field(default_factory=list)  # First tries that a repeat overtook, by ID.

    def add(self, games: dict[str, str]) -> None:
        self.games |= games

    def note_overtaken(self, game_id: str) -> None:
        self.overtaken = sorted({*self.overtaken, game_id})

    def tries(self, key: str) -> list[str]:
        """Returns the IDs of the games with those deals, the first try first."""
        return [game_id for game_id, each in self.games.items() if each == key]

    def practice_ids(self) -> set[str]:
        first_tries = {key: game_id for game_id, key in reversed(self.games.items())}
        return self.games.keys() - first_tries.values() | set(self.overtaken)


class PracticeGames:
    """Keeps the log of deals up to date with the stored games. Every method may block.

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
        self._daily_file = daily_file(home, write_queue)

    def ids(self) -> set[str]:
        """Returns the IDs of all practice games, finished or not."""
        return self._practice_ids(self.update())

    def register(self, record: GameRecord) -> bool:
        """Logs a game that has just been begun or continued, and returns whether it is practice."""
        log = self.update(record)
        first_id, *repeat_ids = log.tries(deals_key(record))
        repeats = filter(None, map(self._peek, repeat_ids))
        if record.id == first_id and any(_overtakes(repeat, record) for repeat in repeats):
            self._change(log, partial(DealLog.note_overtaken, game_id=first_id))
        return record.id in self._practice_ids(log)

    def note_end(self, record: GameRecord, unfinished_ids: set[str]) -> None:
        """Checks whether a game that is being finished or discarded overtook its first try."""
        log = self.update(record)
        first_id = log.tries(deals_key(record))[0]
        first = self._peek(first_id) if first_id in unfinished_ids - {record.id} else None
        if first and _overtakes(record, first):
            self._change(log, partial(DealLog.note_overtaken, game_id=first_id))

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
            self._change(log, partial(DealLog.add, games=new))
        return log

    def _change(self, log: DealLog, edit: Callable[[DealLog], None]) -> None:
        """Makes the edit both in the file and in the copy of it that has been read."""
        self._file.change(edit)
        edit(log)

    def _read_keys(self, game_ids: set[str]) -> Iterable[tuple[int, str, str]]:
        """Yields each game's start time, ID and `deals_key`."""
        for game_id in game_ids:
            yield_to_ui()
            if record := self._peek(game_id):
                yield record.started, game_id, deals_key(record)

    def _practice_ids(self, log: DealLog) -> set[str]:
        # Only daily.json knows of a daily deal whose first try was deleted before it was logged.
        attempts = self._daily_file.read().days.values()
        return log.practice_ids() | {each.game for each in attempts if not each.is_first}


def _overtakes(repeat: GameRecord, first: GameRecord) -> bool:
    """Returns whether the repeat may have shown cards that the first try has not yet reached.

    With undo or a hint, there is no telling how much the repeat has shown.
    """
    return len(repeat.moves) > len(first.moves) or bool(repeat.helped_moves)
