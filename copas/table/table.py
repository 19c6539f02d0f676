"""A game in progress: routes each seat's events, and has the computer players move."""

from collections.abc import Callable, Mapping, Sequence
from copy import copy
from dataclasses import dataclass, field
from functools import partial

from copas.bots.levels import MoveRequest
from copas.rules.cards import Card
from copas.rules.events import Event
from copas.rules.game import Game
from copas.rules.variant import CARDS_PASSED, Rules
from copas.rules.view import View
from copas.table.record import format_move, make_move, replay_moves
from copas.table.seat import EventListener

MoveChooser = Callable[[], tuple[Card, ...]]
# Does the work elsewhere, then calls back here with what returns or raises its outcome.
BackgroundRunner = Callable[[MoveChooser, Callable[[MoveChooser], None]], None]


@dataclass(eq=False, repr=False)
class Table:
    """A game and its players, on one thread, which only thinking over a seat's view leaves."""

    _game: Game
    levels: dict[int, str]  # By seat, for those that a computer plays.
    seed: int
    background: BackgroundRunner
    script: Callable[[View], tuple[Card, ...]] | None = None  # Moves in place of the levels.
    moves: list[str] = field(default_factory=list)
    _listeners: dict[int, EventListener] = field(default_factory=dict)
    _thinking: bool = False

    @classmethod
    def from_moves(
        cls,
        rules: Rules,
        seed: int,
        moves: Sequence[str],
        levels: Mapping[int, str],
        background: BackgroundRunner,
    ) -> tuple["Table", list[Event]]:
        """With every event so far, which it will not send. Raises ValueError for a wrong move."""
        game = Game(rules, seed)
        happened = game.opening_events
        for *_, caused in replay_moves(game, moves):
            happened += caused
        return cls(game, dict(levels), seed, background, moves=list(moves)), happened

    @property
    def over(self) -> bool:
        return self._game.over

    @property
    def scores(self) -> list[int]:
        return self._game.scores

    def sit(self, seat: int, listener: EventListener) -> None:
        """For the events from now on. The game starts once every person has sat down."""
        self._listeners[seat] = listener
        if len(self._listeners) + len(self.levels) == self._game.rules.players:
            self._start_thinking()

    def leave(self, seat: int) -> None:
        self._listeners.pop(seat, None)

    def seat_computer(self, seat: int, level: str | None) -> None:
        """In a person's seat. With no level, the person plays again."""
        if level:
            self.levels[seat] = level
            self._start_thinking()
        else:
            self.levels.pop(seat, None)

    def move(self, seat: int, cards: Sequence[Card]) -> None:
        """Plays one card, or passes three."""
        happened = make_move(self._game, seat, cards)
        self.moves.append(format_move(seat, cards))
        try:
            for each, listener in list(self._listeners.items()):
                listener([event for event in happened if event.visible_to(each)])
        finally:
            self._start_thinking()

    def snapshot(self) -> Game:
        return copy(self._game)

    def restore(self, snapshot: Game, moves: int) -> None:
        self._game = copy(snapshot)
        del self.moves[moves:]
        self._start_thinking()

    def _start_thinking(self) -> None:
        if self._thinking or not self._listeners:
            return
        for seat, level in self.levels.items():
            view = self._game.view(seat)
            if view.must_pass or view.legal_cards:
                self._thinking = True
                think: MoveChooser = MoveRequest(level, view, self.seed)
                if self.script:
                    think = partial(self.script, view)
                self.background(think, partial(self._finish_thinking, self._game, view))
                return

    def _finish_thinking(self, game: Game, view: View, choice: MoveChooser) -> None:
        self._thinking = False
        # The move that it answers may have been taken back, or the seat's person have returned.
        is_wanted = game is self._game and game.view(view.seat).hand == view.hand
        if not (is_wanted and view.seat in self.levels):
            self._start_thinking()
            return
        # Should the thinking have failed, any move keeps the game going while the error is told.
        cards = view.hand[:CARDS_PASSED] if view.must_pass else view.legal_cards[:1]
        try:
            cards = choice()
        finally:
            self.move(view.seat, cards)
