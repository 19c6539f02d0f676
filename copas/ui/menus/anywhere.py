"""The commands that work on every screen."""

from collections.abc import Container
from dataclasses import replace
from functools import partial

from copas.narration.announcement import Announcement
from copas.settings.commands import Scope, commands_at
from copas.ui.core.context import Context
from copas.ui.core.history import MAX_ENTRIES
from copas.ui.core.menu import Item, command_label, open_menu, text_item
from copas.ui.core.screen import Handlers
from copas.ui.menus.options import setting_item


def global_handlers(context: Context) -> Handlers:
    speaker, stack = context.speaker, context.stack
    verbosity, pace, volume = (
        setting_item(context.preferences, name) for name in ("verbosity", "pace", "volume")
    )

    def adjust(item: Item, step: int) -> None:
        assert item.change
        told = item.change(step, False)
        speaker.say(replace(told, speech=f"{item.text(context.language)}, {told.speech}"))

    return {
        "help": lambda: open_help(context, stack.top.scope, stack.top.handlers()),
        "rules": partial(open_rules, context),
        "repeat": speaker.repeat,
        "stop-speech": speaker.stop,
        "history-back": partial(speaker.step_history, -1),
        "history-forward": partial(speaker.step_history, 1),
        "history-start": partial(speaker.step_history, -MAX_ENTRIES - 1),
        "history-end": partial(speaker.step_history, MAX_ENTRIES),
        "verbosity": partial(adjust, verbosity, 1),
        "slower": partial(adjust, pace, -1),
        "faster": partial(adjust, pace, 1),
        "quieter": partial(adjust, volume, -1),
        "louder": partial(adjust, volume, 1),
    }


def open_help(context: Context, scope: Scope, offered: Container[str] = ()) -> None:
    commands = commands_at(scope, offered)
    items = [Item(partial(command_label, context, command)) for command in commands]
    if scope is Scope.MENU:
        items.insert([each.name for each in commands].index("choose"), Item("help-letters"))
        items.append(Item("menu-keys", partial(open_help, context, Scope.TABLE, offered)))
    open_menu(context, "title-menu-keys" if scope is Scope.MENU else "title-keys", items)


def open_rules(context: Context) -> None:
    language = context.language
    paragraphs = map(Announcement, language.rules_paragraphs(), language.braille.rules_paragraphs())
    open_menu(context, "title-rules", [text_item(text) for text in paragraphs][1:])
