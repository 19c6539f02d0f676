"""A seat whose table is elsewhere. The player's own move is announced without waiting for it."""

from collections import defaultdict
from collections.abc import Callable, Sequence

from copas.coach.review import Decision
from copas.net.messages import Match, Move
from copas.rules import events
from copas.rules.cards import Card
from copas.rules.events import Event
from copas.table.seat import Listener


class RemoteSeat:
    """`on_surprise` is called if a computer has moved in this seat. Nothing is sent on until
    someone sits down again, with `given` or `retold_until` set past that move."""

    def __init__(
        self,
        match: Match,
        number: int,
        send: Callable[[Move], object],
        on_surprise: Callable[[], None],
    ) -> None:
        self.match, self.number = match, number
        self._send, self._on_surprise = send, on_surprise
        self.events: list[Event] = []  # As the server has told them.
        self.given = 0
        self.retold_until = 0  # Up to this event, a computer made the seat's moves.
        self.unconfirmed: tuple[Move, Event] | None = None
        self.decisions: defaultdict[int, list[Decision]] = defaultdict(list)  # By round.
        self._moves = 0
        self._listener: Listener | None = None

    @property
    def is_over(self) -> bool:
        return bool(self.events) and isinstance(self.events[-1], events.GameOver)

    @property
    def is_taken(self) -> bool:
        return self._listener is not None

    def cards_moved(self, event: Event) -> tuple[Card, ...]:
        """Those of this seat's own move, if the event is one."""
        if isinstance(event, events.CardPlayed) and event.seat == self.number:
            return (event.card,)
        return event.cards if isinstance(event, events.CardsPassed) else ()

    def add(self, happened: Sequence[Event]) -> None:
        self.events += happened
        self._moves += sum(bool(self.cards_moved(event)) for event in happened)
        self._hand_over()

    def send_again(self) -> None:
        if self.unconfirmed:
            self._send(self.unconfirmed[0])

    def sit(self, listener: Listener) -> None:
        self._listener = listener
        self._hand_over()

    def pass_cards(self, cards: Sequence[Card]) -> None:
        self._move(events.CardsPassed(self.number, tuple(sorted(cards))))

    def play(self, card: Card) -> None:
        self._move(events.CardPlayed(self.number, card))

    def take_back(self, round_number: int) -> None:
        """Others have heard the move."""

    def leave(self) -> None:
        self._listener = None
        if self.unconfirmed:  # It may never have been played, so it is not for review.
            move = self.cards_moved(self.unconfirmed[1])
            latest = self.decisions[max(self.decisions, default=0)]
            latest[-1:] = [each for each in latest[-1:] if each.move != move]
            self.unconfirmed = None

    def _move(self, event: Event) -> None:
        if self._listener:
            cards = [str(card) for card in self.cards_moved(event)]
            self.unconfirmed = Move(self.match.id, self._moves, cards), event
            self.send_again()
            self._listener([event])

    def _hand_over(self) -> None:
        if not self._listener:
            return
        fresh = self.events[self.given :]
        live = self.events[max(self.given, self.retold_until) :]
        if own := [event for event in live if self.cards_moved(event)]:
            if not self.unconfirmed or own != [self.unconfirmed[1]]:
                self.leave()
                self._on_surprise()
                return
            fresh = [event for event in fresh if event is not own[0]]
            self.unconfirmed = None
        self.given = len(self.events)
        self._listener(fresh)
