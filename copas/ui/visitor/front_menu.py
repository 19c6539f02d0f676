"""Builds a visitor's main menu and their settings."""

from dataclasses import dataclass
from functools import cached_property, partial

from copas.net.visitor_store import VisitedTable
from copas.ui.core.context import Context
from copas.ui.core.menu import Menu, MenuItem, confirm, open_menu, submenu
from copas.ui.menus.help import open_rules, open_table_keys
from copas.ui.menus.learning.learner import Learner
from copas.ui.menus.learning.menu import Learning
from copas.ui.menus.progress.rating import rating_items
from copas.ui.menus.rules_menu import open_game_setup
from copas.ui.menus.setting_items import setting_item
from copas.ui.menus.style_menu import style_item
from copas.ui.visitor.language_menu import language_item
from copas.ui.visitor.listed_tables import ListedTablesMenu
from copas.ui.visitor.name_prompt import NamePrompt
from copas.ui.visitor.ports import VisitorServices
from copas.ui.visitor.profile import VISITOR_SETTINGS, VisitorProfile
from copas.ui.visitor.tables import VisitorTables


@dataclass(eq=False, repr=False)
class FrontMenu:
    """Offers the visitor's own tables and, at a server with a lobby, the ways to start playing."""

    context: Context
    services: VisitorServices
    profile: VisitorProfile
    tables: VisitorTables
    link: str  # The table in the page's link, if it has one.

    @cached_property
    def learning(self) -> Learning:
        services = self.services
        learner = Learner(self.profile, remote=services.coach, may_start_games=services.has_lobby)
        return Learning(self.context, learner)

    def show(self, *, silently: bool = False) -> None:
        context = self.context
        ways_to_play = [*self._return_items(), *self._lobby_items()]
        items = [
            *(ways_to_play or [MenuItem("visitor-needs-link")]),
            *rating_items(context, self.profile.record.rounds),
            language_item(context),
            MenuItem("menu-settings", self.open_settings),
            submenu(context, "menu-help", self._help_items),
        ]
        # There is nothing to quit, so Escape only says where the visitor is.
        context.stack.switch_to(Menu(context, "title-main", items, back=context.say_where))
        if not silently:
            context.say_where()

    def open_settings(self) -> None:
        context, preferences = self.context, self.context.preferences
        items = [style_item(context), language_item(context)]
        items += [setting_item(preferences, name) for name in VISITOR_SETTINGS]
        if not self.tables.presenter:  # A table keeps the name with which it was joined.
            name = MenuItem(
                "option-name",
                lambda: context.open(NamePrompt(context, context.back)),
                value=lambda: preferences.name or context.language("no-name"),
            )
            items.insert(2, name)
        open_menu(context, "title-settings", items)

    def play_computers(self) -> None:
        """Deals a game against computers, but first asks if that gives up an unfinished one."""
        deal = self.tables.play_computers
        if (earlier := self.profile.solo_table) and earlier.unfinished:
            confirm(self.context, "visitor-confirm-new", "confirm-new", deal)
        else:
            deal()

    def _return_items(self) -> list[MenuItem]:
        unfinished = [each for each in self.profile.record.tables if each.unfinished]
        items = [self._return_item(each) for each in unfinished]
        if self.link and self.link not in (each.name for each in unfinished):
            items.insert(0, MenuItem("visitor-join", partial(self.tables.join, self.link)))
        return items

    def _return_item(self, table: VisitedTable) -> MenuItem:
        def label() -> str:
            message = "visitor-continue-solo" if table.is_solo else "visitor-continue-at"
            return self.context.language(message, table=table.name.replace("-", " "))

        return MenuItem(label, partial(self.tables.join, table.name))

    def _lobby_items(self) -> list[MenuItem]:
        if not self.services.has_lobby:
            return []
        return [
            MenuItem("visitor-play-computers", self.play_computers),
            MenuItem(
                "menu-choose-rules", partial(open_game_setup, self.context, self.play_computers)
            ),
            MenuItem("visitor-open-table", self.tables.open_table),
            MenuItem("visitor-join-listed", self._open_listed_tables),
            MenuItem("menu-learn", lambda: self.learning.open()),
        ]

    def _open_listed_tables(self) -> None:
        tables, find = self.tables, self.services.listed_tables
        self.context.open(
            ListedTablesMenu(self.context, find, tables.join_listed, tables.open_table)
        )

    def _help_items(self) -> list[MenuItem]:
        return [
            MenuItem("menu-rules", partial(open_rules, self.context)),
            MenuItem("menu-keys", partial(open_table_keys, self.context)),
        ]
