"""Checks that cues follow the default output device, for the Linux tests and the Wine tests."""

import subprocess
from contextlib import ExitStack

import numpy as np

from testkit.waiting import wait_for

# Plays a cue for each line of its input, as the game's audio does for each event.
_PLAYER = """
import sys
from copas.devices.audio import CuePlayer
from copas.audio.take_picker import TakePicker
from copas.narration.cues import Cue
from copas.storage.folders import home
audio = CuePlayer(TakePicker(home, print), print)
assert audio.open() is None
audio.prepare(4, mono=True)
for line in sys.stdin:
    audio.play(Cue.EDGE, (), 1)
"""
_SILENT_BYTES = 4 * 44_100  # One second, after which the audio thread is idle.


def check_that_cues_follow_the_default_device(sandbox, python):
    """The sandbox's own sink stands for the speakers, and a second one for headphones."""
    headphones = sandbox.run("pactl", "load-module", "module-null-sink", "sink_name=headphones")
    # Without a microphone, the recorders would follow the default device too.
    microphone = sandbox.run("pactl", "load-module", "module-null-source", "source_name=microphone")
    sandbox.run("pactl", "set-default-source", "microphone")
    recordings = {sink: sandbox.folder / f"{sink}.raw" for sink in ("speakers", "headphones")}

    def size(sink):
        return recordings[sink].stat().st_size

    def is_heard(sink, start):
        return np.frombuffer(recordings[sink].read_bytes()[start:], np.uint8).any()

    def sinks_of_next_cue():
        starts = {sink: size(sink) for sink in recordings}
        player.stdin.write(b"\n")
        player.stdin.flush()
        wait_for(lambda: any(is_heard(*each) for each in starts.items()), "the cue")
        wait_for(lambda: not any(is_heard(s, -_SILENT_BYTES) for s in recordings), "silence")
        return [sink for sink, start in starts.items() if is_heard(sink, start)]

    with ExitStack() as started:
        started.callback(sandbox.run, "pactl", "unload-module", microphone.strip())
        started.callback(sandbox.run, "pactl", "set-default-sink", "speakers")
        for sink, path in recordings.items():
            command = ["parec", f"--device={sink}.monitor", "--format=s16le", "--latency-msec=10"]
            recorder = sandbox.start(command, stdout=started.enter_context(path.open("wb")))
            started.callback(sandbox.stop, recorder)
        wait_for(lambda: all(map(size, recordings)), "the recordings to start")
        sandbox.run("pactl", "set-default-sink", "speakers")
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
        player = sandbox.start([*python, "-c", _PLAYER], **pipes)
        started.callback(sandbox.stop, player)

        assert sinks_of_next_cue() == ["speakers"]
        for sink in ("headphones", "speakers", "headphones"):
            sandbox.run("pactl", "set-default-sink", sink)
            assert sinks_of_next_cue() == [sink]
        del recordings["headphones"]
        sandbox.run("pactl", "unload-module", headphones.strip())
        assert sinks_of_next_cue() == ["speakers"]
