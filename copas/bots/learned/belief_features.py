"""Builds the belief network's input: what the cards played suggest about the hidden hands.

The weights depend on each feature's column and scale, so changing one means training again.
"""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from copas.bots.learned import bits
from copas.bots.learned.bits import COUNT, SPADES, WHOLE_SUIT, Array
from copas.bots.learned.policy_features import SLOTS
from copas.bots.learned.score_features import MOON
from copas.bots.learned.simulator import SimulatedRounds
from copas.bots.learned.suit_shapes import ONE
from copas.rules.cards import Suit
from copas.rules.legality import TrickState, cards_ruled_out
from copas.rules.variant import Rules

# The kinds of play. A win is free if the trick has no points, and the seat plays last to it or it
# is the round's first.
LEAD, DISCARD, DUCK, FREE_WIN, RISKY_WIN = range(5)
# Four masks are kept for each kind: the card played; the lower and the higher cards of its suit
# that would have been the same kind of play; and those on the other side of the trick's best card.
PLAYED, LOWER, HIGHER, OTHER_SIDE = range(4)
PASSED_OVER = 13  # How many masks of cards not chosen the network gets for each seat and suit.
BELIEF_FEATURES = 144


class BeliefInput(NamedTuple):
    """The belief network's input, by table, other seat (from the viewer's left) and suit."""

    features: Array
    passed_over: Array  # Masks of the cards that the seat did not choose, by kind of play.
    possible: Array  # The mask of the cards that the seat can hold.


class PlayHistory:
    """Records how each seat has played in a round, at every table of a `SimulatedRounds`."""

    def __init__(self, rounds: SimulatedRounds) -> None:
        self.moves = np.zeros((*rounds.hands.shape, 5, 4), np.int16)
        self.ruled_out = np.zeros_like(rounds.hands)
        self.chances_to_dump = np.zeros_like(rounds.scores)

    def record(self, rounds: SimulatedRounds, cards: Array) -> None:
        """Notes the card about to be played at each table. Call this before `rounds.play`."""
        tables, seat, suit = np.arange(len(rounds)), rounds.turn, cards >> 4
        bit = 1 << (cards & 15)
        side = np.full(len(rounds), WHOLE_SUIT)
        if rounds.on_table:
            follows, under = suit == rounds.led, (1 << rounds.best) - 1
            ducks, last = bit & under != 0, rounds.on_table == rounds.rules.players - 1
            free = (rounds.trick_penalty == 0) & (last or not rounds.trick)
            kind = np.where(follows, np.where(ducks, DUCK, RISKY_WIN - free), DISCARD)
            side &= np.where(follows, np.where(ducks, under, ~under), -1)
            protected = not rounds.trick and not rounds.rules.points_on_first_trick
            self.chances_to_dump[tables, seat] += ~follows & (not protected)
        else:
            kind = np.full(len(rounds), LEAD)
        self.ruled_out[tables, seat] |= _ruled_out(rounds, cards)
        sets = np.stack([bit, side & bit - 1, side & -2 * bit, WHOLE_SUIT & ~side], axis=-1)
        self.moves[tables, seat, suit, kind] |= sets.astype(np.int16)

    def belief_input(self, rounds: SimulatedRounds, tables: Array) -> BeliefInput:
        """Returns the input as the seat in turn sees it, at each of those tables."""
        rules, offset, seat = rounds.rules, rounds.pass_offset, rounds.turn[tables]
        steps = np.arange(1, rules.players)
        others = tables[:, None], (seat[:, None] + steps) % rules.players
        hand, gave = rounds.hands[tables, seat][:, None], rounds.gave[tables, seat][:, None]
        got = rounds.gave[tables, (seat - offset) % rules.players][:, None]
        unseen = rounds.left[tables][:, None] & ~hand
        receives, gives = (steps == offset)[:, None], (steps == rules.players - offset)[:, None]
        possible = unseen & ~self.ruled_out[others] & ~(gave * ~receives)
        moves = self.moves[others]
        played = moves[..., PLAYED]
        wins = played[..., FREE_WIN] | played[..., RISKY_WIN]
        planes = (played[..., LEAD], played[..., DISCARD], played[..., DUCK], wins, possible)
        sets = np.stack([*planes, gave * receives | got * gives], axis=-1)
        features = np.zeros((*possible.shape, BELIEF_FEATURES), np.int8)
        features[..., :96] = ONE * bits.masks_to_flags(sets).view(np.int8)
        rest = features[..., 96:]
        rest[..., 0:5] = 12 * COUNT[played]
        rest[..., 5:9] = rounds.suit_signals[others]
        rest[..., 9:13] = ONE * np.eye(4)
        rest[..., 13:19] = rounds.tally[others][:, :, None]
        rest[..., 19:25] = ONE * np.eye(6)[SLOTS[rules.players][1:], None]
        rest[..., 25], rest[..., 26] = ONE * receives, ONE * gives
        rest[..., 27:30] = ONE * (self.chances_to_dump[others][..., None, None] > np.arange(3))
        rest[..., 30] = 4 * COUNT[hand]
        rest[..., 31] = 3 * COUNT[unseen]
        rest[..., 32] = 8 * COUNT[got]
        rest[..., 33] = ONE * (unseen[..., SPADES, None] & bits.QUEEN_BIT != 0)
        rest[..., 34] = ONE * (hand[..., SPADES, None] & bits.QUEEN_BIT != 0)
        rest[..., 35] = ONE * rounds.broken[tables, None, None]
        rest[..., 36] = ONE * (steps >= rules.players - rounds.on_table)[:, None]
        rest[..., 37:41] = rounds.score_features[tables, seat][:, 1:, None, :MOON]
        rest[..., 41:48] = ONE * np.array(
            [
                *(rounds.trick / 6, not rounds.trick, (rules.players - 4) / 2, bool(offset)),
                *(rules.jack_of_diamonds, offset == 1, offset == rules.players - 1),
            ]
        )
        passed_over = [moves[..., LOWER], moves[..., HIGHER], moves[..., DUCK:, OTHER_SIDE]]
        return BeliefInput(features, np.concatenate(passed_over, axis=-1), possible)


def _ruled_out(rounds: SimulatedRounds, cards: Array) -> Array:
    """Returns, by table, the masks of the cards that a seat which plays that card cannot hold."""
    led = [Suit(suit + 1) if rounds.on_table else None for suit in rounds.led.tolist()]
    return np.array(
        [
            _ruled_out_masks(rounds.rules, TrickState(suit, not rounds.trick, broken), card)
            for suit, broken, card in zip(led, rounds.broken.tolist(), cards.tolist(), strict=True)
        ]
    )


@lru_cache(maxsize=1024)
def _ruled_out_masks(rules: Rules, state: TrickState, card: int) -> Array:
    return bits.masks_of(cards_ruled_out(rules, state, bits.card_of(card)))
