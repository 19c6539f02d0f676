"""Reshuffles the cards that a seat cannot see, and checks that its choices stay the same."""

from random import Random

import pytest

from copas import Game, IllegalMove, Rules
from copas.bots.learned.full_rollouts import roll_out_to_end
from copas.bots.levels import LEVELS
from copas.coach.analysis import Decision, RoundAnalysis
from copas.coach.hints import Adviser
from copas.coach.review import find_mistakes
from copas.coach.warnings import moon_threat
from copas.narration import hints, memory_aids
from copas.narration.words import Words
from copas.table.moves import make_move
from copas.table.table import Table
from testkit.player import language
from tests.bots.situations import moves
from tests.rules.positions import two_tables

SEAT = 1


def reshuffled(rules, deal, made, view, rng):
    """Return a game that differs in the hidden cards and passes, with the same public moves."""
    seen = {*view.hand, *view.gave, *view.got, *(card for _, card in view.plays)}
    hidden = [card for card in rules.cards if card not in seen]
    for attempt in range(200):
        # Swaps within a suit nearly always keep the plays legal; try any swaps first.
        within = sorted(hidden, key=lambda card: (attempt > 5 and card.suit, rng.random()))
        swap = dict(zip(hidden, within, strict=True))
        game = Game(rules, deals=[[[swap.get(card, card) for card in hand] for hand in deal]])
        try:
            for seat, cards in made:
                make_move(game, seat, [swap.get(card, card) for card in cards])
        except IllegalMove:
            continue
        if within != hidden or attempt > 20:
            return game
    raise AssertionError("not even the true deal was drawn")


def decisions(rules, seed):
    """Yield, at each of the seat's decisions, the game and one with other hidden cards."""
    game, rng, made = Game(rules, seed=seed), Random(seed), []
    deal = [game.hand(seat) for seat in range(rules.players)]
    for view, cards in moves(game, ["easy"] * rules.players):
        if view.seat == SEAT and len(view.legal_cards) != 1:
            true = Game(rules, seed=seed)
            for move in made:
                make_move(true, *move)
            yield true, reshuffled(rules, deal, made, view, rng)
        made.append((view.seat, cards))


def hands(game):
    return [game.hand(seat) for seat in range(game.rules.players)]


def choice_at_a_table(game, level):
    """Ask for the seat's move in the way that a real game does."""
    requests = []
    table = Table(game, {SEAT: level}, 7, lambda think, done: requests.append(think))
    for seat in set(range(game.rules.players)) - {SEAT}:
        table.sit(seat, lambda events: None)
    [think] = requests
    return think()


@pytest.mark.usefixtures("light_search")
@pytest.mark.parametrize("level", [*LEVELS, "matched", "matched-1450"])
@two_tables
def test_no_choice_depends_on_the_hidden_cards(level, players, deck):
    differed = 0
    for game, twin in decisions(Rules(players, deck=deck, jack_of_diamonds=True), seed=players):
        differed += hands(game) != hands(twin)
        choice = choice_at_a_table(game, level)
        assert choice == choice_at_a_table(twin, level)
    assert differed >= 4


def test_no_expected_points_depend_on_the_hidden_cards():
    for games in list(decisions(Rules(), seed=1))[:4]:
        assert hands(games[0]) != hands(games[1])
        views = [game.view(SEAT) for game in games]
        tried = [*zip(views[0].legal_cards)] or [views[0].hand[:3]]
        true, other = (roll_out_to_end(view, tried, Random(0), 32) for view in views)
        assert all(true)
        assert true == other


@pytest.mark.usefixtures("light_search")
@two_tables
def test_no_hint_aid_or_review_depends_on_the_hidden_cards(players, deck):
    words = Words(language("en"), False, SEAT, "ABCDE"[: players - 1])
    pairs = list(decisions(Rules(players, deck=deck), seed=0))
    told, made = ([], []), ([], [])
    for pair in pairs:
        for game, said, decided in zip(pair, told, made, strict=True):
            view = game.view(SEAT)
            adviser, last = Adviser(view), (view.legal_cards or view.hand)[-1:]
            said += hints.hint(words, adviser.hint()), hints.more(words, adviser.hint())
            said += adviser.forecast_details(last), memory_aids.unseen(words, view)
            said += memory_aids.voids(words, view), moon_threat(view)
            decided.append(Decision(view, view.legal_cards[-1:] or view.hand[:3]))
    assert sum(hands(game) != hands(twin) for game, twin in pairs) >= 4
    assert told[0] == told[1]
    assert find_mistakes(RoundAnalysis(made[0])) == find_mistakes(RoundAnalysis(made[1])) != []
