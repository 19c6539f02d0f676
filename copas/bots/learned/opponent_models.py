"""Predicts, at many simulated tables at once, how each level and a person would play.

The expert's search assumes that everyone plays as hard does, which is safe for choosing a move. The
coach's odds must also be true against weaker opponents, so its rollouts use these models:

- Easy's rules are restated in `easy_model`, and give the same moves.
- Normal is too slow to run thousands of times, so a small network imitates it.
- Hard is the policy network, and expert is that network with some noise.
- Matched is the policy network at its own temperature, as in `sampled_play`.
- A person is taken to play like normal, but less predictably.
- All but easy and matched first heed `sure_results`, in place of the proofs at the end of a game.

A second belief network is told who plays each seat, since the same card says different things about
the hands of different players. Tables with an easy or a matched seat have a third, because easy's
habits are the opposite of a good player's. `tools.training.opponent_models` trains these two and
the imitation.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

import numpy as np
from numpy.random import Generator

from copas.bots.learned import bits
from copas.bots.learned.belief_features import BeliefInput
from copas.bots.learned.bits import COUNT, Array
from copas.bots.learned.determinization import likely_deals, uniform_deals
from copas.bots.learned.easy_model import easy_logits
from copas.bots.learned.networks import (
    WEIGHTS_FILE,
    Beliefs,
    Networks,
    read_weights,
    shipped_networks,
)
from copas.bots.learned.options import (
    CardOptions,
    best_of,
    distinct_cards,
    equivalent_cards,
    options_among,
)
from copas.bots.learned.policy import policy_of
from copas.bots.learned.position import SimulatorPosition
from copas.bots.learned.rollouts import choose_passes
from copas.bots.learned.search import POINTS_PER_LOGIT
from copas.bots.learned.simulator import SimulatedRounds
from copas.bots.learned.suit_shapes import ONE
from copas.bots.learned.sure_results import sure_results
from copas.bots.matched import matched_rating, temperature_for

OPPONENT_WEIGHTS_FILE = WEIGHTS_FILE.with_name("opponent_weights.npz")
WEAK_BELIEF_WEIGHTS_FILE = WEIGHTS_FILE.with_name("weak_belief_weights.npz")
# The names that `levels.Levels` uses. A kind's number is its index, which the weights depend on.
KINDS = ("easy", "normal", "hard", "expert", "", "matched")
EASY, NORMAL, HARD, EXPERT, PERSON, MATCHED = range(len(KINDS))
# A seat's model is its kind of player, and the scale of the noise that is added to its logits.
MODEL = np.dtype([("kind", np.int64), ("noise", np.float64)])
_NOISE = {EASY: 0.01, NORMAL: 1.0, HARD: 0.0, EXPERT: 2.0, PERSON: 2.0}  # Easy's only breaks ties.
# With this much noise, the belief network is told that a matched seat is half like hard.
_HALFWAY_NOISE = 0.7 / POINTS_PER_LOGIT
# The search makes fewer swaps, which leaves its deals with too few voids for true odds.
_SWAPS_PER_CARD = 15
_SURE_RESULT_LOGIT = 10_000  # It outweighs any difference between a network's logits.


@cache
def opponent_networks() -> Networks:
    """Returns the imitation of normal, and the belief network that knows the levels."""
    return Networks(read_weights(OPPONENT_WEIGHTS_FILE))


@cache
def weak_belief_network() -> Networks:
    """Returns the belief network for tables with an easy or a matched seat."""
    return Networks(read_weights(WEAK_BELIEF_WEIGHTS_FILE))


def models_of(levels: Sequence[str]) -> Array:
    """Returns a `MODEL` for each level."""
    return np.array([_model_of(level) for level in levels], MODEL)


def _model_of(level: str) -> tuple[int, float]:
    rating = matched_rating(level)
    kind = KINDS.index(level) if rating is None else MATCHED
    if kind == MATCHED:
        return kind, temperature_for(rating) / POINTS_PER_LOGIT
    return kind, _NOISE[kind]


def with_models(inputs: BeliefInput, models: Array) -> BeliefInput:
    """Adds to the belief network's input who plays each other seat, given by table and seat."""
    shares = np.eye(len(KINDS))[models["kind"]]
    like_hard = shares[..., MATCHED] * _HALFWAY_NOISE / (_HALFWAY_NOISE + models["noise"])
    shares[..., HARD] += like_hard
    shares[..., MATCHED] -= like_hard
    flags = np.rint(ONE * shares).astype(np.int8)[:, :, None].repeat(4, axis=2)
    return inputs._replace(features=np.concatenate([inputs.features, flags], axis=-1))


