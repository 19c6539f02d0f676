"""Measures the levels in an arena. Run: python -m tools.bench.strength ARENA_FOLDER"""

import argparse
import json
import re
import shlex
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any, NamedTuple

TABLES = {
    "3 players": ["--players", "3"],
    "4 players": ["--players", "4"],
    "4 players with the jack": ["--players", "4", "--jack-of-diamonds"],
    "5 players": ["--players", "5"],
    "6 players, standard deck": ["--players", "6"],
    "6 players, no-twos deck": ["--players", "6", "--deck", "no-twos"],
    "6 players, jokers deck": ["--players", "6", "--deck", "jokers"],
}
ARENA_BOTS = {"rule bot": "bots/rule_bot.py", "network": "bots/net_bot.py"}
EARLIER = "earlier "
WHOLE_GAMES = "whole games, alone against three"


class Match(NamedTuple):
    level: str
    rival: str
    table: str
    deals: int

    def __str__(self) -> str:
        return f"{self.level} against {self.rival}, {self.table}"


# The longest first. A wide lead shows in fewer deals.
MATCHES = [
    Match("expert", "earlier expert", "4 players", 600),
    Match("expert", "network", "4 players", 1000),
    Match("expert", "network", WHOLE_GAMES, 50),
    Match("expert", "hard", "4 players", 600),
    Match("expert", "rule bot", "4 players", 800),
    Match("expert", "normal", "6 players, no-twos deck", 900),
    Match("expert", "normal", "6 players, jokers deck", 600),
    *(Match("expert", "normal", table, 80) for table in list(TABLES)[:-2] if table != "4 players"),
    Match("hard", "network", "4 players", 1000),
    *(Match("hard", "normal", table, 150) for table in TABLES),
    *(Match("normal", "easy", table, 100) for table in TABLES),
    *(Match("normal", "rule bot", table, 500) for table in TABLES),
]


def python_command(*arguments: str) -> str:
    """A command line for the referee, which hands it to the system's shell."""
    words = [sys.executable, *arguments]
    return subprocess.list2cmdline(words) if sys.platform == "win32" else shlex.join(words)


def bot_command(arena: Path, name: str, earlier: Path | None = None) -> str:
    if name in ARENA_BOTS:
        return python_command(str(arena / ARENA_BOTS[name]))
    program = ["-m", "copas"]
    if name.startswith(EARLIER):
        program = ["-c", f"import sys; sys.path.insert(0, {str(earlier)!r}); import copas.__main__"]
    return python_command(*program, "bot", "--level", name.removeprefix(EARLIER), "--seed", "1")


def run_match(arena: Path, match: Match, seed: int, earlier: Path | None = None) -> dict[str, Any]:
    options = ["--solo", "--games"] if match.table == WHOLE_GAMES else TABLES[match.table]
    bots = [bot_command(arena, name, earlier) for name in (match.level, match.rival)]
    referee = [sys.executable, str(arena / "referee.py"), *bots, *options, "--json"]
    referee += ["--deals", str(match.deals), "--seed", str(seed)]
    finished = subprocess.run(referee, stdout=subprocess.PIPE, check=False)
    if finished.returncode:
        sys.exit(finished.returncode)  # The referee has said why.
    result: dict[str, Any] = json.loads(finished.stdout)
    return result


def summary(result: dict[str, Any]) -> str:
    level, rival, gap = result["A"], result["B"], result["difference"]
    wins = "wins {mean:.1%} ({low:.1%} to {high:.1%}); " if "win_share" in result else ""
    return (
        f"leads by {-gap['mean']:.2f} ({-gap['high']:.2f} to {-gap['low']:.2f}); "
        f"{wins.format(**result.get('win_share', {}))}"
        f"moons {level['moons']} against {rival['moons']}; "
        "ms a move: median {median:.1f}, 99th percentile {p99:.1f}".format(**level["move_ms"])
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("arena", type=Path, help="the folder with referee.py and its bots")
    parser.add_argument("--only", default="", help="a pattern that a match's name must contain")
    parser.add_argument("--earlier", type=Path, help="a checkout, to play its expert too")
    parser.add_argument("--deals", type=int, help="for every match, instead of its own number")
    parser.add_argument("--seed", type=int, default=2)
    parser.add_argument("--jobs", type=int, default=2, help="matches at once; each uses one core")
    args = parser.parse_args()
    for needed in ("referee.py", *ARENA_BOTS.values()):
        if not (args.arena / needed).is_file():
            parser.error(f"{args.arena} has no {needed}")
    if args.earlier and not (args.earlier / "copas/bots/learned").is_dir():
        parser.error(f"{args.earlier} is not a checkout of Copas")
    matches = [match for match in MATCHES if args.earlier or not match.rival.startswith(EARLIER)]

    def report(match: Match) -> None:
        match = match._replace(deals=args.deals or match.deals)
        result = run_match(args.arena, match, args.seed, args.earlier)
        print(f"{match}, {match.deals}: {summary(result)}", flush=True)

    with ThreadPoolExecutor(args.jobs) as pool:
        list(pool.map(report, [match for match in matches if re.search(args.only, str(match))]))


if __name__ == "__main__":
    main()
