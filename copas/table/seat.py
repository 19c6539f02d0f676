"""All that the interface knows of a table: events come in, and moves go out."""

from collections.abc import Callable, Sequence
from typing import Protocol

from copas.coach.analysis import Decision
from copas.rules.events import Event

EventListener = Callable[[Sequence[Event]], None]


class Seat(Protocol):
    def sit(self, listener: EventListener, heard: int) -> None:
        """Sends the listener every event that this seat may see, but for the first `heard`."""

    def move(self, decision: Decision) -> None: ...

    def decisions(self, round_number: int) -> list[Decision]:
        """The player's own, at least for this round and the one before."""

    def take_back(self, round_number: int) -> tuple[Decision, int] | None:
        """The last move, if it was in this round, and how many events there had been before it."""

    def leave(self) -> None: ...
