"""Builds the menu that Escape opens at a table, which lists the commands that work there."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from copas.narration.announcement import Announcement
from copas.rules.cards import Card
from copas.settings.commands import COMMAND_GROUPS, COMMANDS_BY_NAME, Command, commands_at
from copas.ui.core.context import Context
from copas.ui.core.menu import MenuItem, command_label, open_menu, submenu
from copas.ui.core.screen import Screen


class TableMenuItems(NamedTuple):
    """Holds the items that one kind of table adds to its command menu, or replaces there."""

    extra: Sequence[MenuItem] = ()
    after_game: MenuItem | None = None  # It replaces New game.
    exits: Sequence[MenuItem] = ()  # They replace Main menu and Quit.


def after_game_item(context: Context, table_items: TableMenuItems) -> MenuItem:
    return table_items.after_game or MenuItem("menu-new-game", context.actions.new_game)


def exit_items(context: Context, table_items: TableMenuItems) -> Sequence[MenuItem]:
    actions = context.actions
    return table_items.exits or [
        MenuItem("menu-main", actions.main_menu),
        MenuItem("menu-quit", actions.quit),
    ]


def open_command_menu(
    context: Context,
    table: Screen,
    table_items: TableMenuItems,
    card: Card | None,
    offers: Callable[[str], bool],
    *,
    is_over: bool,
) -> None:
    """Opens the menu. `card` is the one under the cursor, which some of the labels name.

    A page's menu has only the commands with a button's label that the table `offers`. There, what a
    second key press gives is an item of its own, and the history is part of the page.
    """
    has_buttons = context.preferences.has_buttons
    actions, beneath = context.actions, context.stack.top
    offered = commands_at(table.scope, table.handlers())

    def run(name: str) -> None:
        context.stack.pop_to(beneath)
        if name in COMMANDS_BY_NAME:
            actions.run(COMMANDS_BY_NAME[name])
        else:
            table.handlers()[name]()

    def label(command: Command) -> Announcement:
        plain_label, words = command_label(context, command), context.preferences.words()
        if not (card and command.acts_on_card):
            return plain_label
        line = f"{words.braille.card(card)}; {plain_label.braille_text}"
        return Announcement(f"{plain_label.speech}, {words.card(card)}", line)

    def items_of(group: str) -> list[MenuItem]:
        here = (command for command in COMMAND_GROUPS[group] if command in offered)
        if not has_buttons:
            return [MenuItem(partial(label, each), partial(run, each.name)) for each in here]
        names = (name for each in here for name in (each.name, each.on_second_press))
        labelled = (name for name in names if context.language.has(f"button-{name}"))
        return [MenuItem(f"button-{name}", partial(run, name)) for name in labelled if offers(name)]

    def submenus(*groups: str) -> list[MenuItem]:
        named = (group for group in groups if items_of(group))
        return [submenu(context, f"commands-{each}", partial(items_of, each)) for each in named]

    more = submenu(context, "menu-more-commands", partial(submenus, "choosing", "hand", "speech"))
    items = [
        *([after_game_item(context, table_items)] if is_over else []),
        MenuItem("menu-back-to-table", context.back),
        *table_items.extra,
        *submenus("friends", "questions", "coach"),
        *([] if has_buttons else [*submenus("history"), more]),
        MenuItem("menu-settings", actions.settings),
        *exit_items(context, table_items),
    ]
    open_menu(context, "title-commands", items)
