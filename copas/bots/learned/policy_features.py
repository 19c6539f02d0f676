"""Builds the policy network's input, from nothing but the view of the seat that moves.

The weights depend on each feature's column and scale, so changing one means training again.
"""

from functools import cache
from typing import NamedTuple

import numpy as np

from copas.bots.learned import bits
from copas.bots.learned.bits import COUNT, HEARTS, HIGHEST, SPADES, Array
from copas.bots.learned.options import CardOptions
from copas.bots.learned.score_features import MOON
from copas.bots.learned.simulator import VOID, SimulatedRounds
from copas.bots.learned.suit_shapes import ONE, SHAPE_FEATURES, as_features, shape_features
from copas.rules.variant import PLAYER_COUNTS
from copas.ui_priority import yield_to_ui

# The input has six slots for seats, counted from the mover. The neighbours keep their slots at
# every table size, so what is learned at one size carries over to the others.
SLOTS = {3: [0, 1, 5], 4: [0, 1, 3, 5], 5: [0, 1, 2, 4, 5], 6: [0, 1, 2, 3, 4, 5]}
SUIT_FEATURES, TABLE_FEATURES, CARD_FEATURES = 72, 120, 32
DISCARDS, DUCKS, WINS = 26, 27, 28  # Columns among a card's features.
_SEAT_FEATURES = 14


class PolicyInput(NamedTuple):
    """The policy network's input for a batch of decisions."""

    suits: Array  # By decision and suit.
    table: Array  # By decision.
    cards: Array  # By card.
    suit_row: Array  # By card: 4 * its decision + its suit.


def policy_input(rounds: SimulatedRounds, options: CardOptions) -> PolicyInput:
    """Builds the input, reading no hand but the mover's and no pass but those it gave and got."""
    tables, seats, players = options.tables, options.seats, rounds.rules.players
    row = tables * players
    hand = rounds.hands.reshape(-1, 4).take(row + seats, axis=0)
    passes = rounds.gave.reshape(-1, 4)
    gave = passes.take(row + seats, axis=0)
    givers = row + (seats - rounds.pass_offset) % players
    got = np.zeros_like(gave) if rounds.passing else passes.take(givers, axis=0)
    left = rounds.left.take(tables, axis=0)
    around = row[:, None] + (seats[:, None] + np.arange(players)) % players
    known = _Known(hand, left & ~hand, gave, gave & left, got, around)
    suit_row = 4 * options.decision + (options.cards >> 4)
    return PolicyInput(
        _suit_features(rounds, options, known),
        _table_features(rounds, options, known),
        _card_features(rounds, options, known, suit_row),
        suit_row,
    )


class _Known(NamedTuple):
    """What the mover knows in each decision. All but the last field are masks of cards."""

    hand: Array
    unseen: Array
    gave: Array
    passed: Array  # The cards that it gave and that have not been played yet.
    got: Array
    around: Array  # For each seat, starting with the mover's: table * players + seat.


def _yet_to_play(rounds: SimulatedRounds) -> int:
    """Returns how many seats play to this trick after the mover."""
    return 0 if rounds.passing else rounds.rules.players - 1 - rounds.on_table


