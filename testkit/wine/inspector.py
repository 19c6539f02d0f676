"""Looks at the game's focused control under Wine, through `standins/inspector.py`."""

import json
import subprocess
from concurrent.futures import ThreadPoolExecutor

from testkit.waiting import STEP_TIMEOUT, wait_for
from testkit.wine.readers import STANDINS


class Inspector:
    """Stands for a screen reader's view of the focus. That script's docstring says what it sees."""

    def __init__(self, wine):
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
        command = [*wine.python, "-B", STANDINS / "inspector.py"]
        self._process = wine.sandbox.start(command, **pipes)
        self._reading = ThreadPoolExecutor(1)

    def request(self, name, *arguments):
        """Makes one of the script's requests, and returns the description of the focus after it."""
        self._process.stdin.write(json.dumps([name, *arguments]).encode() + b"\n")
        self._process.stdin.flush()
        answer = self._reading.submit(self._process.stdout.readline).result(STEP_TIMEOUT)
        assert answer, self._process.stderr.read().decode()
        return json.loads(answer)

    def expect(self, **wanted):
        """Waits until the focus has these properties, and returns all of its description."""
        focus = {}

        def has_all():
            nonlocal focus
            focus = self.request("look")
            return all(focus.get(name) == value for name, value in wanted.items())

        wait_for(has_all, lambda: f"{wanted}, and not {focus}")
        return focus
