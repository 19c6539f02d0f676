"""Converts a table's `Setup` from preferences, to menu items, and to announcements."""

from dataclasses import replace

from copas.bots.matched import MATCHED
from copas.narration.announcement import Announcement, join_announcements
from copas.narration.cues import Cue
from copas.narration.words import opponent_names
from copas.net.limits import MAX_SCORE_LIMIT, STAND_IN_WAITS
from copas.net.messages import MAX_PLAYERS, Computer, Setup
from copas.rules.variant import Rules, can_apply
from copas.settings.preferences import Preferences
from copas.ui.core.menu import MenuItem
from copas.ui.menus.setting_items import GAME_SETTINGS, setting_item, step_through

# The first three game settings are the main ones: the players, the level and the limit.
_MAIN_SETTING_COUNT = 3
HOUSE_RULES = GAME_SETTINGS[_MAIN_SETTING_COUNT:]
TABLE_SETTINGS = ("coach", "locked", "listed", "stand_in_after")  # These can change in mid-game.


def setup_from_preferences(preferences: Preferences) -> Setup:
    rules = replace(preferences.rules, limit=min(preferences.rules.limit, MAX_SCORE_LIMIT))
    default_names = opponent_names(preferences.language, MAX_PLAYERS)
    names = (own or name for own, name in zip(preferences.opponents, default_names, strict=True))
    return Setup(rules, list(map(Computer, names, preferences.levels_by_seat())))


class SetupDraft(Preferences):
    """Holds a `Setup` in the form of preferences, so that `setting_item` can edit it.

    Editing it does not touch the player's own preferences. `can_list` is whether the server has a
    lobby, without which there is no item for listing the table.
    """

    def __init__(self, setup: Setup, own: Preferences, *, can_list: bool = False) -> None:
        levels = [computer.level for computer in setup.computers]
        super().__init__(
            own.keys, own.languages, setup.rules, levels[0], lang=own.lang, levels=levels
        )
        self.has_buttons, self.uses_keyboard = own.has_buttons, own.uses_keyboard
        self.opponents = [computer.name for computer in setup.computers]
        self.coach = setup.coach
        self.locked = setup.locked
        self.listed = setup.listed
        self.stand_in_after = setup.stand_in_after
        wait = MenuItem("option-stand-in", change=self._change_wait, value=self._wait)
        self.items = {
            name: wait if name == "stand_in_after" else setting_item(self, name)
            for name in (*GAME_SETTINGS[:_MAIN_SETTING_COUNT], *TABLE_SETTINGS, *HOUSE_RULES)
            if can_list or name != "listed"
        }

    @property
    def setup(self) -> Setup:
        return Setup(
            self.rules,
            setup_from_preferences(self).computers,
            self.coach,
            self.locked,
            self.stand_in_after,
            self.listed,
        )

    def lines(self) -> dict[str, Announcement]:
        """Returns a sentence for each setting, by its name."""
        lines = {name: item.line(self.language) for name, item in self.items.items()}
        return {
            name: Announcement(f"{line.speech}.", f"{line.braille_text}.")
            for name, line in lines.items()
        }

    def _wait(self) -> Announcement:
        minutes, seconds = divmod(self.stand_in_after, 60)
        unit = "minutes" if minutes else "seconds" if seconds else "never"
        return self.language.announce(f"option-stand-in-{unit}", count=minutes or seconds)

    def _change_wait(self, step: int, wrap: bool) -> Announcement:
        before = self.stand_in_after
        self.stand_in_after = step_through(STAND_IN_WAITS, before, step, wrap)
        return replace(self._wait(), cue=Cue.EDGE if self.stand_in_after == before else None)


def describe_setup_changes(
    before: Setup | None, after: Setup, preferences: Preferences
) -> Announcement:
    """Words what differs from `before`. With None, it words the main and non-default settings."""
    default_setup = Setup(Rules(), after.computers)
    earlier = before or default_setup
    default, old, new = (
        SetupDraft(each, preferences, can_list=True).lines()
        for each in (default_setup, earlier, after)
    )
    # A rule that could not apply was never said, so the listener takes it to have its default.
    known = {name: (old if can_apply(earlier.rules, name) else default)[name] for name in old}
    always_said = () if before else GAME_SETTINGS[:_MAIN_SETTING_COUNT]
    lines = [
        line
        for name, line in new.items()
        if name in always_said or (line != known[name] and can_apply(after.rules, name))
    ]
    if _has_matched(after) and not (before and _has_matched(before)):
        lines.append(preferences.language.announce("matched-follows-owner"))
    return join_announcements(*lines)


def _has_matched(setup: Setup) -> bool:
    return any(each.level == MATCHED for each in setup.computers[: setup.rules.players - 1])
