"""A game at a shared table as it is kept: what one seat saw, for the seed stays with the host."""

from dataclasses import dataclass, replace

from copas.coach.review import Decision
from copas.rules.events import Event
from copas.rules.variant import Rules
from copas.rules.view import View

MOST_FRIENDS = 20  # More than the seats, since people come and go.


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

    def merged(self, earlier: "SharedRecord | None") -> "SharedRecord":
        """With what was known of the same game before a cut or a restart."""
        if earlier is None or earlier.id != self.id:
            return self
        return replace(
            self,
            started=earlier.started,
            friends=tuple(dict.fromkeys(earlier.friends + self.friends))[:MOST_FRIENDS],
            level=earlier.level,
            own_moves=earlier.own_moves | self.own_moves,
            helped=earlier.helped or self.helped,
            events=earlier.events or self.events,
        )


def moment(view: View) -> tuple[int, int]:
    """The round and the trick of the seat's next move. The pass is trick 0."""
    return view.round_number, 0 if view.must_pass else len(view.tricks) + 1


def written_decision(decision: Decision) -> str:
    """With its moment, as a move that never arrived may be made later by a computer."""
    return " ".join(map(str, (*moment(decision.view), *sorted(decision.move))))
