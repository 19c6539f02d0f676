"""Decides whether the normal level tries for a moon or a sun, and with which card."""

from bisect import bisect
from collections.abc import Container
from math import prod

from copas.bots.heuristic import tuning
from copas.bots.heuristic.card_odds import SUITS, CardOdds, Holding, Ranks, without
from copas.bots.heuristic.probability import holds_at_most, round_estimate
from copas.bots.heuristic.trick_forecast import TrickForecast
from copas.rules.cards import QUEEN, Card, Suit
from copas.rules.scoring import MOON_POINTS, penalties, sun_candidates


class MoonEstimator:
    """Estimates the chance of a moon for the hands that one decision could leave."""

    def __init__(self, odds: CardOdds) -> None:
        self._odds = odds
        self._loss_cache: dict[tuple[Suit, Ranks], list[float]] = {}
        self._clean = {suit: self._clean_loss_chance(suit) for suit in SUITS}

    def chance(self, hand: Holding, *, on_lead: bool) -> float:
        """Returns the chance that this hand takes every remaining penalty card."""
        regain = self._regain_lead_chance(hand)
        chance = 1.0 if on_lead else regain
        for suit in SUITS:
            for rank, loses in zip(hand[suit], self._loss_chances(suit, hand[suit]), strict=True):
                is_penalty_card = suit is Suit.HEARTS or (suit is Suit.SPADES and rank == QUEEN)
                risk = tuning.LOST_HEART_RISK if is_penalty_card else 1 - self._clean[suit] * regain
                chance *= 1 - loses * risk
        return chance

    def sweep_chance(self, hand: Holding) -> float:
        """Returns the chance that every card wins when each suit is led from the top."""
        return prod(1 - loses for suit in SUITS for loses in self._loss_chances(suit, hand[suit]))

    def _loss_chances(self, suit: Suit, ranks: Ranks) -> list[float]:
        """Returns each card's chance of being beaten once those above it have been led."""
        if (suit, ranks) not in self._loss_cache:
            out, seats = self._odds.out[suit], self._odds.followers[suit] or 1
            kept = tuning.HIGH_HEART_KEPT if suit is Suit.HEARTS else tuning.HIGH_CARD_KEPT
            chances = self._loss_cache[suit, ranks] = []
            for nth, rank in enumerate(ranks, start=1):
                rounds, higher = len(ranks) - nth, len(out) - bisect(out, rank)
                guarded = 1 - holds_at_most(rounds - 1, len(out) - 1, seats)
                chances.append(1 - (1 - guarded * kept**rounds) ** higher)
        return self._loss_cache[suit, ranks]

    def _clean_loss_chance(self, suit: Suit) -> float:
        """Returns the chance that a trick lost in this suit holds no points."""
        odds = self._odds
        all_follow = prod(1 - odds.lacks(seat, suit, odds.out[suit]) for seat in odds.others)
        lateness = len(odds.view.tricks) / odds.view.rules.hand_size
        return tuning.CLEAN_LOSS * all_follow * (1 - tuning.LATE_LOSS_RISK * lateness)

    def _regain_lead_chance(self, hand: Holding) -> float:
        """Returns the chance of regaining the lead, from how many leads the hand can beat."""
        out = self._odds.out
        beaten = 0.0
        for suit in SUITS:
            if hand[suit] and out[suit]:
                beaten += bisect(out[suit], hand[suit][-1]) ** 2 / len(out[suit])
        control = beaten / (sum(map(len, out.values())) or 1)
        return tuning.LEAD_RETURNS + (1 - tuning.LEAD_RETURNS) * control


def choose_moon_card(
    odds: CardOdds,
    forecasts: dict[Card, TrickForecast],
    safe: Container[Card],
    careful_cost: float,
) -> Card | None:
    """Returns the card to play for a moon, or None if a moon is not worth trying.

    `careful_cost` is what the best ordinary card would cost. The higher it is, the less a try
    risks.
    """
    view = odds.view
    sun_open = view.seat in sun_candidates(view.rules, (trick.winner for trick in view.tricks))
    if not odds.can_shoot or not (odds.points_left or sun_open):
        return None

    moon = MoonEstimator(odds)
    chances, worth = {}, {}
    for card, forecast in forecasts.items():
        kept = without(odds.mine, card)
        # The forecast expects the others to duck, but they stop once they see a moon coming.
        win = forecast.win * _unbeaten_chance(odds, card) ** tuning.MOON_CAUTION
        chances[card] = 1.0
        if odds.points_left:
            chances[card] = win * moon.chance(kept, on_lead=True)
            chances[card] += (1 - win) * forecast.clean * moon.chance(kept, on_lead=False)
        if card not in safe and round_estimate(chances[card]) < tuning.MOON_GAMBLE_THRESHOLD:
            continue
        sun = win * moon.sweep_chance(kept) if sun_open else 0.0
        giveaway_cost = tuning.SHOWING_HAND_COST if card.suit is Suit.HEARTS else 0.0
        worth[card] = round_estimate(
            MOON_POINTS * (chances[card] + sun) - win * forecast.jack - giveaway_cost
        )

    best = max(worth, key=lambda card: worth[card])
    taken_share = 1 - odds.points_left / penalties(view.rules.cards)
    threshold = tuning.MOON_PLAY_THRESHOLD * (1 - tuning.MOON_COMMITMENT * taken_share)
    threshold /= 1 + tuning.MOON_BOLDNESS_PER_POINT * max(0.0, careful_cost)
    return best if round_estimate(chances[best] - threshold) > 0 else None


def _unbeaten_chance(odds: CardOdds, card: Card) -> float:
    """Returns the chance that no seat yet to play holds a higher card of the suit."""
    higher = [rank for rank in odds.out[card.suit] if rank > card.rank]
    return prod(odds.lacks(seat, card.suit, higher) for seat in odds.yet_to_play)
