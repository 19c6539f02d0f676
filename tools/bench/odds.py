"""Compares the odds that the coach states with what then happens in the real game.

`odds_cases` plays the rounds. This module spreads each kind's cases evenly over them, because cases
from one round are much alike, and sums them up. A new level needs only its entry in `ROUNDS`.
"""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from itertools import islice

from copas.bots.levels import LEVEL_CHOICES
from tools.bench.odds_cases import Case, cases_of_round
from tools.bench.report import Options

COLUMNS = ("Odds", *(f"Against {level}" for level in LEVEL_CHOICES))
KINDS = (
    *("trick", "trick in doubt", "queen", "moon", "their-moon"),
    *("jack", "win", "loss", "compared"),
)
BANDS = ("all under a third", "all in the middle third", "all over two thirds")
SEED, CASES = 3_000_000, 1000
# By level, the rounds over which the cases are spread, and the most that are played for rare kinds.
ROUNDS = {
    "easy": (550, 1200),
    "normal": (550, 2000),
    "hard": (300, 600),
    "expert": (170, 170),
    "matched": (550, 1200),
}
_BACKLOG = 30  # A kind that is this many cases behind is asked for wherever it is likely.


def rounds_against(level: str, seed: int = SEED) -> Iterator[list[Case]]:
    """Yields each round's cases. The coach is asked most where a kind has fallen behind."""
    counts: Counter[str] = Counter()
    spread, most = ROUNDS[level]
    for number in range(most):
        if all(counts[kind] >= CASES for kind in KINDS):
            return
        due = (CASES + _BACKLOG) * min(1, (number + 1) / spread)
        shares = {kind: (due - counts[kind]) / _BACKLOG for kind in KINDS}
        cases = cases_of_round(level, seed + number, shares)
        counts.update(case.kind for case in cases)
        yield cases


def error(rounds: Sequence[Sequence[Case]], counts: Callable[[Case], bool]) -> str:
    """Formats how much more often the cases came true than was stated, in percentage points.

    The 95% margin takes each round as one sample.
    """
    gaps = [[case.happened - case.stated for case in each if counts(case)] for each in rounds]
    if not (count := sum(map(len, gaps))):
        return "No cases"
    mean = sum(map(sum, gaps)) / count
    margin = 1.96 * sum((sum(each) - mean * len(each)) ** 2 for each in gaps) ** 0.5 / count
    return f"{100 * mean:+.1f} ±{100 * margin:.1f}" + (f", {count} cases" if count < CASES else "")


def column(rounds: Sequence[Sequence[Case]]) -> Iterator[str]:
    """Yields a cell for each of `KINDS`, and then for each of `BANDS`."""
    for kind in KINDS:
        yield error(rounds, lambda case, kind=kind: case.kind == kind)
    for band in BANDS:
        yield error(rounds, lambda case, band=band: _band(case) == band)


def _band(case: Case) -> str:
    """Returns the band of the stated chance, or "" for a case that another kind also counts."""
    is_repeat = case.kind in ("trick in doubt", "compared")
    return "" if is_repeat else BANDS[min(int(3 * case.stated), 2)]


def run(options: Options) -> Iterator[tuple[str, ...]]:
    names, most = (*KINDS, *BANDS), 3 if options.short else None
    columns = [
        column(list(islice(rounds_against(level), most)))
        if options.level in (None, level)
        else [""] * len(names)
        for level in LEVEL_CHOICES
    ]
    yield from zip(names, *columns, strict=True)
