"""Checks the cause that a hint claims against fresh deals.

It shares only the simulator with the coach, and counts the outcomes itself, so that a fault in the
coach's counting cannot confirm itself.
"""

from statistics import fmean
from typing import NamedTuple

import numpy as np

from copas import Card, Rules, Suit
from copas.bots.learned.bits import number_of, numbers_of
from copas.bots.learned.networks import shipped_networks
from copas.bots.learned.policy import policy_of
from copas.bots.learned.position import position_of
from copas.bots.learned.rollouts import apply_moves, next_cards, sample_deals

QUEEN, JACK = Card.parse("QS"), Card.parse("JD")
CARDS = {number_of(card): card for card in Rules(6, deck="jokers").cards}


class RoundOutcome(NamedTuple):
    """Holds how a round ended in one sampled deal."""

    taken: list  # By seat, the cards of the tricks that were still to be taken.
    first_taker: int  # The seat that took the first of them.
    points: list
    shooter: int | None
    winners: list  # The winners of the game, if this round ends it.


def play_out(view, move, deals):
    """Makes the move in each deal, lets the policy finish the round, and returns the outcomes."""
    rounds = apply_moves(
        deals.take(np.arange(len(deals))), view.seat, numbers_of([move] * len(deals))
    )
    plays = []
    while not rounds.over:
        plays.append((rounds.turn, cards := next_cards(rounds, policy_of(shipped_networks()))))
        rounds.play(cards)
    so_far = [*view.trick, *(() if view.must_pass else [(view.seat, *move)])]
    by_deal = np.array(plays, int).reshape(-1, 2, len(deals)).transpose(2, 0, 1).tolist()
    return [
        outcome_of(view, so_far + [(seat, CARDS[card]) for seat, card in each], points)
        for each, points in zip(by_deal, rounds.points().tolist(), strict=True)
    ]


def outcome_of(view, plays, points):
    rules, seats = view.rules, range(view.rules.players)
    taken, takers = [[] for _ in seats], []
    for start in range(0, len(plays), rules.players):
        trick = plays[start : start + rules.players]
        winner = max((card, seat) for seat, card in trick if card.suit is trick[0][1].suit)[1]
        taken[winner] += [card for _, card in trick]
        takers.append(winner)
    scorers = {seat for seat in seats if any(card.penalty for card in taken[seat])}
    scorers |= {trick.winner for trick in view.tricks if any(c.penalty for c in trick.cards)}
    totals = [score + more for score, more in zip(view.scores, points, strict=True)]
    lowest = [seat for seat in seats if totals[seat] == min(totals)]
    ends = max(*totals, *view.scores) >= rules.limit and (
        len(lowest) == 1 or not rules.play_off_ties
    )
    shooter = min(scorers) if len(scorers) == 1 else None
    return RoundOutcome(taken, takers[0], points, shooter, lowest * ends)


def quantity(name, seat, me, end):
    """Returns, for one deal, the quantity whose mean a difference of that name states."""
    has_no_moon, is_lost = end.shooter is None, bool(end.winners) and me not in end.winners
    return {
        "trick": end.first_taker == me,
        "win": me in end.winners,
        "loss": is_lost,
        "moon": end.shooter == me and not is_lost,
        "their-moon": not has_no_moon and end.shooter == seat,
        "queen": has_no_moon and QUEEN in end.taken[me],
        "their-queen": has_no_moon and seat is not None and QUEEN in end.taken[seat],
        "jack": JACK in end.taken[me],
        "hearts": has_no_moon * sum(card.suit is Suit.HEARTS for card in end.taken[me]),
        "points": end.points[me],
    }[name]


def is_confirmed(view, advantage, count, random):
    """Returns whether the moves differ in the direction that the advantage's difference states."""
    deals = sample_deals(position_of(view), shipped_networks(), count, random)
    (name, seat), *stated, _ = advantage.difference
    one, other = (
        fmean(quantity(name, seat, view.seat, end) for end in play_out(view, move, deals))
        for move in (advantage.better, advantage.worse)
    )
    return (one - other) * (stated[0] - stated[1]) > 0
