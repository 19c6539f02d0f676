"""Finds, at many simulated tables at once, the cards that plainly win or lose the game.

The levels prove such things with `copas.bots.prover`, which is far too slow for rollouts. Rollouts
with no proofs at all end too many games, since nobody in them spares a seat that is near the limit.
This finds the plainest proofs, which look no further than the present trick. It does not allow for
a tie being played off.
"""

import numpy as np

from copas.bots.learned.bits import PENALTY, Array
from copas.bots.learned.options import CardOptions
from copas.bots.learned.simulator import NOBODY, VOID, SimulatedRounds, all_penalties, card_bonuses
from copas.bots.learned.win_chances import headroom


def sure_results(rounds: SimulatedRounds, options: CardOptions) -> Array:
    """Returns for each card 1 if it is sure to win the game, -1 if sure to lose it, and else 0."""
    rules, cards = rounds.rules, options.cards
    if rounds.passing or headroom(rules, rounds.scores).min() > all_penalties(rules):
        return np.zeros(len(cards))
    tables, seats = options.tables[options.decision], options.seats[options.decision]
    every_seat, bonus_of = np.arange(rules.players), card_bonuses(rules)
    takes = _sure_takers(rounds, tables, seats, cards)[:, None] == every_seat
    trick_penalty = rounds.trick_penalty[tables] + PENALTY[cards]
    trick_bonus = rounds.trick_bonus[tables] + bonus_of[cards]
    penalties = rounds.penalties[tables] + takes * trick_penalty[:, None]
    bonuses = rounds.bonuses[tables] + takes * trick_bonus[:, None]
    totals = rounds.scores[tables] + penalties + bonuses

    # What is left may still go to any seat.
    penalties_left = all_penalties(rules) - penalties.sum(1)
    bonus_left = np.abs(bonus_of.sum() - bonuses.sum(1))
    # A moon must be out of reach already. Otherwise the card that stops one could be ruled out as a
    # loss, while the card that allows it loses just as surely.
    no_moon = (rounds.penalties[tables] > 0).sum(1) > 1
    ends = no_moon & (headroom(rules, totals).min(1) + bonus_left <= 0)
    is_own = seats[:, None] == every_seat
    behind = (totals[is_own][:, None] - totals)[~is_own].reshape(len(cards), -1)
    wins = -behind.max(1) > penalties_left + bonus_left
    loses = np.maximum(behind - bonus_left[:, None], 0).sum(1) > penalties_left
    return ends * (wins.astype(int) - loses)


def _sure_takers(rounds: SimulatedRounds, tables: Array, seats: Array, cards: Array) -> Array:
    """Returns who takes the trick after each card, or `NOBODY` if its player cannot be sure."""
    players, rank = rounds.rules.players, cards & 15
    led, best, winners = cards >> 4, rank, seats
    if rounds.on_table:
        led = rounds.led[tables]
        goes_ahead = (cards >> 4 == led) & (rank > rounds.best[tables])
        best = np.where(goes_ahead, rank, rounds.best[tables])
        winners = np.where(goes_ahead, seats, rounds.winner[tables])
    unseen = rounds.left[tables, led] & ~rounds.hands[tables, seats, led]
    later = (seats[:, None] + np.arange(1, players - rounds.on_table)) % players
    may_follow = (rounds.suit_signals[tables[:, None], later, led[:, None], VOID] == 0).any(1)
    return np.where(may_follow & (unseen >> (best + 1) != 0), NOBODY, winners)
