"""Defines what every benchmark takes and yields, and formats its figures."""

from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from statistics import median, quantiles
from typing import NamedTuple


class Options(NamedTuple):
    """Holds the flags of `python -m tools.bench`."""

    short: bool = False
    against: Path | None = None
    arena: Path | None = None
    level: str | None = None


class Measurement(NamedTuple):
    """Holds one row of the table in docs/benchmarks.md, without the benchmark's name."""

    measure: str
    copas: str
    bare_window: str = ""


def milliseconds(seconds: float) -> str:
    """Formats a time with about as many digits as a benchmark can repeat."""
    value = seconds * 1000
    decimals = 2 if value < 10 else 1 if value < 100 else 0
    return f"{value:,.{decimals}f} ms"


def percentile_99(samples: Sequence[float]) -> float:
    return quantiles(samples, n=100, method="inclusive")[-1]


def latency_rows(measure: str, *samples: Sequence[float]) -> Iterator[Measurement]:
    """Yields the median and the 99th percentile of Copas's times, and of a bare window's if any."""
    for label, statistic in (("median", median), ("99th percentile", percentile_99)):
        yield Measurement(
            f"{measure}, {label}", *(milliseconds(statistic(each)) for each in samples)
        )


def markdown_table(columns: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    def line(cells: Sequence[str]) -> str:
        return "|" + "".join(f" {cell} |" if cell else " |" for cell in cells) + "\n"

    return line(columns) + "|---" * len(columns) + "|\n" + "".join(map(line, rows))
