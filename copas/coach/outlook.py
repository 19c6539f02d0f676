"""Defines what can happen to a seat by the end of a round, and how often each thing does."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from copas.bots.rollout_result import RolloutResult
from copas.rules.view import View


class Outcome(NamedTuple):
    """Something that can happen in a round. It is worded by the message `outcome-NAME`."""

    name: str
    seat: int | None = None  # The other seat that it happens to, if it is not the player's.


WIN, LOSS, MOON, JACK = Outcome("win"), Outcome("loss"), Outcome("moon"), Outcome("jack")
QUEEN, TRICK = Outcome("queen"), Outcome("trick")
HEARTS, POINTS = Outcome("hearts"), Outcome("points")  # These have a mean, and not a chance.
THEIR_MOON, THEIR_QUEEN = "their-moon", "their-queen"
WORTH_A_TRY = 0.15  # The least chance at which the coach speaks of going for the moon.


class Outlook(NamedTuple):
    """What a move is likely to lead to: the player's points, and the chance of each outcome."""

    points: float | None  # The mean, for the whole round, unless it would mislead.
    chances: dict[Outcome, float]


def outcome_predicates(view: View) -> dict[Outcome, Callable[[RolloutResult], bool]]:
    """Returns a test of a rollout for each outcome, the most important outcome first.

    Taking the queen counts only where no moon cancels her points. Of the other seats, only the one
    with the best score has an outcome for taking her.
    """
    me = view.seat
    others = [seat for seat in range(view.rules.players) if seat != me]
    rival = min(others, key=view.scores.__getitem__)

    def shoots(seat: int) -> Callable[[RolloutResult], bool]:
        return lambda result: result.shooter == seat

    def takes_queen(seat: int) -> Callable[[RolloutResult], bool]:
        return lambda result: result.queen_taker == seat and result.shooter is None

    return {
        WIN: lambda result: result.won,
        LOSS: lambda result: result.lost,
        MOON: lambda result: result.shooter == me and not result.lost,
        **{Outcome(THEIR_MOON, seat): shoots(seat) for seat in others},
        QUEEN: takes_queen(me),
        JACK: lambda result: result.jack_taker == me,
        Outcome(THEIR_QUEEN, rival): takes_queen(rival),
    } | ({} if view.must_pass else {TRICK: lambda result: result.trick_taker == me})


def outlook_of(view: View, results: Sequence[RolloutResult]) -> Outlook | None:
    if not results:
        return None
    chances = {
        each: mean(map(happens, results)) for each, happens in outcome_predicates(view).items()
    }
    return Outlook(mean(result.points for result in results), chances)


def mean(values: Iterable[float]) -> float:
    """Returns the mean. The `statistics` module is too slow to load before the first words."""
    return sum(each := list(values)) / len(each)
