"""Defines the JSON schemas of stored games, results and reviews, as msgspec structs.

A struct is the only declaration of its format, and is used both to read and to write. It converts
to and from the type that the rest of the game uses. A field with a default may be missing from an
older file. `__post_init__` checks what the types cannot, and its ValueError marks a damaged file.

This module loads msgspec, so it must not be imported at start-up or while answering a key.
"""

from collections.abc import Iterable, Sequence
from datetime import date
from typing import Annotated, Self

from msgspec import Meta, Struct
from msgspec.structs import asdict

from copas.bots.levels import LEVEL_CHOICES, is_level
from copas.coach.ideas import IDEA_NAMES
from copas.rules.cards import Card
from copas.rules.events import Event, GameOver
from copas.rules.variant import CARDS_PASSED, PLAYER_COUNTS, Rules
from copas.rules.view import View
from copas.table import daily
from copas.table.event_lines import final_scores, format_event, parse_events
from copas.table.moves import MoveIds
from copas.table.names import MAX_NAME
from copas.table.record import GameRecord
from copas.table.result import MIXED_LEVEL, GameResult
from copas.table.shared_record import MAX_FRIENDS, SharedRecord

# As a timestamp this is about the year 3000, after which Windows cannot format a date.
_NUMBER_LIMIT = 32_000_000_000
Count = Annotated[int, Meta(ge=0, lt=_NUMBER_LIMIT)]
RoundCount = Annotated[int, Meta(ge=1, lt=_NUMBER_LIMIT)]
Score = Annotated[int, Meta(gt=-_NUMBER_LIMIT, lt=_NUMBER_LIMIT)]
Name = Annotated[str, Meta(min_length=1, max_length=MAX_NAME)]
FriendNames = Annotated[tuple[Name, ...], Meta(max_length=MAX_FRIENDS)]
StoredMoveIds = list[tuple[int, int]]


class StoredResult(Struct):
    """This is the `result` in the file of a finished game. `GameResult` explains the fields."""

    id: str
    finished: Count
    players: int
    level: str
    rounds: RoundCount
    score: Score
    place: Count
    queens: Count
    moons: Count
    suns: Count
    helped: bool = False
    friends: FriendNames = ()
    mostly_computer: bool = False

    def __post_init__(self) -> None:
        _check_results([self.players], [self.level], [self.friends])

    @classmethod
    def from_result(cls, result: GameResult) -> Self:
        """Leaves out the friends' places, which a game's events give."""
        return cls(**{name: getattr(result, name) for name in cls.__struct_fields__})

    def to_result(self) -> GameResult:
        return GameResult(**asdict(self))


class StoredResultsIndex(Struct):
    """This is results.json. It has a list for each field of a result, with an item for each game.

    Such columns are several times quicker to read than an object for each game.
    """

    id: list[str]
    finished: list[Count]
    players: list[int]
    level: list[str]
    rounds: list[RoundCount]
    score: list[Score]
    place: list[Count]
    queens: list[Count]
    moons: list[Count]
    suns: list[Count]
    helped: list[bool] = []
    friends: list[FriendNames] = []
    mostly_computer: list[bool] = []
    friend_places: list[tuple[Count, ...]] = []

    def __post_init__(self) -> None:
        self.helped = self.helped or [False] * len(self.id)
        self.friends = self.friends or [()] * len(self.id)
        self.mostly_computer = self.mostly_computer or [False] * len(self.id)
        self.friend_places = self.friend_places or [()] * len(self.id)
        _check_results(self.players, self.level, self.friends)

    @classmethod
    def from_results(cls, results: Sequence[GameResult]) -> Self:
        names = GameResult._fields
        return cls(**{name: [getattr(result, name) for result in results] for name in names})

    def to_results(self) -> list[GameResult]:
        """Leaves out version 1's games with friends, whose own files give the places."""
        columns = (getattr(self, name) for name in GameResult._fields)
        results = map(GameResult._make, zip(*columns, strict=True))
        return [each for each in results if len(each.friend_places) == len(each.friends)]


class StoredGame(Struct, kw_only=True):
    """This is the file of a game against computers. `GameRecord` explains the fields."""

    id: str
    started: Count
    rules: Rules
    seed: Annotated[str, Meta(max_length=100)]  # It is too large for most readers of JSON numbers.
    names: tuple[Name, ...]
    levels: tuple[str, ...]
    moves: str
    heard: Count
    marks: Annotated[list[str], Meta(max_length=CARDS_PASSED)]
    cursor: str | None
    helped: bool = False
    helped_moves: StoredMoveIds | None = None
    day: str = ""
    result: StoredResult | None

    def __post_init__(self) -> None:
        _check_limit(self.rules)
        _check_names(self.names)
        if not len(self.names) == len(self.levels) == self.rules.players - 1:
            raise ValueError("each opponent needs a name and a level")
        if not all(map(is_level, self.levels)):
            raise ValueError("no such level")
        if self.day and (
            self.day != str(date.fromisoformat(self.day)) or self.rules != daily.RULES
        ):
            raise ValueError("no such daily deal")

    @classmethod
    def from_record(cls, record: GameRecord, result: GameResult | None) -> Self:
        return cls(
            id=record.id,
            started=record.started,
            rules=record.rules,
            seed=str(record.seed),
            names=record.names,
            levels=record.levels,
            moves=",".join(record.moves),
            heard=record.heard,
            marks=[str(card) for card in record.marks],
            cursor=None if record.cursor is None else str(record.cursor),
            helped=record.helped,
            helped_moves=_store_move_ids(record.helped_moves),
            day=record.day,
            result=StoredResult.from_result(result) if result else None,
        )

    def to_record(self) -> GameRecord:
        return GameRecord(
            id=self.id,
            started=self.started,
            rules=self.rules,
            seed=int(self.seed),
            names=self.names,
            levels=self.levels,
            moves=tuple(self.moves.split(",")) if self.moves else (),
            heard=self.heard,
            marks=tuple(map(Card.parse, self.marks)),
            cursor=None if self.cursor is None else Card.parse(self.cursor),
            helped=self.helped,
            helped_moves=_load_move_ids(self.helped_moves) if self.helped else frozenset(),
            day=self.day,
        )


