"""A game as it is kept: its rules, the seed of its deals, and its moves."""

import os
import time
from collections.abc import Iterable, Iterator, Sequence
from copy import copy
from dataclasses import dataclass
from typing import NamedTuple

from copas.rules import events
from copas.rules.cards import Card
from copas.rules.errors import IllegalMove
from copas.rules.game import Game
from copas.rules.variant import Rules

SEAT = 0  # The player's.


@dataclass(frozen=True)
class Record:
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


class Result(NamedTuple):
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


def new_game_id() -> str:
    return f"{time.strftime('%Y%m%d-%H%M%S')}-{os.urandom(4).hex()}"


def written_move(seat: int, cards: Sequence[Card]) -> str:
    return " ".join(map(str, (seat, *cards)))


def read_move(move: str) -> tuple[int, tuple[Card, ...]]:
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
    for seat, cards in map(read_move, moves):
        try:
            yield copy(game), seat, cards, make_move(game, seat, cards)
        except IllegalMove as error:
            raise ValueError(seat, cards) from error
