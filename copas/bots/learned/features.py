"""What the policy is shown: facts from the mover's view alone.

The weights fix each fact's column and scale, so to change one is to train again.
"""

from functools import cache
from typing import NamedTuple

import numpy as np

from copas.bots.learned import bits
from copas.bots.learned.bits import COUNT, HEARTS, HIGHEST, SPADES, Array
from copas.bots.learned.options import Options
from copas.bots.learned.rounds import VOID, Rounds
from copas.bots.learned.shapes import ONE, SHAPE_FACTS, as_facts, shape_facts
from copas.rules.variant import PLAYER_COUNTS
from copas.ui_priority import give_way

# Neighbours keep their slots at every table size, so what is learned at one carries over.
SLOTS = {3: [0, 1, 5], 4: [0, 1, 3, 5], 5: [0, 1, 2, 4, 5], 6: [0, 1, 2, 3, 4, 5]}
SUIT_FACTS, TABLE_FACTS, CARD_FACTS = 72, 112, 32
DISCARDS, DUCKS, WINS = 26, 27, 28  # Among a card's facts.
_SEAT_FACTS = 14


class Facts(NamedTuple):
    suits: Array  # By decision and suit.
    table: Array  # By decision.
    cards: Array  # By card.
    place: Array  # By card: 4 * its decision + its suit.


def facts_of(rounds: Rounds, options: Options) -> Facts:
    """Reads no hand but the mover's, and no pass but those that it gave and got."""
    tables, seats, players = options.tables, options.seats, rounds.rules.players
    row = tables * players
    hand = rounds.hands.reshape(-1, 4).take(row + seats, axis=0)
    passes = rounds.gave.reshape(-1, 4)
    gave = passes.take(row + seats, axis=0)
    got = passes.take(row + (seats - rounds.pass_offset) % players, axis=0) * (not rounds.passing)
    left = rounds.left.take(tables, axis=0)
    around = row[:, None] + (seats[:, None] + np.arange(players)) % players
    known = _Known(hand, left & ~hand, gave, gave & left, got, around)
    place = 4 * options.decision + (options.cards >> 4)
    return Facts(
        _suit_facts(rounds, options, known),
        _table_facts(rounds, options, known),
        _card_facts(rounds, options, known, place),
        place,
    )


class _Known(NamedTuple):
    hand: Array
    unseen: Array
    gave: Array
    given_and_left: Array
    got: Array
    around: Array  # Each seat from the mover's, as a row among all the tables' seats.


def _behind(rounds: Rounds) -> int:
    """How many seats play to this trick after the mover."""
    return 0 if rounds.passing else rounds.rules.players - 1 - rounds.place


def _suit_facts(rounds: Rounds, options: Options, known: _Known) -> Array:
    give_way()
    hand, unseen, prizes = known.hand, known.unseen, rounds.prizes
    facts = np.zeros((len(hand), 4, SUIT_FACTS), np.int8)
    facts[..., :SHAPE_FACTS] = shape_facts(hand, hand | unseen)
    rest = facts[..., SHAPE_FACTS:]
    signs = rounds.signs.reshape(-1, 4, 4)
    for step, slot in enumerate(SLOTS[rounds.rules.players][1:], start=1):
        seen = signs.take(known.around[:, step], axis=0)
        # Four bytes move as one number: several times faster than a byte at a time.
        rest.view(np.int32)[..., slot - 1] = seen.view(np.int32)[..., 0]
        rest[..., 20 if step <= _behind(rounds) else 21] += seen[..., VOID]
    rest[:, SPADES, 22] = rest[:, HEARTS, 23] = ONE
    if rounds.place:
        rest[np.arange(len(hand)), rounds.led[options.tables], 24] = ONE
    rest[..., 25] = 8 * COUNT[known.gave]
    rest[..., 26] = 8 * COUNT[known.got]
    rest[..., 27] = 8 * COUNT[known.given_and_left]
    rest[..., 28] = HIGHEST[known.given_and_left]
    rest[..., 29] = HIGHEST[known.got]
    for suit in np.flatnonzero(prizes):
        prize, mine, theirs, out = prizes[suit], hand[:, suit], unseen[:, suit], rest[:, suit]
        live = (mine | theirs) & prize != 0
        under, over = (prize - 1) * live, -2 * prize * live
        first = 30 if suit == SPADES else 33
        out[:, first] = ONE * (mine & prize != 0)
        out[:, first + 1] = ONE * (theirs & prize != 0)
        out[:, first + 2] = ONE * (known.given_and_left[:, suit] & prize != 0)
        out[:, 36] = 5 * COUNT[mine & under]
        out[:, 37] = 12 * COUNT[mine & over]
        out[:, 38] = 3 * COUNT[theirs & under]
        out[:, 39] = 8 * COUNT[theirs & over]
    return facts


