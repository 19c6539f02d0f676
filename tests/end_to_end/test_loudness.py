"""Tests that the cues are quieter than the real eSpeak NG, as the audio server receives it."""

from itertools import product

import numpy as np

from copas.audio.binaural import spatialise
from copas.devices.speech.speechd import SpeechDispatcher
from copas.narration.cues import seat_position
from copas.settings.preferences import Preferences
from tests.end_to_end.voices import VoiceProbe
from tests.end_to_end.window_game import stereo
from tools.sounds.loudness import loudness
from tools.sounds.make_sounds import FULL_SCALE, RECIPES, render

LINES = {
    "en": "Queen of spades",
    "pt-BR": "Dama de espadas",
    "es": "Reina de picas",
    "fr": "Dame de pique",
}
TWO_AT_ONCE_DB = 3


def loudest_cue_in_either_ear():
    loudest = max(recipe.lufs for recipe in RECIPES.values())
    cues = [cue for cue, recipe in RECIPES.items() if recipe.lufs > loudest - 3]
    takes = [take for cue in cues for take in render(cue).values()]
    return max(
        loudness(spatialise(take.tobytes(), (seat_position(offset, 4),))[:, 0] / FULL_SCALE)
        for take, offset in product(takes, (0, 1))  # The nearest seat, and the farthest left.
    )


def test_two_of_the_loudest_cues_at_the_usual_volume_are_under_the_voice(sandbox, monkeypatch):
    for name, value in sandbox.env.items():
        monkeypatch.setenv(name, value)
    sandbox.start_audio()
    sandbox.start_speech("espeak-ng")
    probe = VoiceProbe(SpeechDispatcher())
    voice = {}
    for language, line in LINES.items():
        with sandbox.recording() as path:
            probe.say(line, language=language)
            probe.outcome_of(line)
        voice[language] = loudness(stereo(path)[:, 0])
    probe.voice.finish()

    cue = loudest_cue_in_either_ear() + 20 * np.log10(Preferences.volume / 100)
    print(f"The loudest cue: {cue:.1f} LUFS. The voice:", *(f"{v:.1f}" for v in voice.values()))
    assert cue + TWO_AT_ONCE_DB < min(voice.values())
