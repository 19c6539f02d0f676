"""Gives hints: the expert's move for the player's seat, the reason for it, and forecasts.

A reason compares the advised move with a rival move. Both are played to the end of the round in the
same sampled deals, and `reasons.reason_for` reports what differed. The modules that need NumPy are
imported inside the methods, because they must not load before the first words.
"""

from collections.abc import Sequence
from importlib import import_module
from random import Random
from typing import NamedTuple

from copas.bots.levels import choose
from copas.bots.rollout_result import RolloutResult
from copas.coach.knowledge import CardKnowledge
from copas.coach.outlook import Outlook, outlook_of
from copas.coach.reasons import TOO_CLOSE, HintReason, mean_advantage, reason_for
from copas.rules.cards import Card
from copas.rules.scoring import is_settled
from copas.rules.view import View

Move = tuple[Card, ...]

# The seed is fixed. It is not the game's, so a hint cannot depend on the hidden cards.
HINT_SEED = 0
# Each move is played out for about this many cards in all, so late in a round it gets more deals.
ROLLOUT_CARD_BUDGET, MAX_DEALS = 6500, 320
_CLEARLY_WORSE = 0.7  # In points behind the best card, as the policy network estimates it.


class Hint(NamedTuple):
    """The advised move, with the reason for it and what it is likely to lead to."""

    move: Move
    reason: HintReason
    rival: Move = ()  # The move that the reason compares it with.
    equal: Move = ()  # The next best move, if it is about as good and is not the rival.
    outlook: Outlook | None = None


class Forecast(NamedTuple):
    """The answer to "what would happen?" for one move."""

    move: Move
    outlook: Outlook | None


class HintDetails(NamedTuple):
    """What the player hears on asking for the same hint again."""

    move: Move
    reasons: dict[Move, HintReason]  # By rival move. A pass has a rival for each of its cards.
    forecasts: list[Forecast]


class ForecastDetails(NamedTuple):
    """What the player hears on asking for the same forecast again: how the move compares."""

    forecast: Forecast
    best: Move
    reason: HintReason | None  # None if the move is the best, or is equivalent to it.


class Adviser:
    """Answers questions about one position. Any answer may be slow, so ask off the UI thread.

    All the answers come from the same sampled deals, so they agree with each other. The expert's
    move and the rollouts are computed once, and kept.
    """

    def __init__(self, view: View) -> None:
        self.view = view
        self._rollouts: dict[Move, list[RolloutResult]] = {}
        self._best: Move = ()
        self._hint: Hint | None = None

    @property
    def best(self) -> Move:
        """The move that the expert would make."""
        self._best = self._best or tuple(sorted(choose("expert", self.view, HINT_SEED)))
        return self._best

    def hint(self) -> Hint:
        self._hint = self._hint or self._find_hint()
        return self._hint

    def details(self) -> HintDetails:
        best, rival = self.best, self.hint().rival
        rivals = self._rival_passes() if self.view.must_pass else [rival] if rival else []
        self._roll_out(best, *rivals)
        forecasts = map(self.forecast, [best] if self.view.must_pass else [best, *rivals])
        return HintDetails(
            best, {each: self.compare(best, each) for each in rivals}, list(forecasts)
        )

    def forecast(self, cards: Sequence[Card]) -> Forecast:
        """Forecasts the move. The policy first fills up a pass of fewer than three cards."""
        from copas.bots.learned.moves import complete_pass

        move = complete_pass(self.view, cards) if self.view.must_pass else tuple(cards)
        return Forecast(move, self._outlook(move))

    def forecast_details(self, cards: Sequence[Card]) -> ForecastDetails:
        forecast = self.forecast(cards)
        reason = None if self.is_best(forecast.move) else self.compare(self.best, forecast.move)
        return ForecastDetails(forecast, self.best, reason)

    def is_best(self, move: Move) -> bool:
        """Returns whether the move is the expert's, or is equivalent to it."""
        if self.view.must_pass:
            return set(move) == set(self.best)
        return CardKnowledge(self.view).are_equivalent(move + self.best)

    def compare(self, better: Move, worse: Move) -> HintReason:
        return reason_for(self.view, *self._roll_out(better, worse))

    def cost(self, better: Move, worse: Move) -> float:
        """Returns the points that `worse` loses against `better`, on average."""
        one, other = self._roll_out(better, worse)
        return mean_advantage(one, other) if one else 0.0

    def _find_hint(self) -> Hint:
        view, best = self.view, self.best
        if why := no_choice_reason(view):
            return Hint(best, HintReason(why), outlook=self._outlook(best))
        rivals = self._rival_passes()[:1] if view.must_pass else self._rival_cards()
        self._roll_out(best, *rivals)
        for rival in rivals:
            if (reason := self.compare(best, rival)) != TOO_CLOSE:
                equal = () if rival == rivals[0] else rivals[0]
                return Hint(best, reason, rival, equal, self._outlook(best))
        return Hint(best, TOO_CLOSE, rivals[0], outlook=self._outlook(best))

    def _outlook(self, move: Move) -> Outlook | None:
        """Returns the move's outlook, or None if no deal fits the view, as after illegal play."""
        return outlook_of(self.view, *self._roll_out(move))

    def _rival_cards(self) -> list[Move]:
        """Returns the next best card and, in case that is as good, the best clearly worse one."""
        from copas.bots.learned.moves import alternatives

        costs = alternatives(self.view, self.best)
        worse = [move for move, cost in costs.items() if cost >= _CLEARLY_WORSE]
        return list(dict.fromkeys([*list(costs)[:1], *worse[:1]]))

    def _rival_passes(self) -> list[Move]:
        """Returns, for each advised card, the best pass without it. The worst comes first."""
        from copas.bots.learned.moves import alternatives

        costs = alternatives(self.view, self.best)
        swaps = [next(move for move in costs if card not in move) for card in self.best]
        return sorted(swaps, key=costs.__getitem__, reverse=True)

    def _roll_out(self, *moves: Move) -> list[list[RolloutResult]]:
        """Returns each move's result in each sampled deal, at the end of the round."""
        from copas.bots.learned.full_rollouts import roll_out_to_end

        view = self.view
        if new := [move for move in dict.fromkeys(moves) if move not in self._rollouts]:
            deals = min(MAX_DEALS, ROLLOUT_CARD_BUDGET // (len(view.unseen) + len(view.hand)))
            # These are not the deals that chose the best move, which would favour it by luck.
            self._rollouts |= zip(
                new, roll_out_to_end(view, new, Random(HINT_SEED), deals), strict=True
            )
        return [self._rollouts[move] for move in moves]


def no_choice_reason(view: View) -> str:
    """Returns the name of the reason why the seat has no real choice, or "" if it has one."""
    if view.must_pass:
        return ""
    if len(view.legal_cards) == 1:
        return "only-card"
    if is_settled(view.rules, view.tricks) and view.tricks:
        return "settled"
    return "all-alike" if CardKnowledge(view).are_equivalent(view.legal_cards) else ""


def preload_networks() -> None:
    """Loads the networks, so that the first hint is as quick as the rest."""
    import_module("copas.bots.learned.full_rollouts")
    import_module("copas.bots.learned.moves").shipped_networks()
