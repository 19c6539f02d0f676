"""Checks the coach's models of the levels against the real levels, in real games."""

from itertools import islice
from random import Random

import numpy as np
import pytest

from copas import Game, Rules
from copas.bots.learned.bits import card_of, masks_of, masks_to_flags
from copas.bots.learned.full_rollouts import roll_out_to_end
from copas.bots.learned.opponent_models import (
    KINDS,
    ModelledPlayers,
    modelled_deals,
    models_of,
    opponent_networks,
)
from copas.bots.learned.position import position_of
from copas.bots.learned.rollouts import choose_passes
from copas.bots.levels import LEVEL_CHOICES, LEVELS, PERSON, choose
from copas.rules.tricks import Play, winning_play
from tests.bots.learned.lockstep import cards_in
from tests.bots.situations import moves

TABLES = [Rules(), Rules(3, jack_of_diamonds=True), Rules(5), Rules(6, deck="jokers")]


def choices_among(level):
    for seed, rules in enumerate(TABLES):
        played = moves(Game(rules, seed), [level] * rules.players)
        yield from (view for view, _ in played if len(view.legal_cards) != 1)


def modelled_moves(level, view, count):
    rounds = position_of(view).rounds.take(np.zeros(count, int))
    models = np.tile(models_of([level] * view.rules.players), (count, 1))
    players = ModelledPlayers(models, opponent_networks(), np.random.default_rng(0))
    if not view.must_pass:
        return [(card_of(card),) for card in players.next_cards(rounds)]
    choose_passes(rounds, np.array([view.seat]), players)
    return [tuple(cards_in(masks)) for masks in rounds.gave[:, view.seat]]


def test_every_level_has_a_model():
    assert {*LEVEL_CHOICES, PERSON} == set(KINDS)


def test_the_model_of_hard_can_make_each_card_play_of_that_level():
    for view in (each for each in choices_among("hard") if not each.must_pass):
        assert choose("hard", view, 0) in modelled_moves("hard", view, 60)


@pytest.mark.parametrize(("level", "least"), [("easy", 0.85), ("normal", 0.8)])
def test_the_model_mostly_passes_and_plays_the_cards_that_its_level_does(level, least):
    shares = [
        np.mean([card in real for move in modelled_moves(level, view, 8) for card in move])
        for view in choices_among(level)
        for real in [choose(level, view, 0)]
    ]
    assert np.mean(shares) > least


@pytest.mark.parametrize("level", ["matched", "matched-1500"])
def test_the_model_of_matched_strays_from_hard_as_often_as_that_level_does(level):
    real, modelled = [], []
    for view in (each for each in islice(choices_among("easy"), 80) if not each.must_pass):
        best = set(modelled_moves("hard", view, 20))
        real += [choose(level, view, seed) in best for seed in range(10)]
        modelled += [move in best for move in modelled_moves(level, view, 50)]
    assert np.mean(modelled) == pytest.approx(np.mean(real), abs=0.05)
    assert np.mean(real) < 0.9


def test_knowing_the_level_puts_more_cards_in_their_true_hands():
    right = {"easy": [], "hard": []}
    for seed in range(4):
        game = Game(seed=seed)
        for view, _ in moves(game, ["easy"] * 4):
            if view.seat == 0 and len(view.tricks) in (3, 6):
                true = np.array([masks_of(game.hand(seat)) for seat in range(4)])
                for level, counts in right.items():
                    models, random = models_of([level] * 4), np.random.default_rng(0)
                    deals = modelled_deals(position_of(view), models, 50, random)
                    counts.append(masks_to_flags(deals.hands & true).sum() / len(deals))
    assert np.mean(right["easy"]) > np.mean(right["hard"]) + 1


def test_the_odds_of_taking_a_trick_from_easy_are_true_only_if_its_level_is_known():
    levels, taken, stated = ("matched", "easy", "easy", "easy"), [], []
    for seed in range(12):
        played = [*moves(Game(seed=seed), levels)]
        for view, move in played:
            if view.seat == 0 and not view.trick and 1 <= len(view.tricks) < 8:
                plays = [Play(v.seat, *m) for v, m in played if len(v.tricks) == len(view.tricks)]
                taken.append(winning_play(plays).seat == 0)
                both = (roll_out_to_end(view, [move], Random(0), 24, each) for each in (levels, ()))
                stated.append([np.mean([r.trick_taker == 0 for r in each]) for [each] in both])
    knowing, unknowing = ((np.array(stated).T - taken) ** 2).mean(1)
    assert knowing < 0.8 * unknowing
    assert np.mean(stated, 0)[0] == pytest.approx(np.mean(taken), abs=0.1)


def test_a_moves_results_do_not_depend_on_the_moves_tried_with_it():
    view, levels = Game(Rules(6), seed=1).view(0), (PERSON, "matched-1200", *LEVELS)
    one, other = view.hand[:3], view.hand[-3:]
    [alone] = roll_out_to_end(view, [one], Random(0), 16, levels)
    _, together = roll_out_to_end(view, [other, one], Random(0), 16, levels)
    assert [each[1:] for each in alone] == [each[1:] for each in together]
