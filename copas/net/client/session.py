"""A player's stay at a shared table, as a state machine with no I/O."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import Protocol

from copas.net import messages
from copas.net.client.event_validator import ValidatedEvents
from copas.net.client.remote_seat import RemoteSeat
from copas.net.messages import Hello, Leave, Notice, Request, Role, Say, ServerMessage, State
from copas.rules.events import Event

RETRY_DELAYS = (0.1, 0.3, 1.0, 2.0)  # The last goes on for ever.
_TRIES_TO_LEAVE = 30
# After these, a player who had a place does not try again.
_FINAL_REASONS = {
    *("removed", "seat-taken", "left", "locked", "full", "idle", "table-closed"),
    *("no-such-table", "table-newer", "server-newer", "server-older", "broken-server"),
    *("not-admitted", "nobody-to-ask"),
}
_MOVE_REFUSALS = ("stale-move", "out-of-turn", "illegal-move", "game-too-long")


class Phase(Enum):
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
    """A way to the server. Each `dial` leads to calls of `receive`, and then one of `connection_lost`."""

    def dial(self, session: "ClientSession", delay: float) -> None: ...

    def send(self, request: Request) -> None: ...

    def close(self) -> None: ...


class Observer(Protocol):
    def on_state(self, before: State | None) -> None:
        """The session's seat is still that of `before`."""

    def on_seat(self, seat: RemoteSeat, *, is_same_game: bool) -> None:
        """A game from its start. It is the same one if the server has lost moves."""

    def on_events(self, events: Sequence[Event]) -> None: ...

    def on_out_of_sync(self) -> None:
        """The game has not gone as the player heard, so they have to sit down again."""

    def on_notice(self, message: Notice) -> None: ...

    def on_disconnect(self, reason: str, *, was_connected: bool) -> None: ...

    def on_end(self, reason: str) -> None:
        """Not for an end that the player chose."""


class ClientSession:
    """A client's state, and its requests, each of which is sent again until it is answered."""

    def __init__(self, hello: Hello, link: Link, observer: Observer) -> None:
        self.hello = hello
        self.phase = Phase.CONNECTING
        self.seat: RemoteSeat | None = None
        self.unconfirmed: list[Request] = []  # A move is kept by the seat.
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
        """In a game being played, as opposed to watching it."""
        return self.is_playing and self.state.own_member.is_player

    @property
    def awaits_answer(self) -> bool:
        is_asking = any(not isinstance(each, Say) for each in self.unconfirmed)
        return self.is_connected and (is_asking or bool(self.seat and self.seat.unconfirmed))

    def request(self, request: Request) -> None:
        if isinstance(request, messages.Change):  # Each holds all of the rules.
            self.unconfirmed = [
                each for each in self.unconfirmed if type(each) is not type(request)
            ]
        if request not in self.unconfirmed:
            self.unconfirmed.append(request)
            self._send(request)

    def give_up_seat(self) -> None:
        """In mid-game, a cut does not stop this from reaching the server a little later."""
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
        self.hello.setup = state.setup  # Should the server forget the table, it reopens so.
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
            self.seat.match = state.match  # A chair may have changed hands.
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
        self.seat = RemoteSeat(match, number, self._send, self._observer.on_out_of_sync)
        self.seat.add(validated.events)
        self._observer.on_seat(self.seat, is_same_game=is_same_game)

    def _drop_answered_request(self, message: Notice) -> None:
        """Forgets the request that this answers. The server takes them in their order."""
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
    """Whether the table is now as this request would leave it, or past caring."""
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
