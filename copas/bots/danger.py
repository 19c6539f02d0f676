"""The points that the cards kept in a hand are likely to cost later in the round."""

from bisect import bisect
from math import sqrt

from copas.bots import weights
from copas.bots.counting import SUITS, Count, Holding, Ranks
from copas.bots.odds import holds_at_most, left_with_higher
from copas.rules.cards import JACK, QUEEN, Suit


class Danger:
    """Prices the hands that one choice could leave. They share most suits, so those are kept."""

    def __init__(self, count: Count) -> None:
        self._count = count
        self._suit_costs: dict[tuple[Suit, Ranks, bool], float] = {}

    def of(self, hand: Holding, *, queen_out: bool) -> float:
        cost = self._spade_honours(hand[Suit.SPADES], queen_out)
        kept_share = 1.0
        for suit in SUITS:
            key = (suit, hand[suit], queen_out)
            if key not in self._suit_costs:
                self._suit_costs[key] = self._forced_tricks(*key)
            cost += self._suit_costs[key]
            if len(self._count.out[suit]) > len(hand[suit]):
                kept_share *= 1 - weights.VOID_RELIEF * weights.VOID_FADE ** len(hand[suit])
        return cost * kept_share - self._jack_prospects(hand[Suit.DIAMONDS])

    def of_leading(self, hand: Holding) -> float:
        """What it costs to be on lead with this hand, which is much if no card gets off it."""
        if not any(hand.values()):
            return 0.0
        no_exit = 1.0
        for suit in SUITS:
            barred = suit is Suit.HEARTS and not self._count.view.hearts_broken
            if hand[suit] and not barred:
                no_exit *= self._wins(suit, hand[suit][0], 0)
        return weights.LEAD_COST + no_exit * weights.NO_EXIT_SHARE * self._points_after_trick()

    def _points_after_trick(self) -> int:
        return self._count.points_left - sum(card.penalty for _, card in self._count.view.trick)

    def _wins(self, suit: Suit, rank: int, rounds: int) -> float:
        """The chance that a card takes the trick after this many more rounds of its suit."""
        out, seats = self._count.out[suit], self._count.followers[suit]
        lower = bisect(out, rank)
        higher = len(out) - lower
        if not higher or not seats:
            return 1.0
        low_first = left_with_higher(lower, higher, rounds, seats)
        high_first = holds_at_most(0, lower, seats) * (1 - holds_at_most(rounds, higher, seats))
        overtakes = high_first + weights.LOW_CARDS_SPENT * (low_first - high_first)
        return (1 - overtakes) ** seats * min(1.0, lower / seats)

    def _forced_tricks(self, suit: Suit, ranks: Ranks, queen_out: bool) -> float:
        """Supposes that the lowest card goes on the next round of the suit, and so on upwards."""
        count = self._count
        out, seats, others = len(count.out[suit]), count.followers[suit], len(count.others)
        if not seats:
            return 0.0
        discard = weights.LATER_DISCARD_COST * bool(count.out[Suit.HEARTS])
        if queen_out and suit is not Suit.SPADES:
            discard += weights.LATER_QUEEN_COST * 3 / others
        cost, comes = 0.0, 1.0
        for rounds, rank in enumerate(ranks):
            exhausted = holds_at_most(rounds, out, seats)
            following = seats * (1 - exhausted)
            points = weights.LATER_TRICK_COST + (others - following) * discard
            if suit is Suit.HEARTS:
                points += weights.LATER_HEART_COST * (1 + following)
            cost += comes * (1 - exhausted**seats) * self._wins(suit, rank, rounds) * points
            comes *= weights.SUIT_RETURNS
        return cost

    def _spade_honours(self, spades: Ranks, queen_out: bool) -> float:
        guards = bisect(spades, JACK)
        # With fewer seats each is longer in spades, so it takes more guards to outlast them.
        cover = guards * len(self._count.others) / 3
        if QUEEN in spades:
            cover *= (len(spades) - 1) / guards if guards else 0
            exposure: float = weights.QUEEN_GUARD_FADE**cover
            return weights.GUARDED_QUEEN_COST + weights.BARE_QUEEN_COST * exposure
        if not queen_out:
            return 0.0
        honours = sqrt(len(spades) - guards)  # The queen can fall on only one of them.
        exposure = weights.HONOUR_GUARD_FADE**cover
        return weights.BARE_HONOUR_COST * honours * exposure - weights.LOW_SPADE_WORTH * guards

    def _jack_prospects(self, diamonds: Ranks) -> float:
        count = self._count
        if not count.view.rules.jack_of_diamonds:
            return 0.0
        catchers = len(diamonds) - bisect(diamonds, JACK)
        if JACK in diamonds:
            threats = sum(rank > JACK for rank in count.out[Suit.DIAMONDS])
            caught = (1 - weights.JACK_SURVIVAL) * weights.JACK_GUARD_FADE ** (len(diamonds) - 1)
            return weights.JACK_WORTH * (1 - caught) ** threats
        return weights.CATCHER_WORTH * catchers * count.jack_out
