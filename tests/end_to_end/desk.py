"""The installed game in a real window."""

import re
import shutil
import subprocess

import numpy as np

from tools.rig import json_lines, wait_for


class Desk:
    """Listens through the transcript. What a voice really got is for each test to check."""

    def __init__(self, rig, command, flags="", afresh=True, **env):
        self.rig = rig
        self.transcript = rig.folder / "transcript.jsonl"
        self.transcript.unlink(missing_ok=True)
        if afresh:
            for kept in ("games", "seats", "tables"):
                shutil.rmtree(rig.folder / "copas" / kept, ignore_errors=True)
            (rig.folder / "copas/settings.toml").unlink(missing_ok=True)
        arguments = ["--pace", "instant", "--seed", "1", "--transcript", self.transcript.name]
        self.process = rig.start(
            [*command, *arguments, *flags.split()],
            env=rig.env | env,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
        )
        wait_for(self.said, "the first words")
        self.window = rig.focus()
        # The answer to a key shows that whatever the focus brought has been said.
        self.ask("Home")

    def logged(self, kind):
        return [entry["text"] for entry in json_lines(self.transcript) if entry["kind"] == kind]

    def said(self):
        return self.logged("speech")

    def hear(self, text, since=0):
        return wait_for(
            lambda: next((line for line in self.said()[since:] if text in line), None),
            lambda: f"{text!r} after {self.said()[-5:]}",
        )

    def ask(self, *keys):
        """The first thing that the last key says."""
        for key in keys:
            before = len(self.said())
            self.rig.keys(key)
            answer = wait_for(lambda n=before: self.said()[n:], f"an answer to {key}")[0]
        return answer

    def play_until(self, *cues):
        """Tab then Enter, waiting for each turn."""
        while not set(cues) & set(self.logged("cue")):
            self.ask("Tab")
            before = len(json_lines(self.transcript))
            self.ask("Return")
            wait_for(lambda n=before: self._awaits_player(cues, n), lambda: self.said()[-5:])

    def _awaits_player(self, cues, since):
        """A cue is logged after its words, so until then the last one is the turn just played."""
        entries = json_lines(self.transcript)
        at = max(index for index, entry in enumerate(entries) if entry["kind"] == "cue")
        if at < since:
            return False
        cue, braille = entries[at]["text"], entries[at - 1]["text"]
        passing = cue == "shuffle" and re.search("pass to|passe para", braille)
        return passing or cue in ("your-turn", "mark", "refusal", *cues)

    def quit(self):
        """Returns all that was printed."""
        self.rig.keys("Escape", "End", "Return")
        printed = self.process.communicate(timeout=60)[0]
        assert self.process.returncode == 0, printed
        return printed.decode(errors="replace").splitlines()


def stereo(path):
    data = path.read_bytes()
    return np.frombuffer(data[: len(data) // 4 * 4], np.int16).reshape(-1, 2) / 32768


def record(rig, action):
    """What sounds from an action on, until silence has come back."""
    with rig.recording() as path:
        action()
        wait_for(lambda: stereo(path).any() and not stereo(path)[-15_000:].any(), "a sound to end")
        return stereo(path)
