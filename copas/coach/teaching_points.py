"""Finds the positions that the guided game teaches, by simple rules and with no search.

A teaching point is a position in which the choice matters and a rule of thumb decides it.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from copas.bots.prover import non_losing_cards
from copas.coach.knowledge import CardKnowledge
from copas.coach.warnings import moon_threat
from copas.rules.cards import JACK, QUEEN_OF_SPADES, Card, Suit, of_suit
from copas.rules.scoring import lowest_seats, reaches_limit
from copas.rules.variant import CARDS_PASSED
from copas.rules.view import View

# Each is worded by the messages `guide-NAME`, `guide-NAME-short` and `guide-NAME-missed`.
TEACHING_POINT_KINDS = ("pass", "stop-moon", "drop-queen", "avoid-queen", "duck", "discard")
_HIGH_ENOUGH_TO_PASS, _HIGH_CARDS_PASSED = 10, 2
_MIN_CARDS_FOR_OWN_MOON = 5  # With this many penalty cards, the usual advice could spoil a moon.


class TeachingPoint(NamedTuple):
    """A position worth teaching: its kind, and the cards that are right in it."""

    kind: str
    right: Sequence[Card]
    needed: int = 1  # How many of those cards a right move must include.

    def is_right(self, move: Sequence[Card]) -> bool:
        return len(set(move).intersection(self.right)) >= self.needed


def find_teaching_point(view: View) -> TeachingPoint | None:
    """Returns the position's teaching point, if it has one with both right and wrong choices."""
    if view.must_pass:
        high = [card for card in view.hand if card.rank >= _HIGH_ENOUGH_TO_PASS]
        # Passing all of a short suit of clubs or diamonds is right too.
        minors = (of_suit(view.hand, suit) for suit in (Suit.CLUBS, Suit.DIAMONDS))
        short = [card for held in minors if len(held) < CARDS_PASSED for card in held]
        has_high_cards = len(high) >= CARDS_PASSED
        return (
            TeachingPoint("pass", [*high, *short], _HIGH_CARDS_PASSED) if has_high_cards else None
        )
    return next(
        (
            point
            for point in _card_play_points(view)
            if 0 < len(point.right) < len(view.legal_cards)
        ),
        None,
    )


def _card_play_points(view: View) -> Iterator[TeachingPoint]:
    known, legal = CardKnowledge(view), view.legal_cards
    is_shooting = (
        known.can_shoot and len(known.penalty_cards.get(view.seat, ())) >= _MIN_CARDS_FOR_OWN_MOON
    )
    if not known.winning or not known.points_left or is_shooting:
        return
    losing_cards = [card for card in legal if not known.beats_table(card)]
    if (shooter := moon_threat(view)) is not None:
        shooter_is_winning = known.winning.seat == shooter and QUEEN_OF_SPADES not in known.on_table
        # If some card is proved to lose the game, more is at stake than a rule of thumb covers.
        if shooter_is_winning and known.trick_penalty and non_losing_cards(view) == legal:
            yield TeachingPoint(
                "stop-moon", [c for c in legal if c not in (*losing_cards, QUEEN_OF_SPADES)]
            )
        return
    if QUEEN_OF_SPADES in losing_cards:
        if not _queen_could_lose_the_game(known):
            yield TeachingPoint("drop-queen", [QUEEN_OF_SPADES])
        return
    if legal[0].suit is not known.winning.card.suit:
        if high := [card for card in legal if card.rank >= JACK]:
            tops = [of_suit(legal, suit)[-1] for suit in Suit if of_suit(legal, suit)]
            yield TeachingPoint("discard", sorted({*high, *tops}))
    elif known.trick_penalty:
        yield TeachingPoint("duck", losing_cards)
    elif known.queen_out and known.yet_to_play and known.winning.card.suit is Suit.SPADES:
        yield TeachingPoint(
            "avoid-queen", [c for c in legal if c < QUEEN_OF_SPADES or c in losing_cards]
        )


def _queen_could_lose_the_game(known: CardKnowledge) -> bool:
    """Returns whether the queen could end the game while an opponent has the best score."""
    view, penalty = known.view, known.trick_penalty + QUEEN_OF_SPADES.penalty
    totals = [score + points for score, points in zip(view.scores, view.points, strict=True)]
    for seat in [known.winning.seat, *known.yet_to_play] if known.winning else ():
        after = [total + penalty * (at == seat) for at, total in enumerate(totals)]
        ends_game = reaches_limit(view.rules, after) and not reaches_limit(view.rules, totals)
        if ends_game and view.seat not in lowest_seats(after):
            return True
    return False
