"""Tests the installed wheel in a real window, with real speech and audio servers."""

import json
import re
import signal
import subprocess
import time
from pathlib import Path

import numpy as np
import pytest

from copas.devices.audio import _REOPEN_SECONDS
from testkit.waiting import STEP_TIMEOUT, wait_for
from tests.devices.processes import SIGNALS, SLOW_DISK, copas_after, has_saved_all
from tests.end_to_end.cues import check_cue_comes_from_seat
from tests.end_to_end.keys import (
    ACTIVITY,
    calls_for,
    check_a_text_field,
    check_that_every_key_is_reported,
    hold,
    spied_copas,
)
from tests.end_to_end.window_game import WindowGame, await_silence, record, stereo

pytestmark = pytest.mark.xdist_group("desktop")


@pytest.fixture
def desktop(sandbox):
    sandbox.start_screen()
    sandbox.start_audio()
    return sandbox


def await_spoken(sandbox, text):
    """Waits until the speech server has a line with that text. Returns its language and text."""
    return wait_for(lambda: [pair for pair in sandbox.spoken() if text in pair[1]], text)[0]


def silence(game):
    """Stops the opening words, and waits until the last of their sound has been played."""
    game.interrupt("ctrl")
    game.await_idle()
    with game.sandbox.recording() as path:
        await_silence(path)


def seconds_of_sound(samples):
    """The gaps that a busy machine leaves in a voice are not counted."""
    return np.count_nonzero(samples[:, 0]) / 44_100


@pytest.mark.parametrize(
    ("lang", "limit", "menu"),
    [
        ("pt-BR", 100, "Menu principal. Nova partida, 1 de 9"),
        ("en", 1, "Main menu. New game, 1 of 9"),
    ],
)
def test_a_whole_game_is_heard_from_the_speech_server(desktop, installed, lang, limit, menu):
    desktop.start_speech()
    game = WindowGame(desktop, [installed], f"--lang {lang} --limit {limit}")
    assert menu in game.said()
    assert await_spoken(desktop, game.ask("Tab"))[0] == lang
    game.ask("Return")
    game.play_to_the_end()
    assert await_spoken(desktop, game.said()[-1]) == (lang, game.said()[-1])
    assert {text for _, text in desktop.spoken()} <= set(game.said())
    assert game.quit() == []


@pytest.mark.parametrize(
    ("lang", "undone", "review"),
    [
        ("pt-BR", "Você recolhe", "Análise da rodada 1"),
        ("en", "You take back", "Review of round 1"),
    ],
)
def test_the_coach_is_heard_in_a_round_against_experts(desktop, installed, lang, undone, review):
    desktop.start_speech()
    game = WindowGame(
        desktop, [installed], f"--new --lang {lang} --limit 1 --level expert --seed 6"
    )
    for _ in range(4):
        hint = await_spoken(desktop, game.ask("a"))[1]
        assert re.search(r"of (clubs|diamonds|spades|hearts)|de (paus|ouros|espadas|copas)", hint)
        since = game.press("Return")
        game.await_idle()
        assert game.logged("cue", since)[-1] == "your-turn"
    for key in ("u", "v"):
        await_spoken(desktop, game.ask(key))
    assert game.ask("ctrl+z").startswith(undone)
    game.play_to_the_end()
    assert review in await_spoken(desktop, game.ask("e"))[1]
    assert game.ask("Return", "End", "Return").startswith(("Treino", "Practice"))


def test_a_round_is_played_with_every_setting_as_a_new_player_has_it(desktop, installed):
    desktop.start_speech()
    game = WindowGame(desktop, [installed], "--limit 1", pace=None)
    assert game.ask("Return").startswith("Pick a style by ear.")
    game.await_idle()
    dealt = len(game.said())  # The sample's cards came before.
    game.ask("Return")
    game.play_to_the_end()
    assert [text for _, text in desktop.spoken()] == game.said() == game.logged("speech-end")
    assert sum(bool(re.match(r"\w+, \w+ of \w+\.", line)) for line in game.said()[dealt:]) == 52
    assert "Review of round 1" in game.ask("e")
    game.ask("Escape")
    assert game.quit() == []
    assert len(list(desktop.folder.glob("copas/games/finished/*.json"))) == 1


