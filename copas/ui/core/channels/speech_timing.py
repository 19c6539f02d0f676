"""How long speech takes, for voices that do not tell when they have finished."""

import re

from copas.settings.preferences import Preferences

# In seconds, after each line.
PAUSES = {"step": 0.4, "slow": 0.7, "normal": 0.4, "fast": 0.15, "instant": 0.0}
# In words a minute, for a voice that has been neither measured nor matched.
_GUESSES = {"step": 200, "slow": 130, "normal": 200, "fast": 430, "instant": 430}
_SLOWEST_VOICE = 70
# In words, fitted to eSpeak NG. The digits and commas of a list of cards take half of its time.
_LENGTHS = {r"[^\W\d]": 0.165, r"\d": 0.44, "[,:;] ": 0.9, "[.!?] ": 1.6}
_LINE_LENGTH = 0.43
_MEMORY = 0.8  # What the lines measured so far still weigh at each new one.
_EARLY = 0.7  # The part of a line after which a player may know its last words.


def length_in_words(speech: str) -> float:
    parts = (len(re.findall(pattern, speech)) * length for pattern, length in _LENGTHS.items())
    return _LINE_LENGTH + sum(parts) if speech else 0.0


class SpeechTiming:
    """Estimates by the voice's measured speed, else by the player's setting, else by the pace."""

    def __init__(self, preferences: Preferences) -> None:
        self._preferences = preferences
        self._words = 0.0
        self._seconds = 0.0

    @property
    def pause(self) -> float:
        return PAUSES[self._preferences.pace]

    def measure(self, speech: str, seconds: float) -> None:
        if speech:
            self._words = _MEMORY * self._words + length_in_words(speech)
            self._seconds = _MEMORY * self._seconds + seconds

    def estimate(self, speech: str) -> float:
        return _duration(speech, self._known_speed() or _GUESSES[self._preferences.pace])

    def shortest_duration(self, speech: str) -> float:
        if speed := self._known_speed():
            return _EARLY * _duration(speech, speed)
        return PAUSES["fast"] + _duration(speech, _GUESSES["fast"])

    def longest_duration(self, speech: str) -> float:
        return 1 + _duration(speech, _SLOWEST_VOICE)

    def _known_speed(self) -> float:
        measured = 60 * self._words / self._seconds if self._seconds else 0
        return measured or self._preferences.voice_speed


def _duration(speech: str, words_a_minute: float) -> float:
    return 60 * length_in_words(speech) / words_a_minute
