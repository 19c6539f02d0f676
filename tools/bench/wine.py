"""Times NVDA's calls under Wine, beside a bare window's. Run: python -m tools.bench.wine"""

import argparse
import time
from contextlib import closing
from pathlib import Path

from testkit.logs import JsonLog
from testkit.waiting import wait_for
from testkit.wine.environment import open_wine
from testkit.wine.readers import start_stand_ins
from tools.bench.keyboard import Keyboard
from tools.bench.linux import BARE, GAME, Bench, Programs, print_key_delays, print_starts


class LogEar:
    """An ear on the NVDA stand-in's log, which gives the time of each call."""

    def __init__(self, log: JsonLog) -> None:
        self._log = log
        self._taken = 0
        self._heard: list[tuple[float, str]] = []

    def next(self) -> tuple[float, str]:
        return wait_for(self._read, "NVDA to speak").pop(0)

    def until_quiet(self, seconds: float) -> list[str]:
        texts = []
        while True:
            texts += [text for _, text in self._read()]
            self._heard.clear()
            time.sleep(seconds)
            if not self._read():
                return texts

    def _read(self) -> list[tuple[float, str]]:
        new = self._log.entries()[self._taken :]
        self._taken += len(new)
        self._heard += [(each["time"], each["text"]) for each in new if each["call"] == "speak"]
        return self._heard


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.bench.wine", description=__doc__)
    parser.add_argument("--starts", action="store_true", help="only the start to the first words")
    options = parser.parse_args()
    with open_wine() as wine, closing(Keyboard(wine.sandbox.env["DISPLAY"])) as keyboard:
        nvda, _, _ = start_stand_ins(wine)
        bench = Bench(wine.sandbox, keyboard, LogEar(nvda.log))
        programs: Programs = {
            BARE: [*wine.python, "-P", Path(__file__).with_name("bare_reader.py")],
            "Copas": [*wine.python, "-m", "copas", *GAME],
        }
        library = Path(__file__).with_name("bare_library.py")
        menus: Programs = {
            f"{BARE}, on accessible_output2": [*wine.python, "-P", library],
            f"{BARE}, on NVDA's library alone": programs[BARE],
            "Copas": [*wine.python, "-m", "copas"],
        }
        print_starts(bench, menus)
        if options.starts:
            return
        print_key_delays(bench, programs)


if __name__ == "__main__":
    main()
