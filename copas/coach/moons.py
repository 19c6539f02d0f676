"""Decides whether a moon is under way, which every hint must then name."""

from collections.abc import Sequence
from typing import NamedTuple

from copas.coach.outlook import MOON, THEIR_MOON, WORTH_A_TRY, Outcome, Outlook
from copas.coach.warnings import moon_threat
from copas.rules.card_count import CardCount
from copas.rules.scoring import penalties
from copas.rules.view import View

# The chance that makes a moon worth naming, when the seat has every point so far and when nobody
# has any. A player needs a better chance to go for the moon than to beware of one.
_THEIRS_WITH_POINTS, _THEIRS_WITHOUT = 0.15, 0.25
_OWN_WITHOUT = 0.3
_UNSTOPPABLE = 0.98
# Whatever its chance, a moon is under way for a seat with all of this many points, or tricks.
_MANY_POINTS, _MANY_CARDS, _MANY_TRICKS = 15, 5, 5


class MoonUnderWay(NamedTuple):
    """A seat that is on course for the moon. It is worded by the message `hint-moon-STATE`."""

    seat: int
    state: str  # "threat" or "unstoppable" for an opponent, and "try" or "unlikely" for the player.


def moon_under_way(
    view: View, advised: Outlook | None, others: Sequence[Outlook]
) -> MoonUnderWay | None:
    """Takes the outlook of the advised move and of its rivals, after which a moon may be nearer."""
    count = CardCount(view)
    if not count.points_left or not advised:
        return None
    taken = count.penalty_cards
    if count.can_shoot and advised.chances[MOON] >= (WORTH_A_TRY if taken else _OWN_WITHOUT):
        return MoonUnderWay(view.seat, "try")
    if len(taken) > 1:
        return None

    def chance(seat: int) -> float:
        return max(each.chances[Outcome(THEIR_MOON, seat)] for each in (advised, *others))

    if view.seat in taken:
        is_far_on = len(taken[view.seat]) >= _MANY_CARDS
        return MoonUnderWay(view.seat, "unlikely") if is_far_on else None
    winners = [trick.winner for trick in view.tricks]
    for seat in sorted(taken or count.others, key=chance, reverse=True):
        if (
            seat == moon_threat(view)
            or penalties(taken.get(seat, [])) >= _MANY_POINTS
            or winners.count(seat) == len(winners) >= _MANY_TRICKS
            or chance(seat) >= (_THEIRS_WITH_POINTS if taken else _THEIRS_WITHOUT)
        ):
            is_lost = advised.chances[Outcome(THEIR_MOON, seat)] >= _UNSTOPPABLE
            return MoonUnderWay(seat, "unstoppable" if is_lost else "threat")
    return None
