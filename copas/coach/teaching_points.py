"""The few moments of a round at which a newcomer's choice matters, and a plain rule decides it."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from copas.bots.prover import non_losing_cards
from copas.coach.knowledge import CardKnowledge
from copas.coach.warnings import moon_threat
from copas.rules.cards import JACK, QUEEN_OF_SPADES, Card, Suit, of_suit
from copas.rules.scoring import lowest_seats
from copas.rules.variant import CARDS_PASSED
from copas.rules.view import View

# Each is worded by the messages `guide-NAME`, `guide-NAME-short` and `guide-NAME-missed`.
TEACHING_POINT_KINDS = ("pass", "stop-moon", "drop-queen", "avoid-queen", "duck", "discard")
_HIGH_ENOUGH_TO_PASS, _HIGH_CARDS_PASSED = 10, 2
_OWN_MOON_BEGUN = 5  # Penalty cards. From here on, the usual advice could spoil a moon.


class TeachingPoint(NamedTuple):
    kind: str
    right: Sequence[Card]
    needed: int = 1  # How many of those a right move has.

    def is_right(self, move: Sequence[Card]) -> bool:
        return len(set(move).intersection(self.right)) >= self.needed


def find_teaching_point(view: View) -> TeachingPoint | None:
    """Only where some choices are right and others are wrong."""
    if view.must_pass:
        high = [card for card in view.hand if card.rank >= _HIGH_ENOUGH_TO_PASS]
        # Emptying a short minor suit is sound too.
        minors = (of_suit(view.hand, suit) for suit in (Suit.CLUBS, Suit.DIAMONDS))
        short = [card for held in minors if len(held) < CARDS_PASSED for card in held]
        is_clear = len(high) >= CARDS_PASSED
        return TeachingPoint("pass", [*high, *short], _HIGH_CARDS_PASSED) if is_clear else None
    return next((m for m in _in_play(view) if 0 < len(m.right) < len(view.legal_cards)), None)


def _in_play(view: View) -> Iterator[TeachingPoint]:
    known, legal = CardKnowledge(view), view.legal_cards
    is_shooting = known.can_shoot and len(known.penalty_cards.get(view.seat, ())) >= _OWN_MOON_BEGUN
    if not known.best or not known.points_left or is_shooting:
        return
    under = [card for card in legal if not known.beats_table(card)]
    if (shooter := moon_threat(view)) is not None:
        is_theirs = known.best.seat == shooter and QUEEN_OF_SPADES not in known.on_table
        if (
            is_theirs and known.trick_penalty and non_losing_cards(view) == legal
        ):  # Or the game hangs on it.
            yield TeachingPoint(
                "stop-moon", [c for c in legal if c not in (*under, QUEEN_OF_SPADES)]
            )
        return
    if QUEEN_OF_SPADES in under:
        if not _queen_could_lose_the_game(known):
            yield TeachingPoint("drop-queen", [QUEEN_OF_SPADES])
        return
    if legal[0].suit is not known.best.card.suit:
        if high := [card for card in legal if card.rank >= JACK]:
            tops = [of_suit(legal, suit)[-1] for suit in Suit if of_suit(legal, suit)]
            yield TeachingPoint("discard", sorted({*high, *tops}))
    elif known.trick_penalty:
        yield TeachingPoint("duck", under)
    elif known.queen_out and known.yet_to_play and known.best.card.suit is Suit.SPADES:
        yield TeachingPoint("avoid-queen", [c for c in legal if c < QUEEN_OF_SPADES or c in under])


def _queen_could_lose_the_game(known: CardKnowledge) -> bool:
    """By taking someone to the limit while this seat is behind."""
    view, stake = known.view, known.trick_penalty + QUEEN_OF_SPADES.penalty
    totals = [score + points for score, points in zip(view.scores, view.points, strict=True)]
    for seat in [known.best.seat, *known.yet_to_play] if known.best else ():
        after = [total + stake * (at == seat) for at, total in enumerate(totals)]
        if max(totals) < view.rules.limit <= after[seat] and view.seat not in lowest_seats(after):
            return True
    return False