class StoredSharedGame(Struct, kw_only=True):
    """This is the file of a game with friends. `SharedRecord` explains the fields."""

    id: str
    started: Count
    rules: Rules
    seat: Count
    names: tuple[Name, ...]
    friends: FriendNames
    level: str
    own_moves: str
    helped: bool
    events: str
    helped_moves: StoredMoveIds | None = None
    computers: FriendNames | None = None
    result: StoredResult | None

    def __post_init__(self) -> None:
        _check_limit(self.rules)
        _check_names(self.names + self.friends)
        if not self.seat <= len(self.names) == self.rules.players - 1:
            raise ValueError("the player needs a seat, and each other seat a name")
        if not (is_level(self.level) or self.level == MIXED_LEVEL):
            raise ValueError("no such level")

    @classmethod
    def from_record(cls, record: SharedRecord, result: GameResult | None) -> Self:
        return cls(
            id=record.id,
            started=record.started,
            rules=record.rules,
            seat=record.seat,
            names=record.names,
            friends=record.friends,
            level=record.level,
            own_moves=",".join(sorted(record.own_moves)),
            helped=record.helped,
            events=",".join(map(format_event, record.events)),
            helped_moves=_store_move_ids(record.helped_moves),
            computers=record.computers,
            result=StoredResult.from_result(result) if result else None,
        )

    def to_record(self, game_id: str) -> SharedRecord:
        """Raises ValueError unless the game has no events yet, or those of a whole legal game."""
        lines = self.events.split(",") if self.events else []
        start = View.before_deal(self.rules, self.seat)
        events = tuple(event for event, _ in parse_events(lines, start))
        if (events or self.result) and not (events and isinstance(events[-1], GameOver)):
            raise ValueError("the game has no end")
        return self._record_with(game_id, events)

    def to_result(self) -> GameResult | None:
        """Returns the result with the friends' places. Of the events, it reads only the end."""
        if not self.result:
            return None
        scores = final_scores(self.events.rsplit(",", 2), self.rules.players)
        places = self._record_with(self.id, ()).friend_places(scores)
        return self.result.to_result()._replace(friends=self.friends, friend_places=places)

    def _record_with(self, game_id: str, events: tuple[Event, ...]) -> SharedRecord:
        return SharedRecord(
            id=game_id,
            started=self.started,
            rules=self.rules,
            seat=self.seat,
            names=self.names,
            friends=self.friends,
            level=self.level,
            own_moves=frozenset(filter(None, self.own_moves.split(","))),
            helped=self.helped,
            events=events,
            helped_moves=_load_move_ids(self.helped_moves) if self.helped else frozenset(),
            computers=self.computers,
        )


def _store_move_ids(move_ids: MoveIds | None) -> StoredMoveIds | None:
    return None if move_ids is None else sorted(move_ids)


def _load_move_ids(stored: StoredMoveIds | None) -> MoveIds | None:
    return None if stored is None else frozenset(stored)


def _check_limit(rules: Rules) -> None:
    if rules.limit >= _NUMBER_LIMIT:
        raise ValueError("the score limit is too high")


def _check_names(names: Iterable[str]) -> None:
    if not all(map(str.isprintable, names)):
        raise ValueError("a name is not printable")


def _check_results(
    players: Iterable[int], levels: Iterable[str], friends: Iterable[Iterable[str]]
) -> None:
    _check_names(name for names in friends for name in names)
    if set(players) - set(PLAYER_COUNTS) or set(levels) - {*LEVEL_CHOICES, MIXED_LEVEL}:
        raise ValueError("no such table size or level")


class StoredMistake(Struct):
    """One mistake in a stored review. `decision` is its index among the round's moves."""

    decision: int
    better: str
    cost: Annotated[float, Meta(gt=0, lt=1000)]
    idea: str
    stake: str

    def __post_init__(self) -> None:
        if self.idea and self.idea not in IDEA_NAMES:
            raise ValueError("no such idea")


class StoredRoundReview(Struct):
    """The review of one round: the player's moves, and the mistakes among them."""

    moves: str
    slips: list[StoredMistake]  # Stored files use this name for the mistakes.


class StoredReview(Struct):
    """The reviews of one game's rounds, by round number."""

    rounds: dict[str, StoredRoundReview]
