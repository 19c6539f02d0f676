"""Estimates the points that the cards kept in a hand will cost later in the round."""

from bisect import bisect
from math import sqrt

from copas.bots.heuristic import tuning
from copas.bots.heuristic.card_odds import SUITS, CardOdds, Holding, Ranks
from copas.bots.heuristic.probability import holds_at_most, left_with_higher
from copas.rules.cards import JACK, QUEEN, Suit


class RiskEstimator:
    """Estimates the cost of each hand that one decision could leave. It caches by suit."""

    def __init__(self, odds: CardOdds) -> None:
        self._odds = odds
        self._suit_cache: dict[tuple[Suit, Ranks, bool], tuple[float, float, float]] = {}

    def hand_cost(self, hand: Holding, *, queen_out: bool) -> float:
        """Returns the points that this hand is expected to take in later tricks."""
        tricks, honours = 0.0, self._high_spades_cost(hand[Suit.SPADES], queen_out)
        unrelieved, exits = 1.0, 0.0
        for suit in SUITS:
            key = (suit, hand[suit], queen_out)
            if key not in self._suit_cache:
                self._suit_cache[key] = (
                    self._forced_tricks_cost(*key),
                    *self._shortness_and_exit(suit, hand[suit]),
                )
            forced, shortness, exit_chance = self._suit_cache[key]
            tricks += forced
            exits += exit_chance
            unrelieved *= 1 - tuning.VOID_RELIEF * shortness
            if suit is not Suit.SPADES:
                honours *= 1 - tuning.HONOUR_VOID_RELIEF * shortness
        tricks *= unrelieved
        tricks /= 1 + tuning.DANGER_OVERLAP * tricks / (1 + self._odds.points_left)
        return tricks + honours - tuning.EXIT_WORTH * exits - self._jack_value(hand)

    def lead_cost(self, hand: Holding) -> float:
        """Returns the cost of having to lead, which is high if no card can lose the lead again."""
        if not any(hand.values()):
            return 0.0
        no_exit = 1.0
        for suit in SUITS:
            barred = suit is Suit.HEARTS and not self._odds.may_lead_hearts
            if hand[suit] and not barred:
                no_exit *= self._win_chance(suit, hand[suit][0], 0)
        to_come = self._odds.points_left - self._odds.trick_penalty
        return tuning.LEAD_COST + no_exit * tuning.NO_EXIT_SHARE * to_come

    def _win_chance(self, suit: Suit, rank: int, rounds: int) -> float:
        """Returns the chance that a card wins after `rounds` more leads of its suit."""
        out, seats = self._odds.out[suit], self._odds.followers[suit]
        lower = bisect(out, rank)
        higher = len(out) - lower
        if not higher or not seats:
            return 1.0
        low_first = left_with_higher(lower, higher, rounds, seats)
        high_first = holds_at_most(0, lower, seats) * (1 - holds_at_most(rounds, higher, seats))
        overtakes = high_first + tuning.LOW_CARDS_SPENT * (low_first - high_first)
        return (1 - overtakes) ** seats * min(1.0, lower / seats)

    def _shortness_and_exit(self, suit: Suit, ranks: Ranks) -> tuple[float, float]:
        """Returns how near the suit is to a useful void, and the chance that it has an exit."""
        useful = len(self._odds.out[suit]) > len(ranks)
        exit_chance = 1 - self._win_chance(suit, ranks[0], 0) if ranks else 0.0
        return tuning.VOID_FADE ** len(ranks) if useful else 0.0, exit_chance

    def _forced_tricks_cost(self, suit: Suit, ranks: Ranks, queen_out: bool) -> float:
        """Returns the cost of the tricks that this suit must win, if it is played low first."""
        odds = self._odds
        out, seats, others = len(odds.out[suit]), odds.followers[suit], len(odds.others)
        if not seats:
            return 0.0
        discard = tuning.LATER_DISCARD_COST if odds.out[Suit.HEARTS] else 0.0
        if queen_out and suit is not Suit.SPADES:
            discard += tuning.LATER_QUEEN_COST / others
        cost, led_chance = 0.0, 1.0
        for rounds, rank in enumerate(ranks):
            exhausted = holds_at_most(rounds, out, seats)
            following = seats * (1 - exhausted)
            points = tuning.LATER_TRICK_COST + (others - following) * discard
            if suit is Suit.HEARTS:
                points += tuning.LATER_HEART_COST * (1 + following)
            cost += (
                led_chance * (1 - exhausted**seats) * self._win_chance(suit, rank, rounds) * points
            )
            led_chance *= tuning.SUIT_RETURNS
        return cost

    def _high_spades_cost(self, spades: Ranks, queen_out: bool) -> float:
        """Returns the cost of holding the queen, or the king or ace that she could fall under.

        The lower spades are guards: each lets the seat follow one spade lead safely.
        """
        low = bisect(spades, JACK)
        if QUEEN in spades:
            guards = len(spades) - 1
            bare = tuning.BARE_QUEEN_COST * tuning.QUEEN_GUARD_FADE**guards
            outlasted = tuning.OUTLASTED_QUEEN_COST * self._outlasted_chance(guards)
            return tuning.GUARDED_QUEEN_COST + bare + outlasted
        if not queen_out:
            return 0.0
        bare = tuning.BARE_HONOUR_COST * tuning.HONOUR_GUARD_FADE**low
        outlasted = tuning.OUTLASTED_HONOUR_COST * self._outlasted_chance(low)
        honours = sqrt(len(spades) - low)  # The queen can fall on only one of them.
        return honours * (bare + outlasted) - tuning.LOW_SPADE_WORTH * low

    def _outlasted_chance(self, guards: int) -> float:
        """Returns the chance that another seat has spades left once these guards are gone."""
        out, seats = self._odds.out[Suit.SPADES], self._odds.followers[Suit.SPADES]
        return 1 - holds_at_most(guards, len(out), seats) ** seats if seats else 0.0

    def _jack_value(self, hand: Holding) -> float:
        """Returns what the hand's chance of winning the jack of diamonds is worth."""
        odds, diamonds = self._odds, hand[Suit.DIAMONDS]
        if odds.view.rules.jack_of_diamonds and JACK in diamonds:
            threats = sum(rank > JACK for rank in odds.out[Suit.DIAMONDS])
            caught = (1 - tuning.JACK_SURVIVAL) * tuning.JACK_GUARD_FADE ** (len(diamonds) - 1)
            return tuning.JACK_WORTH * (1 - caught) ** threats
        if not odds.jack_out:
            return 0.0
        catchers = len(diamonds) - bisect(diamonds, JACK)
        tops = sum(hand[suit][-1:] > odds.out[suit][-1:] for suit in SUITS)
        return tuning.CATCHER_WORTH * catchers + tuning.JACK_LAST_TRICK_WORTH * tops
