"""Sums up a finished game, and then offers what to do next."""

from collections.abc import Callable
from functools import partial

from copas.narration import results
from copas.narration.past_games import score_sheet
from copas.settings.commands import COMMANDS_BY_NAME, Command
from copas.settings.keymap import KeyMap
from copas.ui.core.menu import Menu, MenuItem, Text, open_menu, text_item
from copas.ui.core.screen import Handlers
from copas.ui.table.collaborator import Collaborator
from copas.ui.table.command_menu import after_game_item, exit_items
from copas.ui.table.screen import TableScreen


class GameEnd(Collaborator):
    """Says the game's summary, and opens `AfterGameMenu`.

    The menu waits until everything has been heard, so that a late Enter starts nothing.
    """

    def __init__(
        self, table: TableScreen, rematch: Callable[[], None], label: str | Text = "menu-rematch"
    ) -> None:
        self._table = table
        self._rematch = rematch
        self._label = label
        self._has_said_summary = False
        self._has_tabbed = False
        self._awaits_focus = False

    def handlers(self, earlier_handlers: Handlers) -> Handlers:
        """Tracks Tab and Enter, since a Tab may come before the menu opens and its Enter after."""

        def tab() -> None:
            self._has_tabbed = True
            earlier_handlers["next-choice"]()

        def enter() -> None:
            self._has_tabbed = False
            earlier_handlers["play"]()

        return {"next-choice": tab, "play": enter}

    def on_change(self) -> None:
        table = self._table
        if not table.view.over:
            return
        if not self._has_said_summary:
            self._has_said_summary = True
            table.context.speaker.report_result(
                results.game_summary(table.words, table.feed.rounds)
            )
        # This is deferred because the table may be closing.
        table.context.scheduler.call_later(0, self._continue_when_quiet)

    def resume(self) -> None:
        if self._awaits_focus:
            self._awaits_focus = False
            self.on_change()

    def _continue_when_quiet(self) -> None:
        context = self._table.context
        if context.stack.top is not self._table or context.stack.cover:
            return
        if not (context.stack.has_focus or self._table.runs_unfocused):
            self._awaits_focus = True  # The result has been set aside until the player is back.
        elif context.speaker.channel.is_quiet:
            self._open_next_screen()
        else:
            context.speaker.when_free(self._continue_when_quiet)

    def _open_next_screen(self) -> None:
        table = self._table
        table.context.open(AfterGameMenu(table, self._rematch, self._label, self._has_tabbed))


class DailyEnd(GameEnd):
    """Ends a daily deal by opening its result, in place of `AfterGameMenu`.

    The result loads in the background, so `_has_asked` keeps it from being requested twice.
    """

    def __init__(self, table: TableScreen, open_result: Callable[[], None]) -> None:
        super().__init__(table, open_result)
        self._open_result = open_result
        self._has_asked = False

    def suspend(self) -> None:
        self._has_asked = False

    def _open_next_screen(self) -> None:
        if not self._has_asked:
            self._has_asked = True
            self._open_result()


class AfterGameMenu(Menu):
    """Offers a rematch and more. The table's own keys and its command menu still work here."""

    back_label = ""  # There is nothing to go back to.

    def __init__(
        self, table: TableScreen, rematch: Callable[[], None], label: str | Text, has_tabbed: bool
    ) -> None:
        self._table = table
        self._rematch = rematch
        self._has_tabbed = has_tabbed
        context = table.context
        items = [
            MenuItem(label, self._ask_for_rematch),
            after_game_item(context, table.menu),
            MenuItem("menu-review-round", partial(context.actions.run, COMMANDS_BY_NAME["review"])),
            MenuItem("menu-sheet", self._open_sheet),
            *exit_items(context, table.menu),
        ]
        super().__init__(
            context,
            "title-game-over",
            items,
            back=table.handlers()["menu"],
            ignores_double_enter=True,
        )

    def handlers(self) -> Handlers:
        return {**self._table.handlers(), **super().handlers(), "this-item": self._tab}

    def command_for(self, key: str, keys: KeyMap) -> Command | None:
        return super().command_for(key, keys) or self._table.command_for(key, keys)

    def _tab(self) -> None:
        self._has_tabbed = True
        super().handlers()["this-item"]()

    def _ask_for_rematch(self) -> None:
        """Starts a rematch, unless this Enter follows a Tab.

        A whole game can be played by pressing Tab and Enter in turn, and one pair too many must not
        start another.
        """
        has_tabbed, self._has_tabbed = self._has_tabbed, False
        if has_tabbed:
            self._context.refuse("rematch-again")
        else:
            self._rematch()

    def _open_sheet(self) -> None:
        lines = score_sheet(self._table.words, self._table.feed.rounds)
        open_menu(self._context, "title-sheet", [text_item(line) for line in lines])
