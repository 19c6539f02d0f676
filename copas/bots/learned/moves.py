"""Answers what the bots and the coach ask of the networks, given only a seat's view."""

from collections.abc import Sequence
from random import Random

import numpy as np

from copas.bots.learned.bits import card_of, masks_of, number_of, numbers_of
from copas.bots.learned.networks import shipped_networks
from copas.bots.learned.options import equivalent_cards, pass_options, random_equivalent_card
from copas.bots.learned.policy import policy_of, rank_moves
from copas.bots.learned.position import position_of
from copas.bots.learned.rollouts import roll_out, sample_deals
from copas.bots.learned.search import POINTS_PER_LOGIT, budget_for, search_best_move
from copas.bots.learned.value_features import REWARD
from copas.rules.cards import Card, Move
from copas.rules.variant import CARDS_PASSED
from copas.rules.view import View


def learned_move(view: View, cards: Sequence[Card], rng: Random, *, search: bool) -> Move:
    """Returns the best move among `cards`: hard's without `search`, and expert's with it."""
    position, networks = position_of(view), shipped_networks()
    ties, deals = _generator(rng), _generator(rng)
    ranking = rank_moves(position, policy_of(networks), masks_of(cards))
    move = search_best_move(position, ranking, networks, deals) if search else ranking.moves[0]
    if not view.must_pass:
        move = random_equivalent_card(position.rounds, move, ties)
    return tuple(map(card_of, move))


def estimate_rewards(view: View, moves: Sequence[Move], rng: Random, deals: int) -> list[float]:
    """Returns each move's reward as the search estimates it, or zeros if no deal fits the view."""
    position, networks = position_of(view), shipped_networks()
    if not len(rounds := sample_deals(position, networks, deals, _generator(rng))):
        return [0.0] * len(moves)
    found = roll_out(rounds, view.seat, numbers_of(moves), networks, budget_for(position).tricks)
    return list(found[..., REWARD].mean(0).tolist())


def estimate_card_costs(
    view: View, cards: Sequence[Card], rng: Random, deals: int, tricks: int, given: Move = ()
) -> dict[Card, tuple[float, float]]:
    """Returns how far each card's reward falls behind the best one's, with the standard error.

    In a pass, each card goes with the two that are `given`.
    """
    position, networks = position_of(view), shipped_networks()
    if not len(rounds := sample_deals(position, networks, deals, _generator(rng))):
        return {}
    moves = numbers_of([(*given, card) for card in cards])
    found = roll_out(rounds, view.seat, moves, networks, tricks)[..., REWARD]
    gaps = found[:, found.mean(0).argmax(), None] - found
    pairs = zip(gaps.mean(0).tolist(), (gaps.std(0) / len(gaps) ** 0.5).tolist(), strict=True)
    return dict(zip(cards, pairs, strict=True))


def alternatives(view: View, move: Move) -> dict[Move, float]:
    """Returns the moves that differ from this one by a card, the best first.

    Each comes with how many points worse than `move` the policy thinks it is.
    """
    costs = _swap_costs(view, move) if view.must_pass else _other_card_costs(view, *move)
    return {each: POINTS_PER_LOGIT * costs[each] for each in sorted(costs, key=costs.__getitem__)}


def policy_cost(view: View, move: Move) -> float:
    """Returns how many points worse than its own choice the policy thinks the move is."""
    if not view.must_pass:
        return max(0.0, -min(alternatives(view, move).values(), default=0.0))
    picked: list[Card] = []
    logit_gap = 0.0
    while len(picked) < CARDS_PASSED:
        logits = _pass_logits(view, picked)
        picked.append(max((card for card in move if card not in picked), key=logits.__getitem__))
        logit_gap += max(logits.values()) - logits[picked[-1]]
    return POINTS_PER_LOGIT * logit_gap


def complete_pass(view: View, cards: Sequence[Card]) -> Move:
    """Fills a pass up to three cards with the policy's choices."""
    cards = list(cards)
    while len(cards) < CARDS_PASSED:
        logits = _pass_logits(view, cards)
        cards.append(max(logits, key=logits.__getitem__))
    return tuple(sorted(cards))


def _other_card_costs(view: View, card: Card) -> dict[Move, float]:
    position, own = position_of(view), 0.0
    costs: dict[Move, float] = {}
    ranking = rank_moves(position, policy_of(shipped_networks()), masks_of(view.hand))
    for move, log_chance in zip(ranking.moves, ranking.log_chances.tolist(), strict=True):
        if equivalent_cards(position.rounds, move)[0, number_of(card)]:
            own = log_chance
        else:
            costs[card_of(move[0]),] = -log_chance
    return {move: own + cost for move, cost in costs.items()}


def _swap_costs(view: View, move: Move) -> dict[Move, float]:
    costs: dict[Move, float] = {}
    for card in move:
        logits = _pass_logits(view, rest := [other for other in move if other != card])
        own = logits.pop(card)
        costs |= {tuple(sorted([*rest, other])): own - logit for other, logit in logits.items()}
    return costs


def _pass_logits(view: View, picked: Sequence[Card]) -> dict[Card, float]:
    """Returns the logit of each card as the next to pass, after those already picked."""
    rounds, seat = position_of(view).rounds, np.array([view.seat])
    for card in picked:
        rounds.pick(np.zeros(1, int), seat, np.array([number_of(card)]))
    options = pass_options(rounds, seat)
    logits = policy_of(shipped_networks())(rounds, options).tolist()
    return dict(zip(map(card_of, options.cards), logits, strict=True))


def _generator(rng: Random) -> np.random.Generator:
    return np.random.default_rng(rng.getrandbits(64))
