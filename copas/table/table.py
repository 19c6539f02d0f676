"""Runs a game in progress, for local play and for the server alike."""

from collections.abc import Callable, Mapping, Sequence
from copy import copy
from dataclasses import dataclass, field
from functools import partial

from copas.bots.levels import Levels, MoveRequest, levels_by_seat
from copas.rules.cards import Card
from copas.rules.events import Event
from copas.rules.game import Game
from copas.rules.variant import CARDS_PASSED, Rules
from copas.rules.view import View
from copas.table.moves import format_move, make_move, replay_moves
from copas.table.seat import EventListener

MoveChooser = Callable[[], tuple[Card, ...]]
# A runner takes `work` and `done`. It runs `work` on another thread or process, and then calls
# `done` on the table's thread, with a function that returns the move or raises the work's error.
BackgroundRunner = Callable[[MoveChooser, Callable[[MoveChooser], None]], None]


@dataclass(eq=False, repr=False)
class Table:
    """Sends each person the events that they may see, and makes the computer players move.

    A table is used from one thread. Only a computer player's thinking runs elsewhere, through
    `background`, and it is given nothing but its own seat's view. One computer thinks at a time.
    """

    _game: Game
    levels: dict[int, str]  # The level of each seat that a computer plays.
    seed: int
    background: BackgroundRunner
    script: Callable[[View], tuple[Card, ...]] | None = None  # A lesson's scripted opponents.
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
        """Rebuilds a table from its moves. Raises ValueError for an illegal one.

        The events so far are returned with the table, which will not send them to its listeners.
        """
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

    @property
    def seat_levels(self) -> Levels:
        return levels_by_seat(self.levels, self._game.rules.players)

    def sit(self, seat: int, listener: EventListener) -> None:
        """Sends a seat's future events to `listener`. Play starts once everyone has sat down."""
        self._listeners[seat] = listener
        if len(self._listeners) + len(self.levels) == self._game.rules.players:
            self._start_thinking()

    def leave(self, seat: int) -> None:
        self._listeners.pop(seat, None)

    def seat_computer(self, seat: int, level: str | None) -> None:
        """Lets a computer play a person's seat. If `level` is None, the person plays it again."""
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
        """Goes back to a snapshot that was taken after that number of moves."""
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
        # Meanwhile the player may have undone a move, or the seat's person may have come back.
        is_wanted = game is self._game and game.view(view.seat).hand == view.hand
        if not (is_wanted and view.seat in self.levels):
            self._start_thinking()
            return
        # If the bot raised an error, make any legal move so that the game goes on, and re-raise.
        cards = view.hand[:CARDS_PASSED] if view.must_pass else view.legal_cards[:1]
        try:
            cards = choice()
        finally:
            self.move(view.seat, cards)
