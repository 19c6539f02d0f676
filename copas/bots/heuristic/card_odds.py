"""Estimates which seat is likely to hold each card that has not been seen."""

from collections.abc import Sequence
from math import fsum

from copas.rules.card_count import CardCount
from copas.rules.cards import Card, Suit, of_suit
from copas.rules.errors import Reason
from copas.rules.legality import TrickState, is_restricted
from copas.rules.view import View

SUITS = tuple(Suit)
_BALANCING_ROUNDS = 3

Ranks = tuple[int, ...]
Holding = dict[Suit, Ranks]  # A hand, as each suit's ranks with the lowest first.


def by_suit(cards: Sequence[Card]) -> Holding:
    return {suit: tuple(sorted(card.rank for card in of_suit(cards, suit))) for suit in SUITS}


def without(holding: Holding, card: Card) -> Holding:
    return holding | {card.suit: tuple(rank for rank in holding[card.suit] if rank != card.rank)}


class CardOdds(CardCount):
    """A card count, with the chance that each other seat holds each unseen card."""

    def __init__(self, view: View) -> None:
        super().__init__(view)
        self.mine = by_suit(view.hand)
        self.out = by_suit(self.unseen)  # The cards in the other hands.
        # Whether a seat that cannot follow suit in this trick may discard a penalty card.
        following = TrickState(Suit.CLUBS, not view.tricks, view.hearts_broken)
        self.points_allowed = not is_restricted(
            view.rules, following, Reason.NO_POINTS_ON_FIRST_TRICK
        )
        next_lead = TrickState(None, False, view.hearts_broken)
        self.may_lead_hearts = not is_restricted(view.rules, next_lead, Reason.HEARTS_NOT_BROKEN)
        self._passed = by_suit(self.passed)
        self._shares = self._estimate_shares()
        # How many other seats may still be able to follow each suit.
        self.followers = {
            suit: sum(self.lacks(seat, suit, self.out[suit]) < 1 for seat in self.others)
            for suit in SUITS
        }

    def holds(self, seat: int, card: Card) -> float:
        """Returns the chance that another seat holds this card."""
        if card.rank not in self.out[card.suit]:
            return 0.0
        return 1 - self.lacks(seat, card.suit, (card.rank,))

    def lacks(self, seat: int, suit: Suit, ranks: Sequence[int]) -> float:
        """Returns the chance that another seat has none of these unseen cards."""
        passed = [rank for rank in self._passed[suit] if rank in ranks]
        if passed and seat == self.receiver:
            return 0.0
        return (1 - self._shares[suit][seat]) ** (len(ranks) - len(passed))

    def groups_lack(self, seats: Sequence[int], suit: Suit, ranks: Sequence[int]) -> list[float]:
        """Returns the chance that a group has none of these cards, for each group of the seats.

        Bit `n` of an index into the result says whether `seats[n]` is in the group.
        """
        passed = [rank for rank in self._passed[suit] if rank in ranks]
        elsewhere, possible = [1.0], [True]
        for seat in seats:
            elsewhere += [share - self._shares[suit][seat] for share in elsewhere]
            possible += [ok and not (passed and seat == self.receiver) for ok in possible]
        unplaced = len(ranks) - len(passed)
        return [each**unplaced if ok else 0.0 for each, ok in zip(elsewhere, possible, strict=True)]

    def _estimate_shares(self) -> dict[Suit, dict[int, float]]:
        """Returns, by suit and seat, the chance of holding any one card whose place is unknown."""
        size, voids = len(self.view.hand), self.voids
        room = {seat: size if seat in self.yet_to_play else size - 1 for seat in self.others}
        if self.receiver in room:
            room[self.receiver] -= len(self.passed)
        unplaced = {suit: len(self.out[suit]) - len(self._passed[suit]) for suit in SUITS}
        shares = {
            suit: _scaled_to_one({s: 0 if (s, suit) in voids else max(room[s], 0) for s in room})
            for suit in SUITS
        }
        # A seat that is void in one suit must be longer in the rest.
        for _ in range(_BALANCING_ROUNDS if voids else 0):
            for seat in self.others:
                if held := fsum([shares[suit][seat] * unplaced[suit] for suit in SUITS]):
                    for suit in SUITS:
                        shares[suit][seat] *= room[seat] / held
            shares = {suit: _scaled_to_one(shares[suit]) for suit in SUITS}
        return shares


def _scaled_to_one(shares: dict[int, float]) -> dict[int, float]:
    total = fsum(shares.values()) or 1.0
    return {seat: share / total for seat, share in shares.items()}
