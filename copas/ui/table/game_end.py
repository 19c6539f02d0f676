"""The end of a game: its story, and then what to do next."""

from functools import partial

from copas.narration import endings
from copas.narration.past import score_sheet
from copas.rules.events import Event, GameOver
from copas.settings.commands import BY_NAME, Command, Scope
from copas.ui.core.menu import Item, Menu, open_menu, text_item
from copas.ui.core.screen import Handlers
from copas.ui.table.collaborator import Collaborator
from copas.ui.table.command_menu import ways_out
from copas.ui.table.screen import TableScreen


class GameEnd(Collaborator):
    """The menu waits until all has been heard, so that a late Enter starts nothing."""

    def __init__(self, table: TableScreen) -> None:
        self._table = table
        self._is_due = False

    def on_event(self, event: Event) -> None:
        if isinstance(event, GameOver):
            table = self._table
            table.context.speaker.report(endings.story(table.words, table.feed.rounds))
            self._is_due = True

    def on_change(self) -> None:
        if self._is_due:  # Not at once: the table may be closing.
            self._table.context.scheduler.later(0, self._offer)

    def _offer(self) -> None:
        context = self._table.context
        if not self._is_due or context.stack.top is not self._table:
            return
        if context.speaker.channel.is_quiet:
            self._is_due = False
            context.open(AfterGameMenu(self._table))
        else:
            context.speaker.when_free(self._offer)


class AfterGameMenu(Menu):
    """A menu in which the table's own letters, and its menu of commands, still work."""

    def __init__(self, table: TableScreen) -> None:
        self._table = table
        context = table.context
        items = [
            *table.menu.after_game,
            Item("menu-review-round", partial(context.routes.run, BY_NAME["review"])),
            Item("menu-sheet", self._open_sheet),
            *ways_out(context, table.menu),
        ]
        super().__init__(context, "title-game-over", items, back=table.handlers()["menu"])

    def handlers(self) -> Handlers:
        return {**self._table.handlers(), **super().handlers()}

    def commits(self, command: Command) -> bool:
        """The Enter that played the last card must not also start a game."""
        return command.name == "choose"

    def press(self, key: str) -> None:
        keys = self._context.preferences.keys
        if command := keys.command_for(key, Scope.PLAYING, ()):
            self._context.routes.run(command)
        else:
            super().press(key)

    def _open_sheet(self) -> None:
        lines = score_sheet(self._table.words, self._table.feed.rounds)
        open_menu(self._context, "title-sheet", [text_item(line) for line in lines])
