"""Starts and inspects the stand-ins for NVDA, JAWS and SAPI under Wine.

They show what would be heard and when, but make no sound. Their scripts are in standins/.

Wine 8 refuses a program's calls to an RPC server that has been restarted, unless another program
has connected to it first. So a trial that restarts a real NVDA must keep a second client connected.
"""

import json
import re
import subprocess
from pathlib import Path

from testkit.liblouis import cells
from testkit.logs import JsonLog
from testkit.screen_reader import ScreenReader
from testkit.waiting import wait_for

STANDINS = Path(__file__).parent / "standins"
TYPE_LIBRARIES = "/usr/lib/x86_64-linux-gnu/wine/x86_64-windows"
FASTEST = 5000  # Words a minute, for the tests that are not about time. A poll still sees a line.
_NOT_CALLS = ("start", "end", "cut", "key", "followed")


class StandInProcess:
    """Runs one stand-in, tells it how to behave, and reads its log."""

    def __init__(self, wine, name):
        self.name = name
        self.log = JsonLog(wine.sandbox.folder / f"{name}.log")
        self._read = 0
        self.set_states()
        script = [STANDINS / "com_voice.py", name, self.log.path.name, "voice.tlb"]
        if name == "nvda":
            script = [STANDINS / "nvda.py", self.log.path.name]
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
        wine.sandbox.start([*wine.python, "-B", *script], **pipes)

    def set_states(self, *states, words_a_minute=FASTEST):
        """Sets faults to imitate, which each script's docstring lists. With none, it runs well."""
        new = Path(f"{self.log.path}.new")
        new.write_text(json.dumps({"states": states, "words_a_minute": words_a_minute}))
        new.replace(f"{self.log.path}.states")

    def clear(self):
        """Makes `entries` skip all that has been logged so far."""
        self._read = len(self.log.entries())

    def entries(self, *calls):
        """Returns the log's entries for those calls, or for all, since the last `clear`.

        It leaves out the empty calls with which Copas probes a screen reader or stops SAPI.
        """
        entries = [each for each in self.log.entries()[self._read :] if each["text"] != ""]
        return [each for each in entries if not calls or each["call"] in calls]

    def calls(self):
        pairs = [(each["call"], each["text"]) for each in self.entries()]
        return [(call, text) for call, text in pairs if call not in _NOT_CALLS]

    def texts(self, call):
        return [each["text"] for each in self.entries(call)]

    def has_confirmed(self, braille):
        """Returns whether that was the last braille, and Copas has probed the reader since."""
        if self.name == "sapi":
            return True
        shown = self.brailled()[-1:]
        kinds = ("braille", "function")
        marks = [each for each in self.log.entries() if each["call"] in kinds or each["text"] == ""]
        return shown == [braille] and marks[-1]["text"] == ""

    def waiting_calls(self):
        """Returns the lines sent to NVDA by a blocking call, which can stop it from quitting."""
        return [each["text"] for each in self.entries("speak") if each.get("waits")]

    def spoken(self):
        """Returns what it was asked to say."""
        return self.texts("speak")

    def heard(self):
        """Returns what it said to the end."""
        return self.texts("end")

    def brailled(self):
        if self.name == "nvda":
            return self.texts("braille")
        scripts = self.texts("function")
        strings = [re.fullmatch(r'BrailleString\("((?:[^"\\\n]|\\\\)*)"\)', s)[1] for s in scripts]
        return [string.replace("\\\\", "\\") for string in strings]

    def cells_shown(self, tag, at, width=40):
        """Returns the cells that NVDA's braille display held at the time `at`."""
        now = 0.0
        display = ScreenReader(lambda: now, None)
        for each in self.entries("braille"):
            if (now := each["time"]) <= at:
                display.braille(each["text"])
        now = at
        return cells(tag, display.showing)[:width] if display.showing else ""

    def hear(self, text):
        wait_for(lambda: text in self.heard(), lambda: f"{text!r} after {self.heard()[-3:]}")


def start_stand_ins(wine):
    """Starts the stand-ins for NVDA, JAWS and SAPI, and returns them in that order."""
    compiler = ["x86_64-w64-mingw32-widl", "-t", "-L", TYPE_LIBRARIES]
    wine.sandbox.run(*compiler, "-o", wine.sandbox.folder / "voice.tlb", STANDINS / "com_voice.idl")
    stand_ins = []
    for name in ("nvda", "jaws", "sapi"):  # In turn, since two of them register one type library.
        stand_ins.append(each := StandInProcess(wine, name))
        wait_for(each.calls, f"the {name} stand-in")
    return stand_ins
