"""Takes a visitor to a table: the one of their link, one that they were at, or a new one."""

import time
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from secrets import token_hex

from copas.narration.announcement import Announcement
from copas.narration.cues import Cue
from copas.net.invitation import random_name, spell_table_key
from copas.ui.core.context import Context
from copas.ui.friends.connecting_screen import ConnectingScreen
from copas.ui.friends.connection_plan import ConnectionPlan
from copas.ui.friends.presenter import SessionPresenter
from copas.ui.visitor.coaching import VisitorCoaching
from copas.ui.visitor.name_prompt import NamePrompt
from copas.ui.visitor.ports import PausableLink, VisitorServices
from copas.ui.visitor.profile import VisitorProfile
from copas.ui.visitor.solo import SoloPresenter

_RELOAD_SECONDS = 3600


class VisitorTables:
    """Starts a visitor's sessions, of which there is one at a time."""

    def __init__(
        self, context: Context, services: VisitorServices, profile: VisitorProfile
    ) -> None:
        self._context = context
        self._services = services
        self._profile = profile
        self._coaching = VisitorCoaching(context, services, profile)
        self._link: PausableLink | None = None
        self._latest: SessionPresenter | None = None

    @property
    def presenter(self) -> SessionPresenter | None:
        """The presenter of the table that the visitor is at or is joining, if there is one."""
        latest = self._latest
        return latest if latest and not latest.session.is_over else None

    def arrive(self, link: str) -> bool:
        """Goes where a new page belongs, and returns False if that is the front menu.

        A page keeps the link by which it was opened, wherever the visitor then goes. So the link
        of last time, opened again soon, is taken for a reload and leads to where they were.
        """
        profile, record = self._profile, self._profile.record
        current = profile.visited(record.current)
        is_reload = link == record.link and time.time() - record.used < _RELOAD_SECONDS
        profile.note_link(link)
        if current and (current.unfinished or not current.is_solo):
            if is_reload or (current.unfinished and not link):
                link = current.name
            elif link and not current.unfinished and profile.visited(link) is not current:
                self._services.give_up_place(current.name)
        if link:
            self.join(link)
        return bool(link)

    def join(self, table: str) -> None:
        if (visited := self._profile.visited(table)) and visited.is_solo:
            self._connect(table, is_solo=True)
        else:
            self._require_name(partial(self._connect, table))

    def join_listed(self, key: str) -> None:
        self.join(spell_table_key(key))

    def open_table(self) -> None:
        table = random_name(self._context.language)
        self._require_name(partial(self._connect, table, is_new=True))

    def play_computers(self) -> None:
        """Deals a new game against computers, in place of any earlier one."""
        self._close_latest()
        if earlier := self._profile.solo_table:
            self._services.give_up_place(earlier.name)
            self._profile.drop(earlier)
        self._connect(token_hex(16), is_new=True, is_solo=True)

    def set_away(self, is_away: bool) -> None:
        """Shows the visitor as disconnected while no page is open, so the table need not wait."""
        if self._link and not isinstance(self._latest, SoloPresenter):
            self._link.set_paused(is_away)

    def disconnect(self) -> None:
        if presenter := self.presenter:
            presenter.disconnect()
            self._profile.note_last_use()

    def _close_latest(self) -> None:
        if self._latest:
            self._latest.close()

    def _require_name(self, then: Callable[[], None]) -> None:
        def accept() -> None:
            self._context.stack.pop()
            then()

        if self._context.preferences.name:
            then()
        else:
            self._context.open(NamePrompt(self._context, accept))

    def _connect(self, table: str, *, is_new: bool = False, is_solo: bool = False) -> None:
        context, profile = self._context, self._profile
        self._close_latest()
        name = context.preferences.name or context.language("visitor-unnamed")
        self._link = self._services.link_to(table, may_open=is_new)
        seat = profile.seat_at(table, name, is_solo=is_solo)
        plan = ConnectionPlan(seat, self._link, is_new, is_known_to_have_existed=bool(seat.used))
        # The table answers within a moment, so this screen says nothing unless a key asks.
        context.stack.push(connecting := ConnectingScreen(context, "connecting"))
        presenter_class = SoloPresenter if is_solo else SessionPresenter
        self._latest = connecting.presenter = presenter_class(
            context, profile, plan, self._coaching, self._say_failure
        )
        if is_solo:
            setup = self._latest.session.hello.setup
            setup.coach = setup.locked = True

    def _say_failure(self, reason: Announcement) -> None:
        self._context.speaker.report(replace(reason, cue=Cue.REFUSAL))
        self._context.actions.main_menu()
