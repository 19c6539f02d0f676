"""Offers the recent tables to join, behind a first item that accepts typing or pasting."""

from collections.abc import Callable, Sequence

from copas.table.names import sanitize_text
from copas.ui.core.context import Context
from copas.ui.core.menu import Menu, MenuItem
from copas.ui.core.text_prompt import TextPrompt


class JoinMenu(Menu):
    """The menu of recent tables.

    Its first item says "Type or paste", so doing either there opens the address field and enters
    the text. On the other items a letter jumps to a table, as in any menu.
    """

    def __init__(
        self, context: Context, new_field: Callable[[], TextPrompt], tables: Sequence[MenuItem]
    ) -> None:
        typing = MenuItem("menu-type-address", lambda: context.open(new_field()))
        super().__init__(context, "title-join", [typing, *tables])
        self._new_field = new_field
        # True if the letter moved the cursor to the first item, and so must not also be typed.
        self._letter_is_spent = False
        self.after_key()

    @property
    def is_text_entry(self) -> bool:
        return False  # The first letter opens the field.

    def after_key(self) -> None:
        self.takes_raw_keys = self.takes_text = self.index == 0

    def press(self, key: str) -> None:
        self._letter_is_spent = self.index > 0
        if key == "ctrl+v":
            self._enter_field().press(key)
        elif self.index > 0:
            super().press(key)
        elif len(key) > 1:
            self._context.actions.run_unused_key(key)

    def type(self, text: str) -> None:
        is_spent, self._letter_is_spent = self._letter_is_spent, False
        if sanitize_text(text) and not is_spent:
            self._enter_field().type(text)

    def _enter_field(self) -> TextPrompt:
        """Opens the field silently, since the echo of what is typed is the key's answer."""
        self._context.stack.push(field := self._new_field())
        return field
