"""The settings, and the lists that open from them."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from copas.bots.levels import LEVELS
from copas.narration.announcement import Announcement, Cue
from copas.settings.commands import COMMANDS, Command
from copas.settings.preferences import MOST_OPPONENTS
from copas.ui.core.menu import Item
from copas.ui.core.navigation import Navigation
from copas.ui.core.prompts import KeyPrompt
from copas.ui.core.text_prompt import NAME, TextPrompt
from copas.ui.menus.options import Options, stepped


class SettingsMenus:
    def __init__(self, navigation: Navigation, options: Options) -> None:
        self._navigation, self._options = navigation, options
        self._preferences = navigation.preferences

    def open(self) -> None:
        item, preferences = self._navigation.item, self._preferences
        name = replace(
            item("option-name", partial(self._ask_name, partial(setattr, preferences, "name"))),
            value=lambda: preferences.name or preferences.language("no-name"),
        )
        items = [
            *self._options.settings(),
            name,
            item("menu-opponents", self._open_opponents),
            item("menu-cues", self._open_cues),
            item("menu-rebind", self._open_keys),
        ]
        self._navigation.open_menu("title-settings", items)

    def _ask_name(self, accept: Callable[[str], None]) -> None:
        def take(name: str) -> None:
            accept(name)
            self._navigation.back()

        self._navigation.push(TextPrompt(self._navigation, NAME, take))

    def _open_opponents(self) -> None:
        items = [item for place in range(MOST_OPPONENTS) for item in self._opponent(place)]
        self._navigation.open_menu("title-opponents", items)

    def _opponent(self, place: int) -> tuple[Item, Item]:
        preferences = self._preferences

        def name() -> str:
            return preferences.opponents[place] or preferences.language(f"opponent-{place + 1}")

        def level() -> str:
            return preferences.language(f"option-level-{preferences.level_at(place)}")

        def change(step: int, wrap: bool) -> Announcement:
            preferences.levels[place] = stepped(LEVELS, preferences.level_at(place), step, True)
            return Announcement(level())

        return (
            Item(
                lambda: preferences.language("opponent-name", number=place + 1),
                partial(self._ask_name, partial(preferences.opponents.__setitem__, place)),
                value=name,
            ),
            Item(lambda: preferences.language("opponent-level", name=name()), None, change, level),
        )

    def _open_cues(self) -> None:
        self._navigation.open_menu("title-cues", [self._cue(cue) for cue in Cue])

    def _cue(self, cue: Cue) -> Item:
        preferences = self._preferences

        def value() -> str:
            return preferences.language(
                "switch-off" if cue in preferences.cues_off else "switch-on"
            )

        def change(step: int, wrap: bool) -> Announcement:
            preferences.cues_off ^= {cue.value}
            return Announcement(value(), cue=cue)

        return replace(self._navigation.item(f"cue-{cue}"), change=change, value=value, cue=cue)

    def _open_keys(self) -> None:
        navigation, preferences = self._navigation, self._preferences

        def label(command: Command) -> str:
            return preferences.keys.label(command, preferences.language)

        def ask(command: Command) -> None:
            navigation.push(KeyPrompt(navigation.speaker, preferences, navigation.back, command))

        def restore() -> None:
            preferences.keys.changed = {}
            navigation.say("keys-restored")
            navigation.back()

        items = [Item(partial(label, command), partial(ask, command)) for command in COMMANDS]
        confirm = partial(navigation.confirm, "title-confirm-keys", "confirm-keys", restore)
        navigation.open_menu(
            "title-rebind", [*items, navigation.item("menu-default-keys", confirm)]
        )
