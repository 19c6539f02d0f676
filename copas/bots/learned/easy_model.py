"""Restates the rules of `copas.bots.easy` for many simulated tables at once.

Each function gives whole numbers, and the level plays one of the cards with the highest. A rule
outranks those after it by a multiple of `_RULE`, which is more than any gap between ranks.
"""

import numpy as np

from copas.bots.easy import HEARTS_THAT_SUGGEST_A_MOON, LOWEST_FEARED_SPADE
from copas.bots.learned.bits import HEARTS, PENALTY, QUEEN, QUEEN_BIT, SPADES, Array
from copas.bots.learned.options import CardOptions
from copas.bots.learned.simulator import NOBODY, SimulatedRounds, card_bonuses
from copas.rules.cards import ACE, KING

_RULE = 20


def easy_logits(rounds: SimulatedRounds, options: CardOptions) -> Array:
    cards, tables = options.cards, options.tables[options.decision]
    seats, suit, rank = options.seats[options.decision], cards >> 4, (cards & 15) + 1
    is_queen, is_heart = cards == QUEEN, suit == HEARTS
    is_bonus = card_bonuses(rounds.rules)[cards] != 0
    if rounds.passing:
        is_feared = (suit == SPADES) & (rank >= LOWEST_FEARED_SPADE)
        return rank + _RULE * (2 * is_queen + is_feared - ((rank == ACE) | is_bonus))

    low = -rank - _RULE * (2 * is_bonus + 3 * is_queen)
    suspects = _moon_suspects(rounds)[tables]
    fears_moon = (suspects != NOBODY) & (suspects != seats)
    if not rounds.on_table:
        against_moon = is_heart * np.where(rank == ACE, 1, -1)
        is_harmless_ace = (rank == ACE) & (suit < SPADES)
        return low + _RULE * np.where(fears_moon, against_moon, is_harmless_ace)

    to_come = rounds.rules.players - rounds.on_table
    is_to_play = (suspects - seats) % rounds.rules.players < to_come
    feeds_moon = fears_moon & (is_to_play | (rounds.winner[tables] == suspects))
    as_heart = np.where(rank < KING, _RULE + rank, _RULE - rank)
    discard = np.where(feeds_moon, low - _RULE * is_heart, np.where(is_heart, as_heart, low))

    penalty, beats = rounds.trick_penalty[tables], rank > rounds.best[tables] + 1
    points = penalty + rounds.trick_bonus[tables]
    collects = is_bonus & (to_come == 1) & ~fears_moon
    tempted = (points < 0) | ((points == 0) & (rank >= KING)) | collects
    wants = np.where(fears_moon, feeds_moon & (penalty > 0), tempted)
    takes = wants & beats & ~is_queen & (penalty < PENALTY[QUEEN])
    follow = np.where(takes, rank + _RULE * collects, low)

    is_following = suit == rounds.led[tables]
    drops_queen = is_queen & ~(is_following & beats)
    return np.where(drops_queen, 2 * _RULE, np.where(is_following, follow, discard))


def _moon_suspects(rounds: SimulatedRounds) -> Array:
    """Returns by table the seat that has every point so far and enough hearts, or `NOBODY`."""
    total, queen = rounds.penalties.sum(1), PENALTY[QUEEN]
    is_queen_taken = (rounds.left[:, SPADES] & QUEEN_BIT == 0) & (rounds.trick_penalty < queen)
    has_enough = total - queen * is_queen_taken >= HEARTS_THAT_SUGGEST_A_MOON
    stands_out = has_enough & (rounds.penalties.max(1) == total)
    return np.where(stands_out, rounds.penalties.argmax(1), NOBODY)
