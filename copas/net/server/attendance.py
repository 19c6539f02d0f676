"""Who at a table is connected, and for how long the others have been away."""

import time
from typing import Protocol

from copas.net import limits
from copas.net.messages import News, Role
from copas.net.server.room_state import Person, RoomState


class Guest(Protocol):
    def tell(self, news: News) -> None: ...


class Attendance:
    def __init__(self, state: RoomState) -> None:
        self._state = state
        self.guests: dict[int, Guest] = {}  # By person.
        self._absent_since = {person.id: time.monotonic() for person in state.people}

    @property
    def players(self) -> list[Person]:
        """Those who are connected."""
        return [person for person in self._state.players if person.id in self.guests]

    @property
    def is_deserted(self) -> bool:
        since = time.monotonic() - limits.ABSENCE_ALLOWED
        return not self.guests and all(at <= since for at in self._absent_since.values())

    def person_of(self, guest: Guest) -> Person | None:
        return next((p for p in self._state.people if self.guests.get(p.id) is guest), None)

    def note_absence(self, *people: Person) -> None:
        """From now."""
        self._absent_since |= {person.id: time.monotonic() for person in people}

    def forget(self, person: Person) -> None:
        self._absent_since.pop(person.id, None)

    def absentees(self, *, is_playing: bool) -> list[Person]:
        """Those who have been gone for too long. A seat in a game is held for ever."""
        gone = self._away_for(limits.ABSENCE_ALLOWED)
        return [person for person in gone if not (is_playing and person.role is Role.PLAYER)]

    def overdue(self) -> list[Person]:
        """The players who have kept another waiting for as long as the table chose to wait."""
        wait = self._state.setup.stand_in_after
        gone = self._away_for(wait) if wait and self.players else []
        return [person for person in gone if person.role is Role.PLAYER and not person.stand_in]

    def _away_for(self, seconds: float) -> list[Person]:
        away = (person for person in self._state.people if person.id not in self.guests)
        return [p for p in away if self._absent_since[p.id] <= time.monotonic() - seconds]
