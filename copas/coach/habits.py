"""Classifies mistakes, and finds the kinds that cost a player most."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from copas.coach.knowledge import CardKnowledge
from copas.rules.cards import QUEEN_OF_SPADES, Card, Suit, of_suit
from copas.rules.view import View

# The kinds of mistake. Each is worded by the messages `habit-NAME` and `habit-NAME-advice`.
HABITS = (
    *("own-moon", "their-moon", "jack", "pass-spades", "pass", "kept-queen", "risked-queen"),
    *("lead", "discard", "took-trick", "wasted-low", "endgame"),
)
_HABIT_BY_CAUSE = {"moon": "own-moon", "their-moon": "their-moon", "jack": "jack"} | dict.fromkeys(
    ("win", "loss", "their-queen"), "endgame"
)
MIN_ROUNDS_FOR_HABITS = 10
_MIN_MISTAKES = 3  # Fewer mistakes of one kind are not a habit.


class Habit(NamedTuple):
    """A kind of mistake that the player keeps making, with how often and at what cost."""

    name: str
    mistakes: int
    cost: float  # In points, over all the rounds that were counted.


def classify_mistake(view: View, move: Sequence[Card], better: Sequence[Card], cause: str) -> str:
    """Returns the mistake's kind, from the two moves and the name of the reason (`cause`)."""
    if cause in _HABIT_BY_CAUSE:
        return _HABIT_BY_CAUSE[cause]
    if view.must_pass:
        kept = of_suit(set(better) - set(move), Suit.SPADES)
        return "pass-spades" if kept and max(kept) >= QUEEN_OF_SPADES else "pass"
    known, [card], [other] = CardKnowledge(view), move, better
    if cause == "queen" and _is_dangerous_spade(known, card) and known.beats_table(card):
        return "risked-queen"
    if cause == "queen" and _is_dangerous_spade(known, other) and not known.beats_table(other):
        return "kept-queen"
    if known.winning is None:
        return "lead"
    if card.suit is not known.winning.card.suit:
        return "discard"
    return "took-trick" if card > other else "wasted-low"


def _is_dangerous_spade(known: CardKnowledge, card: Card) -> bool:
    """Returns whether the card is the queen of spades or above her, while she is in play."""
    is_live = known.queen_out or QUEEN_OF_SPADES in (*known.view.hand, *known.on_table)
    return is_live and card.suit is Suit.SPADES and card >= QUEEN_OF_SPADES


def costliest_habits(mistakes: Iterable[tuple[str, float]]) -> list[Habit]:
    """Adds up pairs of a kind and a cost, and returns the habits, the costliest first."""
    costs = defaultdict(list)
    for name, cost in mistakes:
        costs[name].append(cost)
    habits = [Habit(name, len(each), sum(each)) for name, each in costs.items()]
    return sorted((h for h in habits if h.mistakes >= _MIN_MISTAKES), key=lambda habit: -habit.cost)
