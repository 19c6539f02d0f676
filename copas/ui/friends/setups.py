"""A table's rules as the menus and the ear know them."""

from dataclasses import replace

from copas.narration.announcement import Announcement, joined
from copas.narration.words import opponent_names
from copas.net.limits import MAX_SCORE_LIMIT
from copas.net.messages import MOST_PLAYERS, Computer, Setup
from copas.rules.variant import Rules
from copas.settings.preferences import Preferences
from copas.ui.menus.options import GAME_SETTINGS, setting_item

_ALWAYS_TOLD = 3  # The players, the level and the limit.
_SETTINGS = (*GAME_SETTINGS[:_ALWAYS_TOLD], "coach", "locked", *GAME_SETTINGS[_ALWAYS_TOLD:])


def own_setup(preferences: Preferences) -> Setup:
    rules = replace(preferences.rules, limit=min(preferences.rules.limit, MAX_SCORE_LIMIT))
    usual = opponent_names(preferences.language, MOST_PLAYERS)
    names = (own or name for own, name in zip(preferences.opponents, usual, strict=True))
    return Setup(rules, list(map(Computer, names, preferences.levels_by_seat())))


class Draft(Preferences):
    """A setup that menu items can change, apart from the player's own settings."""

    def __init__(self, setup: Setup, own: Preferences) -> None:
        levels = [computer.level for computer in setup.computers]
        super().__init__(
            own.keys, own.languages, setup.rules, levels[0], lang=own.lang, levels=levels
        )
        self.opponents = [computer.name for computer in setup.computers]
        self.coach = setup.coach
        self.locked = setup.locked
        self.items = {name: setting_item(self, name) for name in _SETTINGS}

    @property
    def setup(self) -> Setup:
        return Setup(self.rules, own_setup(self).computers, self.coach, self.locked)

    def lines(self) -> list[Announcement]:
        lines = (item.line(self.language) for item in self.items.values())
        return [Announcement(f"{line.speech}.", f"{line.shown}.") for line in lines]


def differences(before: Setup | None, after: Setup, preferences: Preferences) -> Announcement:
    """With no `before`: what is always told, and whatever else is unusual."""
    usual = Setup(Rules(), after.computers)
    old, new = (Draft(each, preferences).lines() for each in (before or usual, after))
    told = 0 if before else _ALWAYS_TOLD
    return joined(*new[:told], *(line for line in new[told:] if line not in old))
