"""A list to walk: a menu, the help, the rules."""

import unicodedata
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial

from copas.narration.announcement import Announcement, Cue, sentences
from copas.narration.language import Language
from copas.ui.core.context import Context
from copas.ui.core.screen import Handlers, Screen

Text = Callable[[], str]


@dataclass(frozen=True, eq=False, repr=False)
class Item:
    """An item of a menu. Its texts are made as it is read, to follow the values and language."""

    label: str | Text  # A string names a message.
    choose: Callable[[], None] | None = None
    change: Callable[[int, bool], Announcement] | None = None  # Takes a step, and whether to wrap.
    value: Text | None = None
    hint: Text | None = None  # Read in full verbosity only.
    cue: Cue | None = None
    pan: float = 0.0

    def text(self, language: Language) -> str:
        return language(self.label) if isinstance(self.label, str) else self.label()

    def line(self, language: Language) -> str:
        return f"{self.text(language)}, {self.value()}" if self.value else self.text(language)


def text_item(text: str, choose: Callable[[], None] | None = None) -> Item:
    return Item(lambda: text, choose)


def open_menu(context: Context, title: str, items: Sequence[Item], heading: str = "") -> None:
    context.open(Menu(context, title, items, heading))


def confirm(
    context: Context, title: str, yes: str, action: Callable[[], None], heading: str = ""
) -> None:
    # No comes first, so that a doubled Enter loses nothing.
    open_menu(context, title, [Item("confirm-no", context.back), Item(yes, action)], heading)


class Menu(Screen):
    """A menu. A `heading` is said instead of the message that `title` names."""

    def __init__(
        self,
        context: Context,
        title: str,
        items: Sequence[Item],
        heading: str = "",
        back: Callable[[], None] | None = None,
    ) -> None:
        self.title = title
        self.index = 0
        self._context = context
        self._items = items
        self._heading = heading
        self._back = back or context.back

    def handlers(self) -> Handlers:
        return {
            "next-item": partial(self._go_to, self.index + 1),
            "previous-item": partial(self._go_to, self.index - 1),
            "this-item": partial(self._go_to, self.index),
            "first-item": partial(self._go_to, 0),
            "last-item": partial(self._go_to, len(self._items) - 1),
            "choose": self._items[self.index].choose or partial(self._change, 1, wrap=True),
            "next-value": partial(self._change, 1),
            "previous-value": partial(self._change, -1),
            "back": self._back,
        }

    def where(self) -> Announcement:
        title, item = self._heading or self._context.language(self.title), self._told()
        return replace(
            item, speech=sentences(title, item.speech), braille=sentences(title, item.braille)
        )

    def press(self, key: str) -> None:
        """A letter goes to the next item that starts with it, whatever its accent."""
        if len(key) != 1 or not key.isalpha():
            return
        count, language = len(self._items), self._context.language
        for index in ((self.index + step) % count for step in range(1, count + 1)):
            if unicodedata.normalize("NFD", self._items[index].text(language).lower())[:1] == key:
                self._go_to(index)
                return
        self._context.refuse("menu-no-letter", letter=key.upper())

    def _go_to(self, wanted: int) -> None:
        self.index = min(max(wanted, 0), len(self._items) - 1)
        told = self._told()
        self._context.speaker.say(
            told if wanted == self.index else replace(told, cue=Cue.EDGE, pan=0.0)
        )

    def _change(self, step: int, *, wrap: bool = False) -> None:
        change = self._items[self.index].change
        self._context.speaker.say(change(step, wrap) if change else self._told())

    def _told(self) -> Announcement:
        item = self._items[self.index]
        text = item.line(self._context.language)
        number, count = self.index + 1, len(self._items)
        message = "menu-sentence" if text.endswith((".", "?", "!")) else "menu-item"
        speech = self._context.language(message, text=text, number=number, count=count)
        line = f"{text} ({number}/{count})"
        if item.hint and not self._context.preferences.brief:
            speech, line = f"{speech}. {item.hint()}", f"{line} {item.hint()}"
        return Announcement(speech, line, item.cue, item.pan)
