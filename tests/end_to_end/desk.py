"""The installed game in a real window."""

import re
import shutil
import signal
import subprocess
import time
from contextlib import suppress

import numpy as np

from tests.devices.processes import has_saved_all
from tools.rig import PATIENCE, JsonLog, wait_for

# Only a slow machine says these.
LOADING = ("Loading.", "Carregando.")


class Desk:
    """Listens through the transcript. What a voice really got is for each test to check."""

    def __init__(self, rig, command, flags="", afresh=True, settle=True, **env):
        self.rig = rig
        self.transcript = JsonLog(rig.folder / "transcript.jsonl")
        self.transcript.path.unlink(missing_ok=True)
        if afresh:
            for kept in ("games", "seats", "tables"):
                shutil.rmtree(rig.folder / "copas" / kept, ignore_errors=True)
            for kept in ("settings.toml", "*.json", "*.previous"):
                for path in (rig.folder / "copas").glob(kept):
                    path.unlink()
        arguments = ["--pace", "instant", "--seed", "1", "--transcript", self.transcript.path.name]
        self.process = rig.start(
            [*command, *arguments, *flags.split()],
            env=rig.env | env,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
        )
        wait_for(self.said, "the first words")
        self.window = rig.focus()
        if settle:
            self.settle()

    def settle(self):
        # A late focus is announced too. Only these keys' answer comes twice, and it comes last.
        # They drop the events still to be spoken, so a test that awaits one settles after.
        before = len(self.said())
        self.rig.keys("Home", "Home")
        wait_for(lambda: len(said := self.said()[before:]) > len(set(said)), self.said)

    def logged(self, kind):
        return [entry["text"] for entry in self.transcript.entries() if entry["kind"] == kind]

    def said(self):
        return self.logged("speech")

    def hear(self, text, since=0):
        return wait_for(
            lambda: next((line for line in self.said()[since:] if text in line), None),
            lambda: f"{text!r} after {self.said()[-5:]}",
        )

    def ask(self, *keys):
        """The first thing that the last key says."""
        return [self._answer_to(key) for key in keys][-1]

    def _answer_to(self, key):
        before = len(self.said())
        self.rig.keys(key)
        return wait_for(
            lambda: [line for line in self.said()[before:] if line not in LOADING],
            f"an answer to {key}",
        )[0]

    def choose(self, label, key="Return"):
        """Finds an item of this menu by its first letter."""
        heard = (self.ask(label[0].lower()) for _ in range(20))
        assert any(item.startswith(label) for item in heard), self.said()[-25:]
        return self.ask(key)

    def await_the_others_passes(self):
        wait_for(lambda: self.ask("t") == "Waiting for you to pass.", "the computers to pass")

    def await_my_turn(self):
        wait_for(lambda: self.logged("cue")[-1] == "your-turn", self.said)

    def picture(self):
        """The window's width, and the bytes of its pixels."""
        command = ["xwd", "-silent", "-screen", "-id", self.window]
        dump = subprocess.check_output(command, env=self.rig.env)
        width, height = int.from_bytes(dump[16:20]), int.from_bytes(dump[20:24])
        return width, np.frombuffer(dump[-4 * width * height :], np.uint8).reshape(-1, 4)[:, :3]

    def press_while_stopped(self, *keys):
        """As on a machine too busy to run the game."""
        self.process.send_signal(signal.SIGSTOP)
        self.rig.keys(*keys)
        self.process.send_signal(signal.SIGCONT)

    def kill_once_saved(self):
        wait_for(lambda: has_saved_all(self.rig, self.said()), "the save")
        self.process.kill()
        self.process.wait()

    def play_until(self, *cues):
        """Tab then Enter, waiting for each turn."""
        while not set(cues) & set(self.logged("cue")):
            self.ask("Tab")
            before = len(self.transcript.entries())
            self.ask("Return")
            wait_for(lambda n=before: self._awaits_player(cues, n), lambda: self.said()[-5:])

    def play_to_the_end(self):
        """Until the menu that follows a game."""
        self.play_until("win", "lose")
        wait_for(lambda: re.search("Rematch|Revanche", self.said()[-1]), lambda: self.said()[-5:])

    def _awaits_player(self, cues, since):
        """A cue is logged after its words, so until then the last one is the turn just played."""
        entries = self.transcript.entries()
        at = max(index for index, entry in enumerate(entries) if entry["kind"] == "cue")
        if at < since:
            return False
        cue, braille = entries[at]["text"], entries[at - 1]["text"]
        passing = cue == "shuffle" and re.search("pass to|passe para", braille)
        return passing or cue in ("your-turn", "mark", "refusal", *cues)

    def quit(self):
        """Returns all that was printed."""
        self.rig.keys("Escape", "End", "Return")
        printed = self.process.communicate(timeout=PATIENCE)[0]
        assert self.process.returncode == 0, printed
        return printed.decode(errors="replace").splitlines()


def stereo(path):
    data = path.read_bytes()
    return np.frombuffer(data[: len(data) // 4 * 4], np.int16).reshape(-1, 2) / 32768


def assert_in_some_take(check):
    """A starved audio server drops or stretches sound, so a check that fails records again."""
    deadline = time.monotonic() + PATIENCE
    while time.monotonic() < deadline:
        with suppress(AssertionError):
            return check()
    return check()


def record(rig, action):
    """What sounds from an action on, until silence has come back."""
    with rig.recording() as path:
        action()
        wait_for(lambda: stereo(path).any() and not stereo(path)[-15_000:].any(), "a sound to end")
        return stereo(path)
