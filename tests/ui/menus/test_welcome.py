"""Tests the first start: its question, the voice match, and the way to a game or the lessons."""

from contextlib import ExitStack

import pytest

from copas.cli.app_setup import AppSetup
from copas.narration.braille_cells import count_cells
from testkit.listener import JAWS, Listener
from testkit.player import Player
from testkit.screen_reader import speaking_time
from tests.ui.tapping import Tapper

FIRST_START = {"deal": False, "first_time": True}
MATCH = "First, the speed of your voice."
STYLES = "Pick a style by ear. Relaxed, 1 of 4"
TOO_SOON = "Before you pick, hear the style Relaxed."


def welcomed(*arguments, **chosen):
    listener = Listener(*arguments, **FIRST_START | chosen)
    listener.wait(30)
    return listener


def start_with(flags, is_piped=False):
    player = Player(deal=False)
    AppSetup(flags, player.preferences, None, ExitStack()).starter(player.app, is_piped=is_piped)()
    return player


def style_of(player):
    return player.preferences.verbosity, player.preferences.pace


def test_a_player_picks_a_style_and_is_dealt_in_and_the_style_is_kept():
    listener = welcomed(saves=True)
    [question] = listener.reader.heard
    assert question.startswith("Welcome to Copas. Do you already play Hearts? Yes, I play, 1 of 2")
    assert listener.listen("enter")[0] == STYLES
    keys, deal = listener.listen("down down enter", gap=0.1)
    assert keys == "Tab finds a card, Enter chooses it, F1 helps."
    assert deal.startswith("To 100 points, with Anna, Bruce and Chloe. Pass left.")
    assert (style_of(listener), listener.preferences.one_key_moves) == (("terse", "fast"), False)
    listener.close()
    assert Player(deal=False, saves=True).preferences.verbosity == "terse"


def test_a_newcomer_goes_to_the_first_lesson():
    assert welcomed().listen("down enter")[0].startswith("Your hand. The aim of Hearts is")


def test_a_doubled_enter_deals_no_game_while_the_lessons_load():
    listener = welcomed()
    listener.loop.hold_work()
    listener.press("down enter enter", gap=0.1)
    listener.loop.release_work()
    assert listener.listen()[0].startswith("Your hand. The aim of Hearts is")
    assert not listener.table
    assert "title-welcome" not in [screen.title for screen in reversed(listener.app.context.stack)]


@pytest.mark.parametrize("keys", ["escape", "enter down down escape"])
def test_escape_leaves_for_the_usual_main_menu_and_changes_nothing(keys):
    listener, later = welcomed(), Player(deal=False)
    [answer] = listener.listen(keys, gap=1)[-1:]
    assert answer.endswith("Main menu. New game, 1 of 9")
    assert style_of(listener) == ("full", "normal")
    assert listener.app.picture().panel == later.app.picture().panel


@pytest.mark.parametrize("gap", [0.05, 0.25, 0.5])
def test_a_doubled_or_held_enter_does_not_pick_a_style_unheard(gap):
    listener = welcomed()
    listener.press("enter enter enter enter", gap)
    heard = [line for line in listener.listen() if line not in (STYLES, TOO_SOON)]
    assert heard[:2] == ["Anna, 4 of clubs.", "Bruce, king of clubs."]
    assert not listener.table


def test_an_enter_that_is_too_soon_is_told_why_and_a_later_one_picks():
    listener = welcomed()
    assert listener.press("enter enter", gap=1.2) == [TOO_SOON]
    listener.press("enter")
    assert listener.table


def test_a_doubled_space_that_picks_a_style_marks_no_card():
    listener = welcomed()
    listener.listen("space")
    listener.listen("space space", gap=0.1)
    assert not listener.table.hand.marks


def test_a_doubled_enter_neither_starts_the_stopwatch_nor_marks_a_card():
    listener = welcomed(capabilities=JAWS, reports_end=False)
    assert listener.listen("enter enter", gap=0.1)[0].startswith(MATCH)
    listener.listen("escape")
    listener.listen("enter enter", gap=0.1)
    assert not listener.table.hand.marks


