"""All that the interface knows of a table: events come in, and moves go out."""

from collections.abc import Callable, Sequence
from typing import Protocol

from copas.rules.cards import Card
from copas.rules.events import Event
from copas.table.record import UndoPoint

Listener = Callable[[Sequence[Event]], None]


class Seat(Protocol):
    def sit(self, listener: Listener) -> None:
        """Send the listener every event that this seat may see and has not yet had."""

    def pass_cards(self, cards: Sequence[Card]) -> None: ...

    def play(self, card: Card) -> None: ...

    def take_back(self, round_number: int) -> UndoPoint | None:
        """Undoes the seat's last move, if that was in this round. No event is sent."""

    def leave(self) -> None: ...
