"""Describes a saved game against computers, its moves as text, and its result.

A saved game is its rules, the seed of its deals and its moves. Continuing, replaying and reviewing
it all start by making those moves again.
"""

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

PLAYER_SEAT = 0  # The player always has this seat in a game against computers.

GAME_ID_PATTERN = re.compile(r"[\w ()-]{1,80}")  # An ID must be safe as a file's name.

MIXED_LEVEL = "mixed"  # This stands for the level of opponents who have different levels.

MoveIds = frozenset[tuple[int, int]]  # Each item is a `move_id`.


@dataclass(frozen=True)
class GameRecord:
    """This holds all that is saved of a game against computers. `Replay` turns it into events."""

    seat: ClassVar[int] = PLAYER_SEAT

    id: str
    started: int  # Seconds since 1970.
    rules: Rules
    seed: int
    names: tuple[str, ...]  # The opponents' names, from the player's left.
    levels: tuple[str, ...]  # Their levels, in the same order.
    moves: tuple[str, ...] = ()  # Every seat's moves, as `format_move` writes them.
    heard: int = 0  # How many of the player's events have been announced.
    marks: tuple[Card, ...] = ()  # The cards that are marked for passing.
    cursor: Card | None = None  # The card that the cursor is on.
    helped: bool = False  # Whether the player has used a hint or undo.
    # These moves had that help. It is None for a game saved before Copas recorded which.
    helped_moves: MoveIds | None = frozenset()
    day: str = ""  # The date of a daily deal, or empty for any other game.

    @property
    def cards_played(self) -> int:
        return sum(move.count(" ") == 1 for move in self.moves)

    @property
    def rounds_played(self) -> int:
        return self.cards_played // len(self.rules.cards)


class GameResult(NamedTuple):
    """This sums up how a finished game went for the player, for lists and statistics."""

    id: str
    finished: int  # Seconds since 1970.
    players: int
    level: str  # The opponents' level, or MIXED_LEVEL.
    rounds: int
    score: int
    place: int  # The winner has 1, and seats that tie share a place.
    queens: int  # How many times the player took the queen of spades.
    moons: int  # A sun is not also counted as a moon.
    suns: int
    helped: bool = False
    friends: tuple[str, ...] = ()  # The other people's names, in a game with friends.
    mostly_computer: bool = False  # Whether a computer made most of the seat's moves.


def compute_result(
    game_id: str, finished: int, level: str, seat: int, happened: Sequence[events.Event]
) -> GameResult:
    """Works out a seat's result from the events of a whole game."""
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
    """Returns the round and the trick of the seat's next move. The pass is trick 0."""
    return view.round_number, 0 if view.must_pass else len(view.tricks) + 1


def merge_move_ids(some: MoveIds | None, more: MoveIds | None) -> MoveIds | None:
    """Returns the union, or None if either set is unknown."""
    return None if some is None or more is None else some | more


def common_level(levels: Sequence[str]) -> str:
    return levels[0] if len(set(levels)) == 1 else MIXED_LEVEL


def new_game_id() -> str:
    return f"{time.strftime('%Y%m%d-%H%M%S')}-{os.urandom(4).hex()}"


def format_move(seat: int, cards: Sequence[Card]) -> str:
    """Returns the seat and then the card played or the three passed, such as "2 QS"."""
    return " ".join(map(str, (seat, *cards)))


def parse_move(move: str) -> tuple[int, tuple[Card, ...]]:
    seat, *codes = move.split()
    return int(seat), tuple(map(Card.parse, codes))


def make_move(game: Game, seat: int, cards: Sequence[Card]) -> list[events.Event]:
    """Plays one card or passes three, and returns the events that follow."""
    return game.play(seat, cards[0]) if len(cards) == 1 else game.pass_cards(seat, cards)


def replay_moves(
    game: Game, moves: Iterable[str]
) -> Iterator[tuple[Game, int, tuple[Card, ...], list[events.Event]]]:
    """Makes each move in `game`. Yields a copy of the game before it, its seat, cards and events.

    Raises ValueError for a move that is malformed or illegal.
    """
    for seat, cards in map(parse_move, moves):
        yield_to_ui()
        try:
            yield copy(game), seat, cards, make_move(game, seat, cards)
        except IllegalMove as error:
            raise ValueError(seat, cards) from error
