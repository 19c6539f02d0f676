"""Simulates many rounds at once in NumPy, for the search and for training.

Legal cards, breaking hearts, bonus cards and a moon's points come from `copas.rules`, through
look-up tables. The rest is restated as array operations: the pass, who takes a trick, and what
makes a moon or a sun. tests/bots/learned/test_every_rule.py compares the two for every field of
`Rules`.
"""

from copy import copy
from functools import lru_cache

import numpy as np

from copas.bots.learned import bits
from copas.bots.learned.bits import HEARTS, Array
from copas.bots.learned.score_features import score_features
from copas.bots.learned.suit_shapes import ONE
from copas.bots.learned.win_chances import headroom
from copas.rules.cards import QUEEN_OF_SPADES, Suit
from copas.rules.legality import TrickState, requirements
from copas.rules.scoring import bonus_cards, moon_points, penalties
from copas.rules.tricks import breaks_hearts
from copas.rules.variant import Rules
from copas.ui_priority import yield_to_ui

# The columns of `suit_signals`, which hold what everyone has seen a seat do in a suit.
VOID, DISCARDED, LED, LAST_HEIGHT = range(4)
NOBODY = -1


class SimulatedRounds:
    """A batch of rounds under the same rules, all at the same card of the same trick.

    Each round is called a table, and every array has one row for each table. Sets of cards are
    masks, as `bits` describes. An unknown hand may be left empty.
    """

    def __init__(self, rules: Rules, pass_offset: int, hands: Array, scores: Array) -> None:
        count, players = scores.shape
        self.rules = rules
        self.pass_offset = pass_offset
        self.passing = bool(pass_offset)
        self.picked = 0  # Cards that each seat has chosen to pass.
        self.played = 0  # Cards played so far in each round.
        self.hands = hands.copy()
        self.scores = scores  # The scores before the round.
        self.gave = np.zeros_like(hands)
        self.left = np.tile(bits.masks_of(rules.cards), (count, 1))  # The unplayed cards.
        self.turn = np.zeros(count, np.int64)
        self.led = np.zeros(count, np.int64)  # The suit of the trick.
        self.best = np.zeros(count, np.int64)  # The bit of the card that is winning it.
        self.winner = np.zeros(count, np.int64)
        self.trick_penalty = np.zeros(count, np.int64)
        self.trick_bonus = np.zeros(count, np.int64)
        self.jack_on_table = np.zeros(count, np.bool_)
        self.broken = np.zeros(count, np.bool_)  # Whether hearts are broken.
        self.jack_taker = np.full(count, NOBODY)
        self.penalties = np.zeros((count, players), np.int64)
        self.bonuses = np.zeros((count, players), np.int64)
        self.tricks = np.zeros((count, players), np.int64)  # How many each seat has won.
        self.suit_signals = np.zeros((count, players, 4, 4), np.int8)
        self.score_features = score_features(rules, scores)
        self._tally()
        if not pass_offset:
            self._find_opener()

    def __len__(self) -> int:
        return len(self.turn)

    @property
    def on_table(self) -> int:
        """How many cards have been played to the current trick."""
        return self.played % self.rules.players

    @property
    def trick(self) -> int:
        """How many tricks are finished."""
        return self.played // self.rules.players

    @property
    def over(self) -> bool:
        return self.trick == self.rules.hand_size

    @property
    def special_cards(self) -> Array:
        """The masks of the cards that are worth other points than the rest of their suit."""
        return _special_cards(self.rules)

    @property
    def queen_and_jack(self) -> Array:
        """The masks of the special cards for which the networks have inputs."""
        jack = bits.JACK_BIT if self.rules.jack_of_diamonds else 0
        return np.array([0, jack, bits.QUEEN_BIT, 0])

    def take(self, tables: Array) -> "SimulatedRounds":
        """Returns a copy of those tables. A table may be named many times."""
        taken = copy(self)
        for name, value in vars(self).items():
            if isinstance(value, np.ndarray):
                setattr(taken, name, value.take(tables, axis=0))
        return taken

    def pick(self, tables: Array, seats: Array, cards: Array) -> None:
        """Sets one more card aside for the pass, for each of those seats."""
        self.hands[tables, seats, cards >> 4] &= ~(1 << (cards & 15))
        self.gave[tables, seats, cards >> 4] |= 1 << (cards & 15)
        self.picked += 1

    def exchange(self) -> None:
        """Hands the passed cards to their receivers, and starts the play."""
        self.passing = False
        self.hands |= np.roll(self.gave, self.pass_offset, axis=1)
        self._find_opener()

    def legal(self) -> Array:
        """Returns the masks of the cards that the seat in turn may play."""
        if not self.played:
            return np.tile(bits.masks_of([self.rules.opening_card]), (len(self), 1))
        allowed = self.hands[np.arange(len(self)), self.turn]
        state = 2 * self.led + self.broken
        for passing in _requirement_masks(self.rules, not self.on_table, not self.trick):
            allowed = _if_any(allowed & passing.take(state, axis=0), allowed)
        return allowed

    def play(self, cards: Array) -> None:
        """Plays one card at each table, for the seat in turn."""
        yield_to_ui()
        tables, seat, suit, rank = np.arange(len(self)), self.turn, cards >> 4, cards & 15
        self.hands[tables, seat, suit] &= ~(1 << rank)
        self.left[tables, suit] &= ~(1 << rank)
        self.suit_signals[tables, seat, suit, LAST_HEIGHT] = 2 * rank + 2
        if self.on_table:
            follows = suit == self.led
            wins = follows & (rank > self.best)
            self.best = np.where(wins, rank, self.best)
            self.winner = np.where(wins, seat, self.winner)
            out = np.flatnonzero(~follows)
            self.suit_signals[out, seat[out], self.led[out], VOID] = ONE
            self.suit_signals[out, seat[out], suit[out], DISCARDED] = ONE
        else:
            self.led = suit
            self.best = rank
            self.winner = seat
            self.suit_signals[tables, seat, suit, LED] += ONE // 2
        self.trick_penalty = self.trick_penalty + bits.PENALTY[cards]
        self.trick_bonus = self.trick_bonus + card_bonuses(self.rules)[cards]
        self.broken = self.broken | _breaks_hearts(self.rules)[cards]
        if self.rules.jack_of_diamonds:
            self.jack_on_table = self.jack_on_table | (cards == bits.JACK)
        self.played += 1
        self.turn = (seat + 1) % self.rules.players
        if not self.on_table:
            self._finish_trick(tables)

    def shooters(self) -> Array:
        """Returns whether each seat has taken every penalty card."""
        return self.penalties == all_penalties(self.rules)

    def points(self) -> Array:
        """Returns what each seat scores if no more points are taken."""
        rules, shooter = self.rules, self.shooters()
        sun = (self.tricks == rules.hand_size).any(1) & (not rules.no_sun)
        shot = _moon_points(rules)[sun.astype(int), shooter.argmax(1)]
        points = np.where(shooter.any(1, keepdims=True), shot, self.penalties)
        return points + self.bonuses

    def _find_opener(self) -> None:
        self.turn = (self.hands & bits.masks_of([self.rules.opening_card])).any(2).argmax(1)

    def _finish_trick(self, tables: Array) -> None:
        self.penalties[tables, self.winner] += self.trick_penalty
        self.bonuses[tables, self.winner] += self.trick_bonus
        self.tricks[tables, self.winner] += 1
        self.jack_taker = np.where(self.jack_on_table, self.winner, self.jack_taker)
        self.trick_penalty = np.zeros_like(self.trick_penalty)
        self.trick_bonus = np.zeros_like(self.trick_bonus)
        self.jack_on_table = np.zeros_like(self.jack_on_table)
        self.turn = self.winner
        self._tally()

    def _tally(self) -> None:
        """Updates what changes only once a trick.

        `tally` holds features of each seat's points for the networks. `settled` flags the tables at
        which nothing left in the round can change a score.
        """
        penalties = self.penalties
        total = (penalties @ np.ones(self.rules.players, np.int64))[:, None]
        sun_in_reach = (self.tricks == self.trick) & (self.trick > 0 and not self.rules.no_sun)
        room = headroom(self.rules, self.scores) - penalties
        self.tally = np.empty((*penalties.shape, 6), np.int8)
        self.tally[..., 0] = penalties
        self.tally[..., 1] = ONE * (penalties > 0)
        self.tally[..., 2] = ONE * ((penalties == total) & (penalties > 0))
        self.tally[..., 3] = ONE * sun_in_reach
        self.tally[..., 4] = np.minimum(np.maximum(28 - room, 0), 28)
        self.tally[..., 5] = ONE * (room <= 0)
        at_stake = self.left[:, HEARTS] + (self.left & self.special_cards) @ np.ones(4, np.int64)
        self.settled = (at_stake == 0) & ~sun_in_reach[np.arange(len(self)), self.winner]


