"""A game in progress: routes each seat's events, and has the computer players move."""

from collections.abc import Callable, Mapping, Sequence
from copy import copy
from functools import partial
from typing import Protocol, TypeVar

from copas.bots.levels import choose
from copas.rules.cards import Card
from copas.rules.events import Event
from copas.rules.game import Game
from copas.rules.variant import CARDS_PASSED
from copas.rules.view import View
from copas.table.record import written_move
from copas.table.seat import Listener

T = TypeVar("T")


class Background(Protocol):
    def __call__(self, work: Callable[[], T], done: Callable[[Callable[[], T]], None]) -> None:
        """Do the work elsewhere, then call `done` here with what returns or raises its outcome."""


class Table:
    """Lives on one thread. Only a computer player's thinking, over its own view, leaves it."""

    def __init__(
        self,
        game: Game,
        levels: Mapping[int, str],
        seed: int,
        background: Background,
        backlog: Sequence[Event] | None = None,
        script: Callable[[View], tuple[Card, ...]] | None = None,
    ) -> None:
        self._backlog = game.opening_events if backlog is None else backlog
        self.moves: list[str] = []
        self._game = game
        self._levels = levels
        self._seed, self._script = seed, script
        self._background = background
        self._listeners: dict[int, Listener] = {}
        self._thinking = False

    def sit(self, seat: int, listener: Listener) -> None:
        """The game starts once every person has sat down."""
        self._listeners[seat] = listener
        if len(self._listeners) + len(self._levels) == self._game.rules.players:
            self._publish(self._backlog)

    def leave(self, seat: int) -> None:
        self._listeners.pop(seat, None)

    def pass_cards(self, seat: int, cards: Sequence[Card]) -> None:
        self._moved(seat, cards, self._game.pass_cards(seat, cards))

    def play(self, seat: int, card: Card) -> None:
        self._moved(seat, [card], self._game.play(seat, card))

    def snapshot(self) -> Game:
        return copy(self._game)

    def return_to(self, snapshot: Game, moves: int) -> None:
        self._game = copy(snapshot)
        del self.moves[moves:]
        self._start_thinking()

    def _moved(self, seat: int, cards: Sequence[Card], events: Sequence[Event]) -> None:
        self.moves.append(written_move(seat, cards))
        self._publish(events)

    def _publish(self, events: Sequence[Event]) -> None:
        try:
            for seat, listener in list(self._listeners.items()):
                listener([event for event in events if event.visible_to(seat)])
        finally:
            self._start_thinking()

    def _start_thinking(self) -> None:
        if self._thinking or not self._listeners:
            return
        for seat, level in self._levels.items():
            view = self._game.view(seat)
            if view.must_pass or view.legal_cards:
                self._thinking = True
                think = partial(choose, level, view, self._seed)
                if self._script:
                    think = partial(self._script, view)
                self._background(think, partial(self._finish_thinking, self._game, view))
                return

    def _finish_thinking(
        self, game: Game, view: View, choice: Callable[[], tuple[Card, ...]]
    ) -> None:
        self._thinking = False
        if game is not self._game:  # The move that it answers has been taken back.
            self._start_thinking()
            return
        # Should the thinking have failed, any move keeps the game going while the error is told.
        cards = view.hand[:CARDS_PASSED] if view.must_pass else view.legal_cards[:1]
        try:
            cards = choice()
        finally:
            if view.must_pass:
                self.pass_cards(view.seat, cards)
            else:
                self.play(view.seat, cards[0])
