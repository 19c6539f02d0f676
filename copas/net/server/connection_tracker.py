"""Tracks who at a table is connected, and how long the others have been away."""

import time
from typing import Protocol

from copas.net import limits
from copas.net.messages import Role, ServerMessage
from copas.net.server.room_state import Person, RoomState


class ClientConnection(Protocol):
    """What a room needs of a connection: a way to send it a message."""

    def send_message(self, message: ServerMessage) -> None: ...


class ConnectionTracker:
    """Holds the connections of a room's people, and the time at which each absence began."""

    def __init__(self, state: RoomState) -> None:
        self._state = state
        self.clients: dict[int, ClientConnection] = {}  # By person ID.
        self._absent_since = {person.id: time.monotonic() for person in state.people}
        self._allowed_absences: dict[int, float] = {}  # In place of the usual timeout.

    @property
    def connected_players(self) -> list[Person]:
        return [person for person in self._state.players if person.id in self.clients]

    @property
    def is_deserted(self) -> bool:
        """Whether everyone has been disconnected for longer than the absence timeout."""
        return not self.clients and all(map(self._is_overdue, self._absent_since))

    def person_of(self, client: ClientConnection) -> Person | None:
        return next((p for p in self._state.people if self.clients.get(p.id) is client), None)

    def mark_absent(self, *people: Person) -> None:
        """Counts their absence from now."""
        self._absent_since |= {person.id: time.monotonic() for person in people}

    def allow_absence(self, person: Person, seconds: float) -> None:
        self._allowed_absences[person.id] = seconds

    def forget(self, person: Person) -> None:
        self._allowed_absences.pop(person.id, None)
        self._absent_since.pop(person.id, None)

    def timed_out(self, *, is_playing: bool) -> list[Person]:
        """Returns who has been away too long. A seat in a running game never times out."""
        gone = [person for person in self._away_for(0) if self._is_overdue(person.id)]
        return [person for person in gone if not (is_playing and person.role is Role.PLAYER)]

    def due_for_stand_in(self) -> list[Person]:
        """Returns the players who have kept another waiting for as long as the table allows."""
        wait = self._state.setup.stand_in_after
        gone = self._away_for(wait) if wait and self.connected_players else []
        return [person for person in gone if person.role is Role.PLAYER and not person.stand_in]

    def _is_overdue(self, person_id: int) -> bool:
        # At a listed table, strangers could be left waiting for an owner who has gone.
        longer = {} if self._state.setup.listed else self._allowed_absences
        allowed = longer.get(person_id, limits.ABSENCE_TIMEOUT)
        return self._absent_since[person_id] <= time.monotonic() - allowed

    def _away_for(self, seconds: float) -> list[Person]:
        away = (person for person in self._state.people if person.id not in self.clients)
        return [p for p in away if self._absent_since[p.id] <= time.monotonic() - seconds]
