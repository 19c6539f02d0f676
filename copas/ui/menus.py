"""What each menu holds."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Protocol

from copas.narration.announcement import Cue
from copas.narration.news import WIDEST_PAN
from copas.ui.commands import Command, Place, commands_at
from copas.ui.menu import Item
from copas.ui.options import Options
from copas.ui.preferences import Preferences

_ON_THE_CARD = ("play", "mark", "pass")


class Navigation(Protocol):
    """What choosing an item can do."""

    @property
    def game_unfinished(self) -> bool: ...

    @property
    def card_under_cursor(self) -> str: ...

    def open_menu(self, title: str, items: Sequence[Item]) -> None: ...

    def back(self) -> None: ...

    def show_main_menu(self) -> None: ...

    def show_table(self) -> None: ...

    def run_at_table(self, command: Command) -> None: ...

    def new_game(self) -> None: ...

    def test_outputs(self) -> None: ...

    def quit(self) -> None: ...


class Menus:
    def __init__(self, app: Navigation, preferences: Preferences, options: Options) -> None:
        self._app, self._preferences, self._options = app, preferences, options

    def main_items(self) -> list[Item]:
        resume = [self._item("menu-continue", self._app.show_table)]
        return [
            *(resume if self._app.game_unfinished else []),
            self._item("menu-new-game", self._new_game),
            self._item("menu-choose-rules", self.open_game_rules),
            self._item("menu-settings", self.open_settings),
            self._item("menu-keys", partial(self.open_help, Place.TABLE)),
            self._item("menu-rules", self.open_rules),
            self._item("menu-sounds", self.open_sounds),
            self._item("menu-checkup", self._app.test_outputs),
            self._item("menu-quit", self._quit),
        ]

    def open_game_rules(self) -> None:
        start = self._item("menu-start", self._new_game)
        self._app.open_menu("title-new-game", [start, *self._options.game_rules()])

    def open_settings(self) -> None:
        self._app.open_menu("title-settings", self._options.settings())

    def open_commands(self, place: Place) -> None:
        resume = [self._item("menu-back-to-table", self._app.show_table)]
        again = [self._item("menu-new-game", self._new_game)]
        card = self._app.card_under_cursor
        commands = [
            Item(
                partial(self._label, command),
                partial(self._app.run_at_table, command),
                value=partial(str, card) if card and command.name in _ON_THE_CARD else None,
            )
            for command in commands_at(place)
            if command.name != "menu"
        ]
        items = [
            *(resume if self._app.game_unfinished else again + resume),
            *commands,
            self._item("menu-settings", self.open_settings),
            self._item("menu-main", self._app.show_main_menu),
            self._item("menu-quit", self._quit),
        ]
        self._app.open_menu("title-commands", items)

    def open_help(self, place: Place) -> None:
        items = [Item(partial(self._label, command)) for command in commands_at(place)]
        if place is Place.MENU:
            items.insert(2, self._item("help-letters"))
            items.append(self._item("menu-keys", partial(self.open_help, Place.TABLE)))
        self._app.open_menu("title-menu-keys" if place is Place.MENU else "title-keys", items)

    def open_rules(self) -> None:
        paragraphs = self._preferences.language.rules_paragraphs()[1:]
        self._app.open_menu("title-rules", [Item(partial(str, text)) for text in paragraphs])

    def open_sounds(self) -> None:
        items = [Item(partial(self._say, f"cue-{cue}"), cue=cue) for cue in Cue]
        for side, pan in (("left", -WIDEST_PAN), ("right", WIDEST_PAN)):
            items.append(Item(partial(self._say, f"cue-card-{side}"), cue=Cue.CARD, pan=pan))
        self._app.open_menu("title-sounds", items)

    def _new_game(self) -> None:
        self._unless_game_would_be_lost("title-confirm-new", "confirm-new", self._app.new_game)

    def _quit(self) -> None:
        self._unless_game_would_be_lost("title-confirm-quit", "confirm-quit", self._app.quit)

    def _unless_game_would_be_lost(self, title: str, yes: str, action: Callable[[], None]) -> None:
        if not self._app.game_unfinished:
            action()
            return
        # No comes first, so that a doubled Enter loses nothing.
        items = [self._item("confirm-no", self._app.back), self._item(yes, action)]
        self._app.open_menu(title, items)

    def _item(self, message: str, choose: Callable[[], None] | None = None) -> Item:
        return Item(partial(self._say, message), choose)

    def _say(self, message: str) -> str:
        return self._preferences.language(message)

    def _label(self, command: Command) -> str:
        return command.label(self._preferences.language)
