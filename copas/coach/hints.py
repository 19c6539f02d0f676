"""Gives hints: the expert's move for the player's seat, the idea behind it, and forecasts.

A hint is found in three steps. The expert chooses the move. Every other distinct move gets a cost,
from short rollouts. Then a few worse moves that would tempt a pupil are played to the end of the
round, and `advantage.advantage_of` finds the idea that tells each from the advised move.

The ideas, and the modules that need NumPy, are imported inside the methods, because they must not
load before the first words.
"""

from collections.abc import Iterable, Sequence
from importlib import import_module
from itertools import islice
from random import Random
from typing import TYPE_CHECKING, NamedTuple

from copas.bots.levels import Levels, choose
from copas.bots.plain_play import plain_move
from copas.bots.rollout_result import RolloutResult
from copas.coach.advantage import Advantage, advantage_of, is_about_saving_a_card
from copas.coach.differences import differences, outlook_beside
from copas.coach.knowledge import CardKnowledge
from copas.coach.moons import MoonUnderWay, moon_under_way
from copas.coach.outlook import MOON, WORTH_A_TRY, Outlook, outlook_of
from copas.rules.cards import Card, Move
from copas.rules.scoring import is_settled
from copas.rules.view import View

if TYPE_CHECKING:
    from copas.coach.ideas import IdeaInHand

# The seed is fixed. It is not the game's, so a hint cannot depend on the hidden cards.
HINT_SEED = 0
# Each move is played out for about this many cards in all, so late in a round it gets more deals.
ROLLOUT_CARD_BUDGET, MAX_DEALS = 6500, 320
# In points. A move is worse from half a point, which leaves room for the error of its cost: a move
# that truly loses a whole point must never pass for equal.
WORSE, CLEARLY_WORSE = 0.5, 1.0
_MAX_RIVALS = 3
_CAUSE_WEIGHT = 15  # On the scale of the ideas' own weights, from 0 to 100.


class Forecast(NamedTuple):
    """The answer to "what would happen?" for one move."""

    move: Move
    outlook: Outlook | None  # None if no deal fits the view, as after illegal play.


class Hint(NamedTuple):
    """The advised move, with all that is told on this press of the key and on further ones."""

    move: Move
    outlook: Outlook | None = None
    advantage: Advantage | None = None  # Over the rival. It is None if nothing is at stake.
    no_choice: str = ""  # From `no_choice_reason`.
    equal: tuple[Card, ...] = ()  # For a play, the other legal cards that are as good.
    is_idea_shared: bool = True  # Whether the idea is true of all of those as well.
    worse: tuple[Card, ...] = ()  # For a play, the rest of the legal cards, the costliest first.
    others: tuple[Advantage, ...] = ()  # For a pass, the further ideas behind its other cards.
    moon: MoonUnderWay | None = None
    plan: "tuple[IdeaInHand, ...]" = ()  # At the first trick, the hand's danger and its aim.

    @property
    def idea(self) -> "IdeaInHand | None":
        return self.advantage.idea if self.advantage else None

    @property
    def rival(self) -> Move:
        """The worse move that the hint warns against, or no cards if nothing is at stake."""
        return self.advantage.worse if self.advantage else ()


class ForecastDetails(NamedTuple):
    """What the player hears on asking for the same forecast again: how the move compares."""

    forecast: Forecast
    best: Move
    advantage: Advantage | None  # The best move's, or None if this one is as good.


