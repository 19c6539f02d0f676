"""Reviews of the player's rounds, a file a game. They only save time, and may be deleted."""

import json
from collections.abc import Callable, Container, Mapping, Sequence
from functools import partial
from pathlib import Path
from threading import Lock

from copas.coach.analysis import MAX_MISTAKES, Decision, Mistake, find_mistakes
from copas.rules.cards import Card
from copas.storage.file_format import FileFormat
from copas.storage.files import write_durably
from copas.storage.write_queue import WriteQueue

REVIEW_FORMAT = FileFormat(2, 16_000_000)

Rounds = dict[str, tuple[str, list[Mistake]]]  # By number: the moves reviewed, and what was found.


class ReviewCache:
    """A cache of reviews, whose methods may block.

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
        self._lock = Lock()  # A round that is asked for while it is being reviewed is done once.
        self._latest: tuple[str, Rounds, bool] = "", {}, False

    def of_round(self, game_id: str, decisions: Sequence[Decision]) -> list[Mistake]:
        number = str(decisions[0].view.round_number)
        moves = ",".join(" ".join(map(str, sorted(move))) for _, move in decisions)
        path = self._folder / f"{game_id}.json"
        with self._lock:
            if self._latest[0] != game_id:
                self._write_queue.flush()
                stored, may_write = REVIEW_FORMAT.read_cache(path, _decoded)
                self._latest = game_id, stored or {}, may_write
            _, rounds, may_write = self._latest
            reviewed, slips = rounds.get(number, ("", []))
            if reviewed != moves or not all(_fits(slip, decisions) for slip in slips):
                rounds[number] = moves, find_mistakes(decisions)
                if may_write:
                    write = partial(write_durably, path, _encoded(rounds))
                    self._write_queue.submit(f"{game_id} review", write)
            return rounds[number][1]

    def latest(self, most_rounds: int) -> list[list[Mistake]]:
        """The slips of each of the latest rounds reviewed, other than in practice."""
        found: list[list[Mistake]] = []
        with self._lock:
            self._write_queue.flush()
            times, practice = self._played_at(), self._practice_ids()
            paths = (path for path in self._folder.glob("*.json") if path.stem not in practice)
            for path in sorted(paths, key=lambda p: (times.get(p.stem, 0), p.stem), reverse=True):
                rounds = REVIEW_FORMAT.read_cache(path, _decoded)[0] or {}
                found += [slips for _, slips in reversed(rounds.values())]
                if len(found) >= most_rounds:
                    break
        return found[:most_rounds]


def _fits(slip: Mistake, decisions: Sequence[Decision]) -> bool:
    if not 0 <= slip.decision < len(decisions):
        return False
    (view, move), better = decisions[slip.decision], slip.better
    allowed = view.hand if view.must_pass else view.legal_cards
    return len(set(better).intersection(allowed)) == len(better) == len(move)


def _encoded(rounds: Rounds) -> bytes:
    written = {
        number: {
            "moves": moves,
            "slips": [
                {"decision": at, "better": " ".join(map(str, better)), "cost": cost, "habit": habit}
                for at, better, cost, habit, _ in slips
            ],
        }
        for number, (moves, slips) in rounds.items()
    }
    return json.dumps({"version": REVIEW_FORMAT.version, "rounds": written}, indent=1).encode()


def _decoded(data: bytes) -> Rounds:
    from copas.storage.schemas import StoredReview, StoredSlip

    def slip(stored: StoredSlip) -> Mistake:
        better = tuple(map(Card.parse, stored.better.split()))
        return Mistake(stored.decision, better, stored.cost, stored.habit)

    return {
        number: (each.moves, list(map(slip, each.slips[:MAX_MISTAKES])))
        for number, each in REVIEW_FORMAT.parse_json(data, StoredReview).rounds.items()
    }