def test_events_queue_at_the_speech_server(desktop, installed):
    desktop.start_speech()
    game = WindowGame(desktop, [installed], "--new --lang en")
    game.ask("space", "Down", "space", "Down", "space")
    since = game.press("Return")
    game.await_idle()
    events = game.logged("speech", since)
    assert events[-1].startswith("Your ")
    assert [text for _, text in desktop.spoken()][-len(events) :] == events


def test_a_real_voice_sounds_and_control_stops_it(desktop, installed):
    desktop.start_speech("espeak-ng")
    game = WindowGame(desktop, [installed], "--new --lang pt-BR --volume 0", await_idle=False)
    silence(game)
    with desktop.recording() as path:
        hand = game.ask("i")
        wait_for(lambda: seconds_of_sound(stereo(path)) > 0.3, "the voice")
        game.interrupt("ctrl")
        wait_for(lambda: hand in game.logged("speech-cut"), "the server to report the cut")
        await_silence(path)
        # In recorded sound, not on the clock: the whole answer takes over ten seconds to say.
        assert seconds_of_sound(stereo(path)) < 5


@pytest.mark.parametrize(("keys", "offset"), [(["End"], 3), (["Down"], 1)])
def test_a_cue_reaches_the_audio_server_whole_and_on_its_side(desktop, installed, keys, offset):
    desktop.start_speech()
    check_cue_comes_from_seat(WindowGame(desktop, [installed], "--lang en"), keys, offset)


def test_keys_arrive_as_meant(desktop, installed):
    desktop.start_speech()
    game = WindowGame(desktop, [installed], "--new --lang en")
    assert game.ask("shift+Tab") == "King of hearts"
    assert game.ask("shift+Tab") == "8 of hearts"
    assert game.ask("KP_1") == "No cards on the table."
    assert game.ask("shift+Prior").startswith("Oldest.")
    assert game.ask("ctrl+F1").startswith("Rules of Hearts.")
    assert game.ask("Escape").startswith("Pass 3 cards")
    game.press("Caps_Lock")
    assert game.ask("39").startswith("Scores")
    game.press("Caps_Lock")
    for layout in ("fr", "br", "ru"):
        desktop.run("setxkbmap", layout)
        for digit in range(10, 16):
            assert game.ask(str(digit)) == "No cards on the table."
        assert game.ask("28") == "Waiting for you to pass."


def test_every_key_is_reported_and_a_text_field_takes_held_keys(desktop, installed):
    desktop.start_speech()
    game = WindowGame(desktop, spied_copas([installed.with_name("python")]), "--lang en")
    check_that_every_key_is_reported(desktop)
    assert calls_for(desktop, "key", "Insert") == [ACTIVITY]  # On Windows, NVDA keeps it.
    check_a_text_field(game)


def test_shift_tab_keeps_its_shift_however_long_it_waits_for_the_game(desktop, installed):
    game = WindowGame(desktop, [installed], "--new --lang en")
    cards = game.press_while_stopped("shift+Tab", "shift+Tab", "Tab")
    assert cards == ["King of hearts", "8 of hearts", "King of hearts"]


def test_a_held_arrow_repeats_and_a_held_enter_does_not(desktop, installed):
    desktop.start_speech()
    game = WindowGame(desktop, [installed], "--new --lang en")
    hold(desktop, "Down", until=lambda: "King of hearts, last" in " ".join(game.said()))
    since = game.mark()
    hold(desktop, "Return", until=lambda: game.logged("key", since).count("other") > 10)
    game.press("t")
    game.hear("Waiting for you to pass.")
    assert game.logged("key", since).count("enter") == 1
    assert game.said()[-2:] == ["King of hearts, marked. 2 to go.", "Waiting for you to pass."]


def test_with_no_voice_it_says_why_and_prints_until_one_starts(desktop, installed):
    game = WindowGame(desktop, [installed], "--new --lang en")
    game.hear("speech-dispatcher does not answer")
    server = desktop.start_speech()
    await_spoken(desktop, scores := game.ask("s"))
    # A line that the server took with it would be said again, and find no voice once more.
    wait_for(lambda: scores in game.logged("speech-end"), "the line's end")
    desktop.stop(server)
    desktop.start_speech()
    await_spoken(desktop, game.ask("t"))
    printed = game.quit()
    assert printed[0].startswith("Welcome to Copas")
    assert sum("speech-dispatcher --spawn" in line for line in printed) == 1
    assert not any(line.startswith("Waiting for you") for line in printed)


