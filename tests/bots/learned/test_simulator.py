"""Tests the simulator move for move against the real game, with its features and reward."""

from random import Random

import numpy as np
import pytest

from copas import Game, Rules
from copas.bots.learned.bits import card_of, masks_of, number_of
from copas.bots.learned.options import distinct_cards, equivalent_cards, play_options
from copas.bots.learned.policy_features import policy_input
from copas.bots.learned.position import position_of
from copas.bots.learned.reward import reward
from copas.bots.learned.suit_shapes import ONE, shape_features
from copas.bots.learned.win_chances import win_chances
from copas.rules.cards import JACK_OF_DIAMONDS
from copas.rules.tricks import winning_play
from tests.bots.learned.lockstep import (
    Lockstep,
    cards_in,
    games_in_round,
    lopsided_deal,
    some_options,
)
from tests.rules.positions import cards, each_table, helping, shooting_deal, two_tables


@two_tables
def test_turns_legal_cards_and_points_agree_under_every_option_and_pass(players, deck):
    rng = Random(players)
    for index, rules in enumerate(some_options(players, deck)):
        deals = [lopsided_deal(rules, rng) for _ in range(3)]
        lockstep = Lockstep(games_in_round(rules, 1 + index % players, deals))
        lockstep.pass_at_random(rng)
        lockstep.finish_round(lambda view: rng.choice(view.legal_cards))


@each_table
@pytest.mark.parametrize("option", [None, "no_sun", "moon_subtracts", "jack_of_diamonds"])
def test_moons_and_suns_score_alike(players, deck, option):
    rules = Rules(players, deck=deck, no_passing=True, **{option: True} if option else {})
    deals = [shooting_deal(rules, 1, loses_first_trick=loses) for loses in (True, False)]
    moon, sun = Lockstep(games_in_round(rules, 1, deals)).finish_round(helping(1))
    assert (moon.shooter, moon.sun, sun.shooter, sun.sun) == (1, False, 1, option != "no_sun")


@two_tables
def test_the_policy_is_shown_the_same_in_training_as_from_a_view_with_no_other_hand(players, deck):
    rng, compared = Random(1), 0
    rules = Rules(players, limit=70, deck=deck, jack_of_diamonds=True)
    lockstep = Lockstep(games_in_round(rules, 2, [lopsided_deal(rules, rng)]))
    lockstep.pass_at_random(rng)
    [game] = lockstep.games
    while not lockstep.rounds.over:
        both = lockstep.rounds, position_of(game.view(game.turn)).rounds
        dealt, seen = (policy_input(rounds, play_options(rounds)[1]) for rounds in both)
        assert all(map(np.array_equal, dealt, seen))
        compared += len(seen.table)
        lockstep.play(lambda view: rng.choice(view.legal_cards))
    assert compared >= 5


@each_table
def test_cards_are_merged_only_when_nothing_in_play_tells_them_apart(players, deck):
    rng, merged = Random(2), 0
    rules = Rules(players, deck=deck, jack_of_diamonds=True, no_passing=True)
    lockstep = Lockstep([game := Game(rules, seed=2)])
    while not lockstep.rounds.over:
        view, rounds = game.view(game.turn), lockstep.rounds
        rivals = {card for seat in range(players) for card in game.hand(seat)} - set(view.hand)
        rivals |= {winning_play(view.trick).card} if view.trick else set()
        groups = {}
        for card in view.legal_cards:
            walls = rivals | {JACK_OF_DIAMONDS, *cards("QS")} & set(view.hand)
            key = card.suit, sum(wall < card for wall in walls), card in walls
            groups.setdefault(key, []).append(card)
        assert cards_in(distinct_cards(rounds)[0]) == [group[0] for group in groups.values()]
        for group in groups.values():
            alike = equivalent_cards(rounds, np.array([number_of(group[0])]))
            assert [*map(card_of, np.flatnonzero(alike))] == group
            merged += len(group) - 1
        lockstep.play(lambda view: rng.choice(view.legal_cards))
    assert merged


def test_a_holding_has_the_same_shape_whatever_the_ranks_left():
    def shape(held, others):
        return shape_features(masks_of(cards(held))[:1], masks_of(cards(f"{held} {others}"))[:1])[0]

    assert shape("2C 9C AC", "5C KC").tolist() == shape("6C 8C TC", "7C 9C").tolist()
    assert (shape("2C 9C AC", "5C KC")[10:20] / ONE).tolist() == [1, 0, 1, 0, 1] * 2
    assert shape("2C 9C AC", "5C KC").tolist() != shape("2C 5C AC", "9C KC").tolist()


def test_while_a_long_game_is_level_a_round_is_worth_its_points():
    gained = reward(Rules(), np.zeros((1, 4), int), np.array([[13, 9, 4, 0]]))
    assert gained.tolist() == [[-6.5, -2.5, 2.5, 6.5]]


def test_points_for_the_leader_are_worth_more_than_points_for_the_last():
    scores = np.array([[40, 35, 60, 70]])
    to_leader, to_last = reward(Rules(), scores, np.array([[0, 20, 3, 3], [0, 3, 3, 20]]))[:, 0]
    assert to_leader > to_last + 5


def test_to_end_a_game_is_good_for_its_leader_and_worse_than_a_few_points_for_the_second():
    scores = np.array([[50, 42, 70, 90]])
    ends, goes_on = reward(Rules(), scores, np.array([[0, 2, 11, 13], [3, 2, 21, 0]]))
    assert ends[1] > goes_on[1]
    assert ends[0] < goes_on[0]


def test_a_finished_game_is_won_by_the_lowest_scores_in_equal_shares():
    assert win_chances(Rules(), np.array([[30, 100, 30, 31]])).tolist() == [[0.5, 0, 0.5, 0]]
