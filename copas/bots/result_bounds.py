"""Works out which results the game can have for one seat, wherever a round's remaining points go.

Trying every way to share out the hearts would be too slow. Only the extreme ways are scored, by
`copas.rules`. That is enough as long as more points never help the seat that takes them.
"""

from collections.abc import Iterator, Sequence
from itertools import product
from operator import add
from typing import NamedTuple

from copas.rules.scoring import (
    lowest_seats,
    moon_candidates,
    reaches_limit,
    round_points,
    winners_at_limit,
)
from copas.rules.variant import Rules

WON, LOST, GOES_ON = 1, 2, 4  # Bit flags. An enum would take most of a proof's time.


class RoundTally(NamedTuple):
    """The points that have been taken in a round and those that are left, between two tricks."""

    penalties: tuple[int, ...]  # By seat.
    bonuses: tuple[int, ...]  # By seat.
    queen_left: int  # The queen's penalty, which one seat will take whole; 0 once she is taken.
    hearts_left: int  # The other penalty points, which may be shared out in any way.
    bonuses_left: tuple[int, ...]  # One for each bonus card.
    sun_seats: frozenset[int]  # The seats that can still score a sun.
    is_over: bool


def possible_results(rules: Rules, scores: tuple[int, ...], seat: int, tally: RoundTally) -> int:
    """Returns the flags of every result that the round can still give the seat.

    Before the round is over, the flags may include a result that cannot happen. They never leave
    out one that can, so a single flag is a proof.
    """
    is_play_off = reaches_limit(rules, scores)
    found = 0
    for bonuses in _bonus_outcomes(tally):
        for penalties, shooter, sun, hearts in _penalty_outcomes(tally):
            totals = list(map(add, scores, round_points(rules, penalties, bonuses, shooter, sun)))
            found |= _results_with_hearts(rules, totals, seat, hearts, is_play_off)
        if found == WON | LOST | GOES_ON:
            break
    return found


def _bonus_outcomes(tally: RoundTally) -> Iterator[list[int]]:
    """Yields each seat's bonuses, for every way in which the bonus cards left could be taken."""
    for takers in product(range(len(tally.bonuses)), repeat=len(tally.bonuses_left)):
        bonuses = list(tally.bonuses)
        for taker, points in zip(takers, tally.bonuses_left, strict=True):
            bonuses[taker] += points
        yield bonuses


def _penalty_outcomes(tally: RoundTally) -> Iterator[tuple[Sequence[int], int | None, bool, int]]:
    """Yields the penalties by seat, the shooter, whether it is a sun, and the hearts to share."""
    taken, shooters = tally.penalties, moon_candidates(tally.penalties)
    for shooter in shooters:
        everything = _with_points(taken, shooter, tally.queen_left + tally.hearts_left)
        if shooter in tally.sun_seats:
            yield everything, shooter, True, 0
        if not (tally.is_over and shooter in tally.sun_seats):
            yield everything, shooter, False, 0
    if tally.queen_left:
        for taker in range(len(taken)):
            yield _with_points(taken, taker, tally.queen_left), None, False, tally.hearts_left
    elif tally.hearts_left or not shooters:
        yield taken, None, False, tally.hearts_left


def _results_with_hearts(
    rules: Rules, totals: list[int], seat: int, hearts: int, is_play_off: bool
) -> int:
    """Returns the results that are possible when `hearts` points are added to the totals."""
    found = 0
    if not is_play_off:
        if not reaches_limit(rules, _with_points(totals, totals.index(max(totals)), hearts)):
            return GOES_ON
        if not reaches_limit(rules, _spread(totals, hearts)):
            found |= GOES_ON

    lowest, second = sorted(totals)[:2]
    nearest_to_tie = _with_points(totals, totals.index(lowest), min(hearts, second - lowest))
    is_tie_played_off = not winners_at_limit(rules, nearest_to_tie)
    if is_tie_played_off:
        found |= GOES_ON

    best_case = _spread(totals[:seat] + totals[seat + 1 :], hearts)
    best_case.insert(seat, totals[seat])
    if seat in winners_at_limit(rules, best_case):
        found |= WON

    # While hearts are left, one of them may yet break a tie among the other seats.
    if hearts or not is_tie_played_off:
        worst_case = _with_points(totals, seat, hearts)
        if seat not in lowest_seats(worst_case):
            found |= LOST
    return found


def _with_points(totals: Sequence[int], seat: int, points: int) -> list[int]:
    more = list(totals)
    more[seat] += points
    return more


def _spread(totals: Sequence[int], points: int) -> list[int]:
    """Returns the totals after the points have gone, one at a time, to whichever is lowest."""
    spread = list(totals)
    for _ in range(points):
        spread[spread.index(min(spread))] += 1
    return spread
