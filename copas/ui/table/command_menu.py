"""Builds the menu that Escape opens at a table, which lists the commands that work there."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from copas.narration.announcement import Announcement
from copas.rules.cards import Card
from copas.settings.commands import COMMAND_GROUPS, Command, commands_at
from copas.ui.core.context import Context
from copas.ui.core.menu import MenuItem, command_label, open_menu, submenu
from copas.ui.core.screen import Screen


class TableMenuItems(NamedTuple):
    """Holds the items that one kind of table has in its menu, besides the commands."""

    own: Sequence[MenuItem] = ()
    after_game: MenuItem | None = None  # It replaces New game.
    exits: Sequence[MenuItem] = ()  # They replace Main menu and Quit.


def after_game_item(context: Context, extras: TableMenuItems) -> MenuItem:
    return extras.after_game or MenuItem("menu-new-game", context.routes.new_game)


def exit_items(context: Context, extras: TableMenuItems) -> Sequence[MenuItem]:
    routes = context.routes
    return extras.exits or [
        MenuItem("menu-main", routes.main_menu),
        MenuItem("menu-quit", routes.quit),
    ]


def open_command_menu(
    context: Context, table: Screen, extras: TableMenuItems, card: Card | None, *, is_over: bool
) -> None:
    """Opens the menu. `card` is the one under the cursor, which some of the labels name."""
    routes, beneath = context.routes, context.stack.top
    offered = commands_at(table.scope, table.handlers())

    def run(command: Command) -> None:
        context.stack.pop_to(beneath)
        routes.run(command)

    def label(command: Command) -> Announcement:
        told, words = command_label(context, command), context.preferences.words()
        if not (card and command.acts_on_card):
            return told
        line = f"{words.braille.card(card)}; {told.braille_text}"
        return Announcement(f"{told.speech}, {words.card(card)}", line)

    def items_of(group: str) -> list[MenuItem]:
        here = (command for command in COMMAND_GROUPS[group] if command in offered)
        return [MenuItem(partial(label, command), partial(run, command)) for command in here]

    def submenus(*groups: str) -> list[MenuItem]:
        named = (group for group in groups if items_of(group))
        return [submenu(context, f"commands-{each}", partial(items_of, each)) for each in named]

    items = [
        *([after_game_item(context, extras)] if is_over else []),
        MenuItem("menu-back-to-table", context.back),
        *extras.own,
        *submenus("friends", "questions", "coach", "history"),
        submenu(context, "menu-more-commands", partial(submenus, "choosing", "hand", "speech")),
        MenuItem("menu-settings", routes.settings),
        *exit_items(context, extras),
    ]
    open_menu(context, "title-commands", items)
