"""Copas as a process: in a pseudo-terminal, and with a disk that takes its time."""

import json
import os
import select
import sys

from tools.rig import wait_for

SIGNALS = ("SIGHUP", "SIGINT", "SIGTERM")
# So that an end which does not wait for the save loses it every time.
SLOW_DISK = "import os, time; os.fsync = lambda file: time.sleep(0.3)"
# Or the news that there is no audio could be taken for the answer to a key.
NO_AUDIO = "from copas.devices.audio import Audio; Audio.open = lambda self: None"
# A shell starts its background jobs, these tests perhaps, with SIGINT ignored.
_AS_IN_THE_FOREGROUND = f"""import signal
for number in signal.Signals:
    if number.name in {SIGNALS}:
        signal.signal(number, signal.SIG_DFL)
"""
_RUN = "import runpy; runpy.run_module('copas', run_name='__main__')"


def copas_after(prelude, python=(sys.executable,)):
    """The command that runs Copas once that code has run."""
    return [*python, "-c", "\n".join([_AS_IN_THE_FOREGROUND, prelude, _RUN])]


def has_saved_all(rig, said):
    """Whether the saved game has each card that the player was heard to play, in English."""
    try:
        [path] = rig.folder.glob("copas/games/unfinished/*.json")
        moves = json.loads(path.read_bytes())["moves"].split(",")
    except (ValueError, FileNotFoundError):  # It is being replaced.
        return False
    plays = [move for move in moves if move.startswith("0 ") and len(move.split()) == 2]
    return len(plays) == sum(line.startswith("You, ") for line in said) > 0


class Terminal:
    def __init__(self, rig, command):
        master, slave = os.openpty()
        self.master = os.fdopen(master, "r+b", buffering=0)
        self.slave = os.fdopen(slave, "r+b", buffering=0)
        self.process = rig.start(command, stdin=slave, stdout=slave, stderr=slave)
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

    def ask(self, keys):
        before = len(self.lines())
        self.master.write(keys.encode())
        return wait_for(lambda: self.lines()[before:], f"an answer to {keys!r}")[0]
