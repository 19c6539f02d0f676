"""Builds the help, which says what to do now and which keys work here, and shows the rules."""

from collections.abc import Container
from dataclasses import replace
from functools import partial

from copas.narration.announcement import Announcement, join_sentences
from copas.settings.commands import Scope, commands_at
from copas.ui.core.context import Context
from copas.ui.core.key_presses import is_browsers_key
from copas.ui.core.menu import Menu, MenuItem, command_label, open_menu, text_item


class HelpMenu(Menu):
    """Lists the keys. On opening, it says what to do now before it says its title."""

    def where_am_i(self) -> Announcement:
        if self.index:
            return super().where_am_i()
        title = self._context.language.announce(self.title)
        first = self._items[0].line(self._context.language)
        return replace(first, speech=join_sentences(first.speech, title.speech))


def open_help(context: Context) -> None:
    screen = context.stack.top
    if isinstance(screen, HelpMenu):
        screen.index = 0
        context.say_where()
        return
    now = screen.what_to_do() or context.language.announce("now-in-menu")
    items = [text_item(now), *_key_items(context, screen.scope, screen.handlers())]
    if screen.scope is Scope.MENU:
        items.append(MenuItem("menu-keys", partial(open_table_keys, context, screen.handlers())))
    context.open(
        HelpMenu(context, "title-menu-keys" if screen.scope is Scope.MENU else "title-keys", items)
    )


def open_table_keys(context: Context, offered: Container[str] = ()) -> None:
    open_menu(context, "title-keys", _key_items(context, Scope.TABLE, offered))


def open_rules(context: Context) -> None:
    language = context.language
    paragraphs = map(Announcement, language.rules_paragraphs(), language.braille.rules_paragraphs())
    headings = language.rules_headings()
    items = [replace(text_item(text), is_heading=text.speech in headings) for text in paragraphs]
    open_menu(context, "title-rules", items[1:])


def _key_items(context: Context, scope: Scope, offered: Container[str]) -> list[MenuItem]:
    commands, keys = commands_at(scope, offered), context.preferences.keys
    if context.preferences.has_buttons:
        commands = [each for each in commands if not is_browsers_key(keys.key_of(each.name))]
    items = [MenuItem(partial(command_label, context, command)) for command in commands]
    if scope is Scope.MENU:
        items.insert([each.name for each in commands].index("choose"), MenuItem("help-letters"))
    return items
