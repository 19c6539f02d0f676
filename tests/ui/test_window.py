"""Tests what the window shows, the mouse, and turning speech off for a guest."""

from itertools import takewhile
from random import Random

import pytest

from copas import Rules
from copas.coach.lessons import load_lessons
from copas.narration.language import available_tags
from copas.settings.commands import COMMANDS
from testkit.listener import Listener
from testkit.player import Player
from tests.ui.table.test_lessons import do, in_lesson
from tests.ui.tables import in_window, my_turn, passing, shown

GUEST = "Settings", "Window", "Speech off"
PASS = "command:pass"


def click(player, *targets):
    before = len(player.output)
    for target in targets:
        kind = "item" if isinstance(target, int) else "card"
        player.app.click(target if ":" in str(target) else f"{kind}:{target}")
        player.wait(1)
    return player.speech[before:]


def test_the_table_shows_the_trick_the_turn_the_scores_and_the_hand_by_suit():
    assert shown(player := my_turn()) == [
        ["Round 1", "Card", "Points", "Score"],
        ["[You]", "", "0", "0"],
        ["Anna", "[2♣]", "0", "0"],
        ["Bruce", "K♣", "0", "0"],
        ["Chloe", "4♣", "0", "0"],
        ["Your turn."],
        ["*[7♣]", "[9♣]"],
        ["2♦", "3♦", "4♦", "5♦"],
        ["3♠", "4♠", "Q♠"],
        ["2♥", "3♥", "4♥", "A♥"],
    ]
    assert player.app.picture().news == "Chloe, 4 of clubs. Your turn."
    assert in_window(player).caption == ""


def test_a_finished_trick_marks_its_winner_and_a_void_suit_takes_no_room():
    player = my_turn(pace="step")
    while player.view.turn != 0:
        player.press("space")
    player.play_card("7C")
    while not player.view.tricks:
        assert not any("★" in row[0] for row in shown(player))
        player.press("space")
    assert [row[0].strip("[]") for row in shown(player)[1:5]] == ["You", "Anna", "★Bruce", "Chloe"]
    player = my_turn()
    player.tab_and_enter(until=lambda: len({card.suit for card in player.view.hand}) == 3)
    assert [bool(row) for row in shown(player)[6:]] == [True] * 3


@pytest.mark.parametrize(("tag", "queen"), [("pt-BR", "Q♠"), ("fr", "D♠")])
def test_a_card_shows_the_letter_that_its_countrys_decks_have(tag, queen):
    assert shown(my_turn(tag))[-2][-1] == queen


def test_a_menu_shows_its_items_and_keeps_the_news_that_came_before_it():
    player = Player(deal=False, first_time=True, may_ask=False)
    assert shown(player)[:3] == [["Main menu."], ["*New game"], ["Set up a game"]]
    assert player.app.picture().news.startswith("Welcome to Copas.")
    player.press("down")
    assert (shown(player)[2], player.app.picture().news) == (["*Set up a game"], "")


def test_one_click_only_selects_even_the_item_or_card_under_the_cursor():
    player = Player(deal=False)
    assert click(player, 0, 1, 0) == [
        "New game, 1 of 9",
        "Set up a game, 2 of 9",
        "New game, 1 of 9",
    ]
    player.press("tab")
    assert click(player, 0) == ["New game, 1 of 9"]
    assert click(player, 0)[0].startswith("Playing to 100")
    assert click(my_turn(), "7C") == ["7 of clubs"]


def test_a_second_click_plays_a_card_or_is_told_why_not():
    player = my_turn()
    assert click(player, "QS", "QS")[1] == my_turn().ask("end left down down enter")
    assert click(player, "9C", "9C")[1] == "You, 9 of clubs."
    assert click(player, "9C", "9C", 3) == []


