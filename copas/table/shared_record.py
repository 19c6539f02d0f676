"""A game at a shared table as it is kept: what one seat saw, for the seed stays with the host."""

from dataclasses import dataclass, replace

from copas.coach.analysis import Decision
from copas.rules.events import Event
from copas.rules.variant import Rules
from copas.table.record import MoveIds, merge_move_ids, move_id

MAX_FRIENDS = 20  # More than the seats, since people come and go.


@dataclass(frozen=True)
class SharedRecord:
    id: str
    started: int  # When the player first sat at it, in seconds since 1970.
    rules: Rules
    seat: int
    names: tuple[str, ...]  # The other seats', from the player's left.
    friends: tuple[str, ...]  # The people who held any of those seats.
    level: str  # That of the table's computer players, or "mixed".
    own_moves: frozenset[str]  # Those that the player chose. A computer made the seat's others.
    helped: bool = False
    events: tuple[Event, ...] = ()  # None until the game is over.
    helped_moves: MoveIds | None = frozenset()  # As in a `GameRecord`.

    def merged_with(self, earlier: "SharedRecord | None") -> "SharedRecord":
        """With what was known of the same game before a cut or a restart."""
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
        )


def format_decision(decision: Decision) -> str:
    """With its moment, as a move that never arrived may be made later by a computer."""
    return " ".join(map(str, (*move_id(decision.view), *sorted(decision.move))))
