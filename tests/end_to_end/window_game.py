"""Drives the installed game in a real window by its transcript, and records what it plays."""

import re
import shutil
import signal
import subprocess
import time
import warnings

import numpy as np

from testkit.logs import JsonLog
from testkit.waiting import STEP_TIMEOUT, wait_for
from tests.devices.processes import REPEAT_SECONDS, has_saved_all

# These mean the same however soon they are pressed again.
_MOVING_KEYS = ("Tab", "shift+Tab", "Up", "Down", "Left", "Right", "Home", "End", "Escape")
_MOST_ATTEMPTS = 3


class WindowGame:
    """Starts a game in its window, presses keys there, and reads the game's transcript.

    Each key is pressed once, when the game is idle, and its answer is the line that the transcript
    marks as one. Enter plays nothing just after the cursor has moved by itself, so a test first
    moves the cursor with a key, as `play_until` does. What a voice really received is for each test
    to check.
    """

    def __init__(
        self,
        sandbox,
        command,
        flags="",
        *,
        clears_data=True,
        await_idle=True,
        pace="instant",
        **env,
    ):
        """Without `await_idle`, it returns at the first words. A `pace` of None is the default."""
        self.sandbox = sandbox
        self.transcript = JsonLog(sandbox.folder / "transcript.jsonl")
        self.transcript.path.unlink(missing_ok=True)
        self._last_key = None
        if clears_data:
            for kept in ("games", "seats", "tables"):
                shutil.rmtree(sandbox.folder / "copas" / kept, ignore_errors=True)
            for kept in ("settings.toml", "*.json", "*.previous"):
                for path in (sandbox.folder / "copas").glob(kept):
                    path.unlink()
        arguments = ["--seed", "1", "--transcript", self.transcript.path.name]
        arguments += ["--pace", pace] if pace else []
        self.process = sandbox.start(
            [*command, *arguments, *flags.split()],
            env=sandbox.env | env,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
        )
        self._wait(lambda: self.said() or self.logged("braille"), "the first words")
        self._wait(lambda: "gained" in self.logged("focus"), "the window to take the focus")
        self.window = sandbox.focus()
        if await_idle:
            self.await_idle()

    def mark(self):
        """Returns the present place in the transcript, to pass as `since`."""
        return len(self.transcript.entries())

    def logged(self, kind, since=0):
        entries = self.transcript.entries()[since:]
        return [entry["text"] for entry in entries if entry["kind"] == kind]

    def said(self):
        return self.logged("speech")

    def hear(self, text, since=0):
        """Waits for a line with that text, after the first `since` lines that were said."""
        return self._wait(
            lambda: next((line for line in self.said()[since:] if text in line), None), repr(text)
        )

    def await_idle(self):
        """Waits until nothing more will happen without a key or the network."""
        self._wait(lambda: self.transcript.entries()[-1]["kind"] == "idle", "the game to be idle")

    def press(self, *keys):
        """Presses each key when the game is idle. Returns the mark just before the last."""
        for key in keys:
            self.await_idle()
            is_chord = key.startswith("ctrl+")  # Its Control keeps it from being a double press.
            if key == self._last_key and key not in _MOVING_KEYS and not is_chord:
                time.sleep(REPEAT_SECONDS)
            since = self.interrupt(key)
        return since

    def interrupt(self, key):
        """Presses a key now, and waits until the game has it. Returns the mark just before it."""
        since, self._last_key = self.mark(), key
        going_down = len(key.split("+")) + (len(key) == 1 and key.isupper())
        self.sandbox.keys(key)
        self._wait(lambda: len(self.logged("key", since)) >= going_down, f"{key} to arrive")
        return since

    def ask(self, *keys):
        """Presses each key when the game is idle, and returns the answer to the last."""
        return [self.answer(self.press(key)) for key in keys][-1]

    def answer(self, since):
        """Waits for the answer to the key or click that followed that mark."""

        def spoken_answer():
            entries = self.transcript.entries()[since:]
            kinds = [entry["kind"] for entry in entries]
            # It is returned only once the entries that follow it show that it has gone out.
            return "answer" in kinds[:-1] and entries[kinds.index("answer")]

        return self._wait(spoken_answer, "an answer")["text"]

    def click(self, x, y, button=1):
        """Clicks at that place in the window when the game is idle, and returns the answer."""
        self.await_idle()
        since, self._last_key = self.mark(), None
        self.sandbox.run("xdotool", "mousemove", "--window", self.window, x, y, "click", button)
        return self.answer(since)

    def choose(self, label, key="Return"):
        """Goes to an item of this menu by its first letter, and presses a key on it."""
        passed = []
        while not (item := self.ask(label[0].lower())).startswith(label):
            assert item not in passed, f"no {label!r} among {passed}"
            passed.append(item)
        return self.ask(key)

    def picture(self):
        """Waits until the window is drawn, and returns its width and its pixels."""
        self.await_idle()
        command = ["xwd", "-silent", "-screen", "-id", self.window]
        dump = subprocess.check_output(command, env=self.sandbox.env)
        width, height = int.from_bytes(dump[16:20]), int.from_bytes(dump[20:24])
        return width, np.frombuffer(dump[-4 * width * height :], np.uint8).reshape(-1, 4)[:, :3]

    def press_while_stopped(self, *keys):
        """Presses keys while the process is suspended, and returns their answers."""
        self.await_idle()
        since, self._last_key = self.mark(), keys[-1]
        self.process.send_signal(signal.SIGSTOP)
        self.sandbox.keys(*keys)
        self.process.send_signal(signal.SIGCONT)
        self._wait(lambda: len(self.logged("answer", since)) >= len(keys), "the answers")
        return self.logged("answer", since)

    def kill_once_saved(self):
        self._wait(lambda: has_saved_all(self.sandbox, self.said()), "the save")
        self.process.kill()
        self.process.wait()

    def play_until(self, *cues):
        """Plays with Tab and Enter, from a move that is due, until one of the cues has sounded."""
        self.await_idle()
        while not set(cues) & set(self.logged("cue")):
            self.ask("Tab")
            since = self.press("Return")
            self._wait(lambda n=since: self._is_asked_to_move(n, cues), "the next turn")
            self.await_idle()

    def play_to_the_end(self):
        """Plays until the menu that follows a game."""
        self.play_until("win", "lose")
        assert re.search("Rematch|Revanche", self.said()[-1]), self.said()[-5:]

    def quit(self, *confirming_keys):
        """Quits through the menu, and returns all that was printed."""
        self.press("Escape", "End", "Return", *confirming_keys)
        printed = self.process.communicate(timeout=STEP_TIMEOUT)[0]
        assert self.process.returncode == 0, printed
        return printed.decode(errors="replace").splitlines()

    def _is_asked_to_move(self, since, last_cues):
        """Goes by the cues, since at a network table the game is also idle while others move."""
        cues = self.logged("cue", since)
        assert "refusal" not in cues, self.said()[-5:]
        shown = " ".join(self.logged("braille", since))
        must_pass = "shuffle" in cues and re.search("pass to|passe para", shown)
        return must_pass or {"your-turn", "mark", *last_cues} & set(cues)

    def _wait(self, condition, what):
        def state():
            entries = [each for each in self.transcript.entries() if each["kind"] != "idle"]
            logged = [(each["kind"], each["text"]) for each in entries[-12:]]
            return f"{what}, after {logged}, with the exit status {self.process.poll()}"

        return wait_for(condition, state)


def stereo(path):
    data = path.read_bytes()
    return np.frombuffer(data[: len(data) // 4 * 4], np.int16).reshape(-1, 2) / 32768


def check_recording(sandbox, check, *, of_voice=False):
    """Runs a check of recorded sound, up to three times.

    It is run again only if it failed and the audio server logged an underrun meanwhile. Each new
    attempt is reported as a warning.
    """
    for attempt in range(1, _MOST_ATTEMPTS):
        before = sandbox.underruns(of_voice=of_voice)
        try:
            return check()
        except AssertionError as failure:
            if not (underruns := sandbox.underruns(of_voice=of_voice) - before):
                raise
            warnings.warn(f"Attempt {attempt} had {underruns} underruns: {failure}", stacklevel=2)
    return check()


def await_silence(path):
    """Waits until a third of a second more has been recorded, with no sound in it."""
    start = len(stereo(path))
    wait_for(lambda: len(new := stereo(path)[start:]) > 15_000 and not new[-15_000:].any(), "quiet")


def record(sandbox, action):
    """Runs the action, and returns the sound from then until silence comes back."""
    with sandbox.recording() as path:
        action()
        wait_for(lambda: stereo(path).any(), "a sound")
        await_silence(path)
        return stereo(path)
