"""Reviews of the player's rounds, a file a game. They only save time, and may be deleted."""

import json
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from threading import Lock
from typing import Any

from copas.coach.habits import HABITS
from copas.coach.hints import Hint
from copas.coach.review import MOST_TOLD, Decision, Slip, review
from copas.rules.cards import Card
from copas.storage.files import read_at_most, write_durably
from copas.storage.game_format import MAX_BYTES, NewerFormat, document_in
from copas.storage.write_queue import WriteQueue

VERSION = 1
_MOST_COST = 1000

Rounds = dict[str, tuple[str, list[Slip]]]  # By number: the moves reviewed, and what was found.


class Reviews:
    """Every method may block."""

    def __init__(self, home: Path, disk: WriteQueue) -> None:
        self._folder, self._disk = home / "games/reviews", disk
        self._lock = Lock()  # A round that is asked for while it is being reviewed is done once.
        self._latest: tuple[str, Rounds, bool] = "", {}, False

    def of_round(self, game_id: str, decisions: Sequence[Decision]) -> list[Slip]:
        number = str(decisions[0].view.round_number)
        moves = ",".join(" ".join(map(str, sorted(move))) for _, move in decisions)
        path = self._folder / f"{game_id}.json"
        with self._lock:
            if self._latest[0] != game_id:
                self._disk.flush()
                self._latest = game_id, *_read(path)
            _, rounds, may_write = self._latest
            reviewed, slips = rounds.get(number, ("", []))
            if reviewed != moves or not all(_fits(slip, decisions) for slip in slips):
                rounds[number] = moves, review(decisions)
                if may_write:
                    write = partial(write_durably, path, _encoded(rounds))
                    self._disk.submit(f"{game_id} review", write)
            return rounds[number][1]

    def latest(self, most_rounds: int) -> list[list[Slip]]:
        """The slips of each of the latest rounds reviewed. An ID begins with its game's date."""
        found: list[list[Slip]] = []
        with self._lock:
            self._disk.flush()
            for path in sorted(self._folder.glob("*.json"), reverse=True):
                found += [slips for _, slips in reversed(_read(path)[0].values())]
                if len(found) >= most_rounds:
                    break
        return found[:most_rounds]


def _fits(slip: Slip, decisions: Sequence[Decision]) -> bool:
    if not 0 <= slip.decision < len(decisions):
        return False
    (view, move), better = decisions[slip.decision], slip.better.move
    allowed = view.hand if view.must_pass else view.legal_cards
    return len(set(better).intersection(allowed)) == len(better) == len(move)


def _encoded(rounds: Rounds) -> bytes:
    written = {
        number: {
            "moves": moves,
            "slips": [
                slip._asdict()
                | {"better": " ".join(map(str, slip.better.move)), "moon": slip.better.for_the_moon}
                for slip in slips
            ],
        }
        for number, (moves, slips) in rounds.items()
    }
    return json.dumps({"version": VERSION, "rounds": written}, indent=1).encode()


def _read(path: Path) -> tuple[Rounds, bool]:
    """What the file holds, if it is sound, and whether it may be written over."""
    with suppress(OSError, ValueError, TypeError, LookupError, AttributeError):
        try:
            rounds = document_in(read_at_most(path, MAX_BYTES), VERSION)["rounds"]
        except NewerFormat:
            return {}, False
        return {
            number: (each["moves"], [_slip(**slip) for slip in each["slips"][:MOST_TOLD]])
            for number, each in rounds.items()
        }, True
    return {}, True


def _slip(decision: Any, better: Any, cost: Any, habit: Any, moon: Any) -> Slip:
    if type(decision) is not int or habit not in HABITS or not 0 < cost < _MOST_COST:
        raise ValueError
    return Slip(decision, Hint(tuple(map(Card.parse, better.split())), bool(moon)), cost, habit)
