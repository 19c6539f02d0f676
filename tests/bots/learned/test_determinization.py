"""Tests that the deals which the search samples are possible, and as frequent as they should be."""

from collections import Counter
from itertools import combinations
from math import exp
from random import Random
from types import SimpleNamespace

import numpy as np
import pytest

from copas import Game, Rules
from copas.bots.learned.bits import masks_of, number_of
from copas.bots.learned.determinization import likely_deals, uniform_deals
from copas.bots.learned.networks import Beliefs, shipped_networks
from copas.bots.learned.position import position_of
from copas.rules.cards import QUEEN_OF_SPADES
from tests.bots.learned.lockstep import cards_in, games_in_round, lopsided_deal, some_options
from tests.bots.situations import facing, moves
from tests.rules.positions import cards, pass_first_three, two_tables


def sample(view, count, networks=None):
    return likely_deals(
        position_of(view), (networks or shipped_networks()).beliefs, count, np.random.default_rng(0)
    )


def share_holding(deals, seat, card):
    return (deals.hands[:, seat] & masks_of([card])).any(1).mean()


@two_tables
def test_every_sampled_deal_could_have_been_played_just_so(players, deck):
    rng, checked = Random(players), 0
    for rules in some_options(players, deck):
        [game] = games_in_round(rules, 1, [lopsided_deal(rules, rng)])
        if not rules.no_passing:
            pass_first_three(game)
        for _ in range(rng.randrange(1, len(rules.cards) - players)):
            game.play(game.turn, rng.choice(game.legal_cards(game.turn)))
        view = game.view(game.turn)
        deals = sample(view, 8)
        checked += len(deals)
        for hands, passes in zip(deals.hands, deals.gave, strict=True):
            held = [
                cards_in(hand) + [card for by, card in view.plays if by == seat]
                for seat, hand in enumerate(hands)
            ]
            gave = [cards_in(masks) for masks in passes]
            got = [gave[(seat - view.pass_offset) % players] for seat in range(players)]
            dealt = [[*set(h) - set(g), *p] for h, g, p in zip(held, got, gave, strict=True)]
            twin = Game(rules, deals=[dealt])
            for seat in twin.view(0).yet_to_pass:
                twin.pass_cards(seat, gave[seat])
            for seat, card in view.plays:
                twin.play(seat, card)
            assert twin.view(view.seat) == view
    assert checked >= 64


def test_before_the_pass_every_other_seat_is_as_likely_to_hold_a_card():
    view = Game(Rules(players=5), seed=1).view(2)
    deals = uniform_deals(position_of(view), 2000, np.random.default_rng(0))
    assert sorted(card for hand in deals.hands[0] for card in cards_in(hand)) == [*view.rules.cards]
    assert cards_in(deals.hands[0, 2]) == [*view.hand]
    card = next(card for card in view.rules.cards if card not in view.hand)
    shares = [share_holding(deals, seat, card) for seat in range(5)]
    assert shares == pytest.approx([0.25, 0.25, 0, 0.25, 0.25], abs=0.03)


def test_deals_come_as_often_as_the_beliefs_say():
    game = Game(Rules(players=3, no_passing=True), seed=11)
    view = next(view for view, _ in moves(game, ["easy"] * 3) if len(view.tricks) == 13)
    position, odds = position_of(view), np.random.default_rng(1).normal(0, 0.7, (5, 1, 2, 64))
    possible = position.history.belief_input(position.rounds, np.zeros(1, int)).possible[0]
    left, right = (set(cards_in(masks)) for masks in possible)

    def weight(*hands):
        numbers = [[*map(number_of, hand)] for hand in hands]
        lengths = [Counter(number & 48 for number in hand) for hand in numbers]
        return exp(
            sum(odds[0, 0, seat, hand].sum() for seat, hand in enumerate(numbers))
            + sum(odds[1, 0, s, at : at + n].sum() for s in (0, 1) for at, n in lengths[s].items())
            + sum(
                odds[part, 0, seat, end(held) + 1 if held else suit]
                for seat, hand in enumerate(numbers)
                for suit in range(0, 64, 16)
                for held in [[number for number in hand if number & 48 == suit]]
                for part, end in ((3, min), (4, max))
            )
        )

    expected = {
        hand: weight(hand, (left | right) - set(hand))
        for hand in combinations(sorted(left), 4)
        if left - set(hand) <= right
    }
    assert len(expected) >= 6
    deals = sample(view, 6000, SimpleNamespace(beliefs=lambda clues: Beliefs(*odds[:3], odds[3:])))
    seen = Counter(tuple(cards_in(hand)) for hand in deals.hands[:, position.others[0]])
    total = sum(expected.values())
    assert {hand: seen[hand] / 6000 for hand in expected} == pytest.approx(
        {hand: each / total for hand, each in expected.items()}, abs=0.02
    )


def test_a_seat_that_threw_a_low_card_when_it_could_not_follow_is_not_thought_to_hold_the_queen():
    view = facing("3C 4C 5D 8D KD 2S 7S 3H 6H 9H QH", "2C 9C TC AC", "AD 2H 3D 9D")
    deals = sample(view, 400)
    assert share_holding(deals, 0, QUEEN_OF_SPADES) < 0.2
    assert share_holding(deals, 0, cards("TS")[0]) > 0.3
