"""What the player can choose."""

import sys
from collections.abc import Sequence
from dataclasses import dataclass, field, fields

from copas.bots.levels import DEFAULT_LEVEL
from copas.narration.hand_order import DEFAULT_ORDER
from copas.narration.language import Language
from copas.narration.words import Words, opponent_names
from copas.rules.variant import PLAYER_COUNTS, Rules
from copas.settings.keymap import KeyMap
from copas.storage.settings_text import Value
from copas.table.record import SEAT

VERBOSITIES = ("full", "brief")
PACES = ("step", "slow", "normal", "fast", "instant")
OUTPUTS = ("auto", "nvda", "jaws", "voiceover", "orca", "system", "braille")
_SCREEN_READERS = {"win32": ("nvda", "jaws"), "darwin": ("voiceover",)}.get(sys.platform, ("orca",))
OUTPUTS_HERE = ("auto", *_SCREEN_READERS, "system", "braille")
RATES = tuple(range(-10, 11))
VOLUMES = tuple(range(0, 101, 10))
WINDOW_SIZES = ("small", "medium", "large", "full")
COLOURS = ("white-on-black", "black-on-white", "yellow-on-blue")
MOST_OPPONENTS = PLAYER_COUNTS[-1] - 1
# Those that are kept, and given by a flag, just as they are.
PLAIN = (
    *("name", "verbosity", "pace", "output", "rate", "volume", "mono"),
    *("hand_order", "window_size", "colours", "level", "moon_warning", "queen_warning"),
)


@dataclass
class Preferences:
    language: Language
    keys: KeyMap
    name: str = ""
    verbosity: str = "full"
    pace: str = "normal"
    output: str = "auto"
    rate: int = 0
    volume: int = 70
    mono: bool = False
    moon_warning: bool = False
    queen_warning: bool = False
    cues_off: set[str] = field(default_factory=set)
    hand_order: str = DEFAULT_ORDER
    window_size: str = "medium"
    colours: str = COLOURS[0]
    rules: Rules = field(default_factory=Rules)
    level: str = DEFAULT_LEVEL
    # From the player's left. An empty one stands for the usual name, or for `level`.
    opponents: list[str] = field(default_factory=lambda: [""] * MOST_OPPONENTS)
    levels: list[str] = field(default_factory=lambda: [""] * MOST_OPPONENTS)

    @property
    def brief(self) -> bool:
        return self.verbosity == "brief"

    def level_at(self, place: int) -> str:
        return self.levels[place] or self.level

    def names_at_table(self) -> tuple[str, ...]:
        """A seat whose usual name has been given to someone else gets a spare one."""
        chosen = self.opponents[: self.rules.players - 1]
        usual = opponent_names(self.language, MOST_OPPONENTS + 1)
        taken = {name.casefold() for name in (self.name, *chosen)}
        names = [
            own or (name.casefold() not in taken and name)
            for own, name in zip(chosen, usual, strict=False)
        ]
        spare = (name for name in usual if name.casefold() not in taken and name not in names)
        return tuple(name or next(spare, f"{usual[at]} 2") for at, name in enumerate(names))

    def words(self, others: Sequence[str], seat: int = SEAT) -> Words:
        return Words(self.language, self.brief, seat, others, self.name, self.hand_order)

    def as_settings(self) -> dict[str, Value]:
        """By their names in settings.toml."""
        values = {name: getattr(self, name) for name in PLAIN}
        values |= {each.name: getattr(self.rules, each.name) for each in fields(Rules)}
        values |= {
            "lang": self.language.tag,
            "cues_off": sorted(self.cues_off),
            "opponents": list(self.opponents),
            "levels": list(self.levels),
        }
        for name, keys in self.keys.changed.items():
            values[f"keys.{name}"] = list(keys) if len(keys) > 1 else keys[0]
        return {name.replace("_", "-"): value for name, value in values.items()}
