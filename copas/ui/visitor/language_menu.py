"""Offers the languages, each under its own name, so that a visitor can find theirs in any other."""

from functools import partial

from copas.narration.language import available_tags
from copas.ui.core.context import Context
from copas.ui.core.menu import Menu, MenuItem


def language_item(context: Context) -> MenuItem:
    return MenuItem(
        "option-lang",
        partial(open_languages, context),
        value=lambda: context.language("language-name"),
    )


def open_languages(context: Context) -> None:
    preferences, tags = context.preferences, available_tags()

    def choose(tag: str) -> None:
        preferences.change("lang", tag)
        context.back()

    items = [
        MenuItem(partial(preferences.language_for(tag), "language-name"), partial(choose, tag))
        for tag in tags
    ]
    menu = Menu(context, "visitor-languages", items)
    menu.index = tags.index(preferences.lang)
    context.open(menu)
