"""Tests the window on Windows, with the range of keyboards and PCs that players have."""

import subprocess

import pytest

from testkit.waiting import STEP_TIMEOUT
from tests.end_to_end.cues import (
    check_cue_comes_from_seat,
    check_that_a_key_fades_the_shuffle,
    check_volume_steps,
)
from tests.end_to_end.keys import (
    calls_for,
    check_a_text_field,
    check_that_every_key_is_reported,
    spied_copas,
)
from tests.wine.desktop import AWAIT_FRONT, AWAIT_MENU, go_to_the_desktop

pytestmark = pytest.mark.xdist_group("wine")

# Sends keys as a screen reader does: by their virtual code alone, pressed and released at once.
INJECT = """
import ctypes, sys
user = ctypes.windll.user32
for chord in sys.argv[1:]:
    codes = [int(code, 16) for code in chord.split("+")]
    for code in codes:
        user.keybd_event(code, 0, 0, 0)
    for code in reversed(codes):
        user.keybd_event(code, 0, 2, 0)
"""


def inject(pc, *chords):
    pc.wine.run_python("-c", INJECT, *chords)


def test_keys_sent_by_a_screen_reader_count_once_each(pc):
    game = pc.start()
    since = game.mark()
    down, shift_tab, letter_l, digit_1 = "28", "10+09", "4c", "31"
    inject(pc, down, down, down, shift_tab, letter_l, digit_1)
    game.hear("No cards on the table.")
    assert game.logged("answer", since) == [
        *("9 of clubs", "Ace of clubs", "3 of diamonds", "Ace of clubs"),
        *("No trick has been taken yet.", "No cards on the table."),
    ]


def test_every_key_is_reported_and_only_a_text_field_gets_characters_to_echo(pc):
    pc.nvda.set_states("off")  # So Copas speaks for the text field.
    game = pc.start("--lang en", spied_copas(pc.wine.python))
    check_that_every_key_is_reported(pc.sandbox)
    assert calls_for(pc.sandbox, "key", "n") == ["press n"]
    pc.sandbox.keys("alt+space")
    pc.wine.run_python("-c", AWAIT_MENU)
    pc.sandbox.keys("Escape", "Escape", "End")  # The first two are for the window's own menu.
    game.hear("9 of 9")
    check_a_text_field(game)


@pytest.mark.parametrize("layout", ["fr", "br"])
def test_digits_and_letters_work_on_other_layouts_and_with_caps_lock(pc, layout):
    pc.sandbox.run("setxkbmap", layout)
    try:
        game = pc.start()
        for digit in range(10, 16):
            assert game.ask(str(digit)) == "No cards on the table."
        game.press("Caps_Lock")
        assert game.ask("39").startswith("Scores: ")
        assert game.ask("10") == "No cards on the table."
        assert game.ask("Tab") == "9 of clubs"
        game.press("Caps_Lock")
    finally:
        pc.sandbox.run("setxkbmap", "us")


@pytest.fixture
def notepad(pc):
    """Starts Notepad, and returns its window, which has the focus."""
    process = pc.sandbox.start(["wine", "notepad"])
    yield pc.sandbox.focus(".*Notepad")
    pc.sandbox.stop(process)


def test_coming_back_says_where_with_no_modifier_stuck_and_alt_f4_quits(pc, notepad):
    game = pc.start()
    game.ask("space")
    pc.sandbox.run("xdotool", "keydown", "alt", "keydown", "shift")
    go_to_the_desktop(pc)
    pc.sandbox.run("xdotool", "windowfocus", "--sync", notepad)
    pc.wine.run_python("-c", AWAIT_FRONT, "Untitled - Notepad")
    pc.sandbox.run("xdotool", "keyup", "shift", "keyup", "alt")
    go_to_the_desktop(pc)
    before = len(game.said())
    pc.sandbox.focus()
    where = game.hear("Pass 3 cards", before)
    assert where == "Pass 3 cards to Anna, on your left. 2 to go. 3 of clubs, marked"
    assert game.ask("Tab") == "9 of clubs"
    pc.nvda.hear("9 of clubs")
    game.await_idle()
    pc.nvda.set_states(words_a_minute=175)
    pc.sandbox.keys("alt+F4")
    assert game.process.wait(STEP_TIMEOUT) == 0
    assert pc.nvda.heard()[-1] == game.logged("speech-end")[-1] == "Your game is saved. Goodbye."


