"""One game at a shared table, with all that each person's seat has been shown of it."""

from collections.abc import Callable, Sequence
from functools import partial

from copas.net.event_lines import written
from copas.net.messages import Move, Refusal, Standing
from copas.net.server.room_state import KeptGame
from copas.rules.cards import Card
from copas.rules.errors import IllegalMove
from copas.rules.events import Event
from copas.table.table import Background, Table


class HostedGame:
    """Making one replays the game, which may be done on another thread. `open` starts it."""

    def __init__(self, kept: KeptGame, background: Background) -> None:
        self.kept, chairs = kept, kept.match.chairs
        if len(kept.computers) != len(chairs):
            raise ValueError("a level is needed for each seat")
        levels = {at: kept.computers[at].level for at, c in enumerate(chairs) if not c.person}
        self._table, happened = Table.replayed(
            kept.match.rules, int(kept.seed), kept.moves, levels, background
        )
        kept.moves = self._table.moves
        lines = [written(event) for event in happened]
        self.lines = {
            seat: [line for line, e in zip(lines, happened, strict=True) if e.visible_to(seat)]
            for seat in range(len(chairs))
            if seat not in levels
        }
        self._moves_made = {
            seat: sum(move.startswith(f"{seat} ") for move in kept.moves) for seat in self.lines
        }
        self._counted = len(kept.moves)

    @property
    def over(self) -> bool:
        return self._table.over

    def standings(self) -> list[Standing]:
        chairs, scores = self.kept.match.chairs, self._table.snapshot().scores
        standings = map(Standing, (chair.name for chair in chairs), scores)
        return sorted(standings, key=lambda standing: standing.score)

    def open(self, tell: Callable[[int, list[str]], None]) -> None:
        def listen(seat: int, events: Sequence[Event]) -> None:
            if lines := [written(event) for event in events]:
                self.lines[seat] += lines
                tell(seat, lines)

        for seat in self.lines:
            self._table.sit(seat, partial(listen, seat))

    def close(self) -> None:
        for seat in self.lines:
            self._table.leave(seat)

    def let_computer_play(self, seat: int, plays: bool) -> None:
        self._table.seat_computer(seat, self.kept.computers[seat].level if plays else None)

    def move(self, seat: int, move: Move) -> None:
        if (move.game, move.after) != (self.kept.match.id, self._count_moves(seat)):
            raise Refusal("stale-move")
        try:
            cards = [Card.parse(code) for code in move.cards]
        except ValueError:
            raise Refusal("illegal-move") from None
        try:
            self._table.move(seat, cards)
        except IllegalMove as error:
            out_of_turn = error.reason == "not-your-turn"
            raise Refusal("out-of-turn" if out_of_turn else "illegal-move") from None

    def _count_moves(self, seat: int) -> int:
        for move in self.kept.moves[self._counted :]:
            if (mover := int(move[0])) in self._moves_made:
                self._moves_made[mover] += 1
        self._counted = len(self.kept.moves)
        return self._moves_made[seat]
