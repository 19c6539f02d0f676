"""Makes a plan for a whole hand, once the pass is over: its danger, and what to aim at.

Both are ideas of the catalogue, in forms of their own. `python -m tools.bench hand-plans` checks on
true deals that each danger is likelier in the hands for which it is named.
"""

from collections.abc import Iterator
from typing import NamedTuple

from copas.coach.ideas.idea import Form, IdeaInHand
from copas.coach.ideas.passes import (
    FEW_GUARDS,
    SIDE_SUITS,
    could_shoot,
    high_cards,
    is_covered,
    low_cards,
)
from copas.coach.ideas.situation import Situation
from copas.rules.cards import ACE, JACK_OF_DIAMONDS, QUEEN, Card, Suit
from copas.rules.view import View

# The forms that only plans use, by idea. CARD is the first of a form's `cards`.
# fmt: off
PLAN_FORMS = {
    "guards": {"danger": Form(0, "count")},  # Your queen has only COUNT other spades to guard her.
    "shed-catcher": {"danger": Form(0, "cards count")},  # CARD has COUNT guards, and may catch her.
    "shed-high": {"danger": Form(0, "cards count")},  # CARD is a high heart, with COUNT low ones.
    "exit-card": {"danger": Form(0, "cards suit count")},  # Of your COUNT of SUIT, CARD is lowest.
    "stopper": {
        "danger": Form(0),  # You have no high heart, and few high cards, to stop a moon.
        "aim": Form(0, "cards"),  # Keep CARD until a moon is ruled out.
    },
    "stop-moon": {"aim": Form(0)},  # See that two different players take a heart.
    "shoot": {"aim": Form(0, "count")},  # With COUNT high cards, try for the moon.
    "drop-queen": {"aim": Form(0, "suit count")},  # Play out your COUNT of SUIT, then drop her.
    "void": {"aim": Form(0, "cards suit count")},  # Play out your COUNT of SUIT, then shed CARD.
    "jack": {"aim": Form(0, "cards")},  # Keep CARD, to catch the jack of diamonds.
    "flush-queen": {"aim": Form(0, "count")},  # Your COUNT spades are all low. Flush her out.
    "clean-trick": {"aim": Form(0, "cards")},  # Play CARD early, while everyone still follows.
    "duck": {"aim": Form(0, "count")},  # Duck with your COUNT low cards.
}
# fmt: on
_SHORT_SUIT, _LONG_SUIT = 2, 5
_FEW_GUARDS_FOR_A_CATCHER = 2
_HEARTS_DELAY = 3  # Hearts are led late, so they count as this many cards longer.
_PLAIN_SUITS = (Suit.CLUBS, Suit.DIAMONDS)


class HandPlan(NamedTuple):
    """The greatest danger of a hand, if it has one, and what to aim at."""

    danger: IdeaInHand | None
    aim: IdeaInHand


def plan_for(view: View, advised: tuple[Card, ...] = ()) -> HandPlan | None:
    """Returns the plan, or None until the pass is over and once the seat has played a card.

    If it can, the aim is about another card than the one `advised` now, which will have gone.
    """
    if view.yet_to_pass or len(view.hand) != view.rules.hand_size:
        return None
    now = Situation(view)
    if could_shoot(now):  # Its high cards are then no danger.
        return HandPlan(None, IdeaInHand("shoot", "aim", count=len(high_cards(view.hand))))
    danger = next(_dangers(now), None)
    aims = list(_aims(now, danger))
    later = (aim for aim in aims if not set(aim.cards) & set(advised))
    return HandPlan(danger, next(later, aims[0]))


def _dangers(now: Situation) -> Iterator[IdeaInHand]:
    """Yields the hand's dangers, the most costly first."""
    hand, hearts = now.view.hand, now.held[Suit.HEARTS]
    few_guards = FEW_GUARDS[now.view.rules.players]
    if now.has_queen and (count := len(now.held[Suit.SPADES]) - 1) <= few_guards:
        yield IdeaInHand("guards", "danger", count=count)
    count = len(now.low_spades)
    if now.queen_out and now.high_spades and count <= min(few_guards, _FEW_GUARDS_FOR_A_CATCHER):
        yield IdeaInHand("shed-catcher", "danger", (now.high_spades[-1],), count=count)
    # With three players, hearts are led so often that one low card is not enough.
    is_three = now.view.rules.players == 3
    if high_cards(hearts) and (count := len(low_cards(hearts))) <= is_three:
        yield IdeaInHand("shed-high", "danger", (hearts[-1],), count=count)
    for suit in _PLAIN_SUITS:
        held = now.held[suit]
        if now.queen_out and len(held) >= _LONG_SUIT and not low_cards(held):
            yield IdeaInHand("exit-card", "danger", (held[0],), suit, count=len(held))
    if not high_cards(hearts) and sum(card.rank >= QUEEN for card in hand) <= 1 + is_three:
        yield IdeaInHand("stopper", "danger")


def _aims(now: Situation, danger: IdeaInHand | None) -> Iterator[IdeaInHand]:
    """Yields at least one aim. Those that answer the danger come first."""
    hand, hearts, diamonds = now.view.hand, now.held[Suit.HEARTS], now.held[Suit.DIAMONDS]
    if now.has_queen:
        suit = _shortest_suit(now, other_than=Suit.SPADES)
        yield IdeaInHand("drop-queen", "aim", suit=suit, count=len(now.held[suit]))
    if danger and danger.cards:
        highest = now.held[danger.cards[0].suit][-1]
        if (discard := _aim_to_discard(now, highest)).count <= _SHORT_SUIT:
            yield discard
    if danger and danger.name == "stopper" and hearts:
        yield IdeaInHand("stop-moon", "aim")
    if now.jack_out and diamonds and diamonds[-1] > JACK_OF_DIAMONDS:
        yield IdeaInHand("jack", "aim", (diamonds[-1],))
    if now.queen_out and not now.high_spades and len(now.low_spades) > 1:
        yield IdeaInHand("flush-queen", "aim", count=len(now.low_spades))
    if low_cards(hearts) and hearts[-1].rank == ACE and not danger:
        yield IdeaInHand("stopper", "aim", (hearts[-1],))
    # Somebody soon runs out of a suit in which this hand is long, so only a short one is clean.
    for suit in _PLAIN_SUITS:
        is_clean = len(now.out[suit]) >= 2 * len(now.others)
        has_jack = now.view.rules.jack_of_diamonds and suit is Suit.DIAMONDS
        if high_cards(now.held[suit]) and is_clean and not (is_covered(now, suit) or has_jack):
            yield IdeaInHand("clean-trick", "aim", (now.held[suit][-1],))
    if (count := len(low_cards(hand))) >= len(hand) / 3:
        yield IdeaInHand("duck", "aim", count=count)
    yield _aim_to_discard(now, max(hand, key=now.danger))


def _shortest_suit(now: Situation, other_than: Suit) -> Suit:
    """Returns the suit to run out of. That is never spades, whose low cards are guards."""
    suits = (suit for suit in SIDE_SUITS if suit is not other_than)
    return min(suits, key=lambda suit: len(now.held[suit]) + _HEARTS_DELAY * (suit is Suit.HEARTS))


def _aim_to_discard(now: Situation, card: Card) -> IdeaInHand:
    suit = _shortest_suit(now, other_than=card.suit)
    return IdeaInHand("void", "aim", (card,), suit, count=len(now.held[suit]))
