"""Gives the simulated screen reader the durations of a real voice, eSpeak NG."""

import subprocess
from functools import cache

_VOICES = {"en": "en", "pt-BR": "pt-br"}
_HEADER_BYTES = 44
_BYTES_A_SECOND = 2 * 22_050


@cache
def espeak_seconds(lang: str, text: str, words_a_minute: int) -> float:
    """Returns the length of the audio for a line, with the silence at its end."""
    command = ["espeak-ng", "-v", _VOICES[lang], "-s", str(words_a_minute), "--stdout", "--", text]
    audio = subprocess.run(command, capture_output=True, check=True).stdout
    return (len(audio) - _HEADER_BYTES) / _BYTES_A_SECOND
