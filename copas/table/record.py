"""A game as it is kept: its rules, the seed of its deals, and its moves."""

import os
import re
import time
from collections.abc import Iterable, Iterator, Sequence
from copy import copy
from dataclasses import dataclass
from typing import ClassVar, NamedTuple

from copas.rules import events
from copas.rules.cards import QUEEN_OF_SPADES, Card
from copas.rules.errors import IllegalMove
from copas.rules.game import Game
from copas.rules.variant import Rules
from copas.rules.view import View
from copas.ui_priority import yield_to_ui

PLAYER_SEAT = 0  # The player's.

GAME_ID_PATTERN = re.compile(r"[\w ()-]{1,80}")  # It names a file.

MIXED_LEVEL = "mixed"  # This stands for the level of opponents who have different levels.

MoveIds = frozenset[tuple[int, int]]


@dataclass(frozen=True)
class GameRecord:
    seat: ClassVar[int] = PLAYER_SEAT

    id: str
    started: int  # Seconds since 1970.
    rules: Rules
    seed: int
    names: tuple[str, ...]  # The opponents', from the player's left.
    levels: tuple[str, ...]
    moves: tuple[str, ...] = ()  # A seat, then the card played or the three passed: "2 QS".
    heard: int = 0  # How many of the player's events have been announced.
    marks: tuple[Card, ...] = ()
    cursor: Card | None = None
    helped: bool = False  # By a hint or by undo.
    helped_moves: MoveIds | None = frozenset()  # None if a release did not keep which.
    day: str = ""  # The date of a daily deal.

    @property
    def cards_played(self) -> int:
        return sum(move.count(" ") == 1 for move in self.moves)

    @property
    def rounds_played(self) -> int:
        return self.cards_played // len(self.rules.cards)


class GameResult(NamedTuple):
    """How a finished game went for the player."""

    id: str
    finished: int
    players: int
    level: str  # The opponents', or "mixed".
    rounds: int
    score: int
    place: int
    queens: int
    moons: int
    suns: int
    helped: bool = False
    friends: tuple[str, ...] = ()  # The other people, at a shared table.
    mostly_computer: bool = False  # A computer made most of the seat's moves.


def compute_result(
    game_id: str, finished: int, level: str, seat: int, happened: Sequence[events.Event]
) -> GameResult:
    rounds = [event for event in happened if isinstance(event, events.RoundScored)]
    tricks = [event.trick for event in happened if isinstance(event, events.TrickTaken)]
    scores, shots = rounds[-1].scores, [event.sun for event in rounds if event.shooter == seat]
    return GameResult(
        id=game_id,
        finished=finished,
        players=len(scores),
        level=level,
        rounds=len(rounds),
        score=scores[seat],
        place=1 + sum(score < scores[seat] for score in scores),
        queens=sum(trick.winner == seat and QUEEN_OF_SPADES in trick.cards for trick in tricks),
        moons=shots.count(False),
        suns=shots.count(True),
    )


def move_id(view: View) -> tuple[int, int]:
    """The round and the trick of the seat's next move. The pass is trick 0."""
    return view.round_number, 0 if view.must_pass else len(view.tricks) + 1


def merge_move_ids(some: MoveIds | None, more: MoveIds | None) -> MoveIds | None:
    return None if some is None or more is None else some | more


def common_level(levels: Sequence[str]) -> str:
    return levels[0] if len(set(levels)) == 1 else MIXED_LEVEL


def new_game_id() -> str:
    return f"{time.strftime('%Y%m%d-%H%M%S')}-{os.urandom(4).hex()}"


def format_move(seat: int, cards: Sequence[Card]) -> str:
    return " ".join(map(str, (seat, *cards)))


def parse_move(move: str) -> tuple[int, tuple[Card, ...]]:
    seat, *codes = move.split()
    return int(seat), tuple(map(Card.parse, codes))


def make_move(game: Game, seat: int, cards: Sequence[Card]) -> list[events.Event]:
    return game.play(seat, cards[0]) if len(cards) == 1 else game.pass_cards(seat, cards)


def replay_moves(
    game: Game, moves: Iterable[str]
) -> Iterator[tuple[Game, int, tuple[Card, ...], list[events.Event]]]:
    """Makes each move, and gives the game before it, its seat, its cards and its events.

    Raises ValueError for one that could not have been made.
    """
    for seat, cards in map(parse_move, moves):
        yield_to_ui()
        try:
            yield copy(game), seat, cards, make_move(game, seat, cards)
        except IllegalMove as error:
            raise ValueError(seat, cards) from error