def _table_facts(rounds: Rounds, options: Options, known: _Known) -> Array:
    give_way()
    tables, rules, offset = options.tables, rounds.rules, rounds.pass_offset
    players, count = rules.players, len(tables)
    facts = np.zeros((count, TABLE_FACTS), np.int8)
    seats = np.zeros((count, players, _SEAT_FACTS), np.int8)
    seats[..., :6] = rounds.tally.reshape(-1, 6).take(known.around, axis=0)
    seats[..., 6:10] = rounds.standing.reshape(-1, players, 4).take(known.around[:, 0], axis=0)
    seats[:, 1 : 1 + _behind(rounds), 10] = ONE
    seats[:, offset, 11] = seats[:, -offset, 12] = ONE
    if rounds.place:
        seats[np.arange(count), (rounds.winner[tables] - options.seats) % players, 13] = ONE
    for step, slot in enumerate(SLOTS[players]):
        facts[:, slot * _SEAT_FACTS : (slot + 1) * _SEAT_FACTS] = seats[:, step]
    rest = facts[:, 6 * _SEAT_FACTS :]
    playing, stake = not rounds.passing, rounds.stake[tables]
    rest[:, :20] = ONE * np.array(
        [
            *(players == size for size in PLAYER_COUNTS),
            *(rules.jack_of_diamonds, rules.queen_breaks_hearts, rules.moon_subtracts),
            *(rules.points_on_first_trick and not rounds.trick, rules.no_sun),
            *(rounds.passing and rounds.picked == picked for picked in range(3)),
            *(playing and not rounds.trick, playing and not rounds.place),
            *(playing and not _behind(rounds), _behind(rounds) / 3),
            *((rules.hand_size - rounds.trick) / 8, rules.hand_size - rounds.trick <= 3),
            *(0 < offset <= _behind(rounds), rules.opening_card.rank != 2),
        ]
    )
    rest[:, 20] = 6 * (stake % 13)
    rest[:, 21] = ONE * (stake >= 13)
    rest[:, 22] = ONE * (stake > 0)
    rest[:, 23] = ONE * rounds.jack_down[tables]
    rest[:, 24] = ONE * rounds.broken[tables]
    rest[:, 25] = ONE * (seats[..., 1] @ np.ones(players, np.int8) > ONE)  # No moon now.
    if rounds.place:
        theirs, best = known.unseen[np.arange(count), rounds.led[tables]], rounds.best[tables]
        rest[:, 26] = 4 * COUNT[theirs >> best]
        rest[:, 27] = 4 * COUNT[theirs & (1 << best) - 1]
    return facts


def _card_facts(rounds: Rounds, options: Options, known: _Known, place: Array) -> Array:
    give_way()
    cards = options.cards
    bit = 1 << (cards & 15)
    under, over = bit - 1, -2 * bit
    mine, theirs, given = (m.take(place) for m in (known.hand, known.unseen, known.given_and_left))
    facts = _by_card(rounds.rules.jack_of_diamonds).take(cards, axis=0)
    facts += _BY_UNSEEN.take(16 * COUNT[theirs & under] + COUNT[theirs & over], axis=0)
    facts += _BY_OWN.take(16 * COUNT[mine & under] + COUNT[mine & over], axis=0)
    facts[:, 20] = 12 * COUNT[given & under]
    facts[:, 21] = 12 * COUNT[given & over]
    facts[:, 22] = ONE * (known.got.take(place) & bit != 0)
    facts[:, 23] = ONE * (bits.next_above(bit, mine | theirs) & mine != 0)
    if rounds.passing:
        facts[:, 24] = ONE
    elif not rounds.place:
        facts[:, 25] = ONE
    else:
        tables = options.tables[options.decision]
        follows = rounds.led[tables] == cards >> 4
        wins = ONE * (follows & (cards & 15 > rounds.best[tables]))
        facts[:, DISCARDS] = ONE * ~follows
        facts[:, DUCKS] = ONE * follows - wins
        facts[:, WINS] = wins
        facts[:, 29] = wins * (not _behind(rounds))
        facts[:, 30] = wins * (rounds.stake[tables] > 0)
        facts[:, 31] = wins * (rounds.stake[tables] >= 13)
    return facts


def _placed(first: int, facts: Array) -> Array:
    return np.pad(facts, [(0, 0), (first, CARD_FACTS - first - facts.shape[1])])


@cache
def _by_card(jack_counts: bool) -> Array:
    card = np.arange(bits.NUMBERS)
    suit = card >> 4
    facts = as_facts(
        ((card & 15) - 7) / 4,
        suit == HEARTS,
        card == bits.QUEEN,
        (card > bits.QUEEN) & (suit == SPADES),
        (card == bits.JACK) & jack_counts,
        (card > bits.JACK) & (suit == bits.DIAMONDS) & jack_counts,
    )
    return _placed(0, facts)


_UNDER, _OVER = np.divmod(np.arange(256), 16)
_HEIGHT = (_UNDER - _OVER) / np.maximum(_UNDER + _OVER, 1)
_BY_UNSEEN = _placed(
    6,
    as_facts(
        *(_UNDER / 4, _OVER / 4, _HEIGHT),
        *(np.equal(_UNDER, count) for count in range(4)),
        *(np.equal(_OVER, count) for count in range(2)),
    ),
)
_BY_OWN = _placed(15, as_facts(_UNDER / 2, _OVER / 2, _UNDER == 0, _OVER == 0, _UNDER == 1))
