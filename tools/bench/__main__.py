"""Runs benchmarks, and prints their results as the Markdown tables that the docs show.

With no name it runs those of docs/benchmarks.md, in about twenty minutes. They need Linux, and what
`python3 -m tools.check --all` installs.
"""

import argparse
import os
import sys
from collections.abc import Sequence
from importlib import import_module
from pathlib import Path

from copas.bots.levels import LEVEL_CHOICES
from tools.bench.report import Options, markdown_table

# Each name is a module of this package, with a function `run` that yields rows.
SPEED_BENCHMARKS = (
    "linux",
    "wine",
    "thinking",
    "round-length",
    "listening",
    "storage",
    "server",
    "browser",
)
SPEED_COLUMNS = ("Name", "Measure", "Copas", "Bare window")
# These take long, so they run only by name. Each has a table of its own, headed by its `COLUMNS`.
STATISTICAL_BENCHMARKS = (
    *("strength", "ladder", "coach", "odds", "puzzles"),
    *("rating", "rating-fit", "matched", "matched-fit"),
    *("idea-coverage", "idea-worth", "pupil", "pupil-fit", "hand-plans"),
)
_NEED_THE_ARENA = {"strength", "pupil", "rating", "matched"}


def load(name: str):
    return import_module(f"tools.bench.{name.replace('-', '_')}")


def measure(name: str, options: Options) -> list[Sequence[str]]:
    """Runs one benchmark. Its rows also go to standard error as they come, to show progress."""
    print(f"Running {name}...", file=sys.stderr)
    rows = []
    for row in load(name).run(options):
        print(" ", *filter(None, row), sep="  ", file=sys.stderr)
        rows.append(row)
    return rows


def main() -> None:
    known = (*SPEED_BENCHMARKS, *STATISTICAL_BENCHMARKS)
    parser = argparse.ArgumentParser(prog="python -m tools.bench", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"any of: {', '.join(known)}")
    parser.add_argument("--short", action="store_true", help="few samples, to see that it works")
    parser.add_argument("--against", type=Path, help="for linux: another checkout, to measure too")
    parser.add_argument("--arena", type=Path, help="the folder of the outside referee and bots")
    parser.add_argument("--level", choices=LEVEL_CHOICES, help="for odds: only against this level")
    arguments = parser.parse_args()
    names = arguments.names or SPEED_BENCHMARKS
    if unknown := [name for name in names if name not in known]:
        parser.error(f"no benchmark is named {unknown[0]}")
    if (refereed := _NEED_THE_ARENA.intersection(names)) and not arguments.arena:
        parser.error(f"{min(refereed)} needs --arena")

    os.environ["OPENBLAS_NUM_THREADS"] = "1"  # As in the game. It must be set before NumPy loads.
    options = Options(arguments.short, arguments.against, arguments.arena, arguments.level)
    speed_rows = [
        (name, *row) for name in SPEED_BENCHMARKS if name in names for row in measure(name, options)
    ]
    if speed_rows:
        print(markdown_table(SPEED_COLUMNS, speed_rows), flush=True)
    for name in STATISTICAL_BENCHMARKS:
        if name in names:
            print(markdown_table(load(name).COLUMNS, measure(name, options)), flush=True)


if __name__ == "__main__":
    main()
