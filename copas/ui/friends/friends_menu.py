"""Connects the main menu to network play, which is imported only when it is first used."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from copas.storage.folders import was_playing_with_friends
from copas.storage.write_queue import WriteQueue
from copas.ui.core.context import Context
from copas.ui.core.menu import MenuItem
from copas.ui.friends.browser_guests import BrowserGuests
from copas.ui.friends.relay_setting import relays_item
from copas.ui.menus.review import Reviewer

if TYPE_CHECKING:
    from copas.ui.friends.presenter import SessionPresenter
    from copas.ui.friends.table_chooser import TableChooser


@dataclass(eq=False, repr=False)
class FriendsMenu:
    """Makes the "Play with friends" items. Other screens reach network play only through it."""

    _context: Context
    _write_queue: WriteQueue
    _reviewer: Reviewer
    _browser_guests: BrowserGuests
    _chooser: "TableChooser | None" = None

    @property
    def presenter(self) -> "SessionPresenter | None":
        """The presenter of the table that the player is at or is joining, if there is one."""
        latest = self._latest
        return latest if latest and not latest.session.is_over else None

    @property
    def has_game(self) -> bool:
        """Whether friends may be waiting for the player to come back."""
        if self._chooser:
            return self._chooser.connector.saved_seats.has_unfinished
        return was_playing_with_friends()

    def items(self) -> list[MenuItem]:
        return [
            MenuItem("menu-invite", self.invite),
            MenuItem("menu-join", self.join),
            MenuItem("menu-host", self.host),
            relays_item(self._context),
        ]

    def invite(self) -> None:
        self._context.loader.load(self.chooser, lambda chooser: chooser.invite())

    def resume(self) -> None:
        self._context.loader.load(self.chooser, lambda chooser: chooser.resume())

    def host(self) -> None:
        self._context.loader.load(self.chooser, lambda chooser: chooser.host())

    def join(self) -> None:
        self._context.loader.load(self.chooser, lambda chooser: chooser.join())

    def should_delay_piped_key(self, key: str, has_more: bool) -> bool:
        """Whether a piped key should wait for the network."""
        return self.presenter is not None and self.presenter.should_delay_piped_key(key, has_more)

    def close(self) -> None:
        """Ends any session, and waits a moment for its last messages to reach the server."""
        if latest := self._latest:
            latest.close()
            latest.wait()

    def chooser(self) -> "TableChooser":
        """Imports the network code on the first call, which is too slow for the UI thread."""
        from copas.ui.friends.connector import Connector
        from copas.ui.friends.table_chooser import TableChooser

        if not self._chooser:
            connector = Connector(
                self._context, self._write_queue, self._reviewer, self._browser_guests
            )
            self._chooser = TableChooser(self._context, connector)
        return self._chooser

    @property
    def _latest(self) -> "SessionPresenter | None":
        return self._chooser.connector.latest if self._chooser else None
