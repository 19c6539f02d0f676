"""Measure the normal level in an arena. Run: python -m tools.measure_opponents ARENA_FOLDER"""

import argparse
import json
import shlex
import subprocess
import sys
from pathlib import Path
from typing import Any

TABLES = {
    "3 players": ["--players", "3"],
    "4 players": ["--players", "4"],
    "4 players with the jack": ["--players", "4", "--jack-of-diamonds"],
    "5 players": ["--players", "5"],
    "6 players, standard deck": ["--players", "6"],
    "6 players, no-twos deck": ["--players", "6", "--deck", "no-twos"],
    "6 players, jokers deck": ["--players", "6", "--deck", "jokers"],
}
# Normal's lead over easy is wide, so it shows in fewer deals.
DEFAULT_DEALS = {"rule": 500, "easy": 150}


def python_command(*arguments: str) -> str:
    """A command line for the referee, which hands it to the system's shell."""
    words = [sys.executable, *arguments]
    return subprocess.list2cmdline(words) if sys.platform == "win32" else shlex.join(words)


def level_command(level: str) -> str:
    return python_command("-m", "copas", "bot", "--level", level, "--seed", "1")


def run_match(arena: Path, rival: str, options: list[str]) -> dict[str, Any]:
    rule_bot = python_command(str(arena / "bots" / "rule_bot.py"))
    bots = [level_command("normal"), rule_bot if rival == "rule" else level_command(rival)]
    referee = [sys.executable, str(arena / "referee.py"), *bots, *options, "--json"]
    finished = subprocess.run(referee, stdout=subprocess.PIPE, check=False)
    if finished.returncode:
        sys.exit(finished.returncode)  # The referee has said why.
    result: dict[str, Any] = json.loads(finished.stdout)
    return result


def summary(result: dict[str, Any]) -> str:
    normal, rival, difference = result["A"], result["B"], result["difference"]
    return (
        f"{normal['points_per_round']:.2f} points against {rival['points_per_round']:.2f}, "
        f"difference {difference['mean']:+.2f} "
        f"({difference['low']:+.2f} to {difference['high']:+.2f}); "
        f"moons {normal['moons']} against {rival['moons']}; "
        f"ms a move: median {normal['move_ms']['median']:.1f}, "
        f"99th percentile {normal['move_ms']['p99']:.1f}"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("arena", type=Path, help="the folder with referee.py and bots/rule_bot.py")
    parser.add_argument("--against", choices=DEFAULT_DEALS, help="one rival only")
    parser.add_argument("--deals", type=int, help=f"for each table; by default {DEFAULT_DEALS}")
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    for needed in ("referee.py", "bots/rule_bot.py"):
        if not (args.arena / needed).is_file():
            parser.error(f"{args.arena} has no {needed}")

    for rival in [args.against] if args.against else DEFAULT_DEALS:
        deals = DEFAULT_DEALS[rival] if args.deals is None else args.deals
        print(f"normal against {rival}: {deals} deals, seed {args.seed}, 95% intervals")
        for table, options in TABLES.items():
            match = [*options, "--deals", str(deals), "--seed", str(args.seed)]
            print(f"- {table}: {summary(run_match(args.arena, rival, match))}", flush=True)


if __name__ == "__main__":
    main()
