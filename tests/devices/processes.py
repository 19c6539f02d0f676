"""Helps tests run Copas as a process: in a pseudo-terminal, or with some of its parts patched."""

import json
import os
import select
import sys
import time

from testkit.logs import JsonLog
from testkit.waiting import wait_for

SIGNALS = ("SIGHUP", "SIGINT", "SIGTERM")
# These are preludes for `copas_after`. With a slow disk, an exit that does not wait for the save
# loses it every time.
SLOW_DISK = "import os, time; os.fsync = lambda file: time.sleep(0.3)"
# The game then neither looks for an audio server nor says that there is none.
NO_AUDIO = "from copas.devices.audio import CuePlayer; CuePlayer.open = lambda self: None"
# The same key again within this many seconds counts as a double press.
REPEAT_SECONDS = 0.9
# A shell starts its background jobs, which may include these tests, with SIGINT ignored.
_AS_IN_THE_FOREGROUND = f"""import signal
for number in signal.Signals:
    if number.name in {SIGNALS}:
        signal.signal(number, signal.SIG_DFL)
"""
_RUN = "import runpy; runpy.run_module('copas', run_name='__main__')"


def copas_after(prelude, python=(sys.executable,)):
    """Returns the command that runs the Python code `prelude`, and then Copas."""
    return [*python, "-c", "\n".join([_AS_IN_THE_FOREGROUND, prelude, _RUN])]


def has_saved_all(sandbox, said):
    """Returns whether the save has every card that these English lines say the player played."""
    try:
        [path] = sandbox.folder.glob("copas/games/unfinished/*.json")
        moves = json.loads(path.read_bytes())["moves"].split(",")
    except (ValueError, FileNotFoundError):  # It is being replaced.
        return False
    plays = [move for move in moves if move.startswith("0 ") and len(move.split()) == 2]
    return len(plays) == sum(line.startswith("You, ") for line in said) > 0


class TerminalGame:
    """Drives a game in a pseudo-terminal. It presses a key only when the game is idle."""

    def __init__(self, sandbox, command):
        master, slave = os.openpty()
        self.master = os.fdopen(master, "r+b", buffering=0)
        self.slave = os.fdopen(slave, "r+b", buffering=0)
        self._transcript = JsonLog(sandbox.folder / "terminal.jsonl")
        self._last_keys = None
        command = [*command, "--transcript", self._transcript.path]
        self.process = sandbox.start(command, stdin=slave, stdout=slave, stderr=slave)
        self.output = b""

    def close(self):
        self.master.close()
        self.slave.close()

    def is_restored(self):
        import termios

        usual = termios.ECHO | termios.ICANON | termios.ISIG
        return termios.tcgetattr(self.slave)[3] & usual == usual

    def lines(self):
        while select.select([self.master], [], [], 0)[0]:
            self.output += self.master.read(65536)
        return self.output[: self.output.rfind(b"\n") + 1].decode().splitlines()

    def hear(self, text):
        wait_for(lambda: any(text in line for line in self.lines()), self.lines)

    def await_idle(self):
        """Waits until nothing more will happen without a key."""
        wait_for(lambda: self._logged()[-1:] == [("idle", "")], self.lines)

    def press(self, keys):
        """Presses keys that have no spoken answer, and waits until the game has them."""
        self._first("key", self._write(keys))

    def ask(self, keys):
        """Presses keys, and returns the line that the transcript marks as their answer."""
        before = len(self.lines())
        answer = self._first("answer", self._write(keys))
        wait_for(lambda: answer in self.lines()[before:], self.lines)
        return answer

    def _write(self, keys):
        """Writes the keys together, once the game is idle, and returns the transcript's length."""
        self.await_idle()
        if keys == self._last_keys:
            time.sleep(REPEAT_SECONDS)
        since, self._last_keys = len(self._logged()), keys
        self.master.write(keys.encode())
        return since

    def _logged(self):
        self.lines()  # A terminal that nobody reads fills up, and holds the game.
        return [(entry["kind"], entry["text"]) for entry in self._transcript.entries()]

    def _first(self, kind, since):
        def texts():
            return [text for each, text in self._logged()[since:] if each == kind]

        return wait_for(texts, self.lines)[0]
