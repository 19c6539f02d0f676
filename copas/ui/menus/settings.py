"""Builds the Settings menu and its submenus."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from copas.bots.levels import LEVEL_CHOICES
from copas.narration.announcement import Announcement
from copas.narration.cues import FAMILIES, Cue
from copas.narration.language import available_tags
from copas.settings.commands import COMMAND_GROUPS, Command
from copas.settings.preferences import MAX_OPPONENTS, SETTINGS
from copas.ui.core.context import Context
from copas.ui.core.menu import MenuItem, command_label, confirm, open_menu, submenu
from copas.ui.core.text_prompt import ask_name
from copas.ui.menus.guest_mode import ask_to_mute
from copas.ui.menus.key_prompt import KeyPrompt
from copas.ui.menus.setting_items import GAME_SETTINGS, setting_item, step_through
from copas.ui.menus.style_menu import style_item
from copas.ui.menus.voice_match import VoiceMatch


def open_settings(context: Context) -> None:
    preferences = context.preferences
    for tag in available_tags():  # A language takes some tens of milliseconds to load.
        context.scheduler.run_in_background(
            preferences.language_for(tag).preload, lambda loaded: None
        )
    listed = [
        name
        for name, setting in SETTINGS.items()
        if setting.menu_values and name not in GAME_SETTINGS
    ]
    items_by_name = {name: setting_item(preferences, name) for name in listed}
    match_voice = partial(context.open, VoiceMatch(context))
    items_by_name["voice_speed"] = replace(
        items_by_name["voice_speed"],
        choose=match_voice,
        hint=lambda: context.language("voice-match-hint"),
    )
    opponents = [item for at in range(MAX_OPPONENTS) for item in _opponent_items(context, at)]
    groups: dict[str, list[MenuItem]] = {}
    for name, item in items_by_name.items():
        groups.setdefault(SETTINGS[name].group, []).append(item)
    cues = [_cue_item(context, cue) for cue in FAMILIES]
    groups["sound"].append(MenuItem("menu-cues", partial(open_menu, context, "title-cues", cues)))
    groups["window"].append(MenuItem("menu-guest", partial(ask_to_mute, context)))
    if preferences.has_buttons:  # A page follows the browser's own zoom and colours.
        del groups["window"]
    ungrouped = groups.pop("")
    items = [
        style_item(context),
        *(submenu(context, f"settings-{name}", each.copy) for name, each in groups.items()),
        *ungrouped,
        MenuItem(
            "option-name",
            partial(_ask_name, context, partial(preferences.change, "name")),
            value=lambda: preferences.name or context.language("no-name"),
        ),
        MenuItem("menu-opponents", partial(open_menu, context, "title-opponents", opponents)),
        MenuItem("menu-rebind", partial(_open_key_settings, context)),
    ]
    open_menu(context, "title-settings", items)


def _ask_name(context: Context, accept: Callable[[str], None]) -> None:
    def take(name: str) -> None:
        accept(name)
        context.back()

    ask_name(context, "type-name", take)


def _opponent_items(context: Context, index: int) -> tuple[MenuItem, MenuItem]:
    preferences = context.preferences

    def name() -> str:
        return preferences.opponents[index] or context.language(f"opponent-{index + 1}")

    def level() -> str:
        return context.language(f"option-level-{preferences.levels_by_seat()[index]}")

    def change(step: int, wrap: bool) -> Announcement:
        preferences.levels[index] = step_through(
            LEVEL_CHOICES, preferences.levels_by_seat()[index], step, True
        )
        return Announcement(level())

    return (
        MenuItem(
            lambda: context.language("opponent-name", number=index + 1),
            partial(_ask_name, context, partial(preferences.opponents.__setitem__, index)),
            value=name,
        ),
        MenuItem(
            lambda: context.language("opponent-level", name=name()), change=change, value=level
        ),
    )


def _cue_item(context: Context, cue: Cue) -> MenuItem:
    preferences = context.preferences

    def value() -> str:
        return context.language("switch-off" if cue in preferences.cues_off else "switch-on")

    def change(step: int, wrap: bool) -> Announcement:
        preferences.cues_off = sorted({*preferences.cues_off} ^ {cue.value})
        return Announcement(value(), cue=cue)

    label = f"cues-{cue}" if context.language.has(f"cues-{cue}") else f"cue-{cue}"
    return MenuItem(
        label, change=change, value=value, cue=cue, is_on=lambda: cue not in preferences.cues_off
    )


def _open_key_settings(context: Context) -> None:
    def ask(command: Command) -> None:
        context.open(KeyPrompt(context, command))

    def restore() -> None:
        context.preferences.keys.overrides = {}
        context.say("keys-restored")
        context.back()

    def items_of(group: str) -> list[MenuItem]:
        return [
            MenuItem(partial(command_label, context, c), partial(ask, c))
            for c in COMMAND_GROUPS[group]
        ]

    items = [
        submenu(context, f"commands-{each}", partial(items_of, each)) for each in COMMAND_GROUPS
    ]
    ask_to_restore = partial(confirm, context, "title-confirm-keys", "confirm-keys", restore)
    open_menu(context, "title-rebind", [*items, MenuItem("menu-default-keys", ask_to_restore)])
