"""Parses the events that a server sends, and checks them against the rules."""

from typing import NamedTuple

from copas.net.messages import Events, NetError, ServerMessage, State
from copas.rules.events import Event, RoundStarted
from copas.rules.view import View, is_spectator
from copas.table.event_lines import parse_event


class ValidatedEvents(NamedTuple):
    """The new events that one message has brought."""

    events: list[Event]
    is_whole_game: bool = False  # If so, they replace any earlier events.


class EventValidator:
    """Keeps its own view of the game, so that a faulty server cannot corrupt the table's."""

    def __init__(self) -> None:
        self._game: object = None
        self._lines: list[str] = []
        self._view: View | None = None
        self._last: Event | None = None

    def validate(self, message: ServerMessage) -> ValidatedEvents | None:
        """Returns the message's new events, if it has any. Raises NetError for illegal ones."""
        if isinstance(message, State):
            return self._validate_state(message)
        return self._validate_lines(message.events) if isinstance(message, Events) else None

    def _validate_state(self, state: State) -> ValidatedEvents | None:
        """After a reconnection, reads only the new events, unless the server has lost moves."""
        match, lines = state.match, state.events
        if match is None:
            self._game = None
            self._view = None
            return None
        game = match.id, match.rules, (seat := match.viewpoint_of(state.you))
        if game == self._game and lines is None:
            return None
        if game == self._game and lines and lines[: len(self._lines)] == self._lines:
            return self._validate_lines(lines[len(self._lines) :])
        if not lines:
            raise NetError("malformed")
        self._game = game
        self._lines = []
        self._last = None
        self._view = View.before_deal(match.rules, seat)
        return ValidatedEvents(self._validate_lines(lines).events, is_whole_game=True)

    def _validate_lines(self, lines: list[str]) -> ValidatedEvents:
        events = []
        try:
            for line in lines:
                if self._view is None:
                    raise ValueError(line)
                self._last = parse_event(line, self._view, self._last)
                self._view = self._view.after(self._last)
                events.append(self._last)
            # A player's round is announced with their hand, so the two must come together.
            if isinstance(self._last, RoundStarted) and not (
                self._view and is_spectator(self._view)
            ):
                raise ValueError(lines)
        except ValueError:
            raise NetError("malformed") from None
        self._lines += lines
        return ValidatedEvents(events)
