"""Adds up the results of finished games, overall and in groups."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import groupby
from operator import attrgetter
from typing import NamedTuple

from copas.bots.levels import LEVEL_CHOICES, level_name
from copas.table.result import MIXED_LEVEL, GameResult

FRIENDS_LEVEL = "friends"  # Games with friends are grouped under this in place of a level.
_LISTED_LEVELS = (*LEVEL_CHOICES, MIXED_LEVEL, FRIENDS_LEVEL, None)  # In their order in a list.


class Totals(NamedTuple):
    """This holds the figures for a set of games."""

    games: int
    wins: int
    average: float  # Points a round.
    queens: int
    moons: int
    suns: int
    streak: int  # Wins in a row, up to the latest game.
    best_streak: int


class StatisticsGroup(NamedTuple):
    """This holds the totals for one table size and level. None stands for all of them."""

    players: int | None
    level: str | None
    totals: Totals
    helped: bool = False


def totals(results: Sequence[GameResult]) -> Totals:
    """Adds up the results, which must be oldest first. There must be at least one."""

    def total(field: str) -> int:
        return sum(map(attrgetter(field), results))

    wins = [result.place == 1 for result in results]
    streaks = [len(list(run)) if won else 0 for won, run in groupby(wins)]
    return Totals(
        games=len(results),
        wins=sum(streaks),
        average=total("score") / total("rounds"),
        queens=total("queens"),
        moons=total("moons"),
        suns=total("suns"),
        streak=streaks[-1],
        best_streak=max(streaks),
    )


def group_results(results: Sequence[GameResult]) -> list[StatisticsGroup]:
    """Groups the games: all, with friends, by table size, by level, and by size and level.

    Games with hints or undo are in none of those, but in a last group of their own. Those that a
    computer mostly played are in no group, and no group is empty.
    """
    parts: defaultdict[tuple[int | None, str | None], list[GameResult]] = defaultdict(list)
    helped = []
    for result in results:
        if result.mostly_computer:
            continue
        if result.helped:
            helped.append(result)
            continue
        players, level = result.players, level_name(result.level)
        against = [(None, FRIENDS_LEVEL)] if result.friends else [(None, level), (players, level)]
        for key in ((None, None), (players, None), *against):
            parts[key].append(result)
    found = [StatisticsGroup(*key, totals(parts[key])) for key in sorted(parts, key=_group_order)]
    return [*found, StatisticsGroup(None, None, totals(helped), helped=True)] if helped else found


def listed_groups(groups: Sequence[StatisticsGroup]) -> list[StatisticsGroup]:
    """Picks the groups for a short list: all games, each level, each table size, and helped games.

    A level or a size that every game has gets no line of its own, and instead names the first.
    """
    helped = [each for each in groups if each.helped]
    if len(helped) == len(groups):
        return helped
    whole, *parts = (each for each in groups if not (each.helped or (each.players and each.level)))
    listed = []
    for part in sorted(parts, key=lambda each: _LISTED_LEVELS.index(each.level)):
        if part.totals.games < whole.totals.games:
            listed.append(part)
        else:
            players, level = part.players or whole.players, part.level or whole.level
            whole = whole._replace(players=players, level=level)
    return [whole, *listed, *helped]


def _group_order(key: tuple[int | None, str | None]) -> tuple[bool, int, str]:
    players, level = key
    return level not in (None, FRIENDS_LEVEL), players or 0, level or ""
