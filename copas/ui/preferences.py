"""What the player can choose."""

import sys
from dataclasses import dataclass, field

from copas.bots.levels import DEFAULT_LEVEL
from copas.narration.language import Language
from copas.rules.variant import Rules

VERBOSITIES = ("full", "brief")
PACES = ("step", "slow", "normal", "fast", "instant")
OUTPUTS = ("auto", "nvda", "jaws", "voiceover", "orca", "system", "braille")
_SCREEN_READERS = {"win32": ("nvda", "jaws"), "darwin": ("voiceover",)}.get(sys.platform, ("orca",))
OUTPUTS_HERE = ("auto", *_SCREEN_READERS, "system", "braille")
RATES = tuple(range(-10, 11))
VOLUMES = tuple(range(0, 101, 10))


@dataclass
class Preferences:
    language: Language
    verbosity: str = "full"
    pace: str = "normal"
    output: str = "auto"
    rate: int = 0
    volume: int = 70
    mono: bool = False
    rules: Rules = field(default_factory=Rules)
    level: str = DEFAULT_LEVEL

    @property
    def brief(self) -> bool:
        return self.verbosity == "brief"
