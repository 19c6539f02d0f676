"""Gives each stand-in its log, the states that a test sets, and a voice that takes time."""

import json
import runpy
import sched
import time
from contextlib import suppress
from pathlib import Path
from threading import Event, RLock, Thread

ScreenReader = runpy.run_path(Path(__file__).parents[2] / "screen_reader.py")["ScreenReader"]


class Recorder:
    """Logs a stand-in's calls, and each "start", "end" and "cut" of its `voice`.

    Hold `lock` to use `voice`.
    """

    def __init__(self, path):
        self.lock = RLock()
        self.voice = ScreenReader(time.perf_counter, self._later)
        self.voice.on_change = lambda what, line: self.note(what, line.text)
        self._log = Path(path).open("a", encoding="utf-8", newline="\n", buffering=1)
        self._states = Path(f"{path}.states")
        self._timers = sched.scheduler(time.perf_counter)
        self._woken = Event()
        Thread(target=self._keep_time, daemon=True).start()

    def note(self, call, text=None, **more):
        with self.lock:
            entry = {"time": time.time(), "call": call, "text": text, **more}
            self._log.write(json.dumps(entry, ensure_ascii=False) + "\n")

    def states(self):
        asked = json.loads(self._states.read_bytes())
        self.voice.words_a_minute = asked["words_a_minute"]
        self.voice.speech_off = "speech-off" in asked["states"]
        return asked["states"]

    def _later(self, seconds, action):
        def cancel():
            with suppress(ValueError):
                self._timers.cancel(timer)

        timer = self._timers.enter(seconds, 0, action)
        self._woken.set()
        return cancel

    def _keep_time(self):
        while True:
            with self.lock:
                seconds = self._timers.run(blocking=False)
                self._woken.clear()
            self._woken.wait(seconds)
