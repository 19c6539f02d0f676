"""The points that the cards kept in a hand are likely to cost later in the round."""

from bisect import bisect
from math import sqrt

from copas.bots import weights
from copas.bots.counting import SUITS, Count, Holding, Ranks
from copas.bots.odds import holds_at_most, left_with_higher
from copas.rules.cards import JACK, QUEEN, Suit


class Danger:
    """A pricer of the hands that one choice could leave. It caches the suits that they share."""

    def __init__(self, count: Count) -> None:
        self._count = count
        self._suits: dict[tuple[Suit, Ranks, bool], tuple[float, float, float]] = {}

    def of(self, hand: Holding, *, queen_out: bool) -> float:
        tricks, honours = 0.0, self._spade_honours(hand[Suit.SPADES], queen_out)
        tricks_kept, exits = 1.0, 0.0
        for suit in SUITS:
            key = (suit, hand[suit], queen_out)
            if key not in self._suits:
                self._suits[key] = self._forced_tricks(*key), *self._escapes(suit, hand[suit])
            forced, shortness, exit_chance = self._suits[key]
            tricks += forced
            exits += exit_chance
            tricks_kept *= 1 - weights.VOID_RELIEF * shortness
            if suit is not Suit.SPADES:
                honours *= 1 - weights.HONOUR_VOID_RELIEF * shortness
        tricks *= tricks_kept
        tricks /= 1 + weights.DANGER_OVERLAP * tricks / (1 + self._count.points_left)
        return tricks + honours - weights.EXIT_WORTH * exits - self._jack_prospects(hand)

    def of_leading(self, hand: Holding) -> float:
        """What it costs to be on lead with this hand, which is much if no card gets off it."""
        if not any(hand.values()):
            return 0.0
        no_exit = 1.0
        for suit in SUITS:
            barred = suit is Suit.HEARTS and not self._count.view.hearts_broken
            if hand[suit] and not barred:
                no_exit *= self._wins(suit, hand[suit][0], 0)
        to_come = self._count.points_left - self._count.stake
        return weights.LEAD_COST + no_exit * weights.NO_EXIT_SHARE * to_come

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

    def _escapes(self, suit: Suit, ranks: Ranks) -> tuple[float, float]:
        """How near the suit is to a useful void, and its chance of giving the lead away."""
        useful = len(self._count.out[suit]) > len(ranks)
        exit_chance = 1 - self._wins(suit, ranks[0], 0) if ranks else 0.0
        return weights.VOID_FADE ** len(ranks) if useful else 0.0, exit_chance

    def _forced_tricks(self, suit: Suit, ranks: Ranks, queen_out: bool) -> float:
        """Supposes that the lowest card goes on the next round of the suit, and so on upwards."""
        count = self._count
        out, seats, others = len(count.out[suit]), count.followers[suit], len(count.others)
        if not seats:
            return 0.0
        discard = weights.LATER_DISCARD_COST if count.out[Suit.HEARTS] else 0.0
        if queen_out and suit is not Suit.SPADES:
            discard += weights.LATER_QUEEN_COST / others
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
        low = bisect(spades, JACK)
        if QUEEN in spades:
            guards = len(spades) - 1
            bare = weights.BARE_QUEEN_COST * weights.QUEEN_GUARD_FADE**guards
            outlasted = weights.OUTLASTED_QUEEN_COST * self._outlasted(guards)
            return weights.GUARDED_QUEEN_COST + bare + outlasted
        if not queen_out:
            return 0.0
        bare = weights.BARE_HONOUR_COST * weights.HONOUR_GUARD_FADE**low
        outlasted = weights.OUTLASTED_HONOUR_COST * self._outlasted(low)
        honours = sqrt(len(spades) - low)  # The queen can fall on only one of them.
        return honours * (bare + outlasted) - weights.LOW_SPADE_WORTH * low

    def _outlasted(self, guards: int) -> float:
        """The chance that another seat has spades left once these guards are gone."""
        out, seats = self._count.out[Suit.SPADES], self._count.followers[Suit.SPADES]
        return 1 - holds_at_most(guards, len(out), seats) ** seats if seats else 0.0

    def _jack_prospects(self, hand: Holding) -> float:
        count, diamonds = self._count, hand[Suit.DIAMONDS]
        if count.view.rules.jack_of_diamonds and JACK in diamonds:
            threats = sum(rank > JACK for rank in count.out[Suit.DIAMONDS])
            caught = (1 - weights.JACK_SURVIVAL) * weights.JACK_GUARD_FADE ** (len(diamonds) - 1)
            return weights.JACK_WORTH * (1 - caught) ** threats
        if not count.jack_out:
            return 0.0
        catchers = len(diamonds) - bisect(diamonds, JACK)
        tops = sum(hand[suit][-1:] > count.out[suit][-1:] for suit in SUITS)
        return weights.CATCHER_WORTH * catchers + weights.JACK_LAST_TRICK_WORTH * tops
