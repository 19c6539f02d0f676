"""What a careful player works out from a view: the cards still out, and who may hold them."""

from collections.abc import Iterable, Sequence
from math import fsum

from copas.rules.cards import JACK_OF_DIAMONDS, QUEEN_OF_SPADES, Card, Suit
from copas.rules.scoring import penalties
from copas.rules.view import View

SUITS = tuple(Suit)
_BALANCING_ROUNDS = 3

Ranks = tuple[int, ...]
Holding = dict[Suit, Ranks]


def by_suit(cards: Iterable[Card]) -> Holding:
    """Each suit's ranks, lowest first."""
    ranks: dict[Suit, list[int]] = {suit: [] for suit in SUITS}
    for card in cards:
        ranks[card.suit].append(card.rank)
    return {suit: tuple(sorted(ranks[suit])) for suit in SUITS}


def without(holding: Holding, card: Card) -> Holding:
    return holding | {card.suit: tuple(rank for rank in holding[card.suit] if rank != card.rank)}


class Count:
    """One seat's count of the round so far."""

    def __init__(self, view: View) -> None:
        rules, plays = view.rules, view.plays
        self.view = view
        self.others = [(view.seat + step) % rules.players for step in range(1, rules.players)]
        self.behind = self.others[: len(self.others) - len(view.trick)]
        self.mine = by_suit(view.hand)

        seen = {*view.hand, *(play.card for play in plays)}
        unseen = [card for card in rules.cards if card not in seen]
        self.out = by_suit(unseen)
        self.queen_out = QUEEN_OF_SPADES not in seen
        self.jack_out = rules.jack_of_diamonds and JACK_OF_DIAMONDS not in seen
        self.points_left = penalties([*unseen, *view.hand, *(play.card for play in view.trick)])
        self.points_allowed = bool(view.tricks) or rules.points_on_first_trick
        self.scoring_tricks = [trick for trick in view.tricks if penalties(trick.cards)]
        self.scorers = {trick.winner for trick in self.scoring_tricks}

        self.receiver = (view.seat + view.pass_offset) % rules.players
        self.passed = by_suit(card for card in view.gave if card not in seen)
        self._shares = self._share_out(_shown_voids(view))
        self.followers = {
            suit: sum(self.lacks(seat, suit, self.out[suit]) < 1 for seat in self.others)
            for suit in SUITS
        }

    def holds(self, seat: int, card: Card) -> float:
        """The chance that another seat holds this card."""
        if card.rank not in self.out[card.suit]:
            return 0.0
        return 1 - self.lacks(seat, card.suit, (card.rank,))

    def lacks(self, seat: int, suit: Suit, ranks: Sequence[int]) -> float:
        """The chance that another seat has none of these unseen cards."""
        passed = [rank for rank in self.passed[suit] if rank in ranks]
        if passed and seat == self.receiver:
            return 0.0
        return (1 - self._shares[suit][seat]) ** (len(ranks) - len(passed))

    def groups_lack(self, seats: Sequence[int], suit: Suit, ranks: Sequence[int]) -> list[float]:
        """The same chance for each group of these seats, indexed with one bit a seat."""
        passed = [rank for rank in self.passed[suit] if rank in ranks]
        elsewhere, possible = [1.0], [True]
        for seat in seats:
            elsewhere += [share - self._shares[suit][seat] for share in elsewhere]
            possible += [so and not (passed and seat == self.receiver) for so in possible]
        unplaced = len(ranks) - len(passed)
        return [so * share**unplaced for share, so in zip(elsewhere, possible, strict=True)]

    def _share_out(self, voids: set[tuple[int, Suit]]) -> dict[Suit, dict[int, float]]:
        """For each suit, each seat's chance of holding any one card whose place is unknown."""
        room = {seat: len(self.view.hand) - (seat not in self.behind) for seat in self.others}
        if self.receiver in room:
            room[self.receiver] -= sum(map(len, self.passed.values()))
        unplaced = {suit: len(self.out[suit]) - len(self.passed[suit]) for suit in SUITS}
        shares = {
            suit: _scaled_to_one({s: max(room[s], 0) * ((s, suit) not in voids) for s in room})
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


def _shown_voids(view: View) -> set[tuple[int, Suit]]:
    voids = set()
    for plays in (*(trick.plays for trick in view.tricks), view.trick):
        for seat, card in plays[1:]:
            if card.suit is not plays[0].card.suit:
                voids.add((seat, plays[0].card.suit))
    return voids