@lru_cache(maxsize=128)
def _requirement_masks(rules: Rules, is_leading: bool, is_first_trick: bool) -> Array:
    """Returns the masks of the cards that pass each requirement, in order.

    They are indexed by requirement, and then by 2 * the suit led + whether hearts are broken.
    Where a state has fewer requirements than another, every card passes the rest.
    """
    states = [
        TrickState(None if is_leading else suit, is_first_trick, broken)
        for suit in Suit
        for broken in (False, True)
    ]
    by_state = [list(requirements(rules, state)) for state in states]
    masks = np.full((max(map(len, by_state)), len(states), 4), bits.WHOLE_SUIT, np.int64)
    for state, tests in enumerate(by_state):
        for order, (_, passes) in enumerate(tests):
            masks[order, state] = bits.masks_of(filter(passes, rules.cards))
    return masks


@lru_cache(maxsize=32)
def _special_cards(rules: Rules) -> Array:
    return bits.masks_of([QUEEN_OF_SPADES, *bonus_cards(rules)])


@lru_cache(maxsize=32)
def card_bonuses(rules: Rules) -> Array:
    """Returns each card's bonus, by card number."""
    points = np.zeros(bits.NUMBERS, np.int64)
    for card, bonus in bonus_cards(rules).items():
        points[bits.number_of(card)] = bonus
    return points


@lru_cache(maxsize=32)
def _breaks_hearts(rules: Rules) -> Array:
    """Returns whether each card breaks hearts, by card number."""
    return bits.masks_to_flags(bits.masks_of(c for c in rules.cards if breaks_hearts(rules, c)))


@lru_cache(maxsize=32)
def _moon_points(rules: Rules) -> Array:
    """Returns each seat's points, by whether the moon is a sun and by its shooter."""
    seats = range(rules.players)
    return np.array([[moon_points(rules, s, sun=sun) for s in seats] for sun in (False, True)])


@lru_cache(maxsize=32)
def all_penalties(rules: Rules) -> int:
    return penalties(rules.cards)


def _if_any(masks: Array, otherwise: Array) -> Array:
    """Returns each row of `masks` that holds a card, and the row of `otherwise` for the rest."""
    some = masks[:, 0] | masks[:, 1] | masks[:, 2] | masks[:, 3]
    return np.where(some[:, None] != 0, masks, otherwise)
