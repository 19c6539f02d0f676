"""Orders the ideas into a course, and chooses the positions that a player meets next."""

from collections.abc import Container, Iterable, Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

from copas.coach.course_positions import Cards, CoursePosition, load_positions
from copas.coach.ideas import IDEA_NAMES, IdeaInHand, ideas_between
from copas.rules.cards import Card, Suit
from copas.rules.view import View

OPTIONAL_IDEAS = ("jack",)  # These need a house rule, so nothing leads on to them.
COURSE = tuple(name for name in IDEA_NAMES if name not in OPTIONAL_IDEAS)
# Each part of the course is one menu. It runs from this idea to the first of the next part.
_FIRST_IDEAS = {
    "basics": "duck",
    "hand": "void",
    "lead": "lose-lead",
    "moon": "stop-moon",
    "score": "aim-at-leader",
}
_BOUNDS = pairwise([*map(COURSE.index, _FIRST_IDEAS.values()), len(COURSE)])
PARTS = {part: COURSE[start:end] for part, (start, end) in zip(_FIRST_IDEAS, _BOUNDS, strict=True)}
LESSON_LENGTH = 5  # After this many positions of an idea, the course goes on to the next.
# To apply these ideas, a player must know which cards are still out. So must one near the end.
_COUNTING_IDEAS = ("lose-lead", "exit-card", "count-suit", "stop-moon", "stopper", "shoot")
# These need it only for a lead, and these only to follow suit with someone still to play.
_COUNTING_LEADS = ("clean-trick", "drop-queen")
_COUNTING_FOLLOWS = (*_COUNTING_LEADS, "shed-high", "hide-queen")
_FEW_CARDS = 4

# For each position that the player has tried, by ID, whether they solved it without a hint.
Results = Mapping[str, bool]


class Verdict(NamedTuple):
    """The judgement of one answer to a puzzle."""

    answer: Card
    is_right: bool
    best: Card  # The right card that `idea` speaks of. If it can be, it is the answer.
    idea: IdeaInHand | None


def lesson_name(idea: str) -> str:
    """Returns the name under which an idea is stored among the lessons that are done."""
    return f"idea-{idea}"


def count_tried(idea: str, results: Results) -> int:
    return sum(each in results for each in load_positions()[idea])


def count_solved(idea: str, results: Results) -> tuple[int, int]:
    """Returns how many of the idea's positions are solved, and how many it has."""
    positions = load_positions()[idea]
    return sum(results.get(each, False) for each in positions), len(positions)


def next_position(
    ideas: Iterable[str], results: Results, seen: Container[str]
) -> CoursePosition | None:
    """Returns the plainest position of these ideas that is unsolved, and else a solved one.

    Those whose IDs are in `seen` are left out. The ideas take turns.
    """
    ranked = [
        (results.get(position_id, False), place, turn, position)
        for turn, idea in enumerate(ideas)
        for place, (position_id, position) in enumerate(load_positions()[idea].items())
        if position_id not in seen
    ]
    return min(ranked)[-1] if ranked else None


def ideas_that_separate(
    view: View, right: Card, wrong: Sequence[Card], given: Cards = ()
) -> list[IdeaInHand]:
    """Returns the ideas that tell the right card from each wrong one, the most telling first.

    At a pass, each card goes with the two that are `given`.
    """
    against_each = (ideas_between(view, (*given, right), (*given, card)) for card in wrong)
    found = next(against_each)
    while found and (others := next(against_each, None)) is not None:
        found = [each for each in found if any(each.name == other.name for other in others)]
    return found


def idea_of_mistake(view: View, right: Cards, played: Cards) -> str:
    """Returns the name of the idea that the card played went against, or "" if there is none."""
    ideas = (each.name for card in right for each in ideas_that_separate(view, card, played))
    return next(ideas, "")


def judge_answer(
    view: View, right: Cards, answer: Card, idea: str, *, given: Cards = (), mistake: Cards = ()
) -> Verdict:
    """Judges an answer, and explains it by the puzzle's own `idea` if that tells the cards apart.

    A right answer is set against `mistake`, the card of the real game, or else every wrong card.
    """
    is_right = answer in right
    wrong = mistake or [c for c in view.legal_cards or view.hand if c not in (*right, *given)]
    cards, worse = ((answer, *right), wrong) if is_right else (right, [answer])
    fallback = Verdict(answer, is_right, cards[0], None)
    for card in cards:
        for each in ideas_that_separate(view, card, worse, given):
            if each.name == idea:
                return Verdict(answer, is_right, card, each)
            if not fallback.idea:
                fallback = Verdict(answer, is_right, card, each)
    return fallback


def suits_to_count(view: View, idea: str) -> set[Suit]:
    """Returns the suits whose unseen cards a player needs to be told, to solve a puzzle."""
    playable = {card.suit for card in view.legal_cards}
    led = view.trick[0].card.suit if view.trick else None
    is_needed = idea in _COUNTING_IDEAS or not idea or len(view.hand) <= _FEW_CARDS
    if led is None:
        is_needed |= idea in _COUNTING_LEADS
    elif led in playable and len(view.trick) + 1 < view.rules.players:
        is_needed |= idea in _COUNTING_FOLLOWS
    played = {play.card.suit for trick in view.tricks for play in trick.plays}
    return playable & played if is_needed else set()