def test_modifiers_hold_however_long_their_keys_wait_for_the_game(pc):
    game = pc.start()
    *cards, rules = game.press_while_stopped("shift+Tab", "shift+Tab", "Tab", "ctrl+F1")
    assert cards == ["King of hearts", "8 of hearts", "King of hearts"]
    assert rules.startswith("Rules of Hearts.")


def test_a_shift_pressed_just_after_coming_back_counts_however_late_its_tab(pc):
    game = pc.start()
    go_to_the_desktop(pc)
    before = len(game.said())
    pc.sandbox.run("xdotool", "windowfocus", "--sync", game.window, "keydown", "shift")
    try:
        game.hear("Pass 3 cards", before)
        assert game.ask("Tab") == "King of hearts"
    finally:
        pc.sandbox.run("xdotool", "keyup", "shift")


def test_a_shift_that_went_down_before_the_window_opened_counts_for_the_first_key(pc):
    # An earlier game may have been stopped before Wine saw Shift go up, and Wine tells a new
    # process only of the keys that change.
    pc.wine.run_python("-c", INJECT, "10")
    pc.sandbox.run("xdotool", "keydown", "shift")
    try:
        game = pc.start()
        assert game.ask("Tab") == "King of hearts"
    finally:
        pc.sandbox.run("xdotool", "keyup", "shift")
    assert game.ask("Up", "Tab") == "King of hearts"


def test_a_pc_with_no_opengl_3_3_still_takes_keys_and_speaks(pc):
    old = {"MESA_GL_VERSION_OVERRIDE": "2.1", "MESA_GLSL_VERSION_OVERRIDE": "120"}
    game = pc.start("--lang en", **old)
    game.ask("h", "Return", "t", "Return")
    pc.nvda.hear(game.hear("stays blank"))
    game.ask("Escape", "Home", "Return")
    game.play_until("trick-clean")
    assert game.quit() == []


@pytest.mark.parametrize("check", [check_volume_steps, check_that_a_key_fades_the_shuffle])
def test_volume_and_fading_on_directsound(pc, check):
    check(pc.sandbox, pc.wine.run_python)


def test_a_cue_sounds_on_its_side_and_losing_the_device_costs_only_the_cues(pc):
    game = pc.start("--lang en")
    check_cue_comes_from_seat(game, ["End"], 3)
    pc.sandbox.stop(pc.wine.audio)
    try:
        game.ask("Escape", "Escape", "Escape", "Home", "Return")
        game.play_until("trick-clean")
        pc.nvda.hear(game.ask("s"))
        game.quit()
        game = pc.start()
        pc.nvda.hear(game.hear("No audio device was found"))
        game.play_until("trick-clean")
    finally:
        pc.wine.audio = pc.sandbox.start_audio()


def test_a_brazilian_windows_starts_in_portuguese(pc, brazilian):
    game = pc.sandbox.start(
        [*pc.wine.python, "-m", "copas", "--terminal", "--new", "--pace", "instant"],
        env=pc.sandbox.env | brazilian,
        **dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE),
    )
    printed, errors = game.communicate(b"\r\n" + b"\t\r\n" * 5, timeout=STEP_TIMEOUT)
    assert (game.returncode, errors) == (0, b"")
    assert "Você recebe de Célia" in printed.decode("cp1252")


def test_a_game_is_locked_while_it_is_played_and_continues_after_a_kill(pc):
    game = pc.start()
    game.play_until("trick-clean")
    hand = game.ask("h")
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    other = pc.sandbox.start([*pc.wine.python, "-m", "copas", "--terminal"], **pipes)
    assert b"open in another copy" in other.communicate(b"\n", timeout=STEP_TIMEOUT)[0]
    game.kill_once_saved()
    assert hand in pc.start("--lang en", clears_data=False).ask("Return")
