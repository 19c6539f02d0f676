"""Defines an idea, the forms of its sentence, and an idea as it applies to one move."""

from collections.abc import Callable, Iterable, Mapping
from typing import NamedTuple

from copas.coach.ideas.situation import Situation
from copas.rules.cards import Card, Move, Suit


class IdeaInHand(NamedTuple):
    """An idea as it applies to one move, with the facts that its sentence names."""

    name: str
    form: str = ""  # Which of the idea's sentences fits.
    cards: tuple[Card, ...] = ()
    suit: Suit | None = None
    seat: int | None = None
    count: int = 0  # type: ignore[assignment]  # It hides the method of tuples.
    # If the sentence warns against particular plays, these are they. They are not spoken.
    against: tuple[Card, ...] = ()
    # The sentence is true, but only rollouts can tell whether it is to the point. One seat often
    # has every point so far, for example, with no moon in sight.
    needs_proof: bool = False


class Form(NamedTuple):
    """One of an idea's sentences."""

    weight: int  # From 0 to 100. Of several true ideas, the one with most weight is told first.
    facts: str = ""  # The fields of `IdeaInHand` that it fills, with spaces between them.


PlayTest = Callable[[Situation, Card], Iterable[IdeaInHand]]
PassTest = Callable[[Situation, Move], Iterable[IdeaInHand]]


class Idea(NamedTuple):
    """One entry of the catalogue."""

    name: str  # It is stored and logged, so it never changes.
    outcome: str  # What the idea is meant to change: the name of an `Outcome`, or "points".
    forms: Mapping[str, Form]
    play_test: PlayTest
    pass_test: PassTest | None = None

    def test(self, situation: Situation, move: Move) -> list[IdeaInHand]:
        """Returns each way in which the idea is true of the move."""
        if situation.view.must_pass:
            return list(self.pass_test(situation, move)) if self.pass_test else []
        return list(self.play_test(situation, move[0]))
