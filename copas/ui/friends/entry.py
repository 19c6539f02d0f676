"""The way into network play, which loads nothing of it for a player who plays alone."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from copas.storage.folders import was_playing_with_friends
from copas.storage.game_store import GameStore
from copas.ui.core.menu import Item
from copas.ui.core.navigation import Navigation
from copas.ui.core.ports import Scheduler
from copas.ui.menus.games import Games

if TYPE_CHECKING:
    from copas.net.address import Address
    from copas.ui.friends.connector import Doors
    from copas.ui.friends.presenter import Visit


class Surroundings(NamedTuple):
    navigation: Navigation
    games: Games
    scheduler: Scheduler
    store: GameStore
    show_main_menu: Callable[[], None]
    settings: Item
    quit: Item


class Friends:
    def __init__(self, around: Surroundings) -> None:
        self._around = around
        self._doors: Doors | None = None
        self._had_game = was_playing_with_friends()

    @property
    def visit(self) -> "Visit | None":
        return self._doors.visit if self._doors else None

    @property
    def has_game(self) -> bool:
        """Whether friends may be waiting for the player to come back."""
        left = self._doors.has_left_a_game if self._doors else None
        return self._had_game if left is None else left

    def resume(self) -> None:
        self._with_doors(lambda doors: doors.resume())

    def host(self) -> None:
        self._with_doors(lambda doors: doors.host())

    def join(self) -> None:
        self._with_doors(lambda doors: doors.join())

    def join_at(self, address: "Address", on_failure: Callable[[str], None] | None) -> None:
        """At the start, when no key has to be answered."""
        self._open_doors().join_at(address, on_failure)

    def close(self) -> None:
        """Waits a moment, for the last words to reach the server."""
        if self._doors:
            self._doors.close()

    def _with_doors(self, then: Callable[["Doors"], None]) -> None:
        self._around.navigation.load(self._open_doors, partial(_pass_on, then))

    def _open_doors(self) -> "Doors":
        from copas.ui.friends.connector import Doors

        self._doors = self._doors or Doors(self._around)
        return self._doors


def _pass_on(then: Callable[["Doors"], None], outcome: Callable[[], "Doors"]) -> None:
    then(outcome())
