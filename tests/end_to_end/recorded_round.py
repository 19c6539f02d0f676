"""Plays a round in the real window, and records it from the audio server."""

import re
import sys
import time
import wave
from pathlib import Path
from typing import NamedTuple

from copas.ui.core.channels.speech_timing import length_in_words
from testkit import ROOT
from testkit.sandbox import Sandbox
from tests.end_to_end.window_game import WindowGame, await_silence

_NAMES = ("You", "Anna", "Bruce", "Chloe", "David", "Emily")  # By seat, from the player's left.
_PLAY = re.compile(rf"({'|'.join(_NAMES)}), (\w+) of (\w+)\.")
_THINKING_SECONDS = 0.4  # Sooner after another key, Enter might be taken for a slip.


class Played(NamedTuple):
    """Names a card by what its sound should tell: who played it, and its kind."""

    seat: int  # 0 is the player's, and 1 is on their left.
    kind: str


def cards_told(lines: list[str], players: int) -> list[Played]:
    """Returns what was played, from the spoken lines alone."""
    plays = [found.groups() for found in map(_PLAY.match, lines) if found]
    cards = []
    for number, (name, rank, suit) in enumerate(plays):
        kind = "card" if suit == plays[number - number % players][2] else "discard"
        if (rank, suit) == ("queen", "spades"):
            kind = "queen"
        cards.append(Played(_NAMES.index(name), "heart" if suit == "hearts" else kind))
    return cards


def start_desktop(sandbox: Sandbox) -> None:
    """Starts the servers, with the fastest voice on a sink that is not recorded."""
    sandbox.env["PYTHONPATH"] = str(ROOT)
    sandbox.start_screen()
    sandbox.start_audio()
    sandbox.run("pactl", "load-module", "module-null-sink", "sink_name=unheard", "norewinds=1")
    sandbox.env["PULSE_SINK"] = "unheard"
    sandbox.start_speech("espeak-ng", rate=100)
    sandbox.env["PULSE_SINK"] = "speakers"


def _thinking_time(game: WindowGame) -> float:
    """Returns how long to wait after the prompt, so that Enter is not taken for an accident.

    The game allows for hearing the prompt at the voice's measured speed, so this takes the speed
    of the slowest line so far.
    """
    starts, slowest, latest = {}, 0.0, 0.0
    for entry in game.transcript.entries():
        if entry["kind"] == "speech":
            starts[entry["text"]] = entry["time"]
        elif entry["kind"] == "speech-end":
            latest = entry["time"] - starts[entry["text"]]
            slowest = max(slowest, latest / length_in_words(entry["text"]))
    return max(_THINKING_SECONDS, slowest * length_in_words(game.said()[-1]) - latest)


def record_round(
    sandbox: Sandbox,
    target: Path,
    players: int,
    *,
    pace: str,
    seed: int = 1,
    tricks: int = sys.maxsize,
) -> list[Played]:
    """Plays the first legal card at each turn, in the window. Returns the cards played."""
    flags = f"--new --lang en --no-passing --level easy --limit 1 --players {players} --seed {seed}"

    def count(pattern: str) -> int:
        return sum(bool(re.search(pattern, line)) for line in game.said())

    with sandbox.recording() as raw:
        game = WindowGame(sandbox, [sys.executable, "-m", "copas"], flags, pace=pace)
        while not count("^Game over") and count("takes? the trick") < tricks:
            time.sleep(_thinking_time(game))
            if not (answer := game.ask("Return")).startswith("You, "):
                raise RuntimeError(f"Enter played no card: {answer}")
            game.await_idle()
        await_silence(raw)
        samples, cards = raw.read_bytes(), cards_told(game.said(), players)
        sandbox.stop(game.process)
    with wave.open(str(target), "wb") as file:
        file.setparams((2, 2, 44_100, 0, "NONE", ""))
        file.writeframes(samples[: len(samples) // 4 * 4])
    return cards