class Adviser:
    """Answers questions about one position. Any answer may be slow, so ask off the UI thread.

    Whether a move is worse is decided by `cost` alone, and all odds come from one set of sampled
    deals, so the answers agree with each other. What has been computed is kept. `levels` says how
    each seat plays in those deals, and `best` is the expert's move, if it is already known.
    """

    def __init__(self, view: View, levels: Levels = (), best: Move = ()) -> None:
        self.view = view
        self.levels = levels
        self._best = best
        self._known = CardKnowledge(view)
        self._costs: dict[tuple[Move, Move], float] = {}
        self._rollouts: dict[Move, list[RolloutResult]] = {}
        self._policy_costs: dict[Move, float] | None = None
        self._non_losing: tuple[Card, ...] = ()
        self._hint: Hint | None = None

    @property
    def best(self) -> Move:
        """The move that the expert would make."""
        self._best = self._best or tuple(sorted(choose("expert", self.view, HINT_SEED)))
        return self._best

    def hint(self) -> Hint:
        self._hint = self._hint or self._find_hint()
        return self._hint

    def forecast(self, cards: Sequence[Card]) -> Forecast:
        """Forecasts the move. The policy first fills up a pass of fewer than three cards."""
        from copas.bots.learned.moves import complete_pass

        move = complete_pass(self.view, cards) if self.view.must_pass else tuple(cards)
        is_worse = self.cost(self.best, move) >= WORSE
        rollouts = self._roll_out(self.best, move)
        return Forecast(move, outlook_beside(self.view, *rollouts, is_worse=is_worse))

    def forecast_details(self, cards: Sequence[Card]) -> ForecastDetails:
        forecast, best = self.forecast(cards), self.best
        is_worse = self.cost(best, forecast.move) >= WORSE
        return ForecastDetails(
            forecast, best, self.advantage(best, forecast.move) if is_worse else None
        )

    def is_best(self, move: Move) -> bool:
        """Returns whether the move is the expert's, or is equivalent to it."""
        return self._are_equivalent(move, self.best)

    def costs(self) -> dict[Move, float]:
        """Returns the cost of each other distinct card, or of each pass that differs by a card."""
        moves = list(self._alternatives())
        self._estimate_costs(self.best, moves)
        return {move: self.cost(self.best, move) for move in moves}

    def cost(self, better: Move, worse: Move) -> float:
        """Returns the points of reward that `worse` loses against `better`, on average."""
        if self._are_equivalent(better, worse) or no_choice_reason(self.view):
            return 0.0
        pair = self._representative(better), self._representative(worse)
        self._estimate_costs(pair[0], [pair[1]])
        cost = self._costs[pair]
        if cost < CLEARLY_WORSE and self._is_ruled_out(worse) and not self._is_ruled_out(better):
            return CLEARLY_WORSE
        return cost

    def advantage(self, better: Move, worse: Move) -> Advantage:
        found = differences(self.view, *self._roll_out(better, worse))
        ideas = self._ideas_between(better, worse)
        return advantage_of(better, worse, self.cost(better, worse), ideas, found)

    def idea_against(self, worse: Move) -> "IdeaInHand | None":
        """Returns the idea, if any, that the expert's move follows and this move does not."""
        return self.advantage(self.best, worse).idea

    def _find_hint(self) -> Hint:
        view, best, no_choice = self.view, self.best, no_choice_reason(self.view)
        costs = {} if no_choice else self.costs()
        rivals = self._rivals({move: cost for move, cost in costs.items() if cost >= WORSE})
        outlook, *outlooks = (outlook_of(view, each) for each in self._roll_out(best, *rivals))
        # The sort is stable, so among ideas that are alike the most tempting rival's comes first.
        advantages = sorted(
            (self.advantage(best, rival) for rival in rivals), key=_usefulness, reverse=True
        )
        main = next(iter(advantages), None)
        card_costs = {card: self.cost(best, (card,)) for card in view.legal_cards}
        worse = [card for card, cost in card_costs.items() if cost >= WORSE]
        equal = tuple(card for card in card_costs if card not in (*best, *worse))
        moon = moon_under_way(view, outlook, list(filter(None, outlooks)))
        return Hint(
            best,
            outlook,
            main,
            no_choice,
            equal=equal,
            is_idea_shared=not main or all(self._shares_idea(card, main) for card in equal),
            worse=tuple(sorted(worse, key=card_costs.__getitem__, reverse=True)),
            others=_further_ideas(advantages) if view.must_pass else (),
            moon=moon,
            plan=_plan(view, best, outlook, moon),
        )

    def _rivals(self, costs: dict[Move, float]) -> list[Move]:
        """Returns the few worse moves that are worth explaining, the most tempting first.

        A play tempts a pupil if it is the plain move or normal's, and a pass by how high a card it
        gives. The policy's ranking settles the rest. Moves that miss different ideas are preferred.
        """
        if not costs:
            return []
        view, best, ranking = self.view, self.best, self._alternatives()
        if view.must_pass:  # Each advised card is defended once, and the hardest to replace first.
            height = {move: _height_of_swap(best, move) for move in costs}
            moves = sorted(
                costs,
                key=lambda m: (height[m] < 0, costs[m] < CLEARLY_WORSE, -height[m], ranking[m]),
            )
            swaps = [[move for move in ranking if card not in move] for card in best]
            swaps.sort(key=lambda each: min(self.cost(best, move) for move in each), reverse=True)
            groups = [[move for move in moves if move in each] for each in swaps]
            rivals = [move for group in groups for move in self._with_new_ideas(group, 1)]
        else:
            tempting = plain_move(view, HINT_SEED), choose("normal", view, HINT_SEED)
            simple = list(map(self._representative, tempting))
            moves = sorted(
                costs, key=lambda m: (costs[m] < CLEARLY_WORSE, m not in simple, ranking[m])
            )
            rivals = self._with_new_ideas(moves, _MAX_RIVALS)
        return rivals or moves[:1]

    def _with_new_ideas(self, moves: Iterable[Move], count: int) -> list[Move]:
        """Returns the first moves that each miss an idea that those before them do not."""
        names: set[str] = set()

        def adds_an_idea(move: Move) -> bool:
            before = len(names)
            names.update(idea.name for idea in self._ideas_between(self.best, move))
            return len(names) > before

        return list(islice(filter(adds_an_idea, moves), count))

    def _ideas_between(self, better: Move, worse: Move) -> "list[IdeaInHand]":
        from copas.coach.ideas import EVERY_OUTCOME, ideas_between

        # Ideas that need proof are included, since `advantage_of` asks the rollouts for it.
        return ideas_between(self.view, better, worse, proved=EVERY_OUTCOME)

    def _shares_idea(self, card: Card, advantage: Advantage) -> bool:
        """Returns whether the sentence of the advantage's idea is true of that card too."""
        idea, others = advantage.idea, self._ideas_between((card,), advantage.worse)
        return not idea or any((each.name, each.form) == (idea.name, idea.form) for each in others)

    def _alternatives(self) -> dict[Move, float]:
        """Returns the moves that differ from the best by a card, with the policy's cost of each."""
        from copas.bots.learned.moves import alternatives

        if self._policy_costs is None:
            self._policy_costs = alternatives(self.view, self.best)
        return self._policy_costs

    def _are_equivalent(self, one: Move, other: Move) -> bool:
        if self.view.must_pass:
            return set(one) == set(other)
        return self._known.are_equivalent(one + other)

    def _representative(self, move: Move) -> Move:
        """Returns the one move that is tried in place of all that are equivalent to this."""
        if self.view.must_pass:
            return tuple(sorted(move))
        alike = (card for card in self.view.legal_cards if self._are_equivalent((card,), move))
        return (min(alike, default=move[0]),)

    def _is_ruled_out(self, move: Move) -> bool:
        """Returns whether the card is proved to give the game away, which samples can miss."""
        from copas.bots.prover import non_losing_cards

        if self.view.must_pass:
            return False
        self._non_losing = self._non_losing or non_losing_cards(self.view)
        return move[0] not in self._non_losing

    def _estimate_costs(self, base: Move, moves: Iterable[Move]) -> None:
        from copas.bots.learned.move_costs import costs_against

        base, tried = self._representative(base), dict.fromkeys(map(self._representative, moves))
        if new := [move for move in tried if (base, move) not in self._costs]:
            costs = costs_against(self.view, base, new, Random(HINT_SEED), WORSE)
            self._costs |= {(base, move): cost for move, cost in zip(new, costs, strict=True)}

    def _roll_out(self, *moves: Move) -> list[list[RolloutResult]]:
        """Returns each move's result in each sampled deal, at the end of the round."""
        from copas.bots.learned.full_rollouts import roll_out_to_end

        view, tried = self.view, list(map(self._representative, moves))
        if new := [move for move in dict.fromkeys(tried) if move not in self._rollouts]:
            deals = min(MAX_DEALS, ROLLOUT_CARD_BUDGET // (len(view.unseen) + len(view.hand)))
            # These are not the deals that chose the best move, which would favour it by luck.
            results = roll_out_to_end(view, new, Random(HINT_SEED), deals, self.levels)
            self._rollouts |= zip(new, results, strict=True)
        return [self._rollouts[move] for move in tried]


def _usefulness(advantage: Advantage) -> tuple[bool, int]:
    """Ranks the advantages that a hint could tell: first an idea, and above all a cause.

    Each card of a pass has a cause of its own, so there the weight of the idea counts too.
    """
    from copas.coach.ideas import idea_named

    if not (idea := advantage.idea):
        return False, advantage.difference is not None
    if len(advantage.better) == 1:
        # A confirmed idea about saving a card comes after any that is about the advised card.
        return True, 2 * (not is_about_saving_a_card(idea)) + advantage.is_cause
    bonus = _CAUSE_WEIGHT * (advantage.is_cause - advantage.is_about_kept_cards)
    if _height_of_swap(advantage.better, advantage.worse) < 0:
        bonus -= _CAUSE_WEIGHT  # Few pupils would think of that pass.
    return True, idea_named(idea.name).forms[idea.form].weight + bonus


def _height_of_swap(best: Move, rival: Move) -> int:
    """Returns 1 if the card that only the rival passes is high, -1 if it is low, and else 0."""
    from copas.coach.ideas.passes import high_cards, low_cards

    given = set(rival) - set(best)
    return len(high_cards(given)) - len(low_cards(given))


def _further_ideas(advantages: Sequence[Advantage]) -> tuple[Advantage, ...]:
    """Returns those after the first that have an idea of their own."""
    names = [each.idea and each.idea.name for each in advantages]
    return tuple(
        each
        for index, each in enumerate(advantages)
        if index and each.idea and each.idea.name not in names[:index]
    )


def _plan(
    view: View, best: Move, outlook: Outlook | None, moon: MoonUnderWay | None
) -> "tuple[IdeaInHand, ...]":
    """Returns the plan for the hand, unless it and the search disagree about going for the moon."""
    from copas.coach.hand_plan import plan_for

    if not outlook or not (plan := plan_for(view, best)):
        return ()
    if plan.aim.name == "shoot":
        agrees = outlook.chances[MOON] >= WORTH_A_TRY
    else:
        agrees = moon != (view.seat, "try")
    return tuple(filter(None, plan)) if agrees else ()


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
    """Loads the networks and the ideas, so that the first hint is as quick as the rest."""
    for name in ("bots.learned.full_rollouts", "bots.learned.move_costs", "coach.hand_plan"):
        import_module(f"copas.{name}")
    import_module("copas.bots.learned.moves").shipped_networks()
    models = import_module("copas.bots.learned.opponent_models")
    models.opponent_networks()
    models.weak_belief_network()