def _suit_features(rounds: SimulatedRounds, options: CardOptions, known: _Known) -> Array:
    yield_to_ui()
    hand, unseen, special = known.hand, known.unseen, rounds.queen_and_jack
    features = np.zeros((len(hand), 4, SUIT_FEATURES), np.int8)
    features[..., :SHAPE_FEATURES] = shape_features(hand, hand | unseen)
    rest = features[..., SHAPE_FEATURES:]
    signals = rounds.suit_signals.reshape(-1, 4, 4)
    for step, slot in enumerate(SLOTS[rounds.rules.players][1:], start=1):
        seen = signals.take(known.around[:, step], axis=0)
        # Four bytes move as one number: several times faster than a byte at a time.
        rest.view(np.int32)[..., slot - 1] = seen.view(np.int32)[..., 0]
        rest[..., 20 if step <= _yet_to_play(rounds) else 21] += seen[..., VOID]
    rest[:, SPADES, 22] = rest[:, HEARTS, 23] = ONE
    if rounds.on_table:
        rest[np.arange(len(hand)), rounds.led[options.tables], 24] = ONE
    rest[..., 25] = 8 * COUNT[known.gave]
    rest[..., 26] = 8 * COUNT[known.got]
    rest[..., 27] = 8 * COUNT[known.passed]
    rest[..., 28] = HIGHEST[known.passed]
    rest[..., 29] = HIGHEST[known.got]
    for suit in np.flatnonzero(special):
        special_bit, mine, theirs, out = (
            special[suit],
            hand[:, suit],
            unseen[:, suit],
            rest[:, suit],
        )
        live = (mine | theirs) & special_bit != 0
        under, over = (special_bit - 1) * live, -2 * special_bit * live
        first = 30 if suit == SPADES else 33
        out[:, first] = ONE * (mine & special_bit != 0)
        out[:, first + 1] = ONE * (theirs & special_bit != 0)
        out[:, first + 2] = ONE * (known.passed[:, suit] & special_bit != 0)
        out[:, 36] = 5 * COUNT[mine & under]
        out[:, 37] = 12 * COUNT[mine & over]
        out[:, 38] = 3 * COUNT[theirs & under]
        out[:, 39] = 8 * COUNT[theirs & over]
    return features


def _table_features(rounds: SimulatedRounds, options: CardOptions, known: _Known) -> Array:
    yield_to_ui()
    tables, rules, offset = options.tables, rounds.rules, rounds.pass_offset
    players, count = rules.players, len(tables)
    features = np.zeros((count, TABLE_FEATURES), np.int8)
    seats = np.zeros((count, players, _SEAT_FEATURES), np.int8)
    seats[..., :6] = rounds.tally.reshape(-1, 6).take(known.around, axis=0)
    score_inputs = rounds.score_features.reshape(-1, players, MOON + 1).take(
        known.around[:, 0], axis=0
    )
    seats[..., 6:10] = score_inputs[..., :MOON]
    seats[:, 1 : 1 + _yet_to_play(rounds), 10] = ONE
    seats[:, offset, 11] = seats[:, -offset, 12] = ONE
    if rounds.on_table:
        seats[np.arange(count), (rounds.winner[tables] - options.seats) % players, 13] = ONE
    for step, slot in enumerate(SLOTS[players]):
        features[:, slot * _SEAT_FEATURES : (slot + 1) * _SEAT_FEATURES] = seats[:, step]
    rest = features[:, 6 * _SEAT_FEATURES :]
    playing, penalty = not rounds.passing, rounds.trick_penalty[tables]
    rest[:, :20] = ONE * np.array(
        [
            *(players == size for size in PLAYER_COUNTS),
            *(rules.jack_of_diamonds, rules.queen_breaks_hearts, rules.moon_subtracts),
            *(rules.points_on_first_trick and not rounds.trick, rules.no_sun),
            *(rounds.passing and rounds.picked == picked for picked in range(3)),
            *(playing and not rounds.trick, playing and not rounds.on_table),
            *(playing and not _yet_to_play(rounds), _yet_to_play(rounds) / 3),
            *((rules.hand_size - rounds.trick) / 8, rules.hand_size - rounds.trick <= 3),
            *(0 < offset <= _yet_to_play(rounds), rules.opening_card.rank != 2),
        ]
    )
    rest[:, 20] = 6 * (penalty % 13)
    rest[:, 21] = ONE * (penalty >= 13)
    rest[:, 22] = ONE * (penalty > 0)
    rest[:, 23] = ONE * rounds.jack_on_table[tables]
    rest[:, 24] = ONE * rounds.broken[tables]
    rest[:, 25] = ONE * (seats[..., 1] @ np.ones(players, np.int8) > ONE)  # Nobody can shoot.
    if rounds.on_table:
        theirs, best = known.unseen[np.arange(count), rounds.led[tables]], rounds.best[tables]
        rest[:, 26] = 4 * COUNT[theirs >> best]
        rest[:, 27] = 4 * COUNT[theirs & (1 << best) - 1]
    rest[:, 28:34][:, SLOTS[players]] = score_inputs[..., MOON]
    rest[:, 34] = score_inputs[:, 0, MOON] * (seats[:, 0, 2] > 0)  # Its own moon, once under way.
    rest[:, 35] = (score_inputs[:, 1:, MOON] * (seats[:, 1:, 2] > 0)).sum(1)
    return features


