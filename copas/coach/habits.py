"""Kinds of slip, and which of them costs a player most."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from copas.coach.knowledge import CardKnowledge
from copas.rules.cards import QUEEN_OF_SPADES, Card, Suit, of_suit
from copas.rules.view import View

# Each is worded by the messages `habit-NAME` and `habit-NAME-advice`.
HABITS = (
    *("own-moon", "their-moon", "jack", "pass-spades", "pass", "kept-queen", "risked-queen"),
    *("lead", "discard", "took-trick", "wasted-low", "endgame"),
)
_BY_CAUSE = {"moon": "own-moon", "their-moon": "their-moon", "jack": "jack"} | dict.fromkeys(
    ("win", "loss", "their-queen"), "endgame"
)
MIN_ROUNDS_FOR_HABITS = 10
_FEWEST_SLIPS = 3


class Habit(NamedTuple):
    name: str
    slips: int
    cost: float  # In points, over all the rounds.


def classify_mistake(view: View, move: Sequence[Card], better: Sequence[Card], cause: str) -> str:
    if cause in _BY_CAUSE:
        return _BY_CAUSE[cause]
    if view.must_pass:
        kept = of_suit(set(better) - set(move), Suit.SPADES)
        return "pass-spades" if kept and max(kept) >= QUEEN_OF_SPADES else "pass"
    known, [card], [other] = CardKnowledge(view), move, better
    if cause == "queen" and _is_top_spade(known, card) and known.beats_table(card):
        return "risked-queen"
    if cause == "queen" and _is_top_spade(known, other) and not known.beats_table(other):
        return "kept-queen"
    if known.best is None:
        return "lead"
    if card.suit is not known.best.card.suit:
        return "discard"
    return "took-trick" if card > other else "wasted-low"


def _is_top_spade(known: CardKnowledge, card: Card) -> bool:
    is_live = known.queen_out or QUEEN_OF_SPADES in (*known.view.hand, *known.on_table)
    return is_live and card.suit is Suit.SPADES and card >= QUEEN_OF_SPADES


def costliest_habits(slips: Iterable[tuple[str, float]]) -> list[Habit]:
    """Of pairs of a habit and a cost. One bad day is not a habit."""
    costs = defaultdict(list)
    for name, cost in slips:
        costs[name].append(cost)
    habits = [Habit(name, len(each), sum(each)) for name, each in costs.items()]
    return sorted((h for h in habits if h.slips >= _FEWEST_SLIPS), key=lambda habit: -habit.cost)
