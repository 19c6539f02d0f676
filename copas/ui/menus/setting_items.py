"""Makes a menu item from a setting, and words each change to it."""

from collections.abc import Sequence
from functools import partial
from typing import Any, TypeVar

from copas.narration import game_events, terse
from copas.narration.announcement import Announcement, join_sentences
from copas.narration.cues import Cue
from copas.narration.sample_trick import SAMPLE_PLAYS, view_before_sample
from copas.narration.words import opponent_names
from copas.rules.tricks import Trick
from copas.settings.preferences import RULE_SETTINGS, SETTINGS, SWITCH, Preferences
from copas.ui.core.menu import MenuItem

T = TypeVar("T")

# These are in the menu that sets up a game, and not under Settings.
GAME_SETTINGS = ("players", "level", *(name for name in RULE_SETTINGS if name != "players"))


def setting_item(preferences: Preferences, name: str) -> MenuItem:
    """Returns the item for a setting. A name that is not in `SETTINGS` is taken to be a switch."""
    setting, message = SETTINGS.get(name, SWITCH), f"option-{name.replace('_', '-')}"
    steps = setting.menu_values
    if (first := preferences.value_of(name)) not in steps:  # It came from a flag or the file.
        steps = sorted([*steps, first]) if isinstance(first, int) else [*steps, first]

    def change(step: int, wrap: bool) -> Announcement:
        before = preferences.value_of(name)
        after = step_through(steps, before, step, wrap or len(steps) == 2 or name == "lang")
        if after != before:
            preferences.change(name, after)
        value, explanation = (
            _value_text(preferences, name, message),
            _explanation(preferences, name, message),
        )
        return Announcement(
            f"{value}. {explanation}" if explanation else value,
            f"{preferences.language.braille(message)}, {value}",
            Cue.EDGE if after == before else Cue.MARK if name == "volume" else None,
        )

    def hint() -> Announcement:
        return preferences.language.speech_and_braille(
            lambda language: language("when-on", hint=language(f"{message}-hint"))
        )

    value = partial(_value_text, preferences, name, message)
    if setting.read:
        return MenuItem(message, change=change, value=value)
    is_on = partial(preferences.value_of, name)
    return MenuItem(message, change=change, value=value, hint=hint, is_on=is_on)


def step_through(values: Sequence[T], current: T, step: int, wrap: bool) -> T:
    """Returns the value `step` places from `current`, wrapping around or stopping at an end."""
    index = values.index(current) + step
    return values[index % len(values) if wrap else min(max(index, 0), len(values) - 1)]


def _value_text(preferences: Preferences, name: str, message: str) -> str:
    language = preferences.language
    value: Any = preferences.value_of(name)
    if name == "lang":
        return language("language-name")
    if name == "level":
        value, *others = set(preferences.levels_by_seat()[: preferences.rules.players - 1])
        value = "mixed" if others else value
    if isinstance(value, bool):
        return language("switch-on" if value else "switch-off")
    if isinstance(value, int):
        number = language("negative", number=-value) if value < 0 else value
        return language(f"{message}-value", number=number, count=value)
    return language(f"{message}-{value}")


def _explanation(preferences: Preferences, name: str, message: str) -> str:
    """Returns what the current value means, if that is explained. Verbosity gives a sample."""
    language, means = preferences.language, f"{message}-{preferences.value_of(name)}-means"
    if name != "verbosity":
        return language(means) if language.has(means) else ""
    words = preferences.words(opponent_names(language, 4))
    lead, follow, *_ = SAMPLE_PLAYS
    view, trick = view_before_sample(), Trick(SAMPLE_PLAYS, follow.seat)
    taken = game_events.trick_result(words, view, "trick-taken", trick)
    second = words.play(follow, with_suit=not words.brief)
    if preferences.verbosity == "terse":
        second = terse.rank_only(words, follow.card)
    return language("verbosity-sample", sample=join_sentences(words.play(lead), second, taken))
