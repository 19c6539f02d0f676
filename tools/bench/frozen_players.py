"""Keeps two simulated players who never change, so that results stay comparable between releases.

"First easy" is the easy level of version 0.2.0. The novice plays as it does, but makes a third of
its moves at random. Each comes in two forms: one chooses from a view, and the other plays many
rounds at once in `lockstep`. Their rules are a copy, so that no change to a level can move them.
"""

from random import Random

import numpy as np
from numpy.random import Generator

from copas.bots.learned import bits
from copas.bots.learned.bits import Array
from copas.bots.learned.options import CardOptions, options_among
from copas.bots.learned.simulator import SimulatedRounds
from copas.rules.cards import QUEEN_OF_SPADES, Card, Move, Suit, of_suit
from copas.rules.tricks import winning_play
from copas.rules.variant import CARDS_PASSED
from copas.rules.view import View
from tools.bench.lockstep import Player, Turns

_NOVICE_RANDOM_SHARE = 1 / 3


def first_easy_move(view: View, rng: Random) -> Move:
    """Passes high, leads low, ducks when possible, and throws points when unable to follow suit."""
    if view.must_pass:
        by_height = sorted(view.hand, key=lambda card: (card.rank, rng.random()))
        return tuple(sorted(by_height[-CARDS_PASSED:]))

    def height(card: Card) -> tuple[bool, int, float]:
        return card == QUEEN_OF_SPADES, card.rank, rng.random()

    legal = view.legal_cards
    if not view.trick:
        return (min(legal, key=height),)
    best = winning_play(view.trick).card
    if legal[0].suit is not best.suit:
        hearts = () if QUEEN_OF_SPADES in legal else of_suit(legal, Suit.HEARTS)
        return (max(hearts or legal, key=height),)
    under = [card for card in legal if card.rank < best.rank]
    return (max(under, key=height) if under else min(legal, key=height),)


def novice_move(view: View, rng: Random) -> Move:
    if rng.random() >= _NOVICE_RANDOM_SHARE:
        return first_easy_move(view, rng)
    if view.must_pass:
        return tuple(sorted(rng.sample(view.hand, CARDS_PASSED)))
    return (rng.choice(view.legal_cards),)


def first_easy_logits(rounds: SimulatedRounds, options: CardOptions) -> Array:
    """Restates `first_easy_move` in whole numbers. It chooses at random among the highest."""
    cards, tables = options.cards, options.tables[options.decision]
    suit, rank, is_queen = cards >> 4, cards & 15, cards == bits.QUEEN
    if rounds.passing:
        return rank
    lowest = -rank - 100 * is_queen
    if not rounds.on_table:
        return lowest
    highest, follows = rank + 100 * is_queen, suit == rounds.led[tables]
    ducking = np.where(rank < rounds.best[tables], 100 + highest, lowest)
    return np.where(follows, ducking, highest + 50 * (suit == bits.HEARTS))


def first_easy(random: Generator, random_share: float = 0) -> Player:
    """Returns first easy for `lockstep`, with that share of its moves made at random."""

    def play(turns: Turns) -> Array:
        rounds, tables = turns.rounds, np.arange(len(turns.rounds))
        masks = rounds.hands[:, turns.seat] if rounds.passing else rounds.legal()
        options = options_among(tables, rounds.turn, masks)
        follows_rules = (random.random(len(tables)) >= random_share)[options.decision]
        logits = np.full((len(tables), bits.NUMBERS), -np.inf)
        logits[options.decision, options.cards] = follows_rules * first_easy_logits(rounds, options)
        logits += random.random(logits.shape)  # This is less than 1, so it only breaks ties.
        return np.argsort(-logits)[:, : CARDS_PASSED if rounds.passing else 1]

    return play


def novice(random: Generator) -> Player:
    return first_easy(random, _NOVICE_RANDOM_SHARE)
