"""Describes a saved game with friends."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from copas.coach.analysis import Decision
from copas.rules.events import Event
from copas.rules.variant import Rules
from copas.table.moves import MoveIds, merge_move_ids, move_id
from copas.table.result import DID_NOT_FINISH, place_of

MAX_FRIENDS = 20  # This is more than the number of seats, since people come and go.


@dataclass(frozen=True)
class SharedRecord:
    """This holds all that is saved of a game with friends. `SharedReplay` replays it.

    The seed never leaves the server, so the record has the events that the player's seat saw.
    """

    id: str
    started: int  # When the player first sat at it, in seconds since 1970.
    rules: Rules
    seat: int
    names: tuple[str, ...]  # The other seats' names, from the player's left.
    friends: tuple[str, ...]  # The people who held any of those seats.
    level: str  # The level of the table's computer players, or MIXED_LEVEL.
    # The player chose these moves (see `format_decision`). A computer made the seat's others.
    own_moves: frozenset[str]
    helped: bool = False
    events: tuple[Event, ...] = ()  # This is empty until the game is over.
    helped_moves: MoveIds | None = frozenset()  # As in a `GameRecord`.
    # The names of the seats that a computer played at the latest move, or None if not known.
    computers: tuple[str, ...] | None = None

    def friend_places(self, final_scores: Sequence[int]) -> tuple[int, ...]:
        """Returns each friend's place. One who left, or had a stand-in at the end, has none."""
        places = {
            name: place_of((self.seat + offset) % len(final_scores), final_scores)
            for offset, name in enumerate(self.names, start=1)
            if name not in (self.computers or ())
        }
        return tuple(places.get(name, DID_NOT_FINISH) for name in self.friends)

    def merged_with(self, earlier: "SharedRecord | None") -> "SharedRecord":
        """Adds what was recorded of the same game before a lost connection or a restart."""
        if earlier is None or earlier.id != self.id:
            return self
        return replace(
            self,
            started=earlier.started,
            friends=tuple(dict.fromkeys(earlier.friends + self.friends))[:MAX_FRIENDS],
            level=earlier.level,
            own_moves=earlier.own_moves | self.own_moves,
            helped=earlier.helped or self.helped,
            helped_moves=merge_move_ids(earlier.helped_moves, self.helped_moves),
            events=earlier.events or self.events,
            computers=earlier.computers if self.computers is None else self.computers,
        )


def format_decision(decision: Decision) -> str:
    """Returns the round, the trick and the cards, such as "2 5 QS".

    The cards alone would not do. A move may never reach the server, and a computer that stands in
    may play the same card later.
    """
    return " ".join(map(str, (*move_id(decision.view), *sorted(decision.move))))
