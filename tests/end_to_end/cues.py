"""Checks what reaches the audio server. The Linux tests and the Wine tests share these checks."""

import numpy as np
import pytest

from copas.resources import SOUNDS
from tests.audio.card_recognition import RATE, onsets, read, seat
from tests.end_to_end.window_game import await_silence, check_recording, record, stereo

_SCRIPT = """
import time
from copas.devices.audio import CuePlayer
from copas.audio.take_picker import TakePicker
from copas.narration.cues import Cue
from copas.storage.folders import home
audio = CuePlayer(TakePicker(home, print), print)
assert audio.open() is None
audio.prepare(4, mono=True)

def until(condition):
    while not condition():
        time.sleep(0.005)

{}
audio.close()
"""
_VOLUMES = """
for volume in (1, 0.5, 0.2):
    audio.play(Cue.EDGE, (), volume)
    until(lambda: audio._requests.empty() and not audio._is_busy)
    time.sleep(0.4)  # A silence to part the cues.
"""
_SHUFFLE_AND_KEY = """
audio.play(Cue.SHUFFLE, (), 1)
until(lambda: audio._mixer.is_playing)
time.sleep(0.4)  # The part of it that is to be heard.
audio.on_speech_interrupted()
"""


def _played(sandbox, run_python, code):
    with sandbox.recording() as path:
        run_python("-c", _SCRIPT.format(code))
        await_silence(path)
        return stereo(path) * 32_768


def check_volume_steps(sandbox, run_python):
    def check():
        heard = _played(sandbox, run_python, _VOLUMES)
        levels = [np.linalg.norm(heard[at - 500 : at + RATE // 3]) for at in onsets(heard)]
        assert levels and np.divide(levels, levels[0]) == pytest.approx([1, 0.5, 0.2], rel=0.05)

    check_recording(sandbox, check)


def check_that_a_key_fades_the_shuffle(sandbox, run_python):
    def check():
        heard = _played(sandbox, run_python, _SHUFFLE_AND_KEY)
        assert 0.2 < np.ptp(np.flatnonzero(np.abs(heard[:, 0]) > 10)) / RATE < 1

    check_recording(sandbox, check)


def check_cue_comes_from_seat(game, keys, offset):
    """Checks in "Learn the sounds" that the transcript's file is heard whole, from that seat."""
    record(game.sandbox, lambda: game.ask("h", "Return", "l", "Return", "End", "Return", *keys))

    def check():
        heard = record(game.sandbox, lambda: game.ask("Tab")) * 32_768
        cue = [entry for entry in game.transcript.entries() if entry["kind"] == "cue"][-1]
        sound, near = read(SOUNDS / cue["sound"])[:, 0], max(heard.T, key=np.linalg.norm)
        assert seat(heard[next(onsets(heard)) :], 4) == offset
        match = np.correlate(near, sound).max()
        assert match / np.linalg.norm(near) / np.linalg.norm(sound) > 0.8

    check_recording(game.sandbox, check)
