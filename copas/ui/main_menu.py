"""The main menu, the menu of commands, and the help."""

from collections.abc import Callable
from functools import partial

from copas.narration.announcement import Cue
from copas.narration.news import WIDEST_PAN
from copas.settings.commands import Command, Scope, commands_at
from copas.storage.game_store import GameStore
from copas.ui.core.menu import Item, Menu, text_item
from copas.ui.core.navigation import Navigation
from copas.ui.core.ports import Scheduler
from copas.ui.friends.entry import Friends, Surroundings
from copas.ui.menus.games import Games
from copas.ui.menus.lessons import LessonsMenu
from copas.ui.menus.options import Options
from copas.ui.menus.past_games import Archive
from copas.ui.menus.review import Reviewing
from copas.ui.menus.settings import SettingsMenus
from copas.ui.table.screen import TableScreen

_ON_THE_CARD = ("play", "mark", "pass")


class Menus:
    def __init__(
        self,
        navigation: Navigation,
        games: Games,
        scheduler: Scheduler,
        store: GameStore,
        options: Options,
        reviewing: Reviewing,
        school: LessonsMenu,
        *,
        run_at_table: Callable[[Command], None],
        test_outputs: Callable[[], None],
        quit_game: Callable[[], None],
    ) -> None:
        self._navigation, self._games, self._options = navigation, games, options
        self._run_at_table, self._test_outputs = run_at_table, test_outputs
        self._item, self._preferences = navigation.item, navigation.preferences
        self._archive = Archive(navigation, games, store, reviewing, self.show_main)
        self._learn = self._item("menu-learn", school.open)
        self._settings = self._item("menu-settings", SettingsMenus(navigation, options).open)
        self._new_game = partial(games.unless_lost, "confirm-new", games.new_game)
        self._quit = self._item("menu-quit", partial(games.unless_lost, "confirm-quit", quit_game))
        around = Surroundings(
            navigation, games, scheduler, store, self.show_main, self._settings, self._quit
        )
        self.friends = Friends(around)

    def show_main(self, *, silently: bool = False) -> None:
        item, archive, has_kept = self._item, self._archive, bool(self._games.kept)
        items = [
            *[item("menu-continue-with-friends", self.friends.resume)] * self.friends.has_game,
            *[item("menu-continue", self._games.resume)] * has_kept,
            item("menu-new-game", self._new_game),
            item("menu-choose-rules", self._open_game_rules),
            item("menu-host", self.friends.host),
            item("menu-join", self.friends.join),
            self._learn,
            *[item("menu-unfinished", archive.open_unfinished)] * has_kept,
            item("menu-past-games", archive.open_past_games),
            item("menu-statistics", archive.open_statistics),
            self._settings,
            item("menu-keys", partial(self.open_help, Scope.TABLE)),
            item("menu-rules", self.open_rules),
            item("menu-sounds", self._open_sounds),
            item("menu-checkup", self._test_outputs),
            self._quit,
        ]
        navigation = self._navigation
        navigation.screens = [
            Menu("title-main", items, navigation.back, navigation.speaker, self._preferences)
        ]
        if not silently:
            navigation.say_where()

    def open_commands(self, table: TableScreen) -> None:
        card, place = table.card_under_cursor, table.place
        commands = [
            Item(
                partial(self._label, command),
                partial(self._run_at_table, command),
                value=partial(str, card) if card and command.name in _ON_THE_CARD else None,
            )
            for command in commands_at(place, table.is_shared)
            if command.name != "menu"
        ]
        items = [
            *[table.after_game or self._item("menu-new-game", self._new_game)] * table.view.over,
            self._item("menu-back-to-table", self._navigation.back),
            *table.own_items,
            *commands,
            self._settings,
            *(table.ways_out or [self._item("menu-main", self.show_main), self._quit]),
        ]
        self._navigation.open_menu("title-commands", items)

    def open_help(self, place: Scope, shared: bool = False) -> None:
        items = [Item(partial(self._label, command)) for command in commands_at(place, shared)]
        if place is Scope.MENU:
            items.insert(4 if shared else 2, self._item("help-letters"))
            items.append(self._item("menu-keys", partial(self.open_help, Scope.TABLE, shared)))
        self._navigation.open_menu(
            "title-menu-keys" if place is Scope.MENU else "title-keys", items
        )

    def open_rules(self) -> None:
        paragraphs = self._preferences.language.rules_paragraphs()[1:]
        self._navigation.open_menu("title-rules", [text_item(text) for text in paragraphs])

    def _open_game_rules(self) -> None:
        start = self._item("menu-start", self._new_game)
        self._navigation.open_menu("title-new-game", [start, *self._options.game_rules()])

    def _open_sounds(self) -> None:
        say = self._preferences.language
        items = [Item(partial(say, f"cue-{cue}"), cue=cue) for cue in Cue]
        for side, pan in (("left", -WIDEST_PAN), ("right", WIDEST_PAN)):
            items.append(Item(partial(say, f"cue-card-{side}"), cue=Cue.CARD, pan=pan))
        self._navigation.open_menu("title-sounds", items)

    def _label(self, command: Command) -> str:
        return self._preferences.keys.label(command, self._preferences.language)
