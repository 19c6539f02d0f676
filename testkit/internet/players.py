"""The game as a process on a computer of the small internet, in English, with piped keys."""

import os
import re
import subprocess
import sys
import time
from threading import Thread

from testkit import ROOT
from testkit.logs import JsonLog
from testkit.waiting import STEP_TIMEOUT, wait_for

COPAS = (sys.executable, "-m", "copas")
# With three people no computer plays, and with no pass each move is one card.
THREE_PEOPLE = ("--players", 3, "--no-passing")
# The first datagrams are probes. By this many, the connection's own pings come by the direct path.
_PAST_PROBING = 20
_CARD = r"(?:\d+|jack|queen|king|ace) of (?:clubs|diamonds|hearts|spades)"
_PLAY = re.compile(rf"(\w+), ({_CARD})\.")
_ITEM = re.compile(r"\d+ of \d+")
_WORDS = re.compile(r"five words: ((?:\w+\W+){4}\w+)\.?$")


class PlayerProcess:
    """Started again with the same name, it has the same folder and transcript."""

    def __init__(self, internet, computer, name, *flags, program=COPAS, env=None):
        self.name, self.computer = name, computer
        self.printed = []  # Each line, after the time at which it came.
        self._chose_at = 0.0
        sandbox = internet.sandbox
        self._errors = sandbox.folder / name / "errors.log"
        self._transcript = JsonLog(sandbox.folder / f"{name}.jsonl")
        arguments = ["--terminal", "--name", name, "--lang", "en", "--pace", "instant"]
        arguments += ["--transcript", self._transcript.path.name, *flags]
        arguments += [part for relay in internet.relays for part in ("--relay", relay.url)]
        own = {"COPAS_HOME": name, "COPAS_TIMEOUT_SCALE": "1", "PYTHONPATH": str(ROOT)}
        command = computer.wrap_command(*program, *arguments)
        self.started_at = time.monotonic()
        self.process = sandbox.start(
            command,
            env=sandbox.env | own | (env or {}),
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
        )
        # On a file of its own, since the rig closes the process's.
        output = os.fdopen(os.dup(self.process.stdout.fileno()), "rb")
        self._reader = Thread(target=self._read, args=[output], daemon=True)
        self._reader.start()

    def _read(self, output):
        with output:
            for line in output:
                self.printed.append((time.monotonic(), line.decode(errors="replace").strip()))

    def write(self, keys):
        self.process.stdin.write(keys.encode())
        self.process.stdin.flush()

    def choose(self, label):
        """Presses the item's first letter once, and then Enter. No item before may share it."""
        self.hear(_ITEM, self._chose_at)
        asked = time.monotonic()
        self.write(label[0].lower())
        self.hear(f"^{label}", asked)
        self._chose_at = time.monotonic()
        self.write("\n")

    def start_game(self):
        self.write("\n")
        self.hear("Round 1")

    def move(self, times=1):
        """Tab and Enter. With another key behind it, an Enter waits for the player's turn."""
        self.write("\t\n" * times + "\t")

    def wait_for(self, condition, what):
        def state():
            return f"{self.name}: {what}, after {[text for _, text in self.printed[-8:]]}"

        def is_met():
            if self._errors.exists():
                raise RuntimeError(self._errors.read_text())
            if self.process.poll() is not None:
                self._reader.join(STEP_TIMEOUT)
                if not condition():
                    raise RuntimeError(f"the game has ended. {state()}")
            return condition()

        return wait_for(is_met, state)

    def hear(self, pattern, since=0.0):
        """The time of the first such line, and its match."""

        def find():
            found = ((at, re.search(pattern, text)) for at, text in self.printed if at > since)
            return next((each for each in found if each[1]), None)

        return self.wait_for(find, pattern)

    def words(self, since=0.0):
        return self.hear(_WORDS, since)[1][1]

    def plays(self):
        """Who played what, by the transcript."""
        plays = filter(None, map(_PLAY.fullmatch, self._logged("speech")))
        return [(self.name if play[1] == "You" else play[1], play[2]) for play in plays]

    def hear_plays(self, count):
        """The time of the latest."""
        self.wait_for(lambda: len(self.plays()) >= count, f"play {count}")
        return max(at for at, text in self.printed if _PLAY.fullmatch(text))

    def is_to_play(self):
        news = (text for _, text in reversed(self.printed) if text.startswith("You"))
        return next(news, "").startswith(("Your turn", "Your lead"))

    def has_finished(self):
        return bool({"win", "lose"} & set(self._logged("cue")))

    def _logged(self, kind):
        return [entry["text"] for entry in self._transcript.entries() if entry["kind"] == kind]


def start_shared_game(internet, computers, *flags):
    """The first hosts, the others join, and the game starts."""
    host = PlayerProcess(internet, computers[0], "Ana", "--invite", *flags)
    words = host.words()
    guests = [
        PlayerProcess(internet, computer, name, "--join", words)
        for name, computer in zip(("Bia", "Caio"), computers[1:], strict=False)
    ]
    for guest in guests:
        host.hear(f"{guest.name} joins the table")
    host.start_game()
    for guest in guests:
        guest.hear("Round 1")
    return [host, *guests]


def start_trick(players):
    """Returns how many cards will have been played at its end, if no computer plays."""
    goal = len(players[0].plays()) + len(players)
    for player in players:
        player.move()
    return goal


def finish_trick(players, goal):
    """The time at which the last of them has heard it."""
    return max(player.hear_plays(goal) for player in players)


def play_trick(players):
    finish_trick(players, start_trick(players))


def play_until_direct(players):
    """Waits for every guest's direct path, and then plays one trick, which must go by it."""
    guests = players[1:]
    for guest in guests:
        guest.wait_for(lambda g=guest: g.computer.datagrams() >= _PAST_PROBING, "a direct path")
    before = {guest.computer: guest.computer.datagrams() for guest in guests}
    play_trick(players)
    if any(each.datagrams() - count < len(players) for each, count in before.items()):
        raise RuntimeError("the game still goes by relay")


def play_to_the_end(players):
    for player in players:
        player.move(150)
    for player in players:
        player.wait_for(player.has_finished, "the end of the game")
