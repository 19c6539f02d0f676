"""What tricks are worth, and what a round adds to each score."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from copas.rules.cards import JACK_OF_DIAMONDS, Card
from copas.rules.tricks import Trick
from copas.rules.variant import Rules

MOON_POINTS = 26
JACK_POINTS = -10


class RoundScore(NamedTuple):
    points: tuple[int, ...]
    shooter: int | None
    sun: bool


def penalties(cards: Iterable[Card]) -> int:
    return sum(card.penalty for card in cards)


def jack_bonus(rules: Rules, cards: Iterable[Card]) -> int:
    return JACK_POINTS if rules.jack_of_diamonds and JACK_OF_DIAMONDS in cards else 0


def cards_taken(rules: Rules, tricks: Sequence[Trick]) -> list[list[Card]]:
    taken: list[list[Card]] = [[] for _ in range(rules.players)]
    for trick in tricks:
        taken[trick.winner] += trick.cards
    return taken


def score_round(rules: Rules, tricks: Sequence[Trick]) -> RoundScore:
    taken = cards_taken(rules, tricks)
    points = [penalties(cards) for cards in taken]
    shooter = points.index(max(points)) if max(points) == sum(points) else None
    sun = not rules.no_sun and len({trick.winner for trick in tricks}) == 1
    if shooter is not None:
        others = 0 if rules.moon_subtracts else MOON_POINTS
        points = [others] * rules.players
        points[shooter] = others - MOON_POINTS * (2 if sun else 1)
    bonuses = [jack_bonus(rules, cards) for cards in taken]
    return RoundScore(tuple(map(sum, zip(points, bonuses, strict=True))), shooter, sun)


def is_settled(rules: Rules, tricks: Sequence[Trick]) -> bool:
    """Whether nothing left in the round can change a score."""
    taken = [card for trick in tricks for card in trick.cards]
    sun_in_reach = not rules.no_sun and len({trick.winner for trick in tricks}) == 1
    return (
        penalties(taken) == penalties(rules.cards)
        and jack_bonus(rules, taken) == jack_bonus(rules, rules.cards)
        and not sun_in_reach
    )


def lowest_seats(scores: Sequence[int]) -> tuple[int, ...]:
    return tuple(seat for seat, score in enumerate(scores) if score == min(scores))
