"""What the player can choose."""

from dataclasses import dataclass, field

from copas.bots.levels import DEFAULT_LEVEL
from copas.narration.language import Language
from copas.rules.variant import Rules

VERBOSITIES = ("full", "brief")
PACES = ("step", "slow", "normal", "fast", "instant")
VOLUMES = tuple(range(0, 101, 10))


@dataclass
class Preferences:
    language: Language
    verbosity: str = "full"
    pace: str = "normal"
    volume: int = 70
    mono: bool = False
    rules: Rules = field(default_factory=Rules)
    level: str = DEFAULT_LEVEL

    @property
    def brief(self) -> bool:
        return self.verbosity == "brief"
