"""Scores tricks and rounds, and says when the scores end the game.

A card can be worth points in two ways. Its penalty (`Card.penalty`) is the same in every game, and
a seat that takes every penalty shoots the moon. Its bonus comes from a house rule, may have either
sign, and goes to the seat that takes the card whether or not there is a moon.
"""

from collections.abc import Collection, Iterable, Sequence
from operator import add, sub

from copas.rules.cards import JACK_OF_DIAMONDS, Card
from copas.rules.events import RoundScored, TrickTaken
from copas.rules.tricks import Play, Trick, winning_play
from copas.rules.variant import Rules

MOON_POINTS = 26
JACK_POINTS = -10


def penalties(cards: Iterable[Card]) -> int:
    return sum(card.penalty for card in cards)


def bonus_cards(rules: Rules) -> dict[Card, int]:
    """Returns the cards to which the house rules give points, with those points."""
    points = {}
    if rules.jack_of_diamonds:
        points[JACK_OF_DIAMONDS] = JACK_POINTS
    return points


def bonuses(rules: Rules, cards: Sequence[Card]) -> int:
    return sum(points for card, points in bonus_cards(rules).items() if card in cards)


def jack_bonus(rules: Rules, cards: Iterable[Card]) -> int:
    """Returns the bonus for the jack of diamonds alone, or 0 if it is absent or does not count."""
    bonus = bonus_cards(rules).get(JACK_OF_DIAMONDS, 0)
    return bonus if bonus and JACK_OF_DIAMONDS in cards else 0


def points_in(rules: Rules, cards: Sequence[Card]) -> int:
    return penalties(cards) + bonuses(rules, cards)


def has_scoring_card(rules: Rules, cards: Collection[Card]) -> bool:
    """Returns whether any of the cards is worth points, even if their points add up to 0."""
    return bool(penalties(cards)) or not bonus_cards(rules).keys().isdisjoint(cards)


def cards_taken(rules: Rules, tricks: Sequence[Trick]) -> list[list[Card]]:
    """Returns the cards that each seat has won in these tricks."""
    taken: list[list[Card]] = [[] for _ in range(rules.players)]
    for trick in tricks:
        taken[trick.winner] += trick.cards
    return taken


def score_trick(rules: Rules, plays: tuple[Play, ...]) -> TrickTaken:
    trick = Trick(plays, winning_play(plays).seat)
    return TrickTaken(trick, points_in(rules, trick.cards))


def moon_candidates(penalties_by_seat: Sequence[int]) -> list[int]:
    """Returns the seats that can still shoot the moon. After the last trick, it is the shooter."""
    total = sum(penalties_by_seat)
    return [seat for seat, taken in enumerate(penalties_by_seat) if taken == total]


def sun_candidates(rules: Rules, trick_winners: Iterable[int]) -> frozenset[int]:
    """Returns the seats that can still score a sun, by taking every trick of the round."""
    winners = frozenset(trick_winners)
    if rules.no_sun or len(winners) > 1:
        return frozenset()
    return winners or frozenset(range(rules.players))


def moon_points(rules: Rules, shooter: int, *, sun: bool) -> list[int]:
    """Returns what each seat scores for a moon or a sun, in place of its penalties."""
    others = 0 if rules.moon_subtracts else MOON_POINTS
    points = [others] * rules.players
    points[shooter] = others - MOON_POINTS * (2 if sun else 1)
    return points


def round_points(
    rules: Rules,
    penalties_by_seat: Sequence[int],
    bonuses_by_seat: Sequence[int],
    shooter: int | None,
    sun: bool,
) -> tuple[int, ...]:
    """Returns what a round adds to each seat's score."""
    points = penalties_by_seat if shooter is None else moon_points(rules, shooter, sun=sun)
    return tuple(map(add, points, bonuses_by_seat))


def score_round(rules: Rules, tricks: Sequence[Trick], before: Sequence[int]) -> RoundScored:
    taken = cards_taken(rules, tricks)
    penalties_by_seat = [penalties(cards) for cards in taken]
    bonuses_by_seat = [bonuses(rules, cards) for cards in taken]
    shooter = next(iter(moon_candidates(penalties_by_seat)), None)
    sun = shooter in sun_candidates(rules, (trick.winner for trick in tricks))
    points = round_points(rules, penalties_by_seat, bonuses_by_seat, shooter, sun)
    return RoundScored(points, tuple(map(add, before, points)), shooter, sun)


def scores_before(scored: RoundScored) -> tuple[int, ...]:
    return tuple(map(sub, scored.scores, scored.points))


def is_settled(rules: Rules, tricks: Sequence[Trick]) -> bool:
    """Returns whether nothing left in the round can change a score."""
    left = set(rules.cards).difference(*(trick.cards for trick in tricks))
    if has_scoring_card(rules, left):
        return False
    return not sun_candidates(rules, (trick.winner for trick in tricks))


def lowest_seats(scores: Sequence[int]) -> tuple[int, ...]:
    lowest = min(scores)
    return tuple(seat for seat, score in enumerate(scores) if score == lowest)


def leaders(scores: Sequence[int]) -> tuple[int, ...]:
    """Returns the seats with the lowest score, or none while all scores are equal."""
    return lowest_seats(scores) if len(set(scores)) > 1 else ()


def reaches_limit(rules: Rules, scores: Sequence[int]) -> bool:
    return max(scores) >= rules.limit


def winners_at_limit(rules: Rules, scores: Sequence[int]) -> tuple[int, ...]:
    """Returns who wins a game that has reached its limit, or nobody if a tie is played off."""
    lowest = lowest_seats(scores)
    return () if rules.play_off_ties and len(lowest) > 1 else lowest


def winners_after_round(
    rules: Rules, before: Sequence[int], after: Sequence[int]
) -> tuple[int, ...]:
    """Returns who has won on points, given the scores around a round, or nobody if play goes on.

    Scores that had reached the limit before the round mean that it was a play-off.
    """
    is_at_limit = reaches_limit(rules, before) or reaches_limit(rules, after)
    return winners_at_limit(rules, after) if is_at_limit else ()
