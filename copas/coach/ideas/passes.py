"""Tests the ideas that apply to a pass.

A pass has three cards, so an idea can be true of it more than once, and a test yields each true
statement. A statement names one card at most, and its count describes the hand as it was dealt. So
it is true of another pass exactly when that pass yields an equal one.
"""

from collections.abc import Iterable, Iterator
from functools import lru_cache

from copas.coach.ideas.idea import Form, IdeaInHand, PassTest
from copas.coach.ideas.situation import Situation
from copas.rules.cards import (
    ACE,
    JACK,
    JACK_OF_DIAMONDS,
    QUEEN_OF_SPADES,
    Card,
    Move,
    Suit,
    of_suit,
)
from copas.rules.variant import CARDS_PASSED

Statements = Iterator[IdeaInHand]

_LOW, _HIGH = 6, JACK  # The highest rank that is called low, and the lowest that is called high.
# At every table size, the expert's pass turns on the third guard and on the second low card.
_ENOUGH_GUARDS, _ENOUGH_LOW_CARDS = 3, 2
# By the number of players, the most guards with which the queen's holder is still in danger.
FEW_GUARDS = {3: 3, 4: 2, 5: 1, 6: 1}
SIDE_SUITS = (Suit.CLUBS, Suit.DIAMONDS, Suit.HEARTS)
_SCORES_APART = 15
# The share of a hand that must be high cards for a moon to be possible, and to be worth a try.
_HOPEFUL_SHARE, _STRONG_SHARE = 0.3, 0.4


def low_cards(cards: Iterable[Card]) -> list[Card]:
    return [card for card in cards if card.rank <= _LOW]


def high_cards(cards: Iterable[Card]) -> list[Card]:
    return [card for card in cards if card.rank >= _HIGH]


def is_covered(now: Situation, suit: Suit) -> bool:
    """Returns whether the suit has enough low cards to duck with while the high ones wait."""
    return len(low_cards(now.held[suit])) >= _ENOUGH_LOW_CARDS


@lru_cache(maxsize=2)  # Every pass of one hand asks.
def moon_losers(now: Situation) -> tuple[Card, ...]:
    """Returns the cards that could lose a trick if the hand led each suit from the top."""
    losers = []
    for suit, held in now.held.items():
        rounds = len(now.out[suit]) // len(now.others) + 1  # By then the others have run out.
        losers += [
            card for above, card in enumerate(held[::-1][:rounds]) if now.higher_out(card) > above
        ]
    return tuple(losers)


def could_shoot(now: Situation, passed: Move = ()) -> bool:
    """Returns whether the cards that are kept are mostly winners, with no heart that loses."""
    hand = now.view.hand
    if len(high_cards(hand)) < _STRONG_SHARE * len(hand):
        return False
    losers = [card for card in moon_losers(now) if card not in passed]
    return len(losers) <= len(hand) // 6 and not of_suit(losers, Suit.HEARTS)


def _kept(now: Situation, passed: Move, suit: Suit) -> list[Card]:
    return [card for card in now.held[suit] if card not in passed]


def _catches_jack(now: Situation, card: Card) -> bool:
    return now.view.rules.jack_of_diamonds and card.suit is Suit.DIAMONDS and card.rank >= JACK


def guards(now: Situation, passed: Move) -> Statements:
    count = len(now.low_spades)
    if QUEEN_OF_SPADES in passed and count < _ENOUGH_GUARDS:
        yield IdeaInHand("guards", "pass-queen", count=count)
    if not count or any(card in now.low_spades for card in passed):
        return
    yield IdeaInHand("guards", "pass-keep-spades", count=count)
    if count >= _ENOUGH_GUARDS:
        for card in _kept(now, passed, Suit.SPADES)[count:]:
            if card != QUEEN_OF_SPADES:
                yield IdeaInHand("guards", "pass-keep-guards", (card,), count=count)
            elif count > FEW_GUARDS[now.view.rules.players]:
                yield IdeaInHand("guards", "pass-keep-queen", count=count)


def shed_catcher(now: Situation, passed: Move) -> Statements:
    count = len(now.low_spades)
    if count < _ENOUGH_GUARDS and (QUEEN_OF_SPADES in passed or not now.has_queen):
        for card in now.high_spades[::-1]:
            if card in passed:
                yield IdeaInHand("shed-catcher", "pass", (card,), count=count)


def void(now: Situation, passed: Move) -> Statements:
    for suit in SIDE_SUITS:
        count, left = len(now.held[suit]), len(_kept(now, passed, suit))
        if count and not left:
            yield IdeaInHand("void", "pass", suit=suit, count=count)
        # A void yields this too, so that being short is never a reason to prefer less than a void.
        if left <= 1 < count:
            yield IdeaInHand("void", "pass-short", suit=suit)


def shed_high(now: Situation, passed: Move) -> Statements:
    for card in sorted(passed, key=lambda each: -each.rank):
        if card.suit is Suit.SPADES or card.rank <= _LOW:
            continue
        if not is_covered(now, card.suit) and not _catches_jack(now, card):
            form = "pass-middle" if card.rank < _HIGH else "pass-heart" if card.penalty else "pass"
            count = len(low_cards(now.held[card.suit]))
            yield IdeaInHand("shed-high", form, (card,), card.suit, count=count)


