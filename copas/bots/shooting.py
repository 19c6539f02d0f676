"""Whether a moon or a sun is there for the taking, and which card keeps it alive."""

from bisect import bisect
from collections.abc import Container
from math import prod

from copas.bots import weights
from copas.bots.counting import SUITS, Count, Holding, Ranks, without
from copas.bots.forecast import Forecast
from copas.bots.odds import holds_at_most, settled
from copas.rules.cards import QUEEN, Card, Suit
from copas.rules.scoring import MOON_POINTS, penalties


class Moon:
    """An estimator of the chance of a moon, for the hands that one choice could leave."""

    def __init__(self, count: Count) -> None:
        self._count = count
        self._losers: dict[tuple[Suit, Ranks], list[float]] = {}
        self._clean = {suit: self._clean_loss(suit) for suit in SUITS}

    def chance(self, hand: Holding, *, on_lead: bool) -> float:
        regain = self._lead_returns(hand)
        chance = 1.0 if on_lead else regain
        for suit in SUITS:
            for rank, loses in zip(hand[suit], self._losing(suit, hand[suit]), strict=True):
                scores = suit is Suit.HEARTS or (suit is Suit.SPADES and rank == QUEEN)
                risk = weights.LOST_HEART_RISK if scores else 1 - self._clean[suit] * regain
                chance *= 1 - loses * risk
        return chance

    def sweep(self, hand: Holding) -> float:
        """The chance that every card wins when each suit is led from the top."""
        return prod(1 - loses for suit in SUITS for loses in self._losing(suit, hand[suit]))

    def _losing(self, suit: Suit, ranks: Ranks) -> list[float]:
        """Each card's chance of being beaten once those above it have been led."""
        if (suit, ranks) not in self._losers:
            out, seats = self._count.out[suit], self._count.followers[suit] or 1
            kept = weights.HIGH_HEART_KEPT if suit is Suit.HEARTS else weights.HIGH_CARD_KEPT
            losers = self._losers[suit, ranks] = []
            for nth, rank in enumerate(ranks, start=1):
                rounds, higher = len(ranks) - nth, len(out) - bisect(out, rank)
                guarded = 1 - holds_at_most(rounds - 1, len(out) - 1, seats)
                losers.append(1 - (1 - guarded * kept**rounds) ** higher)
        return self._losers[suit, ranks]

    def _clean_loss(self, suit: Suit) -> float:
        count = self._count
        all_follow = prod(1 - count.lacks(seat, suit, count.out[suit]) for seat in count.others)
        lateness = len(count.view.tricks) / count.view.rules.hand_size
        return weights.CLEAN_LOSS * all_follow * (1 - weights.LATE_LOSS_RISK * lateness)

    def _lead_returns(self, hand: Holding) -> float:
        """Grows with the share of the others' possible leads that this hand can beat."""
        out = self._count.out
        beaten = 0.0
        for suit in SUITS:
            if hand[suit] and out[suit]:
                beaten += bisect(out[suit], hand[suit][-1]) ** 2 / len(out[suit])
        control = beaten / (sum(map(len, out.values())) or 1)
        return weights.LEAD_RETURNS + (1 - weights.LEAD_RETURNS) * control


def shooting_card(
    count: Count, forecasts: dict[Card, Forecast], prudent: Container[Card], careful_cost: float
) -> Card | None:
    """The card to play for a moon, or None if a moon is not worth trying."""
    view = count.view
    sun_open = not view.rules.no_sun and all(trick.winner == view.seat for trick in view.tricks)
    if not count.can_shoot or not (count.points_left or sun_open):
        return None

    moon = Moon(count)
    chances, worth = {}, {}
    for card, forecast in forecasts.items():
        kept = without(count.mine, card)
        # Ducking is the others' choice, and they stop ducking when they see a moon coming.
        win = forecast.win * _unbeaten(count, card) ** weights.MOON_CAUTION
        chances[card] = 1.0
        if count.points_left:
            chances[card] = win * moon.chance(kept, on_lead=True)
            chances[card] += (1 - win) * forecast.clean * moon.chance(kept, on_lead=False)
        if card not in prudent and settled(chances[card]) < weights.MOON_GAMBLE_NERVE:
            continue
        sun = win * moon.sweep(kept) if sun_open else 0.0
        showing = weights.SHOWING_HAND_COST if card.suit is Suit.HEARTS else 0.0
        worth[card] = settled(MOON_POINTS * (chances[card] + sun) - win * forecast.jack - showing)

    best = max(worth, key=lambda card: worth[card])
    taken_share = 1 - count.points_left / penalties(view.rules.cards)
    nerve = weights.MOON_PLAY_NERVE * (1 - weights.MOON_COMMITMENT * taken_share)
    nerve /= 1 + weights.DESPAIR * max(0.0, careful_cost)
    return best if settled(chances[best] - nerve) > 0 else None


def _unbeaten(count: Count, card: Card) -> float:
    higher = [rank for rank in count.out[card.suit] if rank > card.rank]
    return prod(count.lacks(seat, card.suit, higher) for seat in count.behind)
