"""Runs the game as a process on a simulated computer, in English, with keys from a pipe."""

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
_DATAGRAMS_ON_A_DIRECT_PATH = 20
_CARD = r"(?:\d+|jack|queen|king|ace) of (?:clubs|diamonds|hearts|spades)"
_PLAY = re.compile(rf"(\w+), ({_CARD})\.")
_ITEM = re.compile(r"\d+ of \d+")
_WORDS = re.compile(r"five words: ((?:\w+\W+){4}\w+)\.?$")


class PlayerProcess:
    """Drives one `copas --terminal` process, and reads what it prints.

    A second one with the same name has the same folder and transcript, as after a restart.
    """

    def __init__(self, internet, computer, name, *flags, program=COPAS, env=None):
        self.name, self.computer = name, computer
        self.printed = []  # Pairs of a time and a line.
        self._chose_at = 0.0
        sandbox = internet.sandbox
        self._errors = sandbox.folder / name / "errors.log"
        self._transcript = JsonLog(sandbox.folder / f"{name}.jsonl")
        arguments = ["--terminal", "--name", name, "--lang", "en", "--pace", "instant"]
        arguments += ["--transcript", self._transcript.path.name, *flags]
        arguments += [part for relay in internet.relays for part in ("--relay", relay.url)]
        own = {"COPAS_HOME": name, "COPAS_TIMEOUT_SCALE": "1", "PYTHONPATH": str(ROOT)}
        command = computer.wrap_command(*program, *arguments)
        self.process = sandbox.start(
            command,
            env=sandbox.env | own | (env or {}),
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
        )
        # A duplicate, because the sandbox closes the process's own pipe when it stops it.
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
        """Chooses a menu item by its first letter. No item before it may start with that letter."""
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
        """Sends Tab and Enter. The game holds an Enter until its turn if another key follows."""
        self.write("\t\n" * times + "\t")

    def wait_for(self, condition, what):
        """Waits for a condition, but fails at once if the game logs an error or ends."""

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
        """Waits for a line that matches, printed after `since`. Returns its time and its match."""

        def find():
            found = ((at, re.search(pattern, text)) for at, text in self.printed if at > since)
            return next((each for each in found if each[1]), None)

        return self.wait_for(find, pattern)

    def words(self, since=0.0):
        """Waits for the five words of this host's invitation, and returns them."""
        return self.hear(_WORDS, since)[1][1]

    def plays(self):
        """Returns the name and card of each play so far, from the transcript."""
        plays = filter(None, map(_PLAY.fullmatch, self._logged("speech")))
        return [(self.name if play[1] == "You" else play[1], play[2]) for play in plays]

    def hear_plays(self, count):
        """Waits until that many cards have been played."""
        self.wait_for(lambda: len(self.plays()) >= count, f"play {count}")

    def has_finished(self):
        return bool({"win", "lose"} & set(self._logged("cue")))

    def _logged(self, kind):
        return [entry["text"] for entry in self._transcript.entries() if entry["kind"] == kind]


def start_shared_game(internet, computers, *flags):
    """Starts a game that the first computer hosts and the others join. Returns the players."""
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
    """Has everyone play a card. Returns the count of plays at its end, if no bot plays."""
    goal = len(players[0].plays()) + len(players)
    for player in players:
        player.move()
    return goal


def finish_trick(players, goal):
    """Waits until every player has heard `goal` plays."""
    for player in players:
        player.hear_plays(goal)


def play_trick(players):
    finish_trick(players, start_trick(players))


def play_until_direct(players):
    """Waits for every guest's direct path, and then plays one trick, which must go by it."""
    guests = players[1:]
    for guest in guests:
        guest.wait_for(
            lambda g=guest: g.computer.datagrams() >= _DATAGRAMS_ON_A_DIRECT_PATH, "a direct path"
        )
    before = {guest.computer: guest.computer.datagrams() for guest in guests}
    play_trick(players)
    if any(each.datagrams() - count < len(players) for each, count in before.items()):
        raise RuntimeError("the game still goes by relay")


def play_to_the_end(players):
    for player in players:
        player.move(150)
    for player in players:
        player.wait_for(player.has_finished, "the end of the game")
