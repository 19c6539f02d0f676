"""Defines the menu in which a game's rules are chosen, alone or at a shared table."""

from collections.abc import Callable, Mapping

from copas.narration.announcement import Announcement
from copas.rules.variant import can_apply
from copas.settings.preferences import Preferences
from copas.ui.core.context import Context
from copas.ui.core.menu import Menu, MenuItem
from copas.ui.menus.setting_items import GAME_SETTINGS, setting_item


class RulesMenu(Menu):
    """This menu leaves out the rules that cannot apply to the table that is being set up.

    `items` are by the names of their settings, and `edited` holds the rules that they change.
    """

    def __init__(
        self,
        context: Context,
        title: str,
        items: Mapping[str, MenuItem],
        edited: Preferences,
        heading: str | Announcement = "",
    ) -> None:
        self._items_by_name = items
        self._edited = edited
        super().__init__(context, title, self._offered(), heading)

    def _change(self, step: int, *, wrap: bool = False) -> None:
        item = self._items[self.index]
        super()._change(step, wrap=wrap)
        self._items = self._offered()
        self.index = self._items.index(item)

    def _offered(self) -> list[MenuItem]:
        rules = self._edited.rules
        return [item for name, item in self._items_by_name.items() if can_apply(rules, name)]


def open_game_setup(context: Context, start: Callable[[], None]) -> None:
    """Opens the menu that sets up a game against computers, whose first item calls `start`."""
    preferences = context.preferences
    items = {"start": MenuItem("menu-start", start)}
    items |= {name: setting_item(preferences, name) for name in GAME_SETTINGS}
    context.open(RulesMenu(context, "title-new-game", items, preferences))
