"""Tests the prover against exhaustive play, and that the levels above easy follow it."""

import json
from dataclasses import replace
from itertools import combinations
from random import Random

import pytest

from copas import Card, Game, Rules
from copas.bots.levels import LEVELS, choose
from copas.bots.protocol import read_view
from copas.bots.prover import Prover, non_losing_cards
from copas.bots.result_bounds import LOST, WON
from copas.rules.events import CardPlayed, RoundScored
from copas.rules.scoring import winners_after_round
from copas.rules.variant import SWITCHES
from copas.rules.view import next_event
from tests.bots.situations import facing, moves
from tests.rules.positions import each_table

careful_level = pytest.mark.parametrize("level", LEVELS[1:])


def position(seat, scores, hand, plays):
    request = {"ask": "play", "rules": {}, "seat": seat, "scores": scores, "pass_offset": 0}
    request |= {"hand": hand.split(), "legal": hand.split()}
    request["plays"] = [(int(play[0]), play[1:]) for play in plays.split()]
    return read_view(json.dumps(request).encode())


@careful_level
def test_the_queen_is_kept_back_when_she_would_lose_the_game(level):
    view = position(
        2,
        [50, 79, 53, 68],
        "2S 9S JS QS KS AS",
        "22C 37C 09C 13C 05C 14C 26C 3KC 3QC 0TC 1AC 2JH 19D 2JD 35D 0TD 2TH 39H 08H 1AH "
        "1KH 24H 3QH 06H 15H 23S 37H 02D 34D 08D 1AD",
    )
    assert set(view.hand) - set(non_losing_cards(view)) == {Card.parse("QS")}
    assert all(str(*choose(level, view, seed)) != "QS" for seed in range(3))


@careful_level
def test_the_queen_is_dropped_when_she_wins_the_game(level):
    view = position(
        1,
        [49, 42, 66, 87],
        "3S 7S QS JH",
        "22C 3TC 09C 1AC 16C 25C 34C 07C 08C 1KC 26D 33C 19S 2KS 32S 05S 28D 3KD 07D 19D "
        "3JC 0AS 14S 23H 35D 0AH 1JD 23D 18S 2TD 34H 0JS 05H 16H 2QH 32H 22D 3QD 0TS",
    )
    assert str(*choose(level, view, 0)) == "QS"


def test_an_ending_is_seen_at_the_start_of_a_round_and_a_moon_is_reckoned_with():
    view = facing("2S QS 2D 3D 4D 5D 6D 7D 8D 9D TD JD", "2C 3C 4C 5C", "AC")
    assert non_losing_cards(replace(view, scores=(0, 80, 60, 90))) == (Card.parse("QS"),)
    # A moon would save the last player, and take nobody else to the limit.
    assert non_losing_cards(replace(view, scores=(0, 60, 60, 90))) == view.hand


def played(view, seat, card):
    """Return the view after a card, and the round's score if that card was the last."""
    event, scored = CardPlayed(seat, card), None
    while event:
        scored = event if isinstance(event, RoundScored) else None
        view = view.after(event)
        event = next_event(view, event)
    return view, scored


def every_deal(view):
    """Return every deal of the unseen cards in which each play so far was legal."""
    seats, earlier = [s for s in range(view.rules.players) if s != view.seat], []
    then = replace(view, tricks=(), trick=(), hearts_broken=False, turn=view.plays[0].seat)
    for play in view.plays:
        earlier.append(then)
        then = played(then, *play)[0]

    def is_possible(seat, hand):
        for then, play in reversed(list(zip(earlier, view.plays, strict=True))):
            if play.seat == seat:
                hand = (*hand, play.card)
                if play.card not in replace(then, seat=seat, hand=hand).legal_cards:
                    return False
        return True

    deals = [{}]
    for seat in seats:
        size = view.rules.hand_size - sum(play.seat == seat for play in view.plays)
        is_receiver = seat == (view.seat + view.pass_offset) % view.rules.players
        free = [card for card in view.unseen if is_receiver or card not in view.gave]
        hands = [set(hand) for hand in combinations(free, size) if is_possible(seat, hand)]
        deals = [d | {seat: h} for d in deals for h in hands if all(map(h.isdisjoint, d.values()))]
    return deals


def is_certain(view, deals, card, result):
    """Decide what the prover must answer, by playing every card in every deal by the real rules."""
    seat, rules, before = view.turn, view.rules, view.scores
    view, scored = played(view, seat, card)
    if scored:
        winners = winners_after_round(rules, before, scored.scores)
        return bool(winners) and (view.seat in winners) == (result == WON)
    deals = [{s: hand - {card} for s, hand in deal.items()} for deal in deals]
    if view.turn == view.seat:
        each = (is_certain(view, deals, card, result) for card in view.legal_cards)
        return any(each) if result == WON else all(each)
    allowing = {}
    for deal in deals:
        for card in replace(view, seat=view.turn, hand=tuple(deal[view.turn])).legal_cards:
            allowing.setdefault(card, []).append(deal)
    return all(is_certain(view, some, card, result) for card, some in allowing.items())


def tense_endings(players, deck, seeds):
    """Yield the last decisions of some rounds, at scores that leave the game hanging on them."""
    for seed in seeds:
        rng = Random(seed)
        switches = {name: rng.random() < 0.3 for name in SWITCHES}
        game = Game(Rules(players=players, deck=deck, **switches), seed=seed)
        for view, _ in moves(game, [rng.choice(LEVELS[:2]) for _ in range(players)]):
            if len(view.legal_cards) > 1 and len(view.unseen) <= 7 and len(view.hand) <= 3:
                for _ in range(3):
                    after = [rng.choice([70, 71, 72, 74, 86, 97, 98, 99]) for _ in range(players)]
                    scores = (min(99, a - p) for a, p in zip(after, view.points, strict=True))
                    yield replace(view, scores=tuple(scores))


@pytest.mark.parametrize("seeds", [range(8), pytest.param(range(8, 60), marks=pytest.mark.slow)])
@each_table
def test_the_proofs_agree_with_playing_out_every_deal(players, deck, seeds):
    proved = 0
    for view in tense_endings(players, deck, seeds):
        deals, prover = every_deal(view), Prover(view)
        for card in view.legal_cards:
            for result in (WON, LOST):
                expected = is_certain(view, deals, card, result)
                assert prover.is_certain(card, result) == expected, (view, card, result)
                proved += expected
    assert proved


@pytest.mark.usefixtures("light_search")
@careful_level
def test_every_level_keeps_to_the_non_losing_cards(level):
    views = (view for size in (3, 4, 5, 6) for view in tense_endings(size, "standard", range(25)))
    critical = [view for view in views if non_losing_cards(view) != view.legal_cards]
    assert len(critical) >= 10
    assert all(choose(level, view, 0)[0] in non_losing_cards(view) for view in critical)
