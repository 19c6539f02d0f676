"""Checks on true deals that the danger in a hand's plan is likelier there than in other hands.

Hard plays every seat, in rounds with a pass and without. Every hand of every deal gets its plan.
"""

from collections.abc import Iterator
from statistics import fmean
from typing import NamedTuple

import numpy as np

from copas import Card, Rules, View
from copas.bots.learned.bits import Array, card_of, masks_to_flags
from copas.bots.learned.networks import shipped_networks
from copas.bots.learned.policy import policy_of
from copas.bots.learned.rollouts import step
from copas.bots.learned.simulator import SimulatedRounds
from copas.coach.hand_plan import plan_for
from copas.rules.cards import QUEEN_OF_SPADES
from copas.rules.variant import PLAYER_COUNTS
from tools.bench.report import Options
from tools.training.deals import random_hands

COLUMNS = ("The plan names", "What happens", *(f"{each} players" for each in PLAYER_COUNTS))
_SEED = 1_000_000
_QUEEN, _HEARTS = "You take the queen", "You take 5 hearts or more"
_THEIR_MOON, _MOON = "Another seat shoots", "You shoot"
# The idea that a plan names, as a danger or as the aim of a moon, and what that foretells.
_CLAIMS = {
    "guards": ("A queen with few guards", _QUEEN),
    "shed-catcher": ("An ace or king of spades with few guards", _QUEEN),
    "exit-card": ("A long suit with no low card", _QUEEN),
    "shed-high": ("A high heart with too few low ones", _HEARTS),
    "stopper": ("No stopper", _THEIR_MOON),
    "shoot": ("The aim of a moon", _MOON),
}


class PlayedHand(NamedTuple):
    """The idea that a hand's plan named, and whether each thing then happened."""

    claim: str  # A key of `_CLAIMS`, or "".
    happened: dict[str, bool]


def _cards(masks: Array) -> tuple[Card, ...]:
    return tuple(map(card_of, np.flatnonzero(masks_to_flags(masks))))


def played_hands(rules: Rules, pass_offset: int, deals: int) -> Iterator[PlayedHand]:
    random = np.random.default_rng([_SEED, rules.players, pass_offset])
    scores, policy = np.zeros((deals, rules.players), np.int64), policy_of(shipped_networks())
    rounds = SimulatedRounds(rules, pass_offset, random_hands(random, rules, deals), scores)
    if rounds.passing:
        step(rounds, policy)
    hands, took_queen = rounds.hands.copy(), np.zeros(scores.shape, bool)
    while not rounds.over:
        before = rounds.penalties.copy()
        step(rounds, policy)
        took_queen |= rounds.penalties - before >= QUEEN_OF_SPADES.penalty
    shot, hearts = rounds.shooters(), rounds.penalties - took_queen * QUEEN_OF_SPADES.penalty
    for table, seat in np.ndindex(scores.shape):
        view = View(
            rules=rules, seat=seat, scores=(0,) * rules.players, hand=_cards(hands[table, seat])
        )
        danger, aim = plan_for(view)
        is_moon = shot[table].any()
        happened = {
            _QUEEN: took_queen[table, seat] and not is_moon,
            _HEARTS: hearts[table, seat] >= 5 and not is_moon,
            _THEIR_MOON: is_moon and not shot[table, seat],
            _MOON: shot[table, seat],
        }
        yield PlayedHand(danger.name if danger else "shoot" * (aim.name == "shoot"), happened)


def compare(hands: list[PlayedHand], claim: str, outcome: str) -> str:
    """Formats how often the outcome came in the hands with that claim, and in the others."""
    named = [hand.happened[outcome] for hand in hands if hand.claim == claim]
    others = [hand.happened[outcome] for hand in hands if hand.claim != claim]
    if not named:
        return ""
    share = fmean(named)
    margin = 196 * (share * (1 - share) / len(named)) ** 0.5
    return f"{share:.0%} ±{margin:.0f}, against {fmean(others):.0%}"


def run(options: Options) -> Iterator[tuple[str, ...]]:
    deals = 20 if options.short else 2500
    tables = [
        [hand for offset in (1, 0) for hand in played_hands(Rules(players), offset, deals)]
        for players in PLAYER_COUNTS
    ]
    for claim, (label, outcome) in _CLAIMS.items():
        yield label, outcome, *(compare(hands, claim, outcome) for hands in tables)
