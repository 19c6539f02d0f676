"""The way into network play, which loads nothing of it for a player who plays alone."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from copas.storage.folders import was_playing_with_friends
from copas.storage.write_queue import WriteQueue
from copas.ui.core.context import Context
from copas.ui.core.menu import MenuItem
from copas.ui.friends.relay_setting import relays_item
from copas.ui.menus.review import Reviewer

if TYPE_CHECKING:
    from copas.ui.friends.connector import Connector
    from copas.ui.friends.presenter import SessionPresenter


@dataclass(eq=False, repr=False)
class FriendsMenu:
    """The friends' items of the main menu."""

    _context: Context
    _write_queue: WriteQueue
    _reviewer: Reviewer
    _connector: "Connector | None" = None

    @property
    def presenter(self) -> "SessionPresenter | None":
        """That of the table at which the player is, or is arriving."""
        latest = self._connector.latest if self._connector else None
        return latest if latest and not latest.session.is_over else None

    @property
    def has_game(self) -> bool:
        """Whether friends may be waiting for the player to come back."""
        connector = self._connector
        return connector.saved_seats.has_unfinished if connector else was_playing_with_friends()

    def items(self) -> list[MenuItem]:
        return [
            MenuItem("menu-invite", self.invite),
            MenuItem("menu-join", self.join),
            MenuItem("menu-host", self.host),
            relays_item(self._context),
        ]

    def invite(self) -> None:
        self._context.loader.load(self.connector, lambda connector: connector.invite())

    def resume(self) -> None:
        self._context.loader.load(self.connector, lambda connector: connector.resume())

    def host(self) -> None:
        self._context.loader.load(self.connector, lambda connector: connector.host())

    def join(self) -> None:
        self._context.loader.load(self.connector, lambda connector: connector.join())

    def should_delay_piped_key(self, key: str, has_more: bool) -> bool:
        """Whether a piped key should wait for the network."""
        return self.presenter is not None and self.presenter.should_delay_piped_key(key, has_more)

    def close(self) -> None:
        """Waits a moment, for the last words to reach the server."""
        if self._connector and self._connector.latest:
            self._connector.latest.close()
            self._connector.latest.wait()

    def connector(self) -> "Connector":
        """Slow at first, so only for when no key has to be answered."""
        from copas.ui.friends.connector import Connector

        self._connector = self._connector or Connector(
            self._context, self._write_queue, self._reviewer
        )
        return self._connector
