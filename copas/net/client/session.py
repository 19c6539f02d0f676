"""Tracks a player's visit to a shared table, as a state machine with no I/O.

The session sends through a `Link`, which is a socket on a thread in the game and a queue in the
tests. It reports what happens to an `Observer`, which in the game is `SessionPresenter`.

Connections are expected to drop, and a player should lose nothing when one does:

- Once it has joined, the session redials after any failure that is not final.
- It keeps each request until a message from the server shows its effect or refuses it, and sends
  the request again on a new connection. `RemoteSeat` does the same for the player's move.
- Each new connection brings all of the seat's events, and only the new ones are passed on.
"""

from collections.abc import Sequence
from enum import Enum, auto
from typing import Protocol

from copas.net import messages
from copas.net.client.event_validator import ValidatedEvents
from copas.net.client.remote_seat import RemoteSeat
from copas.net.messages import Hello, Leave, Notice, Request, Role, Say, ServerMessage, State
from copas.rules.events import Event

RETRY_DELAYS = (0.1, 0.3, 1.0, 2.0)  # In seconds. The last delay repeats for ever.
_TRIES_TO_LEAVE = 30
# The session does not reconnect after a failure with one of these reasons.
_FINAL_REASONS = {
    *("removed", "seat-taken", "left", "locked", "full", "idle", "table-closed"),
    *("no-such-table", "table-newer", "server-newer", "server-older", "broken-server"),
    *("not-admitted", "nobody-to-ask"),
}
_MOVE_REFUSALS = ("stale-move", "out-of-turn", "illegal-move", "game-too-long")


class Phase(Enum):
    """Where a session is in its life. `_TRANSITIONS` has the changes that are allowed."""

    CONNECTING = auto()
    CONNECTED = auto()
    RECONNECTING = auto()
    LEAVING = auto()  # The player has given the seat up, and the server has yet to confirm it.
    ENDED = auto()


_TRANSITIONS = {
    Phase.CONNECTING: {Phase.CONNECTED, Phase.ENDED},
    Phase.CONNECTED: {Phase.RECONNECTING, Phase.LEAVING, Phase.ENDED},
    Phase.RECONNECTING: {Phase.CONNECTED, Phase.LEAVING, Phase.ENDED},
    Phase.LEAVING: {Phase.ENDED},
    Phase.ENDED: set(),
}


class Link(Protocol):
    """Carries a session's messages to and from the server.

    Each `dial` leads to any number of calls of the session's `receive`, and then to one call of
    `connection_lost`.
    """

    def dial(self, session: "ClientSession", delay: float) -> None: ...

    def send(self, request: Request) -> None: ...

    def close(self) -> None: ...


class Observer(Protocol):
    """An observer is notified of everything that happens in a session."""

    def on_state(self, before: State | None) -> None:
        """A new `State` has come. The session's `seat` has not been updated for it yet."""

    def on_seat(self, seat: RemoteSeat, *, is_same_game: bool) -> None:
        """The server has sent a whole game. `is_same_game` means that it has lost some moves."""

    def on_events(self, events: Sequence[Event]) -> None: ...

    def on_out_of_sync(self) -> None:
        """The server's game differs from what the player heard, so the table must be rebuilt."""

    def on_notice(self, message: Notice) -> None: ...

    def on_disconnect(self, reason: str, *, was_connected: bool) -> None: ...

    def on_end(self, reason: str) -> None:
        """The session has ended, other than by the player's choice."""


