"""Plays many rounds by the policy network, and keeps the choices that it takes for clear ones.

This is the cheap first sieve: it knows nothing of ideas, and searches nothing.
"""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from numpy.random import Generator

from copas.bots.learned.bits import Array, card_of, masks_to_flags
from copas.bots.learned.networks import shipped_networks
from copas.bots.learned.options import CardOptions, best_of, pass_options, play_options
from copas.bots.learned.policy import policy_of
from copas.bots.learned.rollouts import choose_passes
from copas.bots.learned.search import POINTS_PER_LOGIT
from copas.bots.learned.simulator import SimulatedRounds
from copas.coach.course_positions import Cards, CoursePosition
from copas.coach.puzzles import AS_GOOD
from copas.rules.scoring import MOON_POINTS
from copas.rules.variant import CARDS_PASSED, Rules
from tools.training.deals import random_hands, random_scores

_TABLES = 256
_FEWEST_CARDS = 3  # With fewer in hand, a guess does too well.
_NOISE = 0.3  # In points. Players who slip a little reach more kinds of position.
_LEAST_MARGIN = 1.2  # In points. The policy tends to put a wrong card closer than a search does.


class Batch(NamedTuple):
    """Some rounds to play. The same batch always gives the same candidates."""

    seed: int
    rules: Rules
    top_score: int  # The least that the highest score may be. With 0, the game has just begun.


class Candidate(NamedTuple):
    """A position with no idea yet. Its right cards are the policy's, without their equivalents."""

    position: CoursePosition
    deal: tuple[int, int]  # The batch's seed and the table.
    margin: float  # How many points the policy puts between the best card and any wrong one.


def candidates_in(batch: Batch) -> Iterator[Candidate]:
    random = np.random.default_rng(batch.seed)
    rounds, policy = _deal(batch, random), policy_of(shipped_networks())
    if rounds.passing:
        yield from _pass_candidates(batch, rounds)
        choose_passes(rounds, np.arange(batch.rules.players), policy)
        rounds.exchange()
    openers, played = rounds.turn, np.zeros((len(rounds), 0), np.int64)
    while rounds.trick <= batch.rules.hand_size - _FEWEST_CARDS:
        cards, options = play_options(rounds)
        if len(options.tables):
            points = POINTS_PER_LOGIT * policy(rounds, options)
            for table, right, margin in _clear_choices(options, points):
                seat = int(rounds.turn[table])
                position = _position(rounds, table, seat, right)._replace(
                    got=_cards(
                        rounds.gave[table, (seat - rounds.pass_offset) % len(rounds.gave[0])]
                    ),
                    opener=int(openers[table] - seat) % batch.rules.players,
                    played=tuple(_CARDS[number] for number in played[table].tolist()),
                )
                yield Candidate(position, (batch.seed, table), margin)
            noisy = points + _NOISE * random.gumbel(size=len(points))
            cards[options.tables] = options.cards[best_of(options, noisy)]
        played = np.column_stack([played, cards])
        rounds.play(cards)


def _deal(batch: Batch, random: Generator) -> SimulatedRounds:
    """Deals rounds whose scores fit one direction of passing, as `CoursePosition` reads them."""
    rules, offset = batch.rules, batch.rules.pass_offset(1)
    scores = np.zeros((_TABLES, rules.players), np.int64)
    if batch.top_score:
        offset = rules.pass_offset(int(random.integers(1, 61)))
        drawn = random_scores(random, rules, 40 * _TABLES)
        drawn = drawn[drawn.max(1) >= batch.top_score]
        fits = [n > 1 and rules.pass_offset(n) == offset for n in drawn.sum(1) // MOON_POINTS + 1]
        scores = drawn[fits][:_TABLES]
    return SimulatedRounds(rules, offset, random_hands(random, rules, len(scores)), scores)


def _pass_candidates(batch: Batch, dealt: SimulatedRounds) -> Iterator[Candidate]:
    """Takes each card out of the first seat's pass in turn, and asks for it back."""
    policy, tables, seat = policy_of(shipped_networks()), np.arange(len(dealt)), np.zeros(1, int)
    passed = dealt.take(tables)
    choose_passes(passed, seat, policy)
    passes = np.nonzero(masks_to_flags(passed.gave[:, 0]))[1].reshape(-1, CARDS_PASSED)
    for asked in range(CARDS_PASSED):
        rounds = dealt.take(tables)
        for cards in np.delete(passes, asked, axis=1).T:
            rounds.pick(tables, seat, cards)
        options = pass_options(rounds, seat)
        points = POINTS_PER_LOGIT * policy(rounds, options)
        for table, right, margin in _clear_choices(options, points):
            position = _position(dealt, table, 0, right)._replace(
                gave=_cards(rounds.gave[table, 0])
            )
            yield Candidate(position, (batch.seed, table), margin)


def _clear_choices(options: CardOptions, points: Array) -> Iterator[tuple[int, Cards, float]]:
    """Yields the table, right cards and margin wherever most cards are clearly wrong."""
    costs = options.reduce_by_decision(np.maximum, points) - points
    is_right = costs <= AS_GOOD
    margins = np.minimum.reduceat(np.where(is_right, np.inf, costs), options.starts)
    rights_less_wrongs = np.add.reduceat(np.where(is_right, 1, -1), options.starts)
    for decision in np.flatnonzero((margins >= _LEAST_MARGIN) & (rights_less_wrongs <= 0)):
        right = options.cards[is_right & (options.decision == decision)].tolist()
        cards = tuple(_CARDS[number] for number in right)
        yield int(options.tables[decision]), cards, float(margins[decision])


def _position(rounds: SimulatedRounds, table: int, seat: int, right: Cards) -> CoursePosition:
    """Returns the table as that seat sees it, but for the plays and the cards received."""
    seats = [(seat + step) % rounds.rules.players for step in range(rounds.rules.players)]
    return CoursePosition(
        idea="",
        has_jack=rounds.rules.jack_of_diamonds,
        scores=tuple(rounds.scores[table, seats].tolist()),
        hands=tuple(map(_cards, rounds.hands[table, seats])),
        gave=_cards(rounds.gave[table, seat]),
        got=(),
        opener=0,
        played=(),
        right=right,
    )


_CARDS = {number: card_of(number) for number in range(64) if 0 < number % 16 < 14}


def _cards(masks: Array) -> Cards:
    return tuple(_CARDS[number] for number in np.flatnonzero(masks_to_flags(masks)).tolist())
