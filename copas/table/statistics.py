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
    helped: bool = False


def totals(results: Sequence[Result]) -> Totals:
    """Of at least one game, oldest first."""
    _, _, _, _, rounds, scores, places, queens, moons, suns, _ = zip(*results, strict=True)
    streaks = [len(list(run)) if won else 0 for won, run in groupby(place == 1 for place in places)]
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
    """All games, then each table size, each level, and each of both, where any were played.

    Games with hints or undo are in none of those, but in a last group of their own.
    """
    parts: defaultdict[tuple[int | None, str | None], list[Result]] = defaultdict(list)
    helped = [result for result in results if result.helped]
    for result in (result for result in results if not result.helped):
        players, level = result.players, result.level
        for key in ((None, None), (players, None), (None, level), (players, level)):
            parts[key].append(result)
    order = sorted(parts, key=lambda key: (bool(key[1]), bool(key[0]), key[0] or 0, key[1] or ""))
    found = [Group(*key, totals(parts[key])) for key in order]
    return [*found, Group(None, None, totals(helped), helped=True)] if helped else found
