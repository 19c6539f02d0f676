"""Keeps a visitor's name, settings, seats, progress and rating in the server's record of them."""

import time
from collections.abc import Mapping

from copas.coach.grade_book import GradedRound
from copas.coach.rating import rating_of
from copas.narration.language import Language
from copas.net.address import table_key
from copas.net.saved_seats import SavedSeat
from copas.net.visitor_store import (
    MAX_LESSONS,
    MAX_POSITIONS,
    MAX_ROUNDS,
    MAX_VISITED_TABLES,
    VisitedTable,
    VisitorRecord,
)
from copas.settings.keymap import KeyMap
from copas.settings.preferences import SETTINGS, Preferences
from copas.table.names import clean_name, name_problem
from copas.ui.menus.setting_items import GAME_SETTINGS
from copas.ui.visitor.ports import VisitorServices

# The settings that suit a page. The others are about the desktop's window, voice, keys and relays.
VISITOR_SETTINGS = (
    *("verbosity", "pace", "volume", "mono"),
    *("hand_order", "auto_play", "queen_warning", "moon_warning"),
)
_STORED_SETTINGS = ("lang", "one_key_moves", *VISITOR_SETTINGS, *GAME_SETTINGS)
_MAX_MUTED = 20  # Names kept for one table.


class VisitorProfile:
    """Turns a visitor's record into preferences and saved seats.

    It is their `SeatStore`, and their `ProgressKeeper` in the course.

    `languages` are shared by all visitors, and `tag` is the browser's language, which applies until
    the visitor chooses another. Nothing is stored for someone whom no table has let in, until they
    finish a lesson or answer a puzzle at a server with a lobby.
    """

    def __init__(
        self,
        record: VisitorRecord,
        services: VisitorServices,
        languages: Mapping[str, Language],
        tag: str,
    ) -> None:
        self.record = record
        self.preferences = preferences = Preferences(KeyMap(), dict(languages), lang=tag)
        self._services = services
        # The table being visited, which enters the record only once it lets the visitor in.
        self._table = VisitedTable("")
        name = clean_name(record.name)
        preferences.name = "" if name_problem(name) else name
        for setting in _STORED_SETTINGS:
            value, allowed = record.settings.get(setting), SETTINGS[setting].menu_values
            if value in allowed and type(value) is type(allowed[0]):
                preferences.change(setting, value)
        self._saved_settings = self._settings()
        self._is_learner = bool(record.lessons or record.positions)  # So the record has a file.

    @property
    def learned(self) -> VisitorRecord:
        return self.record

    @property
    def rating(self) -> int | None:
        rating = rating_of(self.record.rounds)
        return rating.value if rating else None

    @property
    def solo_table(self) -> VisitedTable | None:
        return next((each for each in self.record.tables if each.is_solo), None)

    def visited(self, table: str) -> VisitedTable | None:
        key = table_key(table)
        return next((each for each in self.record.tables if table_key(each.name) == key), None)

    def save_preferences(self) -> None:
        record, before, now = self.record, self._saved_settings, self._settings()
        if now != before or record.name != self.preferences.name:
            record.settings |= {name: value for name, value in now.items() if value != before[name]}
            record.name, self._saved_settings = self.preferences.name, now
            self._store()

    def note_link(self, table: str) -> None:
        self.record.link = table
        self._store()

    def note_last_use(self) -> None:
        self._store()

    def note_left(self) -> None:
        """Notes that the visitor is at no table, so that a new page does not take them to one."""
        if self.record.current:
            self.record.current = ""
            self._store()

    def drop(self, table: VisitedTable) -> None:
        self.record.tables.remove(table)

    def seat_at(self, table: str, name: str, *, is_solo: bool) -> SavedSeat:
        """Returns the seat for a new session. The session before it must have been closed."""
        visited = self.visited(table)
        self._table = kept = visited or VisitedTable(table, is_solo)
        return SavedSeat(
            str(self._services.address_of(table)),
            name,
            self._services.token_for(table),
            used=int(visited is not None),
            game=kept.game,
            heard=kept.heard,
            unfinished=kept.unfinished,
            chat=kept.chat,
            muted=kept.muted,
        )

    def mark_used(self, saved_seat: SavedSeat) -> None:
        record, table = self.record, self._table
        saved_seat.used = 1
        # When one must be forgotten, a finished game goes before an unfinished one.
        others = [each for each in record.tables if each is not table]
        kept = sorted(others, key=lambda each: not each.unfinished)[: MAX_VISITED_TABLES - 1]
        record.tables = [table, *(each for each in others if each in kept)]
        record.current = table.name
        self._store()

    def save(self, saved_seat: SavedSeat) -> None:
        table = self._table
        game = saved_seat.game, saved_seat.unfinished
        is_urgent = game != (table.game, table.unfinished)
        table.game, table.unfinished = game
        table.heard, table.chat = saved_seat.heard, saved_seat.chat
        table.muted = saved_seat.muted[:_MAX_MUTED]
        self._store(is_urgent=is_urgent)

    def forget(self, saved_seat: SavedSeat) -> None:
        """Does nothing, since a seat is recorded only once it has been used."""

    def load(self) -> None:
        """Does nothing, since the record is in memory."""

    def add_lesson(self, name: str) -> None:
        self.record.lessons = [*dict.fromkeys([*self.record.lessons, name])][-MAX_LESSONS:]
        self._store_progress()

    def note_position(self, position_id: str, is_solved: bool) -> None:
        positions = self.record.positions | {position_id: is_solved}
        self.record.positions = dict([*positions.items()][-MAX_POSITIONS:])
        self._store_progress()

    def add_graded_round(self, graded: GradedRound) -> None:
        self.record.rounds = [*self.record.rounds, graded][-MAX_ROUNDS:]
        self._store(is_urgent=False)

    def _store_progress(self) -> None:
        self._is_learner = self._is_learner or bool(self.record.tables) or self._services.admit()
        self._store(is_urgent=False)

    def _settings(self) -> dict[str, bool | int | str]:
        return {name: self.preferences.own_value_of(name) for name in _STORED_SETTINGS}

    def _store(self, *, is_urgent: bool = True) -> None:
        if self.record.tables or self._is_learner:
            self.record.used = int(time.time())
            self._services.save(self.record, is_urgent=is_urgent)
