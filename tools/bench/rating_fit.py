"""Fits the constants of copas/coach/rating.py. Run it after any change to a level."""

from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from unittest.mock import patch

from copas.coach.grading import PARTS_OF_PLAY
from copas.coach.rating import (
    TABLE_SIZE_FACTORS,
    TYPICAL_ERROR_WEIGHTS,
    error_weight,
    estimate_skill,
)
from tools.bench.rating import RATED_LEVELS, LevelRounds, rounds_by_level
from tools.bench.report import Options

COLUMNS = ("Constant", "Value")
_FIRST_SEED = 1000  # The benchmark `rating` checks the constants on other seeds.


def fit(tables: dict[int, dict[str, LevelRounds]]) -> Iterator[tuple[str, object]]:
    """Sets each constant in the rating's own module as it goes, because the next depends on it."""
    # An error rate of 1 is defined as that of easy and normal together.
    typical = {
        size: table["easy"].graded + table["normal"].graded for size, table in tables.items()
    }
    for part in PARTS_OF_PLAY:
        costs = [each.costs[part] for each in typical[4] if part in each.costs]
        total = sum(error_weight(part, cost) for cost, _ in costs)
        TYPICAL_ERROR_WEIGHTS[part] = round(total / sum(choices for _, choices in costs), 2)
    yield "TYPICAL_ERROR_WEIGHTS", TYPICAL_ERROR_WEIGHTS

    for size, rounds in typical.items():
        TABLE_SIZE_FACTORS[size] *= estimate_skill(rounds).error_rate
    yield "TABLE_SIZE_FACTORS", {size: round(each, 2) for size, each in TABLE_SIZE_FACTORS.items()}

    skills = [
        estimate_skill([each for table in tables.values() for each in table[level].graded])
        for level in RATED_LEVELS
    ]
    yield "LEVEL_ERROR_RATES", (*(round(skill.error_rate, 2) for skill in skills), 0.0)


def run(options: Options) -> Iterator[tuple[str, str]]:
    at_four, at_other_sizes = (1, 1) if options.short else (20, 4)
    tables = {}
    with ProcessPoolExecutor() as pool:
        for size in TABLE_SIZE_FACTORS:
            games = at_four if size == 4 else at_other_sizes
            tables[size] = rounds_by_level(pool, size, range(_FIRST_SEED, _FIRST_SEED + games))
    with patch.dict(TYPICAL_ERROR_WEIGHTS), patch.dict(TABLE_SIZE_FACTORS):
        for name, value in fit(tables):
            yield f"`{name}`", f"`{value}`"
