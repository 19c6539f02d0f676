"""Makes up players of many styles, on which the rating is fitted.

A style has one way of passing, one of leading, one of following and one of discarding. Each way is
a basic player, with more or less noise and perhaps a bad habit. Some styles also go for the moon
too often, or make some of their moves at random.
"""

from collections.abc import Callable

import numpy as np
from numpy.random import Generator

from copas.bots.learned import bits
from copas.bots.learned.bits import Array
from copas.bots.learned.networks import shipped_networks
from copas.bots.learned.opponent_models import opponent_networks
from copas.bots.learned.options import CardOptions
from copas.bots.learned.policy import Logits, policy_of
from copas.bots.learned.policy_features import policy_input
from copas.bots.learned.sampled_play import moves_by, with_noise
from copas.bots.learned.search import POINTS_PER_LOGIT
from copas.bots.learned.simulator import SimulatedRounds
from tools.bench.frozen_players import first_easy_logits
from tools.bench.lockstep import Player, Turns
from tools.training import scripted_players

HARD = policy_of(shipped_networks())
LIKE_NORMAL = policy_of(opponent_networks())
_LOGITS_PER_RANK = 4  # This makes a scripted player's preferences about as firm as the policy's.
# Each habit says how much a card appeals, from 0 to 1. A style may also shun what it names.
_HABITS: tuple[Callable[[Array], Array], ...] = (
    lambda cards: (cards & 15) / 13,
    lambda cards: cards >> 4 == bits.HEARTS,
    lambda cards: cards >> 4 == bits.SPADES,
    lambda cards: cards == bits.QUEEN,
    lambda cards: bits.PENALTY[cards] > 0,
)


def by_logits(logits: Logits, random: Generator, temperature: float = 0) -> Player:
    noisy = with_noise(logits, temperature, random)
    return lambda turns: moves_by(noisy, turns.rounds, turns.seat, random)


def scripted(rule: Callable[..., Array]) -> Logits:
    return lambda rounds, options: (
        _LOGITS_PER_RANK * rule(rounds, options, policy_input(rounds, options))
    )


def at_random(random: Generator) -> Player:
    """Returns a player who makes any legal move."""

    def play(turns: Turns) -> Array:
        rounds = turns.rounds
        allowed = rounds.hands[:, turns.seat] if rounds.passing else rounds.legal()
        lots = bits.masks_to_flags(allowed) * (1 + random.random((len(rounds), bits.NUMBERS)))
        return np.argsort(-lots)[:, : 3 if rounds.passing else 1]

    return play


def switching(players: list[Player], pick: Callable[[Turns], Array]) -> Player:
    """Returns a player who moves at each table as the one whose index `pick` gives."""

    def play(turns: Turns) -> Array:
        picked = np.broadcast_to(pick(turns), len(turns.tables))
        moves = np.zeros((len(picked), 3 if turns.rounds.passing else 1), np.int64)
        for index in np.unique(picked):
            chosen = np.flatnonzero(picked == index)
            moves[chosen] = players[index](turns.only(chosen))
        return moves

    return play


def with_lapses(player: Player, other: Player, share: float, random: Generator) -> Player:
    return switching([player, other], lambda turns: 1 * (random.random(len(turns.tables)) < share))


def by_part(passing: Player, leading: Player, following: Player, discarding: Player) -> Player:
    def part(turns: Turns) -> Array:
        rounds = turns.rounds
        if rounds.passing or not rounds.on_table:
            return np.array(0 if rounds.passing else 1)
        return 2 + (rounds.legal()[np.arange(len(rounds)), rounds.led] == 0)

    return switching([passing, leading, following, discarding], part)


def moon_happy(player: Player, high_cards: int, random: Generator) -> Player:
    """Returns a player who goes for the moon whenever dealt so many jacks or better."""
    goes: dict[int, bool] = {}

    def is_going(turns: Turns) -> Array:
        rounds = turns.rounds
        if rounds.passing or not (rounds.trick or rounds.pass_offset):
            counts = bits.COUNT[rounds.hands[:, 0] >> 10].sum(1) * rounds.rules.players / 4
            goes.update(zip(turns.tables.tolist(), (counts >= high_cards).tolist(), strict=True))
        hopeless = rounds.penalties[:, 1:].any(1)
        return np.array([goes[table] for table in turns.tables.tolist()]) * ~hopeless * 1

    return switching([player, by_logits(scripted(scripted_players.shooter), random)], is_going)


def made_up_style(seed: int) -> Player:
    """Returns a style that the seed picks. Its strength may be anything from hard's down."""
    design, random = np.random.default_rng(seed), np.random.default_rng([seed, 1])
    carelessness = design.choice([0.1, 0.3, 0.6, 1.2])
    basics = [HARD, LIKE_NORMAL, scripted(scripted_players.ducker), _beginner]

    def way() -> Player:
        kind = design.choice(len(basics), p=[0.55, 0.2, 0.125, 0.125])
        habit = _HABITS[design.integers(len(_HABITS))]
        pull = design.normal(0, 3 * carelessness) * (design.random() < 0.5) / POINTS_PER_LOGIT
        # The imitation's logits are log chances, which are far smaller than the policy's.
        scale = 6 if kind == 1 else 1
        return by_logits(
            lambda rounds, options: (
                scale * basics[kind](rounds, options) + pull * habit(options.cards)
            ),
            random,
            design.exponential(carelessness) * (design.random() < 0.7) + 0.01,
        )

    usual = way()
    player = by_part(*(way() if design.random() < 0.4 else usual for _ in range(4)))
    if design.random() < 0.3:
        player = with_lapses(player, at_random(random), design.uniform(0, 0.4), random)
    if design.random() < 0.2:
        player = moon_happy(player, design.integers(3, 8), random)
    return player


def _beginner(rounds: SimulatedRounds, options: CardOptions) -> Array:
    return _LOGITS_PER_RANK * first_easy_logits(rounds, options)