def keep_low(now: Situation, passed: Move) -> Statements:
    for suit in SIDE_SUITS:
        kept, low = _kept(now, passed, suit), low_cards(now.held[suit])
        for card in low_cards(kept):
            if card != now.view.rules.opening_card:  # That one must be led, so it never ducks.
                yield IdeaInHand("keep-low", "pass", (card,), suit)
        if is_covered(now, suit) and low_cards(kept) == low:
            for card in high_cards(kept)[::-1]:
                yield IdeaInHand("keep-low", "pass-covered", (card,), suit, count=len(low))


def clean_trick(now: Situation, passed: Move) -> Statements:
    rules, clubs = now.view.rules, _kept(now, passed, Suit.CLUBS)
    is_clean = rules.opening_card.suit is Suit.CLUBS and not rules.points_on_first_trick
    if is_clean and len(clubs) == 1 and high_cards(clubs):
        yield IdeaInHand("clean-trick", "pass", (clubs[0],))


def stopper(now: Situation, passed: Move) -> Statements:
    hearts = _kept(now, passed, Suit.HEARTS)
    if low_cards(hearts) and hearts[-1].rank == ACE:
        yield IdeaInHand("stopper", "pass", (hearts[-1],))


def shoot(now: Situation, passed: Move) -> Statements:
    high, losers = high_cards(now.view.hand), moon_losers(now)
    sheds_a_winner = any(card in high and card not in losers for card in passed)
    if sheds_a_winner or len(high) < _HOPEFUL_SHARE * len(now.view.hand):
        return
    # Hearts sort last, and they are the losers that most need to go.
    is_strong = could_shoot(now, losers[-CARDS_PASSED:])
    if not is_strong or could_shoot(now, passed):
        for card in losers[::-1]:
            if card in passed:
                yield IdeaInHand("shoot", "pass", (card,), needs_proof=not is_strong)


def aim_at_leader(now: Situation, passed: Move) -> Statements:
    scores = now.view.scores
    is_ahead = scores[now.receiver] == min(scores) <= scores[now.view.seat] - _SCORES_APART
    if QUEEN_OF_SPADES in passed and is_ahead:
        yield IdeaInHand("aim-at-leader", "pass", seat=now.receiver)


def jack(now: Situation, passed: Move) -> Statements:
    for card in _kept(now, passed, Suit.DIAMONDS)[::-1]:
        if card == JACK_OF_DIAMONDS and _catches_jack(now, card):
            yield IdeaInHand("jack", "pass-keep")
        elif _catches_jack(now, card):
            yield IdeaInHand("jack", "pass", (card,))


# For each idea that applies to a pass: its test, and its forms, whose names start with "pass".
# fmt: off
PASS_TESTS: dict[str, tuple[PassTest, dict[str, Form]]] = {
    "guards": (guards, {
        "pass-queen": Form(90, "count"),  # The queen has only COUNT guards, so she goes.
        "pass-keep-queen": Form(72, "count"),  # With COUNT guards, the queen is safe to keep.
        "pass-keep-guards": Form(70, "cards count"),  # With COUNT guards, CARD is safe to keep.
        "pass-keep-spades": Form(40, "count"),  # Your COUNT low spades are guards. Keep them.
    }),
    "shed-catcher": (shed_catcher, {
        "pass": Form(85, "cards count"),  # CARD has only COUNT guards, and may catch the queen.
    }),
    "void": (void, {
        "pass": Form(65, "suit count"),  # All your COUNT of SUIT go. A void lets you discard.
        "pass-short": Form(45, "suit"),  # One card of SUIT is left, so you can soon discard.
    }),
    "shed-high": (shed_high, {
        "pass": Form(58, "cards suit count"),  # CARD is high, and you have COUNT low of SUIT.
        "pass-heart": Form(60, "cards suit count"),  # The same for a heart, which wins points.
        "pass-middle": Form(50, "cards suit count"),  # With COUNT low of SUIT, even CARD wins.
    }),
    "keep-low": (keep_low, {
        "pass": Form(35, "cards suit"),  # Keep CARD, to duck with.
        "pass-covered": Form(33, "cards suit count"),  # With COUNT low of SUIT, CARD can stay.
    }),
    "clean-trick": (clean_trick, {
        "pass": Form(48, "cards"),  # CARD is your one club left, and goes on the first trick.
    }),
    "stopper": (stopper, {
        "pass": Form(30, "cards"),  # Keep CARD, which has a low heart beside it, to stop a moon.
    }),
    "shoot": (shoot, {
        "pass": Form(95, "cards"),  # The hand is strong enough for a moon, and CARD would lose.
    }),
    "aim-at-leader": (aim_at_leader, {
        "pass": Form(42, "seat"),  # SEAT is in first place, and gets your queen.
    }),
    "jack": (jack, {
        "pass": Form(62, "cards"),  # Keep CARD, which can win the jack of diamonds.
        "pass-keep": Form(63),  # Keep the jack of diamonds, to win a trick with it.
    }),
}
# fmt: on
