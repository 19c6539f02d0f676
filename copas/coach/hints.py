"""The expert's own move for the player's seat, and what would come of it and of the others."""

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

# Not the game's seed, so that a hint can owe nothing to the deal.
HINT_SEED = 0
ROLLOUT_CARD_BUDGET, MAX_DEALS = 6500, 320  # For each move. A shorter round affords more deals.
_LOOKS_WORSE = 0.7  # In points, by the policy.


class Hint(NamedTuple):
    move: Move
    reason: HintReason
    rival: Move = ()  # What the reason tells the move from.
    equal: Move = ()  # The next best, if it is about as good and is not the rival.
    outlook: Outlook | None = None


class Forecast(NamedTuple):
    move: Move
    outlook: Outlook | None


class HintDetails(NamedTuple):
    """More about a hint."""

    move: Move
    reasons: dict[Move, HintReason]  # By rival. A pass has one for each of its cards.
    forecasts: list[Forecast]


class ForecastDetails(NamedTuple):
    """More about a forecast."""

    forecast: Forecast
    best: Move
    reason: HintReason | None  # None if the move is the best, or plays just as it does.


class Adviser:
    """Answers about one position, all from the same sampled deals. Any of them may take long."""

    def __init__(self, view: View) -> None:
        self.view = view
        self._futures: dict[Move, list[RolloutResult]] = {}
        self._best: Move = ()
        self._hint: Hint | None = None

    @property
    def best(self) -> Move:
        self._best = self._best or tuple(sorted(choose("expert", self.view, HINT_SEED)))
        return self._best

    def hint(self) -> Hint:
        self._hint = self._hint or self._find_hint()
        return self._hint

    def details(self) -> HintDetails:
        best, rival = self.best, self.hint().rival
        rivals = self._swaps() if self.view.must_pass else [rival] if rival else []
        self._play_out(best, *rivals)
        forecasts = map(self.forecast, [best] if self.view.must_pass else [best, *rivals])
        return HintDetails(
            best, {each: self.compare(best, each) for each in rivals}, list(forecasts)
        )

    def forecast(self, cards: Sequence[Card]) -> Forecast:
        """A pass of fewer than three cards is filled out with the best for them."""
        from copas.bots.learned.moves import complete_pass

        move = complete_pass(self.view, cards) if self.view.must_pass else tuple(cards)
        return Forecast(move, self._outlook(move))

    def forecast_details(self, cards: Sequence[Card]) -> ForecastDetails:
        forecast = self.forecast(cards)
        reason = None if self.is_best(forecast.move) else self.compare(self.best, forecast.move)
        return ForecastDetails(forecast, self.best, reason)

    def is_best(self, move: Move) -> bool:
        if self.view.must_pass:
            return set(move) == set(self.best)
        return CardKnowledge(self.view).are_equivalent(move + self.best)

    def compare(self, better: Move, worse: Move) -> HintReason:
        return reason_for(self.view, *self._play_out(better, worse))

    def cost(self, better: Move, worse: Move) -> float:
        one, other = self._play_out(better, worse)
        return mean_advantage(one, other) if one else 0.0

    def _find_hint(self) -> Hint:
        view, best = self.view, self.best
        if why := no_choice_reason(view):
            return Hint(best, HintReason(why), outlook=self._outlook(best))
        rivals = self._swaps()[:1] if view.must_pass else self._other_cards()
        self._play_out(best, *rivals)
        for rival in rivals:
            if (reason := self.compare(best, rival)) != TOO_CLOSE:
                equal = () if rival == rivals[0] else rivals[0]
                return Hint(best, reason, rival, equal, self._outlook(best))
        return Hint(best, TOO_CLOSE, rivals[0], outlook=self._outlook(best))

    def _outlook(self, move: Move) -> Outlook | None:
        """None only if the others' cards have broken the rules."""
        return outlook_of(self.view, *self._play_out(move))

    def _other_cards(self) -> list[Move]:
        """The next best and, in case that is as good, the best of those that look worse."""
        from copas.bots.learned.moves import alternatives

        costs = alternatives(self.view, self.best)
        worse = [move for move, cost in costs.items() if cost >= _LOOKS_WORSE]
        return list(dict.fromkeys([*list(costs)[:1], *worse[:1]]))

    def _swaps(self) -> list[Move]:
        """The card that matters most comes first."""
        from copas.bots.learned.moves import alternatives

        costs = alternatives(self.view, self.best)
        swaps = [next(move for move in costs if card not in move) for card in self.best]
        return sorted(swaps, key=costs.__getitem__, reverse=True)

    def _play_out(self, *moves: Move) -> list[list[RolloutResult]]:
        from copas.bots.learned.full_rollouts import roll_out_to_end

        view = self.view
        if new := [move for move in dict.fromkeys(moves) if move not in self._futures]:
            deals = min(MAX_DEALS, ROLLOUT_CARD_BUDGET // (len(view.unseen) + len(view.hand)))
            # Other deals than those that chose the best move, or its luck in them would count.
            self._futures |= zip(
                new, roll_out_to_end(view, new, Random(HINT_SEED), deals), strict=True
            )
        return [self._futures[move] for move in moves]


def no_choice_reason(view: View) -> str:
    """The name of the reason, if it can make no difference what the seat does."""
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
