"""Scripts two simple opponents for training. Each returns a logit for every card on offer."""

import numpy as np

from copas.bots.learned import bits
from copas.bots.learned.policy_features import DISCARDS, DUCKS, WINS


def ducker(rounds, options, features):
    """Shed high cards, stay under when possible, and never think of the moon."""
    cards = options.cards
    rank, queen, heart = cards & 15, cards == bits.QUEEN, cards >> 4 == bits.HEARTS
    top_spade = (cards >= bits.QUEEN) & ~heart
    shed = rank + 20 * queen + 8 * top_spade + 3 * heart
    if rounds.passing:
        return shed
    if not rounds.on_table:
        return -rank - 20 * top_spade + 3 * (cards >> 4 == bits.SPADES)
    discards, ducks, wins = (features.cards[:, column] > 0 for column in (DISCARDS, DUCKS, WINS))
    last = rounds.on_table == rounds.rules.players - 1
    free = (rounds.trick_penalty[options.tables[options.decision]] == 0) & (
        last or not rounds.trick
    )
    winning = (rank if last else -rank) + 40 * free - 90 * queen
    return discards * shed + ducks * (20 + shed) + wins * winning


def shooter(rounds, options, features):
    """Go for the moon on any hand, and duck once someone else has a point."""
    cards, tables = options.cards, options.tables[options.decision]
    rank, penalty = cards & 15, bits.PENALTY[cards] > 0
    if rounds.passing:
        return -rank + 3 * penalty
    own = rounds.penalties[tables, options.seats[options.decision]]
    alive = own == rounds.penalties[tables].sum(1)
    takes = features.cards[:, WINS] > 0 if rounds.on_table else True
    greed = np.where(takes, 20 + rank - 2 * penalty, -rank - 20 * penalty)
    return np.where(alive, greed, ducker(rounds, options, features))
