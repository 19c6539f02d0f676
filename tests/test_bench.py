"""Checks the benchmarks' command. Running them takes minutes, so no test does that."""

import sys

import pytest

from testkit import ROOT
from tools.bench.__main__ import SPEED_BENCHMARKS, SPEED_COLUMNS, STATISTICAL_BENCHMARKS, load
from tools.bench.report import latency_rows, markdown_table


@pytest.mark.skipif(sys.platform != "linux", reason="the benchmarks need Linux")
@pytest.mark.parametrize(
    "name",
    [
        # Only `tools.check --all` installs Playwright.
        pytest.param(name, marks=[pytest.mark.slow] if name == "browser" else [])
        for name in (*SPEED_BENCHMARKS, *STATISTICAL_BENCHMARKS)
    ],
)
def test_a_benchmark_still_finds_all_that_it_imports(name):
    assert callable(load(name).run)


def test_times_are_printed_as_a_markdown_table():
    rows = latency_rows("Key", [0.001] * 98 + [0.25] * 2)
    assert markdown_table(("Measure", "Copas", "Bare"), rows).splitlines() == [
        "| Measure | Copas | Bare |",
        "|---|---|---|",
        "| Key, median | 1.00 ms | |",
        "| Key, 99th percentile | 250 ms | |",
    ]


def test_the_page_has_the_commands_columns_and_rows_for_each_benchmark():
    page = (ROOT / "docs/benchmarks.md").read_text(encoding="utf-8")
    _, table = page.split(markdown_table(SPEED_COLUMNS, []))
    names = [line.split()[1] for line in table.splitlines() if line.startswith("|")]
    assert tuple(dict.fromkeys(names)) == SPEED_BENCHMARKS
