"""Estimates how long a line takes to speak, for voices that do not report its end.

A line's length is counted from its letters, digits and punctuation, and converted to words. The
weights were fitted to 900 of the game's lines in eSpeak NG, with a median error of 10%. Counting
real words would not do, because the digits and commas in a list of cards take half of its time.
"""

import re

from copas.settings.preferences import Preferences

# The silence after each line, in seconds, at each pace.
_PAUSES = {"step": 0.4, "slow": 0.7, "normal": 0.4, "fast": 0.15, "instant": 0.0}
# A terse line is a word or two, so even the fast pace's pause would take a quarter of a round.
# Where a line's end is only estimated, the pause must also cover the estimate's error.
_FASTEST_PAUSE_IF_REPORTED = 0.03
_FASTEST_PAUSE_IF_ESTIMATED = 0.08
# In words a minute at each pace, for a voice whose speed is not known.
_GUESSED_SPEEDS = {"step": 200, "slow": 130, "normal": 200, "fast": 430, "instant": 430}
_SLOWEST_SPEED = 70
_WORDS_PER_MATCH = {r"[^\W\d]": 0.165, r"\d": 0.44, "[,:;] ": 0.9, "[.!?] ": 1.6}
_WORDS_PER_LINE = 0.43
_DECAY = 0.8  # The weight that earlier measurements keep at each new one.
_EARLY_SHARE = 0.7  # The share of a line after which a player may already know how it ends.


def length_in_words(speech: str) -> float:
    parts = (
        len(re.findall(pattern, speech)) * length for pattern, length in _WORDS_PER_MATCH.items()
    )
    return _WORDS_PER_LINE + sum(parts) if speech else 0.0


class SpeechTiming:
    """Estimates the duration of speech from the voice's speed.

    That is the speed measured on lines whose end was reported, or else the player's `voice-speed`
    setting, or else a guess from the pace.
    """

    def __init__(self, preferences: Preferences) -> None:
        self._preferences = preferences
        self._words = 0.0
        self._seconds = 0.0

    @property
    def pause(self) -> float:
        """The seconds of silence between two lines."""
        return _PAUSES[self._preferences.pace]

    def pause_after(self, speech: str, *, is_timed: bool) -> float:
        """Returns the pause after a spoken line. A cue with no words keeps the pace's own pause."""
        preferences = self._preferences
        if not speech or (preferences.verbosity, preferences.pace) != ("terse", "fast"):
            return self.pause
        if is_timed:
            return _FASTEST_PAUSE_IF_REPORTED
        return _FASTEST_PAUSE_IF_ESTIMATED if self._known_speed() else self.pause

    def measure(self, speech: str, seconds: float) -> None:
        """Records how long a line really took."""
        if speech:
            self._words = _DECAY * self._words + length_in_words(speech)
            self._seconds = _DECAY * self._seconds + seconds

    def estimate(self, speech: str) -> float:
        return _duration(speech, self._known_speed() or _GUESSED_SPEEDS[self._preferences.pace])

    def shortest_duration(self, speech: str) -> float:
        """Returns the least time in which the player can have taken the line in."""
        if speed := self._known_speed():
            return _EARLY_SHARE * _duration(speech, speed)
        return _PAUSES["fast"] + _duration(speech, _GUESSED_SPEEDS["fast"])

    def longest_duration(self, speech: str) -> float:
        """Returns how long to wait for the report of an end that may never come."""
        return 1 + _duration(speech, _SLOWEST_SPEED)

    def _known_speed(self) -> float:
        measured = 60 * self._words / self._seconds if self._seconds else 0
        return measured or self._preferences.voice_speed


def _duration(speech: str, words_a_minute: float) -> float:
    return 60 * length_in_words(speech) / words_a_minute
