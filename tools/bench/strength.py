"""Measures how strong each level is, in matches that an outside referee runs.

The arena is a folder that is not part of Copas. It holds `referee.py` and two bots of its own, and
all of them speak the protocol of `copas bot`.
"""

import json
import shlex
import subprocess
import sys
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path
from typing import NamedTuple

from tools.bench.report import Options

COLUMNS = ("Level", "Against", "Table", "Deals", "Lead (95% interval)")
_SEED = 2  # The bots were tuned on other seeds.
RULE_BOT, _NETWORK = "The arena's rule bot", "The arena's network"
PUPIL = "The pupil"
_ARENA_BOTS = {RULE_BOT: "bots/rule_bot.py", _NETWORK: "bots/net_bot.py"}
# The referee's flags for each table.
TABLE_FLAGS = {
    "3 players": "--players 3",
    "4 players": "--players 4",
    "4 players with the jack": "--players 4 --jack-of-diamonds",
    "5 players": "--players 5",
    "6 players, standard deck": "--players 6",
}


class Matchup(NamedTuple):
    """Describes one row of the table. A wide lead shows in fewer deals."""

    level: str
    rival: str
    table: str
    deals: int


MATCHES = [
    Matchup("Expert", _NETWORK, "4 players", 1000),
    Matchup("Expert", RULE_BOT, "4 players", 800),
    Matchup("Expert", "Hard", "4 players", 600),
    Matchup("Hard", _NETWORK, "4 players", 1000),
    *(Matchup("Hard", "Normal", table, 150) for table in TABLE_FLAGS),
    *(Matchup("Normal", "Easy", table, 100) for table in TABLE_FLAGS),
]


def bot_command(arena: Path, name: str) -> str:
    """Returns one line, because the referee hands it to the system's shell."""
    if name in _ARENA_BOTS:
        words = [sys.executable, str(arena / _ARENA_BOTS[name])]
    elif name == PUPIL:
        words = [sys.executable, "-m", "tools.bench.pupil_player"]
    else:
        words = [sys.executable, "-m", "copas", "bot", "--level", name.lower(), "--seed", "1"]
    return subprocess.list2cmdline(words) if sys.platform == "win32" else shlex.join(words)


def play_match(arena: Path, seed: int, match: Matchup) -> tuple[str, ...]:
    bots = [bot_command(arena, name) for name in (match.level, match.rival)]
    flags = f"{TABLE_FLAGS[match.table]} --deals {match.deals} --seed {seed} --json".split()
    referee = [sys.executable, arena / "referee.py", *bots, *flags]
    # The referee gives the level's points less the rival's, and fewer points are better.
    gap = json.loads(subprocess.check_output(referee))["difference"]
    lead = f"{-gap['mean']:.2f} ({-gap['high']:.2f} to {-gap['low']:.2f})"
    return match.level, match.rival, match.table, f"{match.deals:,}", lead


def play_matches(options: Options, matches: list[Matchup], seed: int) -> Iterator[tuple[str, ...]]:
    for needed in ("referee.py", *_ARENA_BOTS.values()):
        if not (options.arena / needed).is_file():
            sys.exit(f"{options.arena} has no {needed}")
    matches = [match._replace(deals=2) for match in matches] if options.short else matches
    with ThreadPoolExecutor(2) as pool:  # Each match keeps one core busy.
        yield from pool.map(partial(play_match, options.arena, seed), matches)


def run(options: Options) -> Iterator[tuple[str, ...]]:
    return play_matches(options, MATCHES, _SEED)
