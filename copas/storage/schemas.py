"""What the stored documents must hold. It loads msgspec, so import it only to read one."""

from datetime import date
from typing import Annotated, Any

from msgspec import Meta, Struct, convert

from copas.bots.levels import LEVELS
from copas.coach.habits import HABITS
from copas.rules.variant import CARDS_PASSED, PLAYER_COUNTS, Rules
from copas.table import daily
from copas.table.names import MAX_NAME
from copas.table.record import MoveIds
from copas.table.shared_record import MAX_FRIENDS

_MOST = 32_000_000_000  # As a time, about the year 3000, past which Windows has no calendar.
Count = Annotated[int, Meta(ge=0, lt=_MOST)]
Name = Annotated[str, Meta(min_length=1, max_length=MAX_NAME)]
Friends = Annotated[tuple[Name, ...], Meta(max_length=MAX_FRIENDS)]


class StoredResults(Struct):
    """A column for each field of a result, which reads several times faster than by game."""

    id: list[str]
    finished: list[Count]
    players: list[int]
    level: list[str]
    rounds: list[Annotated[int, Meta(ge=1, lt=_MOST)]]
    score: list[Annotated[int, Meta(gt=-_MOST, lt=_MOST)]]
    place: list[Count]
    queens: list[Count]
    moons: list[Count]
    suns: list[Count]
    helped: list[bool] = []
    friends: list[Friends] = []
    mostly_computer: list[bool] = []

    def __post_init__(self) -> None:
        self.helped = self.helped or [False] * len(self.id)
        self.friends = self.friends or [()] * len(self.id)
        self.mostly_computer = self.mostly_computer or [False] * len(self.id)
        if not all(name.isprintable() for names in self.friends for name in names):
            raise ValueError("no such name")
        if set(self.players) - set(PLAYER_COUNTS) or set(self.level) - {*LEVELS, "mixed"}:
            raise ValueError("no such table or level")


class StoredGame(Struct):
    id: str
    started: Count
    rules: Rules
    seed: Annotated[str, Meta(max_length=100)]
    names: tuple[Name, ...]
    levels: tuple[str, ...]
    moves: str
    heard: Count
    marks: Annotated[list[str], Meta(max_length=CARDS_PASSED)]
    cursor: str | None
    result: dict[str, Any] | None
    helped: bool = False
    helped_moves: MoveIds | None = None
    day: str = ""

    def __post_init__(self) -> None:
        self.helped_moves = self.helped_moves if self.helped else frozenset()
        if self.day and (str(date.fromisoformat(self.day)), self.rules) != (self.day, daily.RULES):
            raise ValueError("no such daily deal")
        if not len(self.names) == len(self.levels) == self.rules.players - 1:
            raise ValueError("each opponent needs a name and a level")
        if not all(map(str.isprintable, self.names)) or set(self.levels) - set(LEVELS):
            raise ValueError("no such name or level")
        _check_game(self.rules, self.result)


class StoredSharedGame(Struct):
    id: str
    started: Count
    rules: Rules
    seat: Count
    names: tuple[Name, ...]
    friends: Friends
    level: str
    own_moves: str
    helped: bool
    events: str
    result: dict[str, Any] | None
    helped_moves: MoveIds | None = None

    def __post_init__(self) -> None:
        self.helped_moves = self.helped_moves if self.helped else frozenset()
        if not self.seat <= len(self.names) == self.rules.players - 1:
            raise ValueError("the player needs a seat, and each other seat a name")
        is_printable = all(map(str.isprintable, self.names + self.friends))
        if not is_printable or self.level not in (*LEVELS, "mixed"):
            raise ValueError("no such name or level")
        _check_game(self.rules, self.result)


def _check_game(rules: Rules, result: dict[str, Any] | None) -> None:
    if rules.limit >= _MOST:
        raise ValueError("the limit is too high")
    if result is not None:
        convert({name: [value] for name, value in result.items()}, StoredResults)


class StoredSlip(Struct):
    decision: int
    better: str
    cost: Annotated[float, Meta(gt=0, lt=1000)]
    habit: str

    def __post_init__(self) -> None:
        if self.habit not in HABITS:
            raise ValueError("no such habit")


class StoredRound(Struct):
    moves: str
    slips: list[StoredSlip]


class StoredReview(Struct):
    rounds: dict[str, StoredRound]
