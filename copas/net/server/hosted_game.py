"""Runs one game on the server, and keeps the events that each seat may see."""

from collections.abc import Callable, Sequence
from functools import partial

from copas.net.limits import MAX_MOVES
from copas.net.messages import FinalScore, Move, NetError, SeatInfo
from copas.net.server.room_state import GameState, Person
from copas.rules.cards import Card
from copas.rules.errors import IllegalMove
from copas.rules.events import CardPlayed, Event, PassChosen
from copas.rules.view import spectator_seat
from copas.table.event_lines import format_event
from copas.table.table import BackgroundRunner, Table


class HostedGame:
    """Runs a room's game. The constructor replays its moves, and `open` lets it go on.

    The two are separate so that the replay can run on another thread. `event_lines` has the
    formatted events of each seat, and of the spectators, who share the seat number after the last.
    """

    def __init__(self, state: GameState, background: BackgroundRunner) -> None:
        self.state = state
        chairs = state.match.chairs
        if len(state.computers) != len(chairs):
            raise ValueError("a level is needed for each seat")
        levels = {at: state.computers[at].level for at, c in enumerate(chairs) if not c.person}
        self._table, past_events = Table.from_moves(
            state.match.rules, int(state.seed), state.moves, levels, background
        )
        state.moves = self._table.moves
        # The events of computers' seats are kept too, since a latecomer may take one.
        viewpoints = [*range(len(chairs)), spectator_seat(state.match.rules)]
        self.event_lines: dict[int, list[str]] = {seat: [] for seat in viewpoints}
        self._moves_made = dict.fromkeys(self.event_lines, 0)
        for seat in self.event_lines:
            self._record(seat, [event for event in past_events if event.visible_to(seat)])

    @property
    def over(self) -> bool:
        return self._table.over

    @property
    def levels(self) -> dict[int, str]:
        """The level of each seat that a computer plays now."""
        return dict(self._table.levels)

    def final_scores(self) -> list[FinalScore]:
        chairs, scores = self.state.match.chairs, self._table.scores
        final_scores = map(FinalScore, (chair.name for chair in chairs), scores)
        return sorted(final_scores, key=lambda each: each.score)

    def open(self, send: Callable[[int, list[str]], None]) -> None:
        """Starts the game. `send` is called with a person's ID and their new event lines."""

        def on_events(seat: int, events: Sequence[Event]) -> None:
            moves_before = self._moves_made[seat]
            if lines := self._record(seat, events):
                if seat in self._table.levels and self._moves_made[seat] > moves_before:
                    self.note_stand_in_moves(self.state.match.chairs[seat].person)
                chairs = self.state.match.chairs
                for person in (
                    [chairs[seat].person] if seat < len(chairs) else self.state.spectators
                ):
                    send(person, lines)

        for seat in self.event_lines:
            self._table.sit(seat, partial(on_events, seat))
        # This starts the computer players, even if no person has a seat.
        for seat, level in list(self._table.levels.items()):
            self._table.seat_computer(seat, level)

    def close(self) -> None:
        for seat in self.event_lines:
            self._table.leave(seat)

    def has_viewer(self, person: int) -> bool:
        """Returns whether the person plays in this game or watches it."""
        return person in self.state.spectators or self.state.match.seat_of(person) is not None

    def event_lines_for(self, person: int) -> list[str]:
        return list(self.event_lines[self.state.match.viewpoint_of(person)])

    def give_seat(self, person: Person, seat: int) -> None:
        self.state.spectators = [each for each in self.state.spectators if each != person.id]
        self.state.match.chairs[seat] = SeatInfo(
            person.name, person.id, len(self.event_lines[seat]), stand_in_until=0
        )
        self.let_computer_play(person.id, False)

    def transfer_seat(self, person: Person) -> None:
        """Notes that a person is to go on with a new token, which has heard nothing so far."""
        if (seat := self.state.match.seat_of(person.id)) is not None:
            self.state.match.chairs[seat].taken_at = len(self.event_lines[seat])
            self.state.vacated[person.key] = seat

    def release(self, person: Person) -> None:
        """Gives the seat of someone who has left for good to a computer player."""
        self.state.spectators = [each for each in self.state.spectators if each != person.id]
        if (seat := self.state.match.seat_of(person.id)) is not None:
            self.let_computer_play(person.id, True)
            self.state.match.chairs[seat].person = 0
            self.state.vacated[person.key] = seat

    def let_computer_play(self, person: int, plays: bool) -> None:
        if (seat := self.state.match.seat_of(person)) is not None:
            self._table.seat_computer(seat, self.state.computers[seat].level if plays else None)

    def note_stand_in_moves(self, person: int) -> None:
        """Notes that a computer may have made any of this person's moves so far."""
        if person and (seat := self.state.match.seat_of(person)) is not None:
            self.state.match.chairs[seat].stand_in_until = len(self.event_lines[seat])

    def move(self, person: int, move: Move) -> None:
        if (seat := self.state.match.seat_of(person)) is None:
            raise NetError("out-of-turn")
        if len(self.state.moves) >= MAX_MOVES:
            raise NetError("game-too-long")
        if (move.game, move.after) != (self.state.match.id, self._moves_made[seat]):
            raise NetError("stale-move")
        try:
            self._table.move(seat, [Card.parse(code) for code in move.cards])
        except ValueError:
            raise NetError("illegal-move") from None
        except IllegalMove as error:
            out_of_turn = error.reason == "not-your-turn"
            raise NetError("out-of-turn" if out_of_turn else "illegal-move") from None

    def _record(self, seat: int, events: Sequence[Event]) -> list[str]:
        """Appends events to a seat's lines, counts its moves, and returns the new lines."""
        self.event_lines[seat] += (lines := [format_event(event) for event in events])
        movers = [event.seat for event in events if isinstance(event, CardPlayed | PassChosen)]
        self._moves_made[seat] += movers.count(seat)
        return lines
