"""Offers stock phrases, which take two keys to send and are heard in each listener's language."""

from collections.abc import Callable
from functools import partial

from copas.narration.language import Language
from copas.net.messages import Chat
from copas.ui.core.context import Context
from copas.ui.core.menu import Menu, MenuItem

# There are only six, because a digit may land on the table instead of this menu. There 1 to 6 only
# ask a question, but 7 could play a card.
PHRASES = ("well-played", "back-soon", "back", "good-luck", "good-game", "thanks")


def chat_text(language: Language, line: Chat) -> str:
    """Returns a line's text, translated if it is a stock phrase that this release knows."""
    return language(f"phrase-{line.phrase}") if line.phrase in PHRASES else line.text


class PhraseMenu(Menu):
    """The menu of stock phrases, in which a digit sends one at once."""

    stays_on_top = True

    def __init__(self, context: Context, send: Callable[[str], None]) -> None:
        self._by_digit = {str(n): partial(send, each) for n, each in enumerate(PHRASES, 1)}
        items = [MenuItem(f"phrase-{each}", partial(send, each)) for each in PHRASES]
        super().__init__(context, "title-phrases", items, ignores_double_enter=True)

    def press(self, key: str) -> None:
        if key in self._by_digit:
            self._by_digit[key]()
        elif key.isdigit():
            self._context.refuse("title-phrases")
        else:
            super().press(key)
