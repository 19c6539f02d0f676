"""What tricks are worth, and what a round adds to each score."""

from collections.abc import Iterable, Sequence
from operator import add, sub

from copas.rules.cards import JACK_OF_DIAMONDS, Card
from copas.rules.events import RoundScored, TrickTaken
from copas.rules.tricks import Play, Trick, winning_play
from copas.rules.variant import Rules

MOON_POINTS = 26
JACK_POINTS = -10


def penalties(cards: Iterable[Card]) -> int:
    return sum(card.penalty for card in cards)


def jack_bonus(rules: Rules, cards: Iterable[Card]) -> int:
    return JACK_POINTS if rules.jack_of_diamonds and JACK_OF_DIAMONDS in cards else 0


def points_in(rules: Rules, cards: Sequence[Card]) -> int:
    return penalties(cards) + jack_bonus(rules, cards)


def cards_taken(rules: Rules, tricks: Sequence[Trick]) -> list[list[Card]]:
    taken: list[list[Card]] = [[] for _ in range(rules.players)]
    for trick in tricks:
        taken[trick.winner] += trick.cards
    return taken


def score_trick(rules: Rules, plays: tuple[Play, ...]) -> TrickTaken:
    trick = Trick(plays, winning_play(plays).seat)
    return TrickTaken(trick, points_in(rules, trick.cards))


def moon_points(rules: Rules, shooter: int, *, sun: bool) -> list[int]:
    others = 0 if rules.moon_subtracts else MOON_POINTS
    points = [others] * rules.players
    points[shooter] = others - MOON_POINTS * (2 if sun else 1)
    return points


def score_round(rules: Rules, tricks: Sequence[Trick], before: Sequence[int]) -> RoundScored:
    taken = cards_taken(rules, tricks)
    points = [penalties(cards) for cards in taken]
    shooter = points.index(max(points)) if max(points) == sum(points) else None
    sun = _is_sun(rules, tricks)
    if shooter is not None:
        points = moon_points(rules, shooter, sun=sun)
    points = [each + jack_bonus(rules, cards) for each, cards in zip(points, taken, strict=True)]
    return RoundScored(tuple(points), tuple(map(add, before, points)), shooter, sun)


def scores_before(scored: RoundScored) -> tuple[int, ...]:
    return tuple(map(sub, scored.scores, scored.points))


def leaders(scores: Sequence[int]) -> tuple[int, ...]:
    """Nobody leads while all are level."""
    return lowest_seats(scores) if len(set(scores)) > 1 else ()


def is_settled(rules: Rules, tricks: Sequence[Trick]) -> bool:
    """Whether nothing left in the round can change a score."""
    left = set(rules.cards).difference(*(trick.cards for trick in tricks))
    return not (penalties(left) or jack_bonus(rules, left) or _is_sun(rules, tricks))


def _is_sun(rules: Rules, tricks: Sequence[Trick]) -> bool:
    return not rules.no_sun and len({trick.winner for trick in tricks}) == 1


def lowest_seats(scores: Sequence[int]) -> tuple[int, ...]:
    return tuple(seat for seat, score in enumerate(scores) if score == min(scores))
