"""Sums over finished games."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from copas.table.record import Result


class Totals(NamedTuple):
    games: int
    wins: int
    average: float  # Points a round.
    queens: int
    moons: int
    suns: int
    streak: int  # Wins in a row, up to the latest game.
    best_streak: int


class Group(NamedTuple):
    players: int | None
    level: str | None
    totals: Totals


def totals(results: Sequence[Result]) -> Totals:
    """Of at least one game, oldest first."""
    _, _, _, _, rounds, scores, places, queens, moons, suns = zip(*results, strict=True)
    streaks = [len(list(run)) * won for won, run in groupby(place == 1 for place in places)]
    return Totals(
        games=len(results),
        wins=sum(streaks),
        average=sum(scores) / sum(rounds),
        queens=sum(queens),
        moons=sum(moons),
        suns=sum(suns),
        streak=streaks[-1],
        best_streak=max(streaks),
    )


def groups(results: Sequence[Result]) -> list[Group]:
    """All games, then each table size, each level, and each of both, where any were played."""
    parts: defaultdict[tuple[int | None, str | None], list[Result]] = defaultdict(list)
    for result in results:
        players, level = result.players, result.level
        for key in ((None, None), (players, None), (None, level), (players, level)):
            parts[key].append(result)
    order = sorted(parts, key=lambda key: (bool(key[1]), bool(key[0]), key[0] or 0, key[1] or ""))
    return [Group(*key, totals(parts[key])) for key in order]
