"""Tests play by braille alone, on a display that holds only the last message sent."""

import re

import pytest

from copas import Card, Rules, events
from copas.narration import braille
from copas.narration.words import Words
from copas.table.replay import Replay
from testkit.player import Player, language
from tests.rules.positions import cards, of_kind, two_tables
from tests.ui.tables import my_turn

CARD = r"\b(10|[02-9JQKA])([cdsh])\b"
INITIALS = "YABCDE"


def cards_on(line):
    return [Card.parse(rank + suit) for rank, suit in re.findall(CARD, line)]


@two_tables
def test_at_step_pace_a_whole_game_can_be_followed_on_the_display(players, deck):
    player = Player(rules=Rules(players=players, deck=deck), pace="step", level="easy")
    plays, takers, scores, got = [], [], [], []
    for _ in range(5000):
        if player.view.over:
            break
        line = player.last.braille
        keys = "space"
        if "pass to" in line:
            keys = "enter tab enter tab enter enter"
        elif re.match(CARD + r"\?", line):
            keys = "enter"
        elif line.startswith("From"):
            got.append(cards_on(line))
        elif taken := re.match(r"([A-Z])[a-z]* ?(?:takes? |\+)(\d+):? ", line):
            takers.append((INITIALS.index(taken[1]), int(taken[2]), cards_on(line)))
        elif re.match(r"Moon for|Sun for|[+-]\d+; ", line):
            found = dict(re.findall(r"\b([A-Z])[a-z]*[: ]?(-?\d+)", line.split(";")[1]))
            scores.append(tuple(int(found[initial]) for initial in INITIALS[:players]))
        elif not re.search("^To |Round|Hearts broken", line):
            plays.append(cards_on(line)[-1])
        for key in keys.split():
            assert len(player.press(key, gap=1)) == 1 or player.view.over
    happened = Replay(player.store.record).events
    assert plays == [event.card for event in of_kind(events.CardPlayed, happened)]
    tricks = of_kind(events.TrickTaken, happened)
    assert takers == [(e.trick.winner, e.points, list(e.trick.cards)) for e in tricks]
    assert scores == [event.scores for event in of_kind(events.RoundScored, happened)]
    assert got == [list(e.cards) for e in of_kind(events.CardsReceived, happened) if e.seat == 0]


@pytest.mark.parametrize(
    ("keys", "line"),
    [
        ("r", "7c? Anna 2c Bruce Kc Chloe 4c"),
        ("down", "9c? Anna 2c Bruce Kc Chloe 4c"),
        ("end", "Ah no; A:2c B:Kc C:4c"),
        ("end enter", "Follow clubs."),
        ("h", "c:79 d:2345 s:34Q h:234A"),
        ("i", "Round 1, trick 1/13. Hearts unbroken. You hold Qs. No passing. Limit 100."),
        ("v", "No known voids."),
        ("s", "You 0 Anna 0 Bruce 0 Chloe 0"),
    ],
)
def test_the_display_gets_its_own_short_line(keys, line):
    player = my_turn()
    player.press(keys)
    assert player.last.braille == line


def test_a_notice_does_not_push_the_games_line_off_the_display_nor_is_it_pushed_off():
    player = Player(deal=False)
    player.app.notify("No sounds.")
    assert player.last.braille == "New game (1/9) Main menu. No sounds."
    player.press("home")
    assert player.last.braille == "New game (1/9)"


@pytest.mark.parametrize("tag", ["en", "pt-BR", "es", "fr"])
def test_notices_that_would_make_a_message_long_are_counted_and_left_to_the_history(tag):
    player = Player(tag, first_time=True)
    player.app.notify(notice := language(tag)("audio-lost"))
    deal = player.output[1].braille.removesuffix(language(tag)("braille-notices", count=1))
    assert player.last.braille == deal + language(tag)("braille-notices", count=2)
    assert "Copas" not in deal
    player.press("pageup")
    assert player.last.braille == notice


def test_names_that_start_alike_get_initials_that_differ():
    words = Words(language("en"), False, 2, ("Bruno", "Bob", "João", "joão 2", "Zé"))
    initials = [braille.initial(words, (2 + place) % 6) for place in range(6)]
    assert initials == ["Y", "Br", "Bo", "J3", "j4", "Z"]


@pytest.mark.parametrize(
    ("cells", "played", "turn", "taken"),
    [
        (14, "Chloe 4c", "7c? A:2c Kc 4c", "B+0 A:2c Kc 4c 7c"),
        (36, "A:2c B:Kc C:4c >You", "7c? A:2c B:Kc C:4c", "Bruce +0: A:2c Kc 4c 7c"),
        (
            80,
            "Anna 2c Bruce Kc Chloe 4c >You",
            "7c? Anna 2c Bruce Kc Chloe 4c",
            "Bruce takes 0: Anna 2c Bruce Kc Chloe 4c You 7c",
        ),
    ],
)
def test_a_line_takes_the_plainest_form_that_fits_the_display(cells, played, turn, taken):
    player = my_turn(braille_cells=cells)
    assert [said.braille for said in player.output[-2:]] == [played, turn]
    player.press("enter")
    assert taken in [said.braille for said in player.output]


def test_the_trick_that_takes_the_last_points_still_shows_its_cards():
    player = Player(seed=18, level="easy", rules=Rules(limit=1, jack_of_diamonds=True))
    player.press("space down space down space")
    while not player.view.over:
        player.press("enter")
    [line] = [said.braille for said in player.output if "No points are left" in said.speech]
    assert (len(cards_on(line)), line.endswith("F skips")) == (4, True)


def test_a_packed_hand_keeps_a_10_apart_from_other_digits():
    words = Words(language("en"), False, 0, (), cells=14).braille
    assert words.hand(cards("2C 3C TC JC 9H TH")) == "c:23 10J h:9 10"


def test_typing_keeps_the_caret_on_a_narrow_display():
    words = Words(language("en"), False, 0, (), cells=14)
    assert braille.around_caret(words, "Meet At Nine Then", "") == "t Nine Then"
    assert braille.around_caret(words, "meet at nine", " then, all of you") == "at nine| then"


def test_the_output_setting_keeps_its_name_beside_its_value_braille():
    assert language("en").announce("option-output").braille_text == "Output"


def test_a_card_in_a_value_such_as_chat_is_left_as_it_was_written():
    told = language("en").announce("chat-line", name="Bob", text="the queen of spades!")
    assert told.braille_text.endswith("the queen of spades!")
