"""A seat whose table is elsewhere. The player's own move is announced without waiting for it."""

from collections.abc import Callable, Sequence

from copas.coach.review import Decision
from copas.net.messages import Match, Move
from copas.rules.events import CardPlayed, CardsPassed, Event, GameOver
from copas.table.seat import EventSink


class RemoteSeat:
    """A seat at a server. If a computer moves in it, it leaves, and calls `on_overtaken`."""

    def __init__(
        self,
        match: Match,
        number: int,
        send: Callable[[Move], None],
        on_overtaken: Callable[[], None],
    ) -> None:
        self.match = match
        self.number = number
        self.events: list[Event] = []  # As the server has told them.
        self.given = 0  # How many of those the listener has had.
        self.unconfirmed: Decision | None = None
        self._send = send
        self._on_overtaken = on_overtaken
        self._own_moves: list[int] = []  # Their indexes among the events.
        self._retold_until = 0
        self._decisions: list[Decision] = []
        self._listener: EventSink | None = None

    @property
    def is_over(self) -> bool:
        return bool(self.events) and isinstance(self.events[-1], GameOver)

    @property
    def is_taken(self) -> bool:
        return self._listener is not None

    def add(self, happened: Sequence[Event]) -> None:
        for event in happened:
            if isinstance(event, CardPlayed | CardsPassed) and event.seat == self.number:
                self._own_moves.append(len(self.events))
            self.events.append(event)
        self._hand_over()

    def accept_moves(self) -> int:
        """Those made so far will be retold, and not be surprises. Gives where the last one ends."""
        self._retold_until = self._own_moves[-1] + 1 if self._own_moves else 0
        return self._retold_until

    def sit(self, listener: EventSink, heard: int) -> None:
        self._listener = listener
        self.given = heard
        self._hand_over()

    def move(self, decision: Decision) -> None:
        if self._listener:
            self.unconfirmed = decision
            self.send_again()
            self._listener([self._event_of(decision)])

    def send_again(self) -> None:
        if self.unconfirmed:
            cards = [str(card) for card in self.unconfirmed.move]
            self._send(Move(self.match.id, len(self._own_moves), cards))

    def decisions(self, round_number: int) -> list[Decision]:
        return [each for each in self._decisions if each.view.round_number == round_number]

    def take_back(self, round_number: int) -> None:
        """Others have heard the move."""

    def leave(self) -> None:
        self._listener = None
        self.unconfirmed = None

    def _event_of(self, decision: Decision) -> Event:
        cards = decision.move
        return (
            CardPlayed(self.number, *cards) if len(cards) == 1 else CardsPassed(self.number, cards)
        )

    def _hand_over(self) -> None:
        if not self._listener:
            return
        first_live = max(self.given, self._retold_until)
        own = [index for index in self._own_moves[-2:] if index >= first_live]
        if own:
            made = [self.events[index] for index in own]
            if not self.unconfirmed or made != [self._event_of(self.unconfirmed)]:
                self.leave()
                self._on_overtaken()
                return
            self._decisions.append(self.unconfirmed)
            self.unconfirmed = None
        fresh = [self.events[at] for at in range(self.given, len(self.events)) if at not in own]
        self.given = len(self.events)
        self._listener(fresh)