@dataclass(frozen=True)
class ModelledPlayers:
    """The players at a batch of tables. It can be passed to `choose_passes` as the logits.

    A batch may hold several copies of its deals, one after another. All copies of a deal get the
    same random numbers, so that luck cancels out when moves are compared, and so that a move's
    result does not depend on which other moves were tried with it.
    """

    models: Array  # A `MODEL` by deal and seat.
    imitation: Networks
    random: Generator

    def __call__(self, rounds: SimulatedRounds, options: CardOptions) -> Array:
        return self._logits(rounds, options, self._draw_luck())

    def next_cards(self, rounds: SimulatedRounds) -> Array:
        """Returns the card that the seat in turn plays at each table."""
        deals, luck = np.arange(len(rounds)) % len(self.models), self._draw_luck()
        by_policy = _uses_policy(self.models["kind"][deals, rounds.turn])
        masks = rounds.legal()
        if by_policy.any():
            masks[by_policy] = distinct_cards(rounds)[by_policy]
        cards = bits.masks_to_flags(masks).argmax(1)
        if len(tables := np.flatnonzero(COUNT[masks].sum(1) > 1)):
            options = options_among(tables, rounds.turn[tables], masks[tables])
            cards[tables] = options.cards[best_of(options, self._logits(rounds, options, luck))]
        if by_policy.any():
            any_equivalent = (equivalent_cards(rounds, cards) * luck[deals]).argmax(1)
            cards[by_policy] = any_equivalent[by_policy]
        return cards

    def _draw_luck(self) -> Array:
        """Returns a number strictly between 0 and 1 for each deal and card."""
        return self.random.uniform(1e-9, 1 - 1e-9, (len(self.models), bits.NUMBERS))

    def _logits(self, rounds: SimulatedRounds, options: CardOptions, luck: Array) -> Array:
        deals = options.tables % len(self.models)
        models = self.models[deals, options.seats]
        kinds = models["kind"]
        # With Gumbel noise added, the highest logit is a draw from the softmax of the logits.
        noise = -np.log(-np.log(luck[deals[options.decision], options.cards]))
        logits = models["noise"][options.decision] * noise
        heeds_results = ((kinds != EASY) & (kinds != MATCHED))[options.decision]
        logits += _SURE_RESULT_LOGIT * heeds_results * sure_results(rounds, options)
        for movers, logits_of in (
            (kinds == EASY, easy_logits),
            ((kinds == NORMAL) | (kinds == PERSON), policy_of(self.imitation)),
            (_uses_policy(kinds), policy_of(shipped_networks())),
        ):
            if movers.any():
                logits[movers[options.decision]] += logits_of(rounds, options.only(movers))
        return logits


def modelled_deals(
    position: SimulatorPosition, models: Array, count: int, random: Generator
) -> SimulatedRounds:
    """Samples deals as `rollouts.sample_deals` does, but given the model of each seat."""
    has_weak_seat = np.isin(models["kind"], (EASY, MATCHED)).any()
    network = weak_belief_network() if has_weak_seat else opponent_networks()

    def beliefs_of(inputs: BeliefInput) -> Beliefs:
        return network.beliefs(with_models(inputs, models[None, position.others]))

    if not position.rounds.passing:
        return likely_deals(position, beliefs_of, count, random, _SWAPS_PER_CARD)
    deals = uniform_deals(position, count, random)
    players = ModelledPlayers(np.tile(models, (count, 1)), opponent_networks(), random)
    choose_passes(deals, position.others, players)
    return deals


def _uses_policy(kinds: Array) -> Array:
    return (kinds == HARD) | (kinds == EXPERT) | (kinds == MATCHED)
