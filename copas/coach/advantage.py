"""Explains why one move is better than another, by an idea that the rollouts bear out."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

from copas.coach.differences import Difference
from copas.coach.outlook import HEARTS, MOON, POINTS, QUEEN, THEIR_QUEEN, TRICK, WORTH_A_TRY
from copas.rules.cards import Move

if TYPE_CHECKING:
    from copas.coach.ideas import IdeaInHand

_MIN_SHARE_OF_COST = 1 / 3  # A smaller gain would be true, but beside the point.
_TRICK_GAP_THAT_EXPLAINS = 0.25  # If the worse move takes this trick so much more, that is why.
_LIKELY_MOON = 0.5
# An idea about anything else, such as a moon or the scores, needs some sign of it in the rollouts.
_EVERYDAY_OUTCOMES = (TRICK.name, POINTS.name, QUEEN.name)


class Advantage(NamedTuple):
    """Why one move is better than another. Nothing in it speaks for the worse move."""

    better: Move
    worse: Move
    cost: float  # The points of reward that the worse move loses.
    idea: "IdeaInHand | None" = None  # It is true of the better move, and false of the worse.
    is_cause: bool = False  # Whether the rollouts agree that the idea is the reason.
    difference: Difference | None = None  # The idea's own if it is the cause, or else the main one.

    @property
    def is_about_kept_cards(self) -> bool:
        """Whether this is a pass whose idea says why other cards stay, and not why these go."""
        idea = self.idea
        if not idea or len(self.better) == 1:
            return False
        return "keep" in idea.form or not set(idea.cards) <= set(self.better)


def advantage_of(
    better: Move,
    worse: Move,
    cost: float,
    ideas: "Sequence[IdeaInHand]",
    found: Sequence[Difference],
) -> Advantage:
    """Chooses among the ideas that tell the moves apart, which come with the most telling first.

    An idea that the rollouts confirm is preferred, and one that they contradict is never given.
    """
    gains = [each for each in found if each.is_clear and each.gain > 0]
    # The points sum up the other outcomes, so they are the reason only when none of those is.
    causes = [each for each in gains if each.gain >= cost * _MIN_SHARE_OF_COST]
    causes.sort(key=lambda each: each.outcome == POINTS)
    ideas = _worth_telling(ideas, found, next(iter(causes), None))
    tricks = [e for e in found if e.outcome == TRICK and e.is_clear and e.better < e.worse]
    for cause in causes:
        for idea in ideas:
            if _is_about(idea, cause) and _works_as_told(idea, found):
                is_about_trick = _outcome_of(idea) == TRICK.name and not cause.is_chance
                told = tricks[0] if is_about_trick else cause  # Odds say more than a mean does.
                return Advantage(better, worse, cost, idea, is_cause=True, difference=told)
    difference = next(iter([*causes, *gains, *tricks]), None)
    plain = [
        idea
        for idea in ideas
        if _outcome_of(idea) in _EVERYDAY_OUTCOMES
        # For an idea about points in general, the worse move's cost is proof enough.
        and (not idea.needs_proof or _outcome_of(idea) == POINTS.name)
    ]
    helpful = [
        idea
        for idea in ideas
        # Most moves shift the queen a little, so only a cause shows that one aims at the leader.
        if not (idea.needs_proof or _outcome_of(idea) == THEIR_QUEEN)
        and any(each.gain > 0 and _is_about(idea, each) for each in found)
    ]
    return Advantage(better, worse, cost, next(iter(plain + helpful), None), difference=difference)


def is_about_saving_a_card(idea: "IdeaInHand") -> bool:
    """Returns whether the idea only says to keep some other card, for points in general.

    That is true of most plays, so it teaches less than an idea about the advised card.
    """
    return bool(idea.against) and _outcome_of(idea) == POINTS.name


def _worth_telling(
    ideas: "Sequence[IdeaInHand]", found: Sequence[Difference], main: Difference | None
) -> "list[IdeaInHand]":
    """Leaves out the ideas that would mislead, or that are beside a more telling one."""
    ideas = [idea for idea in ideas if not any(_contradicts(each, idea) for each in found)]
    moon = max((each.better for each in found if each.outcome == MOON), default=0.0)
    if moon < WORTH_A_TRY:
        ideas = [idea for idea in ideas if _outcome_of(idea) != MOON.name]
    elif moon >= _LIKELY_MOON or (main and main.outcome == MOON):
        # Advice on avoiding points would then mislead.
        return [idea for idea in ideas if _outcome_of(idea) == MOON.name]
    if any(idea.name == "drop-queen" for idea in ideas):  # Her 13 points dwarf any such saving.
        return [idea for idea in ideas if _outcome_of(idea) not in (TRICK.name, POINTS.name)]
    told: list[IdeaInHand] = []
    for idea in ideas:
        is_outranked = any(
            not (each.against or each.needs_proof) and _outcome_of(each) in _EVERYDAY_OUTCOMES
            for each in told
        )
        if not (is_outranked and is_about_saving_a_card(idea)):
            told.append(idea)
    return told


def _outcome_of(idea: "IdeaInHand") -> str:
    """Returns the name of the outcome that the idea is about."""
    from copas.coach.ideas import idea_named  # The ideas must not load before the first words.

    return idea_named(idea.name).outcome


def _is_about(idea: "IdeaInHand", difference: Difference) -> bool:
    """Returns whether the difference is one that the idea promises."""
    name, outcome = _outcome_of(idea), difference.outcome
    if name in (POINTS.name, TRICK.name):
        return outcome in (POINTS, QUEEN, HEARTS)
    return name == outcome.name and (None in (idea.seat, outcome.seat) or idea.seat == outcome.seat)


def _works_as_told(idea: "IdeaInHand", found: Sequence[Difference]) -> bool:
    """Returns whether the gain comes when the idea says: in this trick, or in later ones.

    Nearly every better move saves points, so that alone would confirm any idea about points.
    """
    trick = next((each for each in found if each.outcome == TRICK), None)
    avoided = trick.worse - trick.better if trick and trick.is_clear else 0.0
    if _outcome_of(idea) == TRICK.name:
        return avoided > 0
    is_about_later = _outcome_of(idea) == POINTS.name and idea.name != "count-suit"
    return not is_about_later or avoided < _TRICK_GAP_THAT_EXPLAINS


def _contradicts(difference: Difference, idea: "IdeaInHand") -> bool:
    """Returns whether the rollouts clearly show the opposite of what the idea promises."""
    if not difference.is_clear or _outcome_of(idea) != difference.outcome.name:
        return False
    if difference.outcome == TRICK:
        return difference.better > difference.worse
    return difference.gain < 0 and _is_about(idea, difference)
