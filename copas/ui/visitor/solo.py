"""Presents a visitor's game against computers, which is a closed table at the server.

So it is saved, resumed and played by the same code as any other table there, and its computer
players think where the server's do.
"""

from functools import partial

from copas.ui.core.menu import MenuItem
from copas.ui.core.screen import Handlers
from copas.ui.friends.people_menu import PeopleMenu
from copas.ui.friends.presenter import SessionPresenter
from copas.ui.friends.waiting_room import WaitingRoom
from copas.ui.table.command_menu import TableMenuItems


class _NoPeople(PeopleMenu):
    """Offers no chat and no list of people."""

    def handlers(self) -> Handlers:
        return {}


class _SoloWaitingRoom(WaitingRoom):
    """A waiting room that is never shown, and whose table's menu has only the way out."""

    def table_menu(self) -> TableMenuItems:
        return TableMenuItems(exits=[MenuItem("menu-main", partial(self._leave, for_good=False))])


class SoloPresenter(SessionPresenter):
    """Deals at once, where a shared table would open its waiting room."""

    _waiting_room_class = _SoloWaitingRoom
    _people_class = _NoPeople

    def _welcome(self) -> None:
        self._waiting_room.request_start()
