"""Tests what holds at every step of any game, by seeded play at every table and option."""

from dataclasses import dataclass, fields, is_dataclass
from itertools import combinations, product
from random import Random

import pytest

from copas import Card, Game, IllegalMove, Rules, View, events
from copas.rules.legality import TrickState, cards_ruled_out, forbidden_cards
from copas.rules.scoring import is_settled, score_round
from copas.rules.variant import SWITCHES
from tests.rules.positions import TABLES, of_kind, shooting_deal

# Each bit of the switches' numbers gives two sets: the switches that have the bit, and the rest.
# Together with "all off" and "all on", these make every two switches meet in all four ways.
OPTION_SETS = [
    {switch: bool(number & bit) != is_inverted for number, switch in enumerate(SWITCHES)}
    for is_inverted in (False, True)
    for bit in (0, *(1 << place for place in range((len(SWITCHES) - 1).bit_length())))
]


@dataclass
class Step:
    """The events of one move, and every seat's view after it."""

    happened: list[events.Event]
    views: list[View]


def random_move(game, random):
    if game.turn is None:
        seat = random.choice(game.view(0).yet_to_pass)
        return game.pass_cards(seat, random.sample(game.hand(seat), 3))
    return game.play(game.turn, random.choice(game.legal_cards(game.turn)))


def views(game):
    return [game.view(seat) for seat in range(game.rules.players)]


@pytest.fixture(
    scope="module",
    # Each table meets two or three of the sets, and all of them under --all.
    params=[
        pytest.param(pair, marks=pytest.mark.slow if number % 3 else [])
        for number, pair in enumerate(product(TABLES, range(len(OPTION_SETS))))
    ],
    ids=lambda param: "{}-{}-options{}".format(*param[0], param[1]),
)
def steps(request):
    """Play a whole game, whose first deal favours a moon."""
    (players, deck), options = request.param
    rules = Rules(players=players, deck=deck, limit=27, **OPTION_SETS[options])
    random = Random(str(request.param))
    first_deal = shooting_deal(rules, random.randrange(players), loses_first_trick=False)
    game = Game(rules, seed=random.getrandbits(32), deals=[first_deal])
    played = [Step(game.opening_events, views(game))]
    while not game.over:
        played.append(Step(random_move(game, random), views(game)))
    return played


def cards_in(thing):
    """Return every card anywhere inside the thing, so that a new field cannot leak one unseen."""
    if isinstance(thing, Card):
        return {thing}
    if isinstance(thing, Rules):
        return set()
    if is_dataclass(thing):
        thing = [getattr(thing, field.name) for field in fields(thing)]
    if isinstance(thing, tuple | list | set | frozenset):
        return set().union(*map(cards_in, thing))
    assert thing is None or isinstance(thing, int), f"cannot look inside {thing!r}"
    return set()


def test_the_option_sets_combine_every_two_switches_in_every_way():
    for first, second in combinations(SWITCHES, 2):
        assert len({(options[first], options[second]) for options in OPTION_SETS}) == 4


def test_every_card_is_in_exactly_one_place(steps):
    for step in steps:
        table = step.views[0]
        held = [card for view in step.views for card in view.hand]
        on_their_way = [card for view in step.views for card in view.gave if table.yet_to_pass]
        played = [play.card for play in table.plays]
        assert sorted(held + on_their_way + played) == list(table.rules.cards)


def test_points_add_up(steps):
    rules = steps[0].views[0].rules
    totals, taken = [0] * rules.players, [0] * rules.players
    jack = -10 if rules.jack_of_diamonds else 0
    for event in (event for step in steps for event in step.happened):
        if isinstance(event, events.TrickTaken):
            taken[event.trick.winner] += event.points
        elif isinstance(event, events.RoundScored):
            assert sum(taken) == jack + (25 if len(rules.cards) == 48 else 26)
            if event.shooter is None:
                assert list(event.points) == taken
            else:
                moon = -26 if rules.moon_subtracts else 26 * (rules.players - 1)
                assert sum(event.points) == moon - 26 * event.sun + jack
            totals = [total + points for total, points in zip(totals, event.points, strict=True)]
            assert list(event.scores) == totals
            taken = [0] * rules.players
    end = steps[-1].views[0]
    assert list(end.scores) == totals
    assert list(end.winners) == [seat for seat, total in enumerate(totals) if total == min(totals)]


def test_a_settled_round_scores_the_same_however_it_ends(steps):
    rules = steps[0].views[0].rules
    tricks, forecasts = [], []
    for event in (event for step in steps for event in step.happened):
        if isinstance(event, events.TrickTaken):
            tricks.append(event.trick)
            if is_settled(rules, tricks):
                forecasts.append(score_round(rules, tricks, [0] * rules.players).points)
        elif isinstance(event, events.RoundScored):
            assert set(forecasts) <= {event.points}
            assert forecasts or event.sun
            tricks, forecasts = [], []


def test_a_seat_is_shown_only_cards_that_it_has_held_or_seen_played(steps):
    for seat in range(len(steps[0].views)):
        known, last_trick = set(), set()
        for step in steps:
            view = step.views[seat]
            for event in step.happened:
                if isinstance(event, events.RoundStarted):
                    known = set()
                known |= set(view.hand)
                if isinstance(event, events.CardPlayed):
                    known.add(event.card)
                if event.visible_to(seat):
                    assert cards_in(event) <= known
                if isinstance(event, events.TrickTaken):
                    last_trick = cards_in(event)
            assert cards_in(view) <= known | last_trick
            assert not view.got or not view.yet_to_pass


def test_folding_the_events_that_a_seat_may_see_gives_its_view(steps):
    for seat, first in enumerate(steps[0].views):
        view = View.before_deal(first.rules, seat)
        for step in steps:
            for event in step.happened:
                if event.visible_to(seat):
                    view = view.after(event)
            assert view == step.views[seat]


@pytest.mark.parametrize("options", OPTION_SETS[::2])
@pytest.mark.parametrize(("players", "deck"), TABLES)
def test_every_card_not_listed_as_legal_is_refused_and_refusals_change_nothing(
    players, deck, options
):
    rules = Rules(players=players, deck=deck, **options)
    pestered, quiet = Game(rules, seed=3), Game(rules, seed=3)
    happened = []
    while not of_kind(events.RoundScored, happened):
        for seat in range(players):
            hand = pestered.hand(seat)
            for card in set(hand) - set(pestered.legal_cards(seat)):
                with pytest.raises(IllegalMove):
                    pestered.play(seat, card)
            with pytest.raises(IllegalMove):
                pestered.pass_cards(seat, hand[:2])
        assert views(pestered) == views(quiet)
        choice = len(happened) + len(quiet.view(0).plays)
        happened = random_move(pestered, Random(choice))
        assert happened == random_move(quiet, Random(choice))


def test_a_played_card_rules_out_just_the_cards_that_would_have_made_it_illegal(steps):
    """The bots and the coach count cards by `cards_ruled_out`, so it must match the refusals."""
    rules = steps[0].views[0].rules
    states = {
        TrickState(view.trick[0].card.suit if view.trick else None, not view.tricks, broken)
        for step in steps
        if (view := step.views[0]).plays
        for broken in (False, True)
    }
    some_cards = [card for card in rules.cards if card.rank in (4, 12)]
    for state, card in product(states, some_cards):
        assert cards_ruled_out(rules, state, card) == {
            other for other in rules.cards if card in forbidden_cards(rules, state, [card, other])
        }
