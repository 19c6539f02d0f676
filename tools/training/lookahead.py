"""The expert's search with one deal, the true one: where a seat's near-best cards lead."""

import numpy as np

from copas.bots.learned.options import best_of, options_among
from copas.bots.learned.rollouts import step
from copas.bots.learned.value_features import REWARD
from copas.rules.variant import CARDS_PASSED


def play_rewards(rounds, players, tables, cards):
    """As the trick ends, for the seat in turn at each of those tables, if it plays that card."""
    branch, players = rounds.take(tables), players.at(tables)
    movers = np.arange(len(tables)), branch.turn, REWARD
    branch.play(cards)
    while branch.on_table:
        step(branch, players.logits)
    return players.evaluate(branch)[0][movers]


def pass_rewards(rounds, passes, players, tables, seats, cards):
    """If each of those seats picks that card next. The other seats keep to their `passes`."""
    branch, players, rows = rounds.take(tables), players.at(tables), np.arange(len(tables))
    branch.pick(rows, seats, cards)
    while branch.picked < CARDS_PASSED:
        options = options_among(rows, seats, branch.hands[rows, seats])
        branch.pick(rows, seats, options.cards[best_of(options, players.logits(branch, options))])
    dealt, own = branch.hands | branch.gave, branch.gave[rows, seats]
    branch.gave = passes[tables]
    branch.gave[rows, seats] = own
    branch.hands = dealt & ~branch.gave
    branch.exchange()
    return players.evaluate(branch)[0][rows, seats, REWARD]
