"""Defines all that the interface knows of a table: events come in, and moves go out."""

from collections.abc import Callable, Sequence
from typing import Protocol

from copas.bots.levels import Levels
from copas.coach.analysis import Decision
from copas.rules.events import Event

EventListener = Callable[[Sequence[Event]], None]


class Seat(Protocol):
    """This is the player's connection to a table. `LocalSeat` and `RemoteSeat` implement it."""

    @property
    def levels(self) -> Levels:
        """Who plays each seat at present, which the coach's odds depend on."""

    def sit(self, listener: EventListener, heard: int) -> None:
        """Sends the listener each event that this seat may see, skipping the first `heard`."""

    def move(self, decision: Decision) -> None: ...

    def decisions(self, round_number: int) -> list[Decision]:
        """Returns the player's moves in a round. This round and the one before are always known."""

    def take_back(self, round_number: int) -> tuple[Decision, int] | None:
        """Undoes the player's last move, or returns None if there is none to undo in that round.

        Returns the move, and the number of events that the seat had been sent before it.
        """

    def leave(self) -> None: ...
