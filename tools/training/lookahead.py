"""Finds the policy's training targets, by trying its near-best cards in the true deal.

Each card is played to the end of the trick, and the value network says what it is then worth. The
policy learns the differences. The luck of the deal cancels out of those, so a round teaches far
more than its score alone would.
"""

import numpy as np

from copas.bots.learned.options import best_of, options_among
from copas.bots.learned.rollouts import step
from copas.bots.learned.value_features import REWARD
from copas.rules.variant import CARDS_PASSED


def play_rewards(rounds, players, tables, cards):
    """Return the mover's reward at the end of the trick, if it plays that card at that table."""
    branch, players = rounds.take(tables), players.at(tables)
    movers = np.arange(len(tables)), branch.turn, REWARD
    branch.play(cards)
    while branch.on_table:
        step(branch, players.logits)
    return players.evaluate(branch)[0][movers]


def pass_rewards(rounds, passes, players, tables, seats, cards):
    """Return each seat's reward if it picks that card next and the others keep their `passes`."""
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
