"""Tests that event lines parse back to their events, and that impossible ones are refused."""

from random import Random

import pytest

from copas import Game, Rules, View
from copas.narration import game_events
from copas.narration.words import Words
from copas.rules.events import RoundStarted
from copas.rules.variant import SWITCHES
from copas.table.event_lines import format_event, parse_events
from testkit.player import language
from tests.rules.positions import TABLES


def random_game(players, deck, random):
    """Plays random moves. Returns one seat's view before the deal, and the events that it saw."""
    switches = {switch: random.random() < 0.4 for switch in SWITCHES}
    game = Game(Rules(players, 30, deck=deck, **switches), random.randrange(1000))
    happened = game.opening_events
    while not game.over:
        if game.turn is None:
            seat = random.choice(game.view(0).yet_to_pass)
            happened += game.pass_cards(seat, random.sample(game.hand(seat), 3))
        else:
            happened += game.play(game.turn, random.choice(game.legal_cards(game.turn)))
    seat = random.randrange(players)
    return View.before_deal(game.rules, seat), [e for e in happened if e.visible_to(seat)]


@pytest.mark.parametrize(("players", "deck"), TABLES)
def test_every_event_of_a_game_reads_back(players, deck):
    for seed in range(3):
        view, seen = random_game(players, deck, Random(seed))
        assert [event for event, _ in parse_events(map(format_event, seen), view)] == seen


def test_a_mangled_game_is_refused_and_all_that_is_read_before_can_be_said():
    random, refused = Random(1), 0
    for players, deck in TABLES:
        start, seen = random_game(players, deck, random)
        lines = [format_event(event) for event in seen[:140]]
        words = Words(language("en"), False, start.seat, "ABCDE"[: players - 1])
        for _ in range(30):
            mangled, at = list(lines), random.randrange(len(lines))
            parts = mangled[at].split()
            parts[random.randrange(len(parts))] = random.choice(["9", "-1", "QS", "0H", "", "2"])
            mangled[at] = random.choice([" ".join(parts), random.choice(lines)])
            try:
                for event, view in parse_events(mangled, start):
                    if not (
                        game_events.is_silent(event, view.seat) or isinstance(event, RoundStarted)
                    ):
                        cursor = next(iter(view.legal_cards), None)
                        assert game_events.announcement(words, event, view, cursor).speech
            except ValueError:
                refused += 1
    assert refused > 120
