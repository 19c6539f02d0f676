"""Gives the table screen a seat in a game that runs on a server."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from copas.bots.levels import Levels, levels_by_seat
from copas.coach.analysis import Decision
from copas.net.messages import Match, Move
from copas.rules.events import CardPlayed, CardsPassed, Event, GameOver
from copas.rules.view import spectator_seat
from copas.table.seat import EventListener


@dataclass(eq=False, repr=False)
class RemoteSeat:
    """The `Seat` of a network game.

    The player's own move goes to the listener at once, without waiting for the server, and is left
    out when the server's events repeat it. If the server shows another move for this seat, a
    stand-in has played. The seat then drops its listener and calls `_on_out_of_sync`.
    """

    match: Match
    number: int
    _send: Callable[[Move], None]
    _on_out_of_sync: Callable[[], None]
    computers: dict[int, str] = field(default_factory=dict)  # Their levels, by seat.
    events: list[Event] = field(default_factory=list)  # All that the server has sent.
    delivered: int = 0  # How many of those the listener has had.
    unconfirmed: Decision | None = None  # The move that was sent and has not come back.
    # The indexes in `events` of this seat's moves.
    _own_moves: list[int] = field(default_factory=list)
    _acknowledged_until: int = 0
    _decisions: list[Decision] = field(default_factory=list)
    _listener: EventListener | None = None

    @property
    def levels(self) -> Levels:
        return levels_by_seat(self.computers, self.match.rules.players)

    @property
    def is_over(self) -> bool:
        return bool(self.events) and isinstance(self.events[-1], GameOver)

    @property
    def is_spectator(self) -> bool:
        return self.number == spectator_seat(self.match.rules)

    @property
    def taken_at(self) -> int:
        """How many events had happened when the player took the seat. 0 unless they came late."""
        if self.is_spectator:
            return 0
        return min(self.match.chairs[self.number].taken_at, len(self.events))

    @property
    def has_listener(self) -> bool:
        return self._listener is not None

    def add(self, events: Sequence[Event]) -> None:
        for event in events:
            if isinstance(event, CardPlayed | CardsPassed) and event.seat == self.number:
                self._own_moves.append(len(self.events))
            self.events.append(event)
        self._deliver()

    def may_have_stand_in_moves(self, since: int) -> bool:
        """Returns whether a computer may have moved for the player after that many events."""
        until = None if self.is_spectator else self.match.chairs[self.number].stand_in_until
        return until is None or until > since

    def acknowledge_moves(self) -> int:
        """Accepts the seat's moves so far, whoever made them. Returns the index after the last."""
        self._acknowledged_until = self._own_moves[-1] + 1 if self._own_moves else 0
        return self._acknowledged_until

    def sit(self, listener: EventListener, heard: int) -> None:
        self._listener = listener
        self.delivered = heard
        self._deliver()

    def move(self, decision: Decision) -> None:
        if self._listener:
            self.unconfirmed = decision
            self.send_unconfirmed_move()
            self._listener([self._event_of(decision)])

    def send_unconfirmed_move(self) -> None:
        if self.unconfirmed:
            cards = [str(card) for card in self.unconfirmed.move]
            self._send(Move(self.match.id, len(self._own_moves), cards))

    def decisions(self, round_number: int) -> list[Decision]:
        return [each for each in self._decisions if each.view.round_number == round_number]

    def take_back(self, round_number: int) -> None:
        """Does nothing: a move cannot be undone once other people have heard it."""

    def leave(self) -> None:
        self._listener = None
        self.unconfirmed = None

    def _event_of(self, decision: Decision) -> Event:
        cards = decision.move
        return (
            CardPlayed(self.number, *cards) if len(cards) == 1 else CardsPassed(self.number, cards)
        )

    def _deliver(self) -> None:
        if not self._listener:
            return
        first_live = max(self.delivered, self._acknowledged_until)
        own = [index for index in self._own_moves[-2:] if index >= first_live]
        if own:
            made = [self.events[index] for index in own]
            if not self.unconfirmed or made != [self._event_of(self.unconfirmed)]:
                self.leave()
                self._on_out_of_sync()
                return
            self._decisions.append(self.unconfirmed)
            self.unconfirmed = None
        fresh = [self.events[at] for at in range(self.delivered, len(self.events)) if at not in own]
        self.delivered = len(self.events)
        self._listener(fresh)
