"""A table's rules as the menus and the ear know them."""

from dataclasses import replace
from functools import partial

from copas.narration.words import opponent_names
from copas.net.limits import MAX_SCORE_LIMIT
from copas.net.messages import MOST_PLAYERS, Computer, Setup
from copas.rules.variant import Rules
from copas.settings.preferences import Preferences
from copas.ui.menus.options import GAME_SETTINGS, setting_item, switch_item

_ALWAYS_TOLD = 3  # The players, the level and the limit.


def own_setup(preferences: Preferences) -> Setup:
    rules = replace(preferences.rules, limit=min(preferences.rules.limit, MAX_SCORE_LIMIT))
    usual = opponent_names(preferences.language, MOST_PLAYERS)
    names = (own or name for own, name in zip(preferences.opponents, usual, strict=True))
    return Setup(rules, list(map(Computer, names, preferences.levels_by_seat())))


class Draft:
    """A setup that menu items can change, apart from the player's own settings."""

    def __init__(self, setup: Setup, preferences: Preferences) -> None:
        levels = [computer.level for computer in setup.computers]
        self._names = [computer.name for computer in setup.computers]
        self._values = replace(preferences, rules=setup.rules, level=levels[0], levels=levels)
        self._switches = switches = {"coach": setup.coach, "locked": setup.locked}
        self.coach, locked = (
            switch_item(
                preferences,
                f"option-{name}",
                partial(switches.__getitem__, name),
                partial(switches.__setitem__, name),
            )
            for name in switches
        )
        self.items = [setting_item(self._values, name) for name in GAME_SETTINGS]
        self.items[_ALWAYS_TOLD:_ALWAYS_TOLD] = [self.coach, locked]

    @property
    def setup(self) -> Setup:
        computers = list(map(Computer, self._names, self._values.levels_by_seat()))
        return Setup(self._values.rules, computers, **self._switches)

    def lines(self) -> list[str]:
        language = self._values.language
        return [f"{item.text(language)}, {item.value()}." for item in self.items if item.value]


def differences(before: Setup | None, after: Setup, preferences: Preferences) -> str:
    """With no `before`: what is always told, and whatever else is unusual."""
    usual = Setup(Rules(), after.computers)
    old, new = (Draft(each, preferences).lines() for each in (before or usual, after))
    told = 0 if before else _ALWAYS_TOLD
    return " ".join([*new[:told], *(line for line in new[told:] if line not in old)])
