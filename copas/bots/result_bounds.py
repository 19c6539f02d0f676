"""How a round could leave the game for one seat, wherever its remaining points went."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from copas.rules.cards import QUEEN_OF_SPADES
from copas.rules.scoring import JACK_POINTS, moon_points
from copas.rules.variant import Rules

WON, LOST, GOES_ON = 1, 2, 4  # Bits. An enum would take most of a proof's time.


class RoundTally(NamedTuple):
    """A round's points between tricks. Where several seats are named, any one may get the prize."""

    penalties: tuple[int, ...]
    hearts_left: int
    queen_left: bool
    jack_takers: tuple[int, ...]
    sun_takers: tuple[int, ...]
    is_over: bool


def possible_results(rules: Rules, scores: tuple[int, ...], seat: int, ledger: RoundTally) -> int:
    """All that are possible. Before the round is over, perhaps more."""
    found = 0
    for points, hearts in _shares(rules, ledger):
        for taker in ledger.jack_takers or [None]:
            totals = [score + each for score, each in zip(scores, points, strict=True)]
            if taker is not None:
                totals[taker] += JACK_POINTS
            # The game is in a play-off, which lasts even if the scores fall.
            limit = min(totals) if max(scores) >= rules.limit else rules.limit
            found |= _with_hearts(totals, seat, hearts, limit, rules.play_off_ties)
    return found


def _shares(rules: Rules, ledger: RoundTally) -> Iterator[tuple[Sequence[int], int]]:
    """Each seat's points, with how many hearts are yet to be added to them."""
    taken, seats = ledger.penalties, range(rules.players)
    shooters = [seat for seat in seats if taken[seat] == sum(taken)]
    for shooter in shooters:
        if shooter in ledger.sun_takers:
            yield moon_points(rules, shooter, sun=True), 0
        if not (ledger.is_over and shooter in ledger.sun_takers):
            yield moon_points(rules, shooter, sun=False), 0
    if ledger.queen_left:
        for taker in seats:
            queen = [QUEEN_OF_SPADES.penalty * (seat == taker) for seat in seats]
            yield [sum(pair) for pair in zip(taken, queen, strict=True)], ledger.hearts_left
    elif ledger.hearts_left or not shooters:
        yield taken, ledger.hearts_left


def _with_hearts(totals: list[int], seat: int, hearts: int, limit: int, play_off: bool) -> int:
    found, own, others = 0, totals[seat], totals[:seat] + totals[seat + 1 :]
    if max(totals) < limit and sum(limit - 1 - total for total in totals) >= hearts:
        found |= GOES_ON
    if max(totals) + hearts >= limit:
        lowest, second = sorted(totals)[:2]
        if play_off and second - lowest <= hearts:
            found |= GOES_ON
        if sum(max(0, own + play_off - other) for other in others) <= hearts:
            found |= WON
        if own + hearts > min(others) and (hearts or not play_off or lowest < second):
            found |= LOST
    return found