def _card_features(
    rounds: SimulatedRounds, options: CardOptions, known: _Known, suit_row: Array
) -> Array:
    yield_to_ui()
    cards = options.cards
    bit = 1 << (cards & 15)
    under, over = bit - 1, -2 * bit
    mine, theirs, given = (m.take(suit_row) for m in (known.hand, known.unseen, known.passed))
    features = _by_card(rounds.rules.jack_of_diamonds).take(cards, axis=0)
    features += _BY_UNSEEN.take(16 * COUNT[theirs & under] + COUNT[theirs & over], axis=0)
    features += _BY_OWN.take(16 * COUNT[mine & under] + COUNT[mine & over], axis=0)
    features[:, 20] = 12 * COUNT[given & under]
    features[:, 21] = 12 * COUNT[given & over]
    features[:, 22] = ONE * (known.got.take(suit_row) & bit != 0)
    features[:, 23] = ONE * (bits.next_above(bit, mine | theirs) & mine != 0)
    if rounds.passing:
        features[:, 24] = ONE
    elif not rounds.on_table:
        features[:, 25] = ONE
    else:
        tables = options.tables[options.decision]
        follows = rounds.led[tables] == cards >> 4
        wins = ONE * (follows & (cards & 15 > rounds.best[tables]))
        features[:, DISCARDS] = ONE * ~follows
        features[:, DUCKS] = ONE * follows - wins
        features[:, WINS] = wins
        features[:, 29] = 0 if _yet_to_play(rounds) else wins
        features[:, 30] = wins * (rounds.trick_penalty[tables] > 0)
        features[:, 31] = wins * (rounds.trick_penalty[tables] >= 13)
    return features


def _pad_columns(first: int, features: Array) -> Array:
    return np.pad(features, [(0, 0), (first, CARD_FEATURES - first - features.shape[1])])


@cache
def _by_card(jack_counts: bool) -> Array:
    """Returns the features that depend only on the card, by card number."""
    card = np.arange(bits.NUMBERS)
    suit = card >> 4
    features = as_features(
        ((card & 15) - 7) / 4,
        suit == HEARTS,
        card == bits.QUEEN,
        (card > bits.QUEEN) & (suit == SPADES),
        (card == bits.JACK) & jack_counts,
        (card > bits.JACK) & (suit == bits.DIAMONDS) & jack_counts,
    )
    return _pad_columns(0, features)


# Look-up tables, indexed by 16 * the number of cards under a card + the number over it.
_UNDER, _OVER = np.divmod(np.arange(256), 16)
_HEIGHT = (_UNDER - _OVER) / np.maximum(_UNDER + _OVER, 1)
_BY_UNSEEN = _pad_columns(
    6,
    as_features(
        *(_UNDER / 4, _OVER / 4, _HEIGHT),
        *(np.equal(_UNDER, count) for count in range(4)),
        *(np.equal(_OVER, count) for count in range(2)),
    ),
)
_BY_OWN = _pad_columns(15, as_features(_UNDER / 2, _OVER / 2, _UNDER == 0, _OVER == 0, _UNDER == 1))
