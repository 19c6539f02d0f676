"""Times cues at the audio server, beside another version's. Run: python -m tools.benchmark_cues"""

import argparse
import time
from contextlib import closing
from pathlib import Path
from random import Random
from statistics import median, quantiles

import psutil

from testkit import ROOT
from testkit.sandbox import open_sandbox
from testkit.waiting import wait_for
from tools.bench.keyboard import Keyboard
from tools.bench.linux import BARE, Bench, SocketEar, install, print_differences, print_starts
from tools.hearing.microphone import Microphone

TURNS, KEYS_A_TURN = 2, 9
IDLE_SECONDS = 5
# At step pace, Space tells the next event, and Enter plays the player's own card.
GAME = ("--new", "--lang", "en", "--pace", "step", "--seed", "1", "--level", "easy", "--no-passing")
_QUIET_SECONDS = 0.5  # By then the mixer is at rest, as it is before most keys.


def cue_delays(
    keyboard: Keyboard, ear: SocketEar, microphone: Microphone
) -> dict[str, list[float]]:
    """In milliseconds. The table's next sound, and that of the hand's edge, take turns."""
    random = Random(1)

    def delay(key: str) -> float:
        wait_for(lambda: microphone.is_quiet(_QUIET_SECONDS), "silence")
        time.sleep(random.uniform(0, 0.1))  # So as not to keep step with the mixer.
        pressed = keyboard.press(key)
        heard = wait_for(lambda: microphone.between(pressed, time.time()), f"{key} to sound", 20)
        return (heard[0] - pressed) * 1000

    table, edge, said = [], [], ""
    for _ in range(KEYS_A_TURN):
        keyboard.press("Home")
        edge.append(delay("Up"))
        if is_turn := "Your turn" in said or "Your lead" in said:
            keyboard.press("Tab")
        ear.until_quiet(0.05)
        table.append(delay("Return" if is_turn else "space"))
        said = " ".join(ear.until_quiet(0.05))
    return {"a key's sound": edge, "a sound at the table": table}


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.benchmark_cues", description=__doc__)
    parser.add_argument("--against", type=Path, required=True, help="another checkout or wheel")
    parser.add_argument("--turns", type=int, default=TURNS, help="more give a steadier figure")
    options = parser.parse_args()
    with open_sandbox() as sandbox:
        sandbox.start_screen()
        sandbox.start_audio()
        sandbox.start_bus()
        microphone, ear = Microphone(sandbox, "cues"), SocketEar(sandbox)
        sandbox.env["PULSE_SINK"] = "cues"
        menus = install(
            sandbox.folder, {str(options.against): options.against.resolve(), "Copas": ROOT}
        )
        del menus[BARE]
        delays: dict[str, dict[str, list[float]]] = {}
        idle = {}
        with closing(Keyboard(sandbox.env["DISPLAY"])) as keyboard:
            bench = Bench(sandbox, keyboard, ear)
            print_starts(bench, menus)
            for name, command in [*menus.items()] * options.turns:
                with bench.running([*command, *GAME]) as process:
                    for kind, each in cue_delays(keyboard, ear, microphone).items():
                        delays.setdefault(kind, {}).setdefault(name, []).extend(each)
                    if name not in idle:
                        time.sleep(2)
                        idle[name] = psutil.Process(process.pid).cpu_percent(IDLE_SECONDS)
    for kind, times in delays.items():
        print_differences(f"Key to {kind}, median", {n: median(t) for n, t in times.items()})
        slowest = {name: quantiles(each, n=10)[-1] for name, each in times.items()}
        print_differences(f"Key to {kind}, 90th percentile", slowest)
    print("Processor while waiting, after cues")
    for name, share in idle.items():
        print(f"  {name}: {share:.2f}% of a core")


if __name__ == "__main__":
    main()
