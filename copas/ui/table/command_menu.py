"""The menu that Escape opens at a table."""

from functools import partial

from copas.settings.commands import Command, commands_at
from copas.ui.core.context import Context
from copas.ui.core.menu import Item, open_menu
from copas.ui.core.screen import Screen
from copas.ui.table.collaborator import TableMenu

_ON_THE_CARD = ("play", "mark", "pass")


def usual_items(context: Context) -> TableMenu:
    routes = context.routes
    ways_out = [Item("menu-main", routes.main_menu), Item("menu-quit", routes.quit)]
    return TableMenu(Item("menu-new-game", routes.new_game), [], ways_out)


def open_commands(
    context: Context, table: Screen, around: TableMenu, card: str, *, is_over: bool
) -> None:
    def run(command: Command) -> None:
        context.stack.pop()
        context.routes.run(command)

    commands = [
        Item(
            partial(context.key_label, command),
            partial(run, command),
            value=partial(str, card) if card and command.name in _ON_THE_CARD else None,
        )
        for command in commands_at(table.scope, table.handlers())
        if command.name != "menu"
    ]
    items = [
        *([around.after_game] if is_over else []),
        Item("menu-back-to-table", context.back),
        *around.own,
        *commands,
        Item("menu-settings", context.routes.settings),
        *around.ways_out,
    ]
    open_menu(context, "title-commands", items)
