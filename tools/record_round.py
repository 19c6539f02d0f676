"""Records a round from the audio server. Run: python -m tools.record_round round.wav"""

import argparse
import re
import sys
import time
import wave
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

from tools.keyboard import Keyboard
from tools.rig import JsonLog, Rig, open_rig, wait_for
from tools.wheel import ROOT

_NAMES = ("You", "Anna", "Bruce", "Chloe", "David", "Emily")  # By seat, from the player's left.
_PLAY = re.compile(rf"({'|'.join(_NAMES)}), (\w+) of (\w+)\.")
_THINKING_SECONDS = 0.4  # Sooner after another key, Enter might be taken for a slip.
_LAST_ECHO_SECONDS = 2.0


class Played(NamedTuple):
    seat: int  # 0 is the player's, and 1 is on their left.
    kind: str


def cards_told(lines: list[str], players: int) -> list[Played]:
    """What was played, from the words alone."""
    plays = [found.groups() for found in map(_PLAY.match, lines) if found]
    cards = []
    for number, (name, rank, suit) in enumerate(plays):
        kind = "card" if suit == plays[number - number % players][2] else "discard"
        if (rank, suit) == ("queen", "spades"):
            kind = "queen"
        cards.append(Played(_NAMES.index(name), "heart" if suit == "hearts" else kind))
    return cards


def record_round(
    rig: Rig, target: Path, players: int, *, speech: bool, seed: int = 1, tricks: int | None = None
) -> list[Played]:
    """Plays the first legal card at each turn, in the window. Returns the cards played."""
    rig.env["PYTHONPATH"] = str(ROOT)
    rig.start_screen()
    rig.start_audio()
    if speech:
        rig.start_speech("espeak-ng")
    else:  # As for a regular: the fastest voice and pace, with the voice turned down.
        rig.run("pactl", "load-module", "module-null-sink", "sink_name=unheard", "norewinds=1")
        rig.env["PULSE_SINK"] = "unheard"
        rig.start_speech("espeak-ng", rate=100)
        rig.env["PULSE_SINK"] = "rig"
    log = JsonLog(rig.folder / "transcript.jsonl")
    flags = f"--new --lang en --no-passing --level easy --limit 1 --players {players} --seed {seed}"
    flags += "" if speech else " --pace fast"

    def heard() -> list[str]:
        return [entry["text"] for entry in log.entries() if entry["kind"] == "speech-end"]

    def count(pattern: str) -> int:
        return sum(bool(re.search(pattern, line)) for line in heard())

    def is_over() -> bool:
        return bool(count("^Game over")) or count("takes? the trick") >= (tricks or sys.maxsize)

    with closing(Keyboard(rig.env["DISPLAY"])) as keyboard, rig.recording() as raw:
        game = [sys.executable, "-m", "copas", *flags.split(), "--transcript", log.path]
        process = rig.start(game)
        rig.focus()
        turns = 0
        while wait_for(lambda n=turns: is_over() or count("^Your (turn|lead)") > n, heard):
            if is_over():
                break
            time.sleep(_THINKING_SECONDS)
            keyboard.press("Return")
            turns += 1
        time.sleep(0 if tricks else _LAST_ECHO_SECONDS)
        samples, cards = raw.read_bytes(), cards_told(heard(), players)
        rig.stop(process)
    with wave.open(str(target), "wb") as file:
        file.setparams((2, 2, 44_100, 0, "NONE", ""))
        file.writeframes(samples[: len(samples) // 4 * 4])
    return cards


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.record_round", description=__doc__)
    parser.add_argument("target", type=Path, help="the WAV file; the cards go beside it, in .txt")
    parser.add_argument("--players", type=int, choices=range(3, 7), default=4)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--no-speech", action="store_true", help="leave the voice out of it")
    options = parser.parse_args()
    with open_rig() as rig:
        cards = record_round(
            rig, options.target, options.players, speech=not options.no_speech, seed=options.seed
        )
    options.target.with_suffix(".txt").write_text("".join(f"{s} {kind}\n" for s, kind in cards))


if __name__ == "__main__":
    main()
