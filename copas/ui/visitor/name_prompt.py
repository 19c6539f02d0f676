"""Asks a visitor for the one thing that they must give, which is their name."""

from collections.abc import Callable

from copas.narration.picture import Item, Panel
from copas.table.names import MAX_NAME, clean_name, name_problem
from copas.ui.core.context import Context
from copas.ui.core.text_prompt import TextField, TextPrompt
from copas.ui.visitor.language_menu import open_languages

_FIELD = TextField("visitor-name", "name-too-long", MAX_NAME, "name")


class NamePrompt(TextPrompt):
    """Sets the visitor's name, and then calls `then`, which is to close the prompt.

    It is the first screen behind a table's link, so it also offers the languages.
    """

    stays_on_top = False

    def __init__(self, context: Context, then: Callable[[], None]) -> None:
        super().__init__(context, _FIELD, self._check)
        self._then = then

    def panel(self) -> Panel:
        language, panel = self._context.language, super().panel()
        choice = Item("language", language("option-lang"), language("language-name"))
        return panel._replace(title=language("visitor-welcome"), items=(choice,))

    def tap(self, target: str) -> None:
        if target == "language":
            open_languages(self._context)
        else:
            super().tap(target)

    def _check(self, typed: str) -> None:
        if not (name := clean_name(typed)):
            self._context.refuse("name-needed")
        elif problem := name_problem(name):
            self._context.refuse(f"name-{problem}", most=MAX_NAME)
        else:
            self._context.preferences.name = name
            self._then()