@pytest.mark.parametrize("is_announced_first", [False, True])
@pytest.mark.parametrize("clicks", [1, 2])
def test_the_click_that_comes_back_to_the_window_only_says_where(is_announced_first, clicks):
    player = my_turn()
    click(player, "9C")
    where, before = player.screen.where_am_i().speech, len(player.output)
    player.app.lose_focus()
    player.app.wheel(1)
    if is_announced_first:
        player.app.regain_focus()
    for _ in range(clicks):
        player.app.click("card:9C")
        player.wait(0.1)
    player.app.regain_focus()
    player.wait(1)
    assert player.speech[before:] == [where]
    assert click(player, "9C", "9C")[:2] == ["9 of clubs", "You, 9 of clubs."]


def test_a_pass_is_made_with_the_mouse_alone():
    player = passing()
    click(player, "7C", "7C", "9C", "9C", "9C", "9C", "QS", "QS", "AH", "AH")
    assert shown(player)[5:7] == [["[Pass them to Anna]"], ["[7♣]", "9♣"]]
    assert click(player, PASS)[0].startswith("Enter passes")
    click(player, PASS)
    assert " ".join(map(str, player.view.gave)) == "7C QS AH"


def test_a_click_does_a_lessons_task_of_reaching_a_card():
    player = in_lesson(lesson := load_lessons()[0])
    for step in takewhile(lambda step: not step.reach, lesson.steps):
        do(player, step)
    step = next(step for step in lesson.steps if step.reach)
    task = player.screen.what_to_do()
    click(player, next(iter(step.reach)))
    assert player.screen.what_to_do() != task


def test_the_wheel_moves_and_the_right_button_goes_back_or_opens_the_menu():
    player = my_turn()
    for action in (lambda: player.app.wheel(1), player.app.right_click) * 2:
        action()
    assert [line.split(",")[0] for line in player.speech[-4:-1]] == [
        *("9 of clubs", "Commands. Back to the table", "Questions about the table"),
    ]
    assert player.screen is player.table


@pytest.mark.parametrize("players", [3, 6])
def test_any_run_of_keys_and_clicks_leaves_a_picture_and_never_turns_speech_off(players):
    player, chance = Listener(deal=False, rules=Rules(players), level="easy"), Random(players)
    keys = [key for each in COMMANDS if each.name not in ("hint", "what-if") for key in each.keys]
    player.app.context.scheduler.stop = lambda: None
    player.app.context.speaker.close = lambda then: None
    player.go_to(*GUEST)
    for _ in range(400):
        content = in_window(player)
        targets = [span.target for row in (*content.pinned, *content.rows) for span in row.spans]
        if targets and (target := chance.choice(targets)) is not None and player.table:
            click(player, target, target)
        player.press(chance.choice([*keys, *["enter"] * 20]))
        assert not player.app.context.speaker.is_muted


@pytest.mark.parametrize("tag", available_tags())
def test_speech_goes_off_for_a_typed_word_and_f1_brings_it_back_even_in_a_text_field(tag):
    player = Listener(tag, deal=False, saves=True)
    say = player.preferences.language
    player.choose(say("menu-settings"), say("settings-window"), say("menu-guest"))
    assert player.press("enter")[0] == say("speech-stays-on")
    player.press("enter")
    player.type(say("guest-word").upper())
    assert player.press("enter")[-1] == say("speech-is-off")
    assert shown(player)[0] == [say("speech-is-off")]
    player.press("escape end up up enter")
    assert (player.screen.takes_text, player.last.speech) == (True, "")
    player.app.lose_focus()
    player.app.regain_focus()
    assert player.last.speech == say("speech-is-off")
    player.close()
    assert Listener(tag, deal=False, saves=True).speech[0].startswith(say("title-main"))
    assert player.press("f1", gap=10)[:2] == [say("speech-is-on"), say("type-name")]


def test_a_silent_game_goes_on_at_a_readers_pace():
    player = Listener(pace="normal", rules=Rules(limit=1))
    player.app.context.speaker.mute()
    before = len(player.output)
    player.tab_and_enter(until=lambda: player.view.over)
    assert not any(player.speech[before:])


def test_with_no_voice_there_is_nothing_to_turn_off():
    assert Player(deal=False).choose(*GUEST) == ["Copas is not speaking here."]