class ClientSession:
    """One visit to a table, across any number of connections."""

    def __init__(self, hello: Hello, link: Link, observer: Observer) -> None:
        self.hello = hello
        self.phase = Phase.CONNECTING
        self.seat: RemoteSeat | None = None
        # Requests that have had no answer. The seat keeps an unanswered move.
        self.unconfirmed: list[Request] = []
        self.disconnect_reason = ""  # Why the last connection ended, until there is another.
        self._link = link
        self._observer = observer
        self._state: State | None = None
        self._tries = 0
        link.dial(self, 0)

    @property
    def state(self) -> State:
        assert self._state, "the table has not answered"
        return self._state

    @property
    def has_joined(self) -> bool:
        return self._state is not None

    @property
    def is_connected(self) -> bool:
        return self.phase is Phase.CONNECTED

    @property
    def is_over(self) -> bool:
        return self.phase in (Phase.LEAVING, Phase.ENDED)

    @property
    def is_playing(self) -> bool:
        return self.seat is not None and not self.seat.is_over

    @property
    def holds_seat(self) -> bool:
        """Whether the player has a seat in a running game, as opposed to watching it."""
        return self.is_playing and self.state.own_member.is_player

    @property
    def wanted_setup(self) -> messages.Setup:
        """The table's settings, with any change of the player's that is yet to be confirmed."""
        changes = (each for each in self.unconfirmed if isinstance(each, messages.Change))
        return next(changes, self.state).setup

    @property
    def awaits_answer(self) -> bool:
        is_asking = any(not isinstance(each, Say) for each in self.unconfirmed)
        return self.is_connected and (is_asking or bool(self.seat and self.seat.unconfirmed))

    def request(self, request: Request) -> None:
        """Sends a request now or on reconnecting, and keeps it until it is answered."""
        if isinstance(request, messages.Start) and any(
            isinstance(each, messages.Start) for each in self.unconfirmed
        ):
            return  # It may differ in its rating, but asks for the same game.
        # A `Change` carries all the settings, so it replaces any earlier one.
        if isinstance(request, messages.Change):
            self.unconfirmed = [
                each for each in self.unconfirmed if type(each) is not type(request)
            ]
        if request not in self.unconfirmed:
            self.unconfirmed.append(request)
            self._send(request)

    def give_up_seat(self) -> None:
        """Leaves for good. In mid-game, it redials for a while until the server confirms."""
        self._send(Leave())
        self._enter(Phase.LEAVING if self.holds_seat else Phase.ENDED)
        self._tries = 0

    def close(self) -> None:
        self._enter(Phase.ENDED)

    def receive(self, message: ServerMessage, validated: ValidatedEvents | None) -> None:
        match message:
            case State() if self.phase is Phase.LEAVING:
                self._link.send(Leave())
            case _ if self.is_over:
                pass
            case State():
                self._receive_state(message, validated)
            case messages.Events():
                self._receive_events(validated)
            case _:
                self._drop_answered_request(message)
                self._observer.on_notice(message)
                if isinstance(message, messages.Refused) and message.reason in _MOVE_REFUSALS:
                    self._observer.on_out_of_sync()

    def connection_lost(self, reason: str) -> None:
        before = self.phase
        has_tried_enough = before is Phase.LEAVING and self._tries >= _TRIES_TO_LEAVE
        if (
            reason in _FINAL_REASONS
            or before in (Phase.CONNECTING, Phase.ENDED)
            or has_tried_enough
        ):
            self._enter(Phase.ENDED)
            if before not in (Phase.LEAVING, Phase.ENDED):
                self._observer.on_end(reason)
            return
        self._link.dial(self, RETRY_DELAYS[min(self._tries, len(RETRY_DELAYS) - 1)])
        self._tries += 1
        if before is Phase.CONNECTED:
            self.disconnect_reason = reason
        if before is not Phase.LEAVING:
            self._enter(Phase.RECONNECTING)
            self._observer.on_disconnect(reason, was_connected=before is Phase.CONNECTED)

    def _enter(self, phase: Phase) -> None:
        assert phase is self.phase or phase in _TRANSITIONS[self.phase], (self.phase, phase)
        self.phase = phase
        if phase is Phase.ENDED:
            self._link.close()

    def _send(self, request: Request) -> None:
        if self.is_connected:
            self._link.send(request)

    def _receive_state(self, state: State, validated: ValidatedEvents | None) -> None:
        before, was_connected = self._state, self.is_connected
        self._enter(Phase.CONNECTED)
        self._state = state
        self.disconnect_reason = ""
        self._tries = 0
        # If the server forgets the table, the next hello reopens it with the same settings.
        self.hello.setup = state.setup
        self.unconfirmed = [
            each for each in self.unconfirmed if not _is_fulfilled(each, before, state)
        ]
        if not was_connected:
            for request in self.unconfirmed:
                self._send(request)
        self._observer.on_state(before)
        if not state.match:
            self.seat = None
        elif (
            self.seat
            and self.seat.match.id == state.match.id
            and not (validated and validated.is_whole_game)
        ):
            # A seat may have changed hands.
            self.seat.match, self.seat.computers = state.match, state.levels
        self._receive_events(validated)
        if self.seat and not was_connected:
            self.seat.send_unconfirmed_move()

    def _receive_events(self, validated: ValidatedEvents | None) -> None:
        if not (validated and (match := self.state.match)):
            return
        if self.seat and not validated.is_whole_game:
            self.seat.add(validated.events)
            self._observer.on_events(validated.events)
            return
        number, before = match.viewpoint_of(self.state.you), self.seat
        is_same_game = before is not None and (before.match.id, before.number) == (match.id, number)
        self.seat = RemoteSeat(
            match, number, self._send, self._observer.on_out_of_sync, self.state.levels
        )
        self.seat.add(validated.events)
        self._observer.on_seat(self.seat, is_same_game=is_same_game)

    def _drop_answered_request(self, message: Notice) -> None:
        """Forgets the request that a notice answers. The server answers requests in order."""
        if isinstance(message, messages.Chat):
            line = message.id.removeprefix(f"{self.state.you}-")
        elif isinstance(message, messages.Refused) and message.reason not in _MOVE_REFUSALS:
            line = message.line or ""
        else:
            return
        for request in self.unconfirmed:
            if line == (request.id if isinstance(request, Say) else ""):
                self.unconfirmed.remove(request)
                return


def _is_fulfilled(request: Request, before: State | None, state: State) -> bool:
    """Returns whether the new state shows the request's effect, or makes it pointless."""
    match request:
        case messages.Start():
            earlier = before.match.id if before and before.match else None
            return state.match is not None and state.match.id != earlier
        case messages.Change(setup):
            return state.setup == setup
        case messages.Remove(person):
            return state.member(person) is None
        case messages.StandIn(person):
            member = state.member(person)
            return not member or member.stand_in or member.present
        case messages.HandOver(person):
            return state.people[0].id == person
        case messages.AskSeat():
            return state.own_member.role is not Role.SPECTATOR
        case messages.GiveSeat(person):
            member = state.member(person)
            return not member or member.is_player
        case messages.Admit(person) | messages.Decline(person):
            askers = [each.id for each in state.people if each.role is Role.ASKING]
            return person not in (*askers, *(caller.id for caller in state.callers))
    return False
