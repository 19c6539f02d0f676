"""Stores the reviews of the player's rounds, in one file for each game.

A review can be computed again from its game, so these files may be deleted. The player's habits
are counted from the reviews that are stored.
"""

from collections.abc import Callable, Container, Mapping, Sequence
from functools import partial
from pathlib import Path
from threading import Lock
from typing import NamedTuple

from copas.coach.analysis import Decision
from copas.coach.review import MAX_MISTAKES, Mistake
from copas.rules.cards import Card
from copas.storage.file_format import FileFormat
from copas.storage.files import write_durably
from copas.storage.game_archive import list_file_names
from copas.storage.migrations import migrate_review
from copas.storage.write_queue import WriteQueue

REVIEW_FORMAT = FileFormat(3, 16_000_000, migrate=migrate_review)

# By round number: the moves that were reviewed, as text, and the mistakes among them.
_Rounds = dict[str, tuple[str, list[Mistake]]]


class _OpenFile(NamedTuple):
    game_id: str
    rounds: _Rounds
    may_write: bool  # False for a file that must be left alone, such as one of a newer version.


class ReviewCache:
    """Loads and saves reviews. Its methods may block on the disk, and are safe on any thread.

    `played_at` gives each game's time, by ID, and `practice_ids` the games that do not count.
    """

    def __init__(
        self,
        home: Path,
        write_queue: WriteQueue,
        played_at: Callable[[], Mapping[str, float]] = dict,
        practice_ids: Callable[[], Container[str]] = set,
    ) -> None:
        self._folder = home / "games/reviews"
        self._write_queue = write_queue
        self._played_at = played_at
        self._practice_ids = practice_ids
        self._lock = Lock()
        self._file = _OpenFile("", {}, False)  # The file last used stays in memory.

    def load(self, game_id: str, decisions: Sequence[Decision]) -> list[Mistake] | None:
        """Returns the round's mistakes, or None if no sound review of these moves is stored."""
        with self._lock:
            moves, mistakes = self._open(game_id).rounds.get(_round_key(decisions), ("", []))
        is_sound = all(_is_possible(each, decisions) for each in mistakes)
        return mistakes if is_sound and moves == _format_moves(decisions) else None

    def save(self, game_id: str, decisions: Sequence[Decision], mistakes: list[Mistake]) -> None:
        with self._lock:
            file = self._open(game_id)
            file.rounds[_round_key(decisions)] = _format_moves(decisions), mistakes
            if file.may_write:
                write = partial(write_durably, self._path(game_id), _encode(file.rounds))
                self._write_queue.submit(f"{game_id} review", write)

    def latest(self, max_rounds: int) -> list[list[Mistake]]:
        """Returns the mistakes of each of the latest reviewed rounds, without practice games."""
        found: list[list[Mistake]] = []
        with self._lock:
            self._write_queue.flush()
            times, practice = self._played_at(), self._practice_ids()
            names = (name for name in list_file_names(self._folder) if name.endswith(".json"))
            ids = (each for name in names if (each := name.removesuffix(".json")) not in practice)
            for _, game_id in sorted(((times.get(each, 0), each) for each in ids), reverse=True):
                rounds = REVIEW_FORMAT.read_cache(self._path(game_id), _decode)[0] or {}
                found += [mistakes for _, mistakes in reversed(rounds.values())]
                if len(found) >= max_rounds:
                    break
        return found[:max_rounds]

    def _open(self, game_id: str) -> _OpenFile:
        if self._file.game_id != game_id:
            self._write_queue.flush()
            rounds, may_write = REVIEW_FORMAT.read_cache(self._path(game_id), _decode)
            self._file = _OpenFile(game_id, rounds or {}, may_write)
        return self._file

    def _path(self, game_id: str) -> Path:
        return self._folder / f"{game_id}.json"


def _round_key(decisions: Sequence[Decision]) -> str:
    return str(decisions[0].view.round_number)


def _format_moves(decisions: Sequence[Decision]) -> str:
    return ",".join(" ".join(map(str, sorted(move))) for _, move in decisions)


def _is_possible(mistake: Mistake, decisions: Sequence[Decision]) -> bool:
    """Returns whether a stored mistake names one of the decisions, and a legal move there."""
    if not 0 <= mistake.decision < len(decisions):
        return False
    (view, move), better = decisions[mistake.decision], mistake.better
    allowed = view.hand if view.must_pass else view.legal_cards
    return len(set(better).intersection(allowed)) == len(better) == len(move)


def _encode(rounds: _Rounds) -> bytes:
    from copas.storage.schemas import StoredMistake, StoredReview, StoredRoundReview

    def stored(mistake: Mistake) -> StoredMistake:
        better = " ".join(map(str, mistake.better))
        idea = mistake.idea.name if mistake.idea else ""
        return StoredMistake(mistake.decision, better, mistake.cost, idea, mistake.stake)

    stored_rounds = {
        number: StoredRoundReview(moves, list(map(stored, mistakes)))
        for number, (moves, mistakes) in rounds.items()
    }
    return REVIEW_FORMAT.encode_json(StoredReview(stored_rounds), indented=True)


def _decode(data: bytes) -> _Rounds:
    from copas.coach.ideas import IdeaInHand
    from copas.storage.schemas import StoredMistake, StoredReview

    def mistake(stored: StoredMistake) -> Mistake:
        better = tuple(map(Card.parse, stored.better.split()))
        idea = IdeaInHand(stored.idea) if stored.idea else None
        return Mistake(stored.decision, better, stored.cost, idea, stored.stake)

    return {
        number: (each.moves, list(map(mistake, each.slips[:MAX_MISTAKES])))
        for number, each in REVIEW_FORMAT.parse_json(data, StoredReview).rounds.items()
    }
