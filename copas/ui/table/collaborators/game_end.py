"""The end of a game: its story, and then what to do next."""

from collections.abc import Callable
from functools import partial

from copas.narration import results
from copas.narration.past_games import score_sheet
from copas.settings.commands import COMMANDS_BY_NAME, Command
from copas.settings.keymap import KeyMap
from copas.ui.core.menu import Menu, MenuItem, open_menu, text_item
from copas.ui.core.screen import Handlers
from copas.ui.table.collaborator import Collaborator
from copas.ui.table.command_menu import after_game, ways_out
from copas.ui.table.screen import TableScreen


class GameEnd(Collaborator):
    """The menu waits until all has been heard, so that a late Enter starts nothing."""

    def __init__(self, table: TableScreen, rematch: Callable[[], None]) -> None:
        self._table = table
        self._rematch = rematch
        self._is_told = False
        self._has_tabbed = False
        self._awaits_focus = False

    def handlers(self, usual: Handlers) -> Handlers:
        """Tracks Tab and Enter, since a Tab may come before the menu opens and its Enter after."""

        def tab() -> None:
            self._has_tabbed = True
            usual["next-choice"]()

        def enter() -> None:
            self._has_tabbed = False
            usual["play"]()

        return {"next-choice": tab, "play": enter}

    def on_change(self) -> None:
        table = self._table
        if not table.view.over:
            return
        if not self._is_told:
            self._is_told = True
            table.context.speaker.report_result(
                results.game_summary(table.words, table.feed.rounds)
            )
        table.context.scheduler.call_later(0, self._offer)  # Not at once: the table may be closing.

    def resume(self) -> None:
        if self._awaits_focus:
            self._awaits_focus = False
            self.on_change()

    def _offer(self) -> None:
        context = self._table.context
        if context.stack.top is not self._table:
            return
        if not (context.stack.has_focus or self._table.runs_unfocused):
            self._awaits_focus = True  # The result has been set aside until the player is back.
        elif context.speaker.channel.is_quiet:
            self._go_on()
        else:
            context.speaker.when_free(self._offer)

    def _go_on(self) -> None:
        self._table.context.open(AfterGameMenu(self._table, self._rematch, self._has_tabbed))


class DailyEnd(GameEnd):
    """Its result takes the place of the menu, and takes a while to work out."""

    def __init__(self, table: TableScreen, open_result: Callable[[], None]) -> None:
        super().__init__(table, open_result)
        self._open_result = open_result
        self._has_asked = False

    def suspend(self) -> None:
        self._has_asked = False

    def _go_on(self) -> None:
        if not self._has_asked:
            self._has_asked = True
            self._open_result()


class AfterGameMenu(Menu):
    """A menu in which the table's own letters, and its menu of commands, still work."""

    def __init__(self, table: TableScreen, rematch: Callable[[], None], has_tabbed: bool) -> None:
        self._table = table
        self._rematch = rematch
        self._has_tabbed = has_tabbed
        context = table.context
        items = [
            MenuItem("menu-rematch", self._ask_for_rematch),
            after_game(context, table.menu),
            MenuItem("menu-review-round", partial(context.routes.run, COMMANDS_BY_NAME["review"])),
            MenuItem("menu-sheet", self._open_sheet),
            *ways_out(context, table.menu),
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
        """Tab and Enter, again and again, play one whole game and no more."""
        has_tabbed, self._has_tabbed = self._has_tabbed, False
        if has_tabbed:
            self._context.refuse("rematch-again")
        else:
            self._rematch()

    def _open_sheet(self) -> None:
        lines = score_sheet(self._table.words, self._table.feed.rounds)
        open_menu(self._context, "title-sheet", [text_item(line) for line in lines])
