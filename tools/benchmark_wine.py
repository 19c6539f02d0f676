"""Key to NVDA's call under Wine, beside a bare call. Run: python -m tools.benchmark_wine"""

import json
import time
from contextlib import closing
from pathlib import Path

from tests.wine.readers import start_stand_ins
from tools.benchmark import GAME, Bench, percentiles
from tools.keyboard import Keyboard
from tools.rig import wait_for
from tools.wine import open_wine


class LogEar:
    """Hears through the NVDA stand-in's log, which gives the time of each call."""

    def __init__(self, log: Path) -> None:
        self._log, self._offset = log, 0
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
        with self._log.open("rb") as file:
            file.seek(self._offset)
            for line in (line for line in file if line.endswith(b"\n")):
                self._offset += len(line)
                if (entry := json.loads(line))["call"] == "speak":
                    self._heard.append((entry["time"], entry["text"]))
        return self._heard


def main() -> None:
    with open_wine() as wine, closing(Keyboard(wine.rig.env["DISPLAY"])) as keyboard:
        nvda, _, _ = start_stand_ins(wine)
        bench = Bench(wine.rig, keyboard, LogEar(nvda.log))
        commands = {
            "Bare call": [*wine.python, "-P", Path(__file__).with_name("bare_reader.py")],
            "Copas": [*wine.python, "-m", "copas", *GAME],
        }
        for name, command in commands.items():
            with bench.running(command):
                print(f"{name}, key to NVDA: {percentiles(bench.key_delays())}", flush=True)
        wine.freeze(download := wine.rig.folder / "Copas.zip")
        print(f"The download: {download.stat().st_size / 2**20:.1f} MB")


if __name__ == "__main__":
    main()
