"""Describes a saved game against computers.

A saved game is its rules, the seed of its deals and its moves. Continuing, replaying and reviewing
it all start by making those moves again.
"""

import os
import re
import time
from dataclasses import dataclass
from typing import ClassVar

from copas.rules.cards import Card
from copas.rules.variant import Rules
from copas.table.moves import MoveIds

PLAYER_SEAT = 0  # The player always has this seat in a game against computers.

GAME_ID_PATTERN = re.compile(r"[\w ()-]{1,80}")  # An ID must be safe as a file's name.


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


def new_game_id() -> str:
    return f"{time.strftime('%Y%m%d-%H%M%S')}-{os.urandom(4).hex()}"
