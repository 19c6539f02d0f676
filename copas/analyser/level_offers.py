"""Decides when the end of a game offers another level, and which.

The offer follows a run of wins, or of last places, against one fixed level. It is for the matched
level, unless that would be a step the wrong way: matched plays a little below the player's rating,
and is never stronger than hard.
"""

from collections import deque
from collections.abc import Iterator
from itertools import takewhile
from typing import NamedTuple

from copas.analyser.worker import AnalysisWorker
from copas.bots.levels import LEVELS
from copas.bots.matched import MATCHED
from copas.storage.game_store import GameStore
from copas.table.result import GameResult

RUN_LENGTH = 3
GAMES_BETWEEN_OFFERS = 10  # Even after a new run. A beginner may have one every few games.


class LevelOffer(NamedTuple):
    """A level to change to, and why it is offered."""

    level: str
    reason: str  # It is "wins", "losses" or "guided".
    against: str = ""  # The level of the run of games.
    games: int = 0  # The length of that run.


def level_to_offer(reason: str, against: str, rating: int | None) -> str | None:
    """Returns a level that is stronger after wins or weaker after losses, if there is one."""
    from copas.coach.rating import LEVEL_RATINGS, PER_POINT  # Not needed before the first words.

    value = rating or 0
    has_outgrown_matched = value > LEVEL_RATINGS["hard"]
    if reason == "losses":
        was_unlucky = value > LEVEL_RATINGS[against] + PER_POINT
        return None if has_outgrown_matched or was_unlucky else MATCHED
    if against == "expert":
        return None
    if against == "hard" or has_outgrown_matched:
        return "expert"
    # Easy has no level below it, so there even a rating that is still low leads to matched.
    return MATCHED if against == "easy" or value >= LEVEL_RATINGS[against] else None


def _outcome(result: GameResult) -> str:
    """Returns the reason that a run of such results would give, or "" if they would give none."""
    if result.level not in LEVELS:
        return ""
    return {1: "wins", result.players: "losses"}.get(result.place, "")


class LevelOffers(NamedTuple):
    """Finds the offer for the end of one game against computers, and remembers that it was made."""

    store: GameStore
    worker: AnalysisWorker
    game_id: str
    is_guided: bool

    def find(self) -> LevelOffer | None:
        """Returns the offer, if one is due. It blocks, and the game must have been saved."""
        if self.is_guided:
            return LevelOffer(MATCHED, "guided")
        results = self.store.results()
        counted = self._counted(results)
        latest = next(counted, None)
        if not (latest and latest.id == self.game_id and (reason := _outcome(latest))):
            return None
        kind = latest.level, reason
        run = [latest, *takewhile(lambda each: (each.level, _outcome(each)) == kind, counted)]
        if len(run) < RUN_LENGTH:
            return None
        recent = (each.id for each in (*run, *results[-GAMES_BETWEEN_OFFERS:]))
        if self.worker.grader.grades.read().suggested in recent:
            return None
        [rating] = deque(self.worker.grader.present_ratings(), maxlen=1)
        level = level_to_offer(reason, latest.level, rating.value if rating else None)
        return LevelOffer(level, reason, latest.level, len(run)) if level else None

    def note_offered(self) -> None:
        if not self.is_guided:
            self.worker.grader.grades.change(lambda book: setattr(book, "suggested", self.game_id))

    def _counted(self, results: list[GameResult]) -> Iterator[GameResult]:
        """Yields the latest first, without daily deals, or practice, guided or friends' games."""
        store = self.store
        left_out = {*store.practice.ids(), *store.progress.read().guided}
        for result in reversed(results):
            record = None if result.id in left_out else store.peek(result.id)
            if record and not record.day:  # A game with friends has no such record.
                yield result
