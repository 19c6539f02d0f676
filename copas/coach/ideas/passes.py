"""Tests the ideas that apply to a pass.

A pass has three cards, so an idea can be true of it more than once, and a test yields each true
statement. A statement names one card at most, and its count describes the hand as it was dealt. So
it is true of another pass exactly when that pass yields an equal one.
"""

from collections.abc import Iterator

from copas.coach.ideas.idea import Form, IdeaInHand, Move, PassTest
from copas.coach.ideas.situation import Situation
from copas.rules.cards import JACK, JACK_OF_DIAMONDS, KING, QUEEN_OF_SPADES, Card, Suit

Statements = Iterator[IdeaInHand]

LOW, HIGH = 6, JACK  # The highest rank that is called low, and the lowest that is called high.
# By the number of players, how many low spades a high one needs to outlast the spade leads.
ENOUGH_GUARDS = {3: 5, 4: 4, 5: 3, 6: 3}
# By the number of players, how many low cards make a high card of another suit safe.
ENOUGH_LOW_CARDS = {3: 3, 4: 3, 5: 2, 6: 2}
_SIDE_SUITS = (Suit.CLUBS, Suit.DIAMONDS, Suit.HEARTS)
_SCORES_APART = 15


def low_cards(now: Situation, suit: Suit) -> list[Card]:
    return [card for card in now.held[suit] if card.rank <= LOW]


def has_enough_guards(now: Situation) -> bool:
    return len(now.low_spades) >= ENOUGH_GUARDS[now.view.rules.players]


def is_covered(now: Situation, suit: Suit) -> bool:
    """Returns whether the suit has enough low cards to duck until the others run out of it."""
    return len(low_cards(now, suit)) >= ENOUGH_LOW_CARDS[now.view.rules.players]


def moon_losers(now: Situation) -> list[Card]:
    """Returns the cards that should lose a trick if the hand led each suit from the top."""
    losers = []
    for suit, held in now.held.items():
        rounds = len(now.out[suit]) // len(now.others) + 1  # Then the others have run out.
        losers += [
            card for above, card in enumerate(held[::-1][:rounds]) if now.higher_out(card) > above
        ]
    return losers


def _kept(now: Situation, passed: Move, suit: Suit) -> list[Card]:
    return [card for card in now.held[suit] if card not in passed]


def _catches_jack(now: Situation, card: Card) -> bool:
    return now.view.rules.jack_of_diamonds and card.suit is Suit.DIAMONDS and card.rank >= JACK


def guards(now: Situation, passed: Move) -> Statements:
    count = len(now.low_spades)
    if QUEEN_OF_SPADES in passed and not has_enough_guards(now):
        yield IdeaInHand("guards", "pass-queen", count=count)
    if not count or any(card in now.low_spades for card in passed):
        return
    high = _kept(now, passed, Suit.SPADES)[count:]
    if QUEEN_OF_SPADES in high and has_enough_guards(now):
        yield IdeaInHand("guards", "pass-keep-queen", count=count)
    if high:
        yield IdeaInHand("guards", "pass-keep-guards", (high[0],), count=count)
    yield IdeaInHand("guards", "pass-keep-spades", count=count)


def shed_catcher(now: Situation, passed: Move) -> Statements:
    if has_enough_guards(now) or (now.has_queen and QUEEN_OF_SPADES not in passed):
        return
    for card in now.high_spades[::-1]:
        if card in passed:
            yield IdeaInHand("shed-catcher", "pass", (card,), count=len(now.low_spades))


def void(now: Situation, passed: Move) -> Statements:
    for suit in _SIDE_SUITS:
        count, left = len(now.held[suit]), len(_kept(now, passed, suit))
        if count and not left:
            yield IdeaInHand("void", "pass", suit=suit, count=count)
        if left <= 1 < count:
            yield IdeaInHand("void", "pass-short", suit=suit)


def shed_high(now: Situation, passed: Move) -> Statements:
    for card in sorted(passed, key=lambda each: -each.rank):
        if card.suit is Suit.SPADES or is_covered(now, card.suit) or _catches_jack(now, card):
            continue
        count = len(low_cards(now, card.suit))
        if card.rank >= HIGH:
            form = "pass-heart" if card.penalty else "pass"
            yield IdeaInHand("shed-high", form, (card,), card.suit, count=count)
        elif not count:
            yield IdeaInHand("shed-high", "pass-middle", (card,), card.suit)


def keep_low(now: Situation, passed: Move) -> Statements:
    for suit in _SIDE_SUITS:
        low = low_cards(now, suit)
        for card in low:
            if card not in passed:
                yield IdeaInHand("keep-low", "pass", (card,), suit)


def clean_trick(now: Situation, passed: Move) -> Statements:
    rules = now.view.rules
    clubs = _kept(now, passed, Suit.CLUBS)
    is_clean = rules.opening_card.suit is Suit.CLUBS and not rules.points_on_first_trick
    if is_clean and len(clubs) == 1 and clubs[0].rank >= HIGH:
        yield IdeaInHand("clean-trick", "pass", (clubs[0],))


def stopper(now: Situation, passed: Move) -> Statements:
    hearts = _kept(now, passed, Suit.HEARTS)
    if hearts and hearts[-1].rank >= KING and hearts[0].rank <= LOW:
        yield IdeaInHand("stopper", "pass", (hearts[-1],))


def shoot(now: Situation, passed: Move) -> Statements:
    losers = moon_losers(now)
    if sum(card not in passed for card in losers) <= 2 and all(c.rank < HIGH for c in passed):
        for card in passed:
            if card in losers:
                yield IdeaInHand("shoot", "pass", (card,))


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
        "pass-keep-guards": Form(70, "cards count"),  # Keep your COUNT low spades, to guard CARD.
        "pass-keep-spades": Form(40, "count"),  # Keep COUNT low spades: you may get the queen.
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
        "pass-middle": Form(50, "cards suit"),  # You have no low SUIT, so even CARD wins tricks.
    }),
    "keep-low": (keep_low, {
        "pass": Form(35, "cards suit"),  # Keep CARD, to duck with.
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