def test_a_speech_server_that_is_not_running_is_started(desktop, installed):
    desktop.write_speech_config("writer", desktop.folder / ".config/speech-dispatcher")
    try:
        game = WindowGame(desktop, [installed], "--lang en", SPEECHD_ADDRESS="")
        await_spoken(desktop, game.ask("End"))
    finally:
        pid = desktop.folder / "run/speech-dispatcher/pid/speech-dispatcher.pid"
        desktop.run("kill", pid.read_text().strip())


def test_a_bad_flag_is_spoken_where_no_console_shows_it(desktop, installed):
    desktop.start_speech()
    done = subprocess.run([installed, "--players", "7"], env=desktop.env, capture_output=True)
    assert done.returncode == 2
    assert await_spoken(desktop, "--players")[1] == done.stderr.decode().strip()


def test_awkward_text_stays_text(desktop, installed):
    desktop.start_speech()
    typed = '-x "Zé" <break time="3s"/> & \\ .\r\n.\r\nQUIT'
    subprocess.run([installed, "--pace", typed], env=desktop.env, capture_output=True)
    assert await_spoken(desktop, "--pace")[1].endswith(
        '"-x "Zé" <break time="3s"/> & \\ .  .  QUIT".'
    )


def test_orcas_rate_is_used_unless_the_system_voice_is_asked_for(desktop, installed):
    settings = desktop.folder / ".local/share/orca/user-settings.conf"
    settings.parent.mkdir(parents=True)
    profile = {"voices": {"default": {"rate": 100.0}}, "speechServerInfo": ["eSpeak", "espeak-ng"]}
    settings.write_text(json.dumps({"general": {}, "profiles": {"default": profile}}))
    desktop.start_speech("espeak-ng")

    def seconds_spoken(flags):
        game = WindowGame(
            desktop, [installed], f"--new --lang en --volume 0 {flags}", await_idle=False
        )
        silence(game)
        sound = record(desktop, lambda: (game.ask("t"), game.await_idle()))
        desktop.stop(game.process)
        return seconds_of_sound(sound)

    usual = seconds_spoken("--output system")
    assert seconds_spoken("") < 0.75 * usual
    assert seconds_spoken("--output system --rate 10") < 0.75 * usual


def test_with_no_opengl_3_3_the_window_is_blank_but_takes_keys(desktop, installed):
    desktop.start_speech()
    old = {"MESA_GL_VERSION_OVERRIDE": "2.1", "MESA_GLSL_VERSION_OVERRIDE": "120"}
    game = WindowGame(desktop, [installed], "--lang en", **old)
    game.ask("h", "Return", "t", "Return")
    await_spoken(desktop, "The window takes keys, but stays blank.")
    desktop.keys("alt+F4")
    assert game.process.wait(STEP_TIMEOUT) == 0


def test_an_audio_device_may_come_late_go_and_come_back_and_costs_only_the_cues(sandbox, installed):
    def a_cue_sounds():
        game.ask("Home")
        time.sleep(_REOPEN_SECONDS)  # The game looks for a device no more often than this.
        assert record(sandbox, lambda: game.ask("Up")).any()

    sandbox.start_screen()
    audio = sandbox.start_audio()
    sandbox.run("pactl", "unload-module", "module-null-sink")
    game = WindowGame(sandbox, [installed], "--new --lang en")
    game.hear("No audio device was found")
    sandbox.run("pactl", "load-module", "module-null-sink", "sink_name=speakers")
    a_cue_sounds()
    sandbox.stop(audio)
    game.play_until("hearts-broken")
    sandbox.start_audio()
    game.ask("Escape")
    a_cue_sounds()
    assert sum("audio device has stopped" in line for line in game.said()) == 1
    game.ask("Escape")
    game.quit()


def test_a_name_with_dead_keys_and_a_killed_game_are_there_at_the_next_start(desktop, installed):
    desktop.start_speech()
    desktop.run("setxkbmap", "br")
    game = WindowGame(desktop, [installed], "--lang en")
    game.choose("Settings")
    game.choose("Your name")
    assert game.ask("J", "o", "dead_tilde") == "accent"
    assert game.ask("BackSpace") == "accent, erased"
    assert game.ask("dead_tilde") == "accent"
    assert game.ask("a") == "ã"
    assert "Your name, João," in game.ask("o", "Return")
    game.ask("Escape", "Home", "Return")
    game.play_until("trick-clean")
    hand = game.ask("h")
    game.kill_once_saved()
    game = WindowGame(desktop, [installed], "--lang en", clears_data=False)
    assert hand in game.ask("Return")
    assert game.ask("s").startswith("Scores: João 0")


