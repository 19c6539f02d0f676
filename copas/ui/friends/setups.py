"""A table's rules as the menus and the ear know them."""

from dataclasses import replace

from copas.narration.announcement import Announcement
from copas.narration.words import opponent_names
from copas.net.limits import MAX_SCORE_LIMIT
from copas.net.messages import MOST_PLAYERS, Computer, Setup
from copas.rules.variant import Rules
from copas.settings.preferences import Preferences
from copas.ui.core.menu import Item
from copas.ui.core.ports import Scheduler
from copas.ui.menus.options import Options


def own_setup(preferences: Preferences) -> Setup:
    rules = replace(preferences.rules, limit=min(preferences.rules.limit, MAX_SCORE_LIMIT))
    usual = opponent_names(preferences.language, MOST_PLAYERS)
    return Setup(
        rules,
        [
            Computer(preferences.opponents[place] or name, preferences.level_at(place))
            for place, name in enumerate(usual)
        ],
    )


class Draft:
    """A setup that items can change, apart from the player's own settings."""

    def __init__(self, setup: Setup, preferences: Preferences, scheduler: Scheduler) -> None:
        self._computers, self._coach, self._locked = setup.computers, setup.coach, setup.locked
        levels = [computer.level for computer in setup.computers]
        self._values = replace(preferences, rules=setup.rules, level=levels[0], levels=levels)
        self.rules = Options(self._values, scheduler).game_rules()
        self.coach = self._switch("option-coach", "_coach")
        self.locked = self._switch("option-locked", "_locked")

    @property
    def items(self) -> list[Item]:
        players, level, limit, *others = self.rules
        return [players, level, limit, self.coach, self.locked, *others]

    @property
    def setup(self) -> Setup:
        computers = [
            Computer(computer.name, self._values.level_at(place))
            for place, computer in enumerate(self._computers)
        ]
        return Setup(self._values.rules, computers, self._coach, self._locked)

    def lines(self) -> list[str]:
        return [f"{item.label()}, {item.value()}." for item in self.items if item.value]

    def _switch(self, message: str, attribute: str) -> Item:
        say = self._values.language

        def value() -> str:
            return say("switch-on" if getattr(self, attribute) else "switch-off")

        def change(step: int, wrap: bool) -> Announcement:
            setattr(self, attribute, not getattr(self, attribute))
            return Announcement(value(), f"{say(message)}, {value()}")

        def hint() -> str:
            return say("when-on", hint=say(f"{message}-hint"))

        return Item(lambda: say(message), change=change, value=value, hint=hint)


def differences(
    before: Setup | None, after: Setup, preferences: Preferences, scheduler: Scheduler
) -> str:
    """With no `before`: the players, the level, the limit, and whatever else is unusual."""
    usual = Setup(Rules(), after.computers)
    old, new = (Draft(each, preferences, scheduler).lines() for each in (before or usual, after))
    told = 0 if before else 3
    return " ".join([*new[:told], *(line for line in new[told:] if line not in old)])
