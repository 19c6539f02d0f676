"""Declares every setting, and holds the values that are in force.

A setting is a field of `Preferences` that is annotated with a `Setting`. That one line gives it a
flag, a key in settings.toml and a menu item. The house rules are settings too, but their values are
in `Preferences.rules`.
"""

import sys
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, fields, replace
from typing import Annotated, Any, NamedTuple

from copas.bots.levels import DEFAULT_LEVEL, LEVEL_CHOICES
from copas.narration.cues import FAMILIES
from copas.narration.hand_order import DEFAULT_ORDER, HAND_ORDERS
from copas.narration.language import FALLBACK_TAG, Language, available_tags
from copas.narration.words import Words, opponent_names
from copas.rules.variant import DECKS, PLAYER_COUNTS, SWITCHES, Rules, can_apply
from copas.settings.keymap import KeyMap
from copas.settings.values import (
    MAX_LIMIT,
    MAX_RELAYS,
    BadInput,
    ValueReader,
    one_of,
    or_zero,
    read_language,
    read_name,
    read_relay,
    whole_number,
)
from copas.storage.settings_text import SettingValue
from copas.table.names import make_distinct
from copas.table.record import PLAYER_SEAT

VERBOSITIES = ("full", "brief", "terse")
PACES = ("step", "slow", "normal", "fast", "instant")
VOICE_SPEEDS = range(60, 1001, 10)  # In words a minute.
MAX_OPPONENTS = PLAYER_COUNTS[-1] - 1
_OUTPUTS = ("auto", "nvda", "jaws", "narrator", "voiceover", "orca", "system", "braille")
_SCREEN_READERS = {"win32": ("nvda", "jaws", "narrator"), "darwin": ("voiceover",)}
_OUTPUTS_HERE = ("auto", *_SCREEN_READERS.get(sys.platform, ("orca",)), "system", "braille")
_WINDOW_SIZES = ("small", "medium", "large", "full")
_TYPE_SIZES = ("small", "medium", "large", "larger", "huge")
_COLOURS = ("white-on-black", "black-on-white", "yellow-on-blue")
_DISPLAY_WIDTHS = (14, 16, 18, 20, 24, 32, 40, 44, 64, 70, 80)
_SCORE_LIMITS = (25, 30, 40, 50, 60, 75, 100, 125, 150, 200, 250, 300, 400, 500, 1000)


class Setting(NamedTuple):
    """Describes how one setting is read from text and offered in a menu.

    The message `flag-NAME` is its help on the command line, and `option-NAME` is its menu label.
    """

    read: ValueReader | None  # It is None for an on/off switch.
    # The values that its menu item steps through. With none, no menu item is generated for it.
    menu_values: Sequence[Any] = ()
    choices: Sequence[Any] = ()  # The values that its flag's help lists.
    # If its value is a list, this makes the list from the setting's name and the items read.
    make_list: Callable[[str, list[str]], list[str]] | None = None
    group: str = ""  # Its submenu of Settings, whose label is the message `settings-GROUP`.

    def in_group(self, group: str) -> "Setting":
        return self._replace(group=group)


SWITCH = Setting(None, (False, True))
_VOICE_SPEED = Setting(or_zero(whole_number(VOICE_SPEEDS[0], VOICE_SPEEDS[-1])), (0, *VOICE_SPEEDS))


def choice(choices: Sequence[Any], offered: Sequence[Any] = ()) -> Setting:
    """Returns a setting that takes one of `choices`. Its menu may offer fewer of them."""
    return Setting(one_of(choices), offered or choices, choices)


def _as_set(name: str, items: list[str]) -> list[str]:
    return sorted(set(items) - {""})


def _as_relays(name: str, items: list[str]) -> list[str]:
    if len(relays := _as_set(name, items)) > MAX_RELAYS:
        raise BadInput("setting-too-many", flag=name, most=str(MAX_RELAYS))
    return relays


