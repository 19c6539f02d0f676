"""A player who reads only the display, which holds one message: the last one sent."""

import re

import pytest

from copas import Card, Rules, events
from copas.narration import braille
from copas.narration.words import Words
from copas.table.replay import Replay
from tests.player import Player, language
from tests.rules.positions import of_kind, two_tables
from tests.ui.tables import my_turn

CARD = r"\b(10|[02-9JQKA])([cdsh])\b"
NAMES = ["You", "Anna", "Bruce", "Chloe", "David", "Emily"]


def cards_on(line):
    return [Card.parse(rank + suit) for rank, suit in re.findall(CARD, line)]


@two_tables
def test_at_step_pace_a_whole_game_can_be_followed_on_the_display(players, deck):
    player = Player(rules=Rules(players=players, deck=deck), pace="step", level="easy")
    plays, takers, scores, got = [], [], [], []
    while not re.search("wins? the game|share the win", line := player.last.braille):
        keys = "space"
        if "pass to" in line:
            keys = "enter tab enter tab enter enter"
        elif line.endswith("?"):
            keys = "enter"
        elif line.startswith("From"):
            got.append(cards_on(line))
        elif taken := re.match(r"(\w+) takes? (-?\d+):", line):
            takers.append((NAMES.index(taken[1]), int(taken[2])))
        elif line.startswith("Scores:") or " shot the " in line:
            found = dict(re.findall(r"\b([A-Z])[a-z]*[: ](-?\d+)", line))
            scores.append(tuple(int(found[name[0]]) for name in NAMES[:players]))
        elif not line.startswith(("To ", "Round", "Hearts broken")):
            plays.append(cards_on(line)[-1])
        for key in keys.split():
            assert len(player.press(key, gap=1)) == 1
    happened = Replay(player.store.record).events
    assert plays == [event.card for event in of_kind(events.CardPlayed, happened)]
    assert takers == [(e.trick.winner, e.points) for e in of_kind(events.TrickTaken, happened)]
    assert scores == [event.scores for event in of_kind(events.RoundScored, happened)]
    assert got == [list(e.cards) for e in of_kind(events.CardsReceived, happened) if e.seat == 0]


@pytest.mark.parametrize(
    ("keys", "line"),
    [
        ("r", "Anna 2c Bruce Kc Chloe 4c >You 7c?"),
        ("down", "9c; Anna 2c Bruce Kc Chloe 4c >You"),
        ("end", "Ah no; Anna 2c Bruce Kc Chloe 4c >You"),
        ("h", "c:7 9 d:2 3 4 5 s:3 4 Q h:2 3 4 A"),
        ("s", "You 0 Anna 0 Bruce 0 Chloe 0"),
    ],
)
def test_the_display_gets_its_own_short_line(keys, line):
    player = my_turn()
    player.press(keys)
    assert player.last.braille == line


def test_a_notice_does_not_push_the_games_line_off_the_display_nor_is_it_pushed_off():
    player = Player(deal=False, first_time=True)
    player.app.notify("No sounds.")
    assert re.fullmatch(r"Main menu.* Welcome to Copas.* No sounds\.", player.last.braille)
    player.press("home")
    assert player.last.braille == "New game (1/13)"


def test_names_that_start_alike_get_initials_that_differ():
    words = Words(language("en"), False, 2, ("Bruno", "Bob", "João", "joão 2", "Zé"))
    initials = [braille.initial(words, (2 + place) % 6) for place in range(6)]
    assert initials == ["Y", "Br", "Bo", "J3", "j4", "Z"]
