"""Measures the pupil, which follows only the catalogue's ideas, in matches that a referee runs."""

from collections.abc import Iterator

from tools.bench.report import Options
from tools.bench.strength import PUPIL, RULE_BOT, TABLE_FLAGS, Matchup, play_matches

COLUMNS = ("Player", "Against", "Table", "Deals", "Lead (95% interval)")
_SEED = 1_000_000  # Neither the ideas nor the weights were made from these deals.

MATCHES = [
    *(Matchup(PUPIL, RULE_BOT, t, 1000 if t == "4 players" else 200) for t in TABLE_FLAGS),
    Matchup(PUPIL, "Normal", "4 players", 400),
]


def run(options: Options) -> Iterator[tuple[str, ...]]:
    return play_matches(options, MATCHES, _SEED)