@pytest.mark.parametrize("name", SIGNALS)
def test_a_signal_ends_the_window_with_the_last_move_saved(desktop, installed, name):
    command = copas_after(SLOW_DISK, [installed.with_name("python")])
    game = WindowGame(desktop, command, "--new --lang en --no-passing")
    assert game.ask("Tab", "Return").startswith("You, ")
    game.process.send_signal(signal.Signals[name])
    assert game.process.wait(STEP_TIMEOUT) == 0
    assert has_saved_all(desktop, game.said())


def test_the_window_is_twice_the_size_on_a_screen_scaled_to_200_percent(desktop, installed):
    resources = ("-f", "RESOURCE_MANAGER", "8s", "-set", "RESOURCE_MANAGER", "Xft.dpi: 192")
    desktop.run("xprop", "-root", *resources)
    game = WindowGame(desktop, [installed], "--lang en --window-size small")
    assert game.picture()[0] == 2 * 480


def test_the_window_takes_the_size_and_the_colours_chosen(desktop, installed):
    game = WindowGame(desktop, [installed], "--lang en")

    def background_and_width():
        width, pixels = game.picture()
        return np.bincount(pixels.ravel()).argmax(), width

    assert background_and_width() == (0, 720)
    game.choose("Settings")
    game.choose("Window")
    game.choose("Window size", "Right")
    game.choose("Window colours", "Right")
    assert background_and_width() == (255, 1020)


@pytest.mark.parametrize("scale", [1, 2])
def test_the_mouse_chooses_what_is_drawn_under_it(desktop, installed, scale):
    resources = ("-f", "RESOURCE_MANAGER", "8s", "-set", "RESOURCE_MANAGER")
    desktop.run("xprop", "-root", *resources, f"Xft.dpi: {96 * scale}")
    game = WindowGame(desktop, [installed], "--lang en --window-size small --no-passing")

    def middle_of(line):
        return (24 * line + 12) * scale

    def click(line, button=1):
        return game.click(20 * scale, middle_of(line), button)

    def is_cursor_at(line):
        width, pixels = game.picture()
        row = pixels.reshape(-1, width, 3)[middle_of(line) - 7 * scale, : 30 * scale]
        return width == 480 * scale and row.any(1).mean() > 0.7

    assert is_cursor_at(1)
    assert click(5).startswith("Daily deal")
    assert click(5, button=5).startswith("Your games")
    assert is_cursor_at(6)
    assert click(1) == "New game, 1 of 9"
    assert click(1).startswith("Playing to 100")
    assert (game.picture()[1] == (160, 145, 255)).all(1).any(), "no heart in its ink"
    assert click(9).startswith("5 of hearts")
    assert click(6) == "3 of clubs"
    played = len(game.said())
    assert click(6) == "You, 3 of clubs."
    game.hear("Your turn", played)
    assert click(0, button=3).startswith("Commands.")


def test_long_text_in_huge_type_scrolls(desktop, installed):
    game = WindowGame(desktop, [installed], "--new --lang en --type-size huge")
    game.ask("h")
    top = game.picture()[1]
    assert game.ask("ctrl+Next") == "Scrolled."
    assert not np.array_equal(game.picture()[1], top)
    answers = [game.ask("ctrl+Next") for _ in range(8)]
    assert set(answers) <= {"Scrolled.", "No more that way."}
    assert answers[-1] == "No more that way."


def test_a_report_has_what_the_real_voice_said_and_finished(desktop, installed):
    desktop.start_speech()
    game = WindowGame(desktop, [installed], "--lang en")
    game.choose("Help")
    await_spoken(desktop, game.ask("End"))
    game.press("Return")
    text = Path(game.hear("Please attach").partition(": ")[2]).read_text("utf-8-sig")
    assert re.search(r"^-[\d.]+ speech \[answer\]$", text, re.M)
    assert re.search(r"^-[\d.]+ speech-(spoken|over|cut)$", text, re.M)
    assert "The window takes keys and shows text." in text
