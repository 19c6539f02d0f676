"""Stand-ins for NVDA, JAWS and SAPI under Wine. They show the calls, not how they sound."""

import re
import subprocess
from pathlib import Path
from xml.etree import ElementTree

from tools.rig import JsonLog, wait_for

STANDINS = Path(__file__).parent / "standins"
TYPE_LIBRARIES = "/usr/lib/x86_64-linux-gnu/wine/x86_64-windows"


class StandIn:
    def __init__(self, wine, name):
        self.name = name
        self.log = JsonLog(wine.rig.folder / f"{name}.log")
        self._read = 0
        script = [STANDINS / "com_voice.py", name, self.log.path.name, "voice.tlb"]
        if name == "nvda":
            script = [STANDINS / "nvda.py", self.log.path.name]
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
        wine.rig.start([*wine.python, *script], **pipes)

    def set(self, *states):
        """Any of "off", "hang" and "fail"; with none, it runs well."""
        for state in ("off", "hang", "fail"):
            flag = Path(f"{self.log.path}.{state}")
            flag.touch() if state in states else flag.unlink(missing_ok=True)

    def forget(self):
        self._read = len(self.log.entries())

    def calls(self):
        """Since `forget`, and less the empty ones with which a reader is probed or SAPI stopped."""
        entries = self.log.entries()[self._read :]
        return [(each["call"], each["text"]) for each in entries if each["text"] != ""]

    def has_confirmed(self):
        """Whether a reader has said, after the last announcement, that it is still running."""
        return self.name == "sapi" or self.log.entries()[-1]["text"] == ""

    def spoken(self):
        texts = [text for call, text in self.calls() if call == "speak"]
        if self.name == "sapi":
            elements = [ElementTree.fromstring(text) for text in texts]
            assert not any(len(element) for element in elements)
            return [element.text for element in elements]
        return [text.lstrip() for text in texts]

    def brailled(self):
        if self.name == "nvda":
            return [text for call, text in self.calls() if call == "braille"]
        scripts = [text for call, text in self.calls() if call == "function"]
        strings = [re.fullmatch(r'BrailleString\("((?:[^"\\\n]|\\\\)*)"\)', s)[1] for s in scripts]
        return [string.replace("\\\\", "\\") for string in strings]

    def hear(self, text):
        wait_for(lambda: text in self.spoken(), lambda: f"{text!r} after {self.spoken()[-3:]}")


def start_stand_ins(wine):
    compiler = ["x86_64-w64-mingw32-widl", "-t", "-L", TYPE_LIBRARIES]
    wine.rig.run(*compiler, "-o", wine.rig.folder / "voice.tlb", STANDINS / "com_voice.idl")
    stand_ins = [StandIn(wine, name) for name in ("nvda", "jaws", "sapi")]
    for each in stand_ins:
        wait_for(each.calls, f"the {each.name} stand-in")
    return stand_ins