@pytest.mark.parametrize("lang", ["en", "pt-BR", "es", "fr"])
def test_a_voice_that_reports_no_end_is_matched_before_the_styles(lang):
    listener = welcomed(lang, reports_end=False, voice=300)
    say = listener.preferences.language
    assert listener.listen("enter") == [say("welcome-voice")]
    listener.press("enter", gap=speaking_time(say("voice-sample"), 300) + 0.2)
    speed, styles, *_ = listener.listen("enter")
    assert speed.startswith(str(listener.preferences.voice_speed))
    assert styles.startswith(say("title-styles"))


def test_a_newcomer_who_skips_the_match_is_told_where_it_is_and_then_taught():
    listener = welcomed(reports_end=False)
    assert listener.listen("down enter")[0].startswith(MATCH)
    skipped, lesson, *_ = listener.listen("escape")
    assert skipped == "Skipped. It is in Settings, under Speech and braille."
    assert lesson.startswith("Your hand.")


def test_a_match_that_a_command_to_nvda_cut_comes_back_in_short():
    listener = welcomed(reports_end=False)
    listener.press("enter", gap=0.5)
    listener.command("insert ctrl up", "Rate 55")
    assert listener.listen() == ["Rate 55", "Voice match: Enter starts, Escape skips."]


@pytest.mark.parametrize("chosen", [{"voice_speed": 200}, {"output": "braille"}])
def test_there_is_no_match_where_it_is_needless(chosen):
    assert welcomed(reports_end=False, **chosen).press("enter")[0].startswith("Pick a style")


@pytest.mark.parametrize("lang", ["en", "pt-BR", "es", "fr"])
def test_the_question_and_the_samples_fit_a_braille_display(lang):
    reader = welcomed(lang, reports_end=False)
    reader.listen("enter")
    reader.press("enter", gap=5)
    reader.listen("enter")
    language = reader.preferences.language
    shown = [line.braille for line in reader.output if line.speech != language("voice-sample")]
    assert [line for line in shown if count_cells(language, line) > 40] == []


def test_a_braille_reader_can_step_through_a_sample_and_pick_that_style():
    reader = welcomed(output="braille")
    assert reader.last.braille == "Know Hearts? Yes (1/2) Down: no"
    reader.listen("enter")
    assert reader.last.braille == "Enter picks; Down: Step by step"
    reader.press("down")
    assert reader.wait(2) == []
    pages = [(reader.press("space"), reader.reader.showing)[1] for _ in range(7)]
    assert pages[0].startswith("Anna 4c")
    assert pages[4].startswith("Bruce takes 1")
    assert pages[5] == "Enter picks; Down: One-key moves"
    assert not reader.table  # One Space too many picks nothing.
    reader.press("enter")
    assert (style_of(reader), reader.view.must_pass) == (("full", "step"), True)


def test_on_a_touch_screen_one_tap_plays_a_style_and_a_second_picks_it():
    player = Tapper(pace="normal", **FIRST_START)
    assert [button.label for button in player.picture.panel.buttons] == ["Skip"]
    assert player.tap("Yes", gap=30) == []
    assert [item.label for item in player.picture.panel.items] == ["Relaxed", "Brisk", "Fastest"]
    assert [button.label for button in player.picture.panel.buttons] == ["Skip"]
    assert "Anna, 4 of clubs." in player.tap("Relaxed", gap=30)
    assert player.tap("Brisk", gap=30)[-1] == "Tap it again to pick it."
    player.tap("Brisk")
    assert (style_of(player), player.view.must_pass) == (("brief", "fast"), True)


@pytest.mark.parametrize(
    ("flags", "is_piped", "asks"),
    [
        ({"lang": "en", "output": "braille", "terminal": True}, False, True),
        ({}, True, False),
        ({"new": True}, False, False),
        ({"pace": "fast"}, False, False),
        ({"verbosity": "brief"}, False, False),
    ],
)
def test_only_a_first_start_asks_and_flags_and_piped_keys_bypass_that(flags, is_piped, asks):
    player = start_with(flags, is_piped=is_piped)
    assert (player.screen.title == "title-welcome") == asks
    player.press("escape")
    assert start_with({}).screen.title == "title-main"


@pytest.mark.parametrize(
    ("keys", "asks_again"),
    [("tab", True), ("enter down", True), ("enter down enter", False), ("down enter", False)],
)
def test_a_welcome_comes_again_if_the_game_was_closed_in_the_middle_of_it(keys, asks_again):
    player = start_with({})
    player.press(keys)
    player.app.quit()
    assert (start_with({}).screen.title == "title-welcome") == asks_again
