"""When the audio server is sounding."""

import subprocess
import time
from bisect import bisect_left
from contextlib import suppress
from threading import Thread

import numpy as np

from testkit.sandbox import Sandbox

_AUDIBLE = 100  # Of 32768.


class Microphone:
    """Notes the times at which a sink of its own is sounding, to within 5 ms."""

    def __init__(self, sandbox: Sandbox, sink: str) -> None:
        sandbox.run("pactl", "load-module", "module-null-sink", f"sink_name={sink}", "norewinds=1")
        options = f"-d {sink}.monitor --format=s16le --rate=16000 --channels=1 --latency-msec=5"
        self._sound = sandbox.start(["parec", *options.split()], stdout=subprocess.PIPE).stdout
        self._sound.read(2)
        self._times: list[float] = []
        Thread(target=self._record, daemon=True).start()

    def between(self, start: float, end: float) -> list[float]:
        return self._times[bisect_left(self._times, start) : bisect_left(self._times, end)]

    def is_quiet(self, seconds: float) -> bool:
        return not self._times or self._times[-1] < time.time() - seconds

    def _record(self) -> None:
        with suppress(ValueError):  # The rig closes the pipe.
            while chunk := self._sound.read(160):
                if np.abs(np.frombuffer(chunk, np.int16)).max() > _AUDIBLE:
                    self._times.append(time.time())