def _by_seat(name: str = "", items: Sequence[str] = ()) -> list[str]:
    """Pads a list to one item for each opponent, from the player's left.

    An empty item stands for that seat's default name, or for the setting `level`.
    """
    if len(items) > MAX_OPPONENTS:
        raise BadInput("setting-too-many", flag=name, most=str(MAX_OPPONENTS))
    return [*items, *[""] * (MAX_OPPONENTS - len(items))]


@dataclass(eq=False, repr=False)
class Preferences:
    """Holds the values of the settings in this run. The menus list them in this order."""

    keys: KeyMap
    languages: dict[str, Language] = field(default_factory=dict)  # A cache, by tag.
    rules: Rules = field(default_factory=Rules)
    # The deck that was chosen for six players, while `rules` has fewer and so cannot hold it.
    kept_deck: str = field(default=DECKS[0], kw_only=True)
    # This is no setting, but the device's: see `OutputCapabilities`. It chooses the wording.
    has_buttons: bool = field(default=False, kw_only=True)
    # Nor is this, which says whether such a device's player is using a keyboard at present.
    uses_keyboard: bool = field(default=False, kw_only=True)
    # The player's own values of the settings that are on trial. See `start_trial`.
    _before_trial: dict[str, Any] = field(default_factory=dict, kw_only=True)

    level: Annotated[str, choice(LEVEL_CHOICES)] = DEFAULT_LEVEL
    verbosity: Annotated[str, choice(VERBOSITIES).in_group("speech")] = "full"
    pace: Annotated[str, choice(PACES).in_group("speech")] = "normal"
    whole_tricks: Annotated[bool, SWITCH.in_group("speech")] = False
    no_positions: Annotated[bool, SWITCH.in_group("speech")] = False
    voice_speed: Annotated[int, _VOICE_SPEED.in_group("speech")] = 0
    output: Annotated[str, choice(_OUTPUTS, _OUTPUTS_HERE).in_group("speech")] = "auto"
    rate: Annotated[int, Setting(whole_number(-10, 10), range(-10, 11), group="speech")] = 0
    braille_cells: Annotated[
        int, Setting(whole_number(14, 80), _DISPLAY_WIDTHS, group="speech")
    ] = 40
    no_typing_echo: Annotated[bool, SWITCH.in_group("speech")] = False
    volume: Annotated[int, Setting(whole_number(0, 100), range(0, 101, 10), group="sound")] = 70
    mono: Annotated[bool, SWITCH.in_group("sound")] = False
    lang: Annotated[str, choice(available_tags())._replace(read=read_language)] = FALLBACK_TAG
    auto_play: Annotated[bool, SWITCH.in_group("play")] = False
    one_key_moves: Annotated[bool, SWITCH.in_group("play")] = False
    moon_warning: Annotated[bool, SWITCH.in_group("play")] = False
    queen_warning: Annotated[bool, SWITCH.in_group("play")] = False
    hand_order: Annotated[str, choice(list(HAND_ORDERS)).in_group("play")] = DEFAULT_ORDER
    window_size: Annotated[str, choice(_WINDOW_SIZES).in_group("window")] = "medium"
    type_size: Annotated[str, choice(_TYPE_SIZES).in_group("window")] = "medium"
    colours: Annotated[str, choice(_COLOURS).in_group("window")] = _COLOURS[0]
    name: Annotated[str, Setting(read_name)] = ""
    opponents: Annotated[list[str], Setting(read_name, make_list=_by_seat)] = field(
        default_factory=_by_seat
    )
    levels: Annotated[list[str], Setting(one_of(LEVEL_CHOICES), make_list=_by_seat)] = field(
        default_factory=_by_seat
    )
    cues_off: Annotated[list[str], Setting(one_of(FAMILIES), make_list=_as_set)] = field(
        default_factory=list
    )
    relay: Annotated[list[str], Setting(read_relay, make_list=_as_relays)] = field(
        default_factory=list
    )

    @property
    def brief(self) -> bool:
        """Whether to use the brief wording. Terse verbosity does too, and then shortens events."""
        return self.verbosity != "full"

    @property
    def language(self) -> Language:
        return self.language_for(self.lang)

    def language_for(self, tag: str) -> Language:
        if tag not in self.languages:
            self.languages[tag] = Language(tag, self.keys.key_of)
        language = self.languages[tag]
        if not self.has_buttons:
            return language
        return language.page_keyboard if self.uses_keyboard else language.touch

    def value_of(self, name: str) -> Any:
        if name == "deck" and not can_apply(self.rules, name):
            return self.kept_deck
        return getattr(self.rules if name in RULE_SETTINGS else self, name)

    def change(self, name: str, value: Any) -> None:
        """Sets a value. Changing `level` resets each opponent's."""
        if name in RULE_SETTINGS:
            changes: dict[str, Any] = {"deck": self.value_of("deck"), name: value}
            self.kept_deck = changes.pop("deck")
            self.rules = replace(self.rules, deck=DECKS[0], **changes)
            if can_apply(self.rules, "deck"):
                self.rules = replace(self.rules, deck=self.kept_deck)
        else:
            setattr(self, name, value)
        if name == "level":
            self.levels = _by_seat()

    def start_trial(self, values: Mapping[str, Any]) -> None:
        """Puts these values in force until `end_trial`. They are never saved."""
        self.end_trial()
        self._before_trial = {name: self.value_of(name) for name in values}
        for name, value in values.items():
            self.change(name, value)

    def end_trial(self) -> None:
        own, self._before_trial = self._before_trial, {}
        for name, value in own.items():
            self.change(name, value)

    def own_value_of(self, name: str) -> Any:
        """Returns the value that is to be saved, which during a trial is the one from before."""
        return self._before_trial.get(name, self.value_of(name))

    def levels_by_seat(self) -> list[str]:
        return [level or self.level for level in self.levels]

    def names_at_table(self) -> tuple[str, ...]:
        """Returns the opponents' names, from the player's left, all different.

        A seat whose default name the player has given to someone else gets a spare one.
        """
        chosen = self.opponents[: self.rules.players - 1]
        default_names = opponent_names(self.language, MAX_OPPONENTS + 1)
        free = [name for name in default_names if make_distinct(name, [self.name, *chosen]) == name]
        in_use = [name for own, name in zip(chosen, default_names, strict=False) if not own]
        spare = (name for name in free if name not in in_use)
        names: list[str] = []
        for own, name in zip(chosen, default_names, strict=False):
            wanted = own or (name if name in free else next(spare, name))
            names.append(make_distinct(wanted, [self.language("you"), self.name, *names]))
        return tuple(names)

    def words(self, others: Sequence[str] = (), seat: int = PLAYER_SEAT) -> Words:
        """Returns the wording for the player in `seat`, whose opponents are named `others`."""
        return Words(
            self.language, self.brief, seat, others, self.name, self.hand_order, self.braille_cells
        )

    def as_settings(self) -> dict[str, SettingValue]:
        """Returns a copy of the values, by their keys in settings.toml."""
        values = {}
        for name, setting in SETTINGS.items():
            value = self.own_value_of(name)
            values[name.replace("_", "-")] = list(value) if setting.make_list else value
        for name, keys in self.keys.overrides.items():
            values[f"keys.{name}"] = list(keys) if len(keys) > 1 else keys[0]
        return values


RULE_SETTINGS = {
    "players": choice(PLAYER_COUNTS),
    "limit": Setting(whole_number(1, MAX_LIMIT), _SCORE_LIMITS),
    "deck": choice(DECKS),
    **dict.fromkeys(SWITCHES, SWITCH),
}
# Every setting by name: the rules, and then each `Setting` in the annotations of `Preferences`.
SETTINGS: dict[str, Setting] = RULE_SETTINGS | {
    each.name: row for each in fields(Preferences) for row in getattr(each.type, "__metadata__", ())
}
