"""What can befall a seat by the end of a round, and how often each thing does after a move."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from copas.bots.rollout_result import RolloutResult
from copas.rules.view import View


class Outcome(NamedTuple):
    """Worded by the message `outcome-NAME`."""

    name: str
    seat: int | None = None  # The other seat that it befalls.


WIN, LOSS, MOON, JACK = Outcome("win"), Outcome("loss"), Outcome("moon"), Outcome("jack")
QUEEN, TRICK = Outcome("queen"), Outcome("trick")
THEIR_MOON, THEIR_QUEEN = "their-moon", "their-queen"


class Outlook(NamedTuple):
    points: float  # For the whole round.
    chances: dict[Outcome, float]


def outcome_predicates(view: View) -> dict[Outcome, Callable[[RolloutResult], bool]]:
    """The weightiest first. The queen counts only where no moon undoes her points."""
    me = view.seat
    others = [seat for seat in range(view.rules.players) if seat != me]
    rival = min(others, key=view.scores.__getitem__)

    def shoots(seat: int) -> Callable[[RolloutResult], bool]:
        return lambda future: future.shooter == seat

    def takes_queen(seat: int) -> Callable[[RolloutResult], bool]:
        return lambda future: future.queen_taker == seat and future.shooter is None

    return {
        WIN: lambda future: future.won,
        LOSS: lambda future: future.lost,
        MOON: lambda future: future.shooter == me and not future.lost,
        **{Outcome(THEIR_MOON, seat): shoots(seat) for seat in others},
        QUEEN: takes_queen(me),
        JACK: lambda future: future.jack_taker == me,
        Outcome(THEIR_QUEEN, rival): takes_queen(rival),
    } | ({} if view.must_pass else {TRICK: lambda future: future.trick_taker == me})


def outlook_of(view: View, futures: Sequence[RolloutResult]) -> Outlook | None:
    if not futures:
        return None
    chances = {
        each: mean(map(happens, futures)) for each, happens in outcome_predicates(view).items()
    }
    return Outlook(mean(future.points for future in futures), chances)


def mean(values: Iterable[float]) -> float:
    """The `statistics` module is too slow to load before the first words."""
    return sum(each := list(values)) / len(each)
