"""Finds a faster key that the player has not used, to mention at the end of a game."""

from collections.abc import Callable
from typing import NamedTuple

from copas.settings.commands import COMMAND_GROUPS
from copas.settings.preferences import Preferences
from copas.storage.game_store import GameStore
from copas.ui.core.context import Context
from copas.ui.core.key_presses import is_browsers_key

GAMES_BEFORE_TIPS = 2
_VOICE_MATCH = "voice-match"


class KeyTip(NamedTuple):
    """A tip about some commands. Its message is `tip-NAME`, and its name is stored."""

    name: str
    commands: tuple[str, ...]  # A player who has run any of these needs no tip.
    is_useful: Callable[[Preferences], bool] = lambda preferences: True


def _is_timed(preferences: Preferences) -> bool:
    return preferences.pace in ("slow", "normal")


_SUIT_JUMPS = tuple(c.name for c in COMMAND_GROUPS["choosing"] if c.name.startswith("highest-"))
# Those that save most come first.
KEY_TIPS = (
    KeyTip("duck", ("duck",)),
    KeyTip("suit-jumps", _SUIT_JUMPS),
    KeyTip("verbosity", ("verbosity",), lambda p: not p.brief and p.output != "braille"),
    KeyTip("faster", ("faster",), _is_timed),
    KeyTip("rank", ("rank",)),
    KeyTip("next-announcement", ("next-announcement",), _is_timed),
)


class KeyTips:
    """Remembers, across runs, which tips the player has heard or has shown no need of."""

    def __init__(self, context: Context, store: GameStore) -> None:
        self._context = context
        self._store = store

    def note_command(self, command: str) -> None:
        for tip in KEY_TIPS:
            if command in tip.commands:
                self._store.progress.add_tip(tip.name)

    def find_unknown(self) -> list[str]:
        """Returns the names of the tips that are due, whatever the device. It blocks."""
        has_played_enough = len(self._store.results()) >= GAMES_BEFORE_TIPS
        names = [_VOICE_MATCH, *(tip.name for tip in KEY_TIPS if has_played_enough)]
        known = self._store.progress.read().tips
        return [name for name in names if name not in known]

    def mention(self, unknown: list[str]) -> bool:
        """Says the first of these tips that is of use now, and returns whether there was one."""
        # A player who skipped or bypassed the welcome loses more time to this than to any key.
        useful = [_VOICE_MATCH] if self._context.speaker.needs_voice_match else []
        useful += [tip.name for tip in KEY_TIPS if self._is_useful(tip)]
        if name := next((each for each in useful if each in unknown), None):
            self._store.progress.add_tip(name)
            # It is told only once, so like a result it comes back if a key's answer cuts it.
            self._context.speaker.report_result(self._context.language.announce(f"tip-{name}"))
        return bool(name)

    def _is_useful(self, tip: KeyTip) -> bool:
        preferences = self._context.preferences
        keys = [preferences.keys.key_of(command) for command in tip.commands]
        if preferences.has_buttons:
            arrives = preferences.uses_keyboard and not any(map(is_browsers_key, keys))
        else:
            arrives = all(map(preferences.keys.is_available, keys))
        return arrives and tip.is_useful(preferences)
