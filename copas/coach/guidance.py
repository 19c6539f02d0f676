"""Works out what the guided game needs at one turn: the hint, and a verdict on any move."""

from collections.abc import Mapping
from typing import NamedTuple

from copas.coach.hints import WORSE, Adviser, Hint
from copas.coach.ideas import idea_named, ideas_between, ideas_of
from copas.coach.outlook import MOON
from copas.rules.cards import Move
from copas.rules.view import View

WORTH_TELLING, COSTLY = 1.5, 4.0  # In points behind the hint's move.


class Miss(NamedTuple):
    """What a move cost that was clearly worse than the hint's, and the idea that it missed."""

    cost: float
    idea: str  # It is empty if no idea tells the two moves apart.


class Guidance(NamedTuple):
    """The hint for a position, with enough to judge the player's move without a search.

    `costs` has every legal card, but only the passes that differ from the hint's by one card. Any
    other pass is judged by whether it follows the hint's idea.
    """

    view: View
    hint: Hint
    costs: Mapping[Move, float]

    @property
    def idea(self) -> str:
        """The name of the hint's idea, or "" if it has none."""
        return self.hint.idea.name if self.hint.idea else ""

    @property
    def stake(self) -> float:
        """The cost of the worst move that was tried."""
        return max(self.costs.values())

    @property
    def _proved(self) -> list[str]:
        """The outcome of the hint's idea, which has had any proof that it needs."""
        return [idea_named(self.idea).outcome] if self.idea else []

    def is_right(self, move: Move) -> bool:
        return self.costs[move] < WORSE if move in self.costs else self.follows_idea(move)

    def follows_idea(self, move: Move) -> bool:
        return any(each.name == self.idea for each in ideas_of(self.view, move, self._proved))

    def miss(self, move: Move) -> Miss | None:
        """Returns what the move missed, unless it was too little to tell."""
        if (cost := self.costs.get(move, min(self.stake, WORTH_TELLING))) < WORTH_TELLING:
            return None
        between = ideas_between(self.view, self.hint.move, move, self._proved)
        ideas = [each.name for each in between]
        if self.idea in ideas:
            return Miss(cost, self.idea)
        if move not in self.costs:
            return None
        difference = self.hint.advantage and self.hint.advantage.difference
        is_for_moon = difference and difference.outcome == MOON  # Other ideas would then mislead.
        return Miss(cost, ideas[0] if ideas and not is_for_moon else "")


def find_guidance(adviser: Adviser) -> Guidance:
    """Returns the guidance for the adviser's position. It needs no search beyond the hint's."""
    view, hint = adviser.view, adviser.hint()
    moves = adviser.costs() if view.must_pass else [(card,) for card in view.legal_cards]
    costs = {tuple(sorted(move)): adviser.cost(hint.move, move) for move in (hint.move, *moves)}
    return Guidance(view, hint, costs)
