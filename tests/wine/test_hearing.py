"""Tests what a player hears of the real game, with real keys that NVDA's stand-in sees first."""

import time

import pytest

from testkit.waiting import STEP_TIMEOUT, wait_for
from tests.end_to_end.keys import hold

pytestmark = pytest.mark.xdist_group("wine")
GAME = "--new --lang en --no-passing --voice-speed 400"
NVDAS = pytest.mark.parametrize("states", [(), ("old",)], ids=["isSpeaking", "older"])
COMMAND = "NVDA command"
SLOW_SPEED = 30  # Words a minute, so that a key falls on a line even on a busy machine.


def at_my_turn(pc, *states):
    pc.nvda.set_states(*states)
    game = pc.start(GAME, pace="fast")
    game.ask("Tab")
    game.await_idle()
    pc.nvda.clear()
    return game


def start_slow_line(pc, game, *states):
    """Plays a card, and returns the line that tells it, which NVDA has started to say slowly."""
    pc.nvda.set_states(*states, words_a_minute=SLOW_SPEED)
    line = game.ask("Return")
    wait_for(lambda: line in pc.nvda.texts("start"), "the line to start")
    pc.nvda.set_states(*states)
    return line


def assert_all_heard_to_the_next_turn(nvda, game, since):
    game.await_idle()
    said = list(dict.fromkeys(game.logged("speech", since)))
    assert said[-1].startswith("Your ")
    nvda.hear(said[-1])
    assert [line for line in dict.fromkeys(nvda.heard()) if line != COMMAND] == said


def test_a_held_enter_plays_one_card_and_costs_no_news(pc):
    game = at_my_turn(pc)
    since = game.mark()
    hold(pc.sandbox, "Return", until=lambda: len(game.logged("key", since)) > 5)
    game.interrupt("alt")  # Once this has arrived, so has every repeat.
    assert_all_heard_to_the_next_turn(pc.nvda, game, since)
    assert len({line for line in pc.nvda.heard() if line.startswith("You, ")}) == 1


@pytest.mark.parametrize("key", ["semicolon", "alt+shift"])
def test_a_stray_key_costs_no_news_and_does_not_hold_the_game(pc, key):
    game = at_my_turn(pc)
    since, cut = game.mark(), start_slow_line(pc, game)
    game.interrupt(key)
    assert_all_heard_to_the_next_turn(pc.nvda, game, since)
    assert cut in pc.nvda.texts("cut")


def test_shift_holds_the_game_for_as_long_as_nvda_is_paused(pc):
    game = at_my_turn(pc)
    since, paused = game.mark(), start_slow_line(pc, game)
    wait_for(lambda: paused in pc.nvda.texts("followed"), "the game to follow the line")
    game.interrupt("shift")
    time.sleep(5)  # A Shift that NVDA does not confirm as a pause holds the game for 4 seconds.
    assert game.logged("speech", since) == [paused]
    assert pc.nvda.heard() == []
    game.interrupt("shift")
    assert_all_heard_to_the_next_turn(pc.nvda, game, since)
    assert game.logged("speech", since).count(paused) == 1


@NVDAS
def test_a_command_to_nvda_with_shift_does_not_freeze_the_game(pc, states):
    game = at_my_turn(pc, *states)
    since = game.mark()
    start_slow_line(pc, game, *states)
    pc.nvda.set_states(*states, words_a_minute=175)
    pc.sandbox.keys("Insert+shift+b")
    game.hear("Your ", len(game.said()) - len(game.logged("speech", since)))
    assert game.logged("key", since) == ["enter", "shift"]
    assert COMMAND in pc.nvda.texts("start")


@NVDAS
def test_the_prompt_follows_a_command_to_nvda_with_control(pc, states):
    pc.nvda.set_states(*states, words_a_minute=SLOW_SPEED)
    game = pc.start(f"--new --lang en --voice-speed {2 * SLOW_SPEED}", await_idle=False)
    wait_for(lambda: game.said()[0] in pc.nvda.texts("start"), "the deal to start")
    pc.nvda.set_states(*states)
    pc.nvda.clear()
    pc.sandbox.run("xdotool", "keydown", "Insert", "keydown", "ctrl")
    wait_for(lambda: pc.nvda.entries("cancel"), "the game to take Control")
    pc.sandbox.run("xdotool", "key", "Up", "keyup", "ctrl", "keyup", "Insert")
    pc.nvda.hear(prompt := "Pass 3 cards to Anna, on your left. Cursor on 3 of clubs.")
    assert game.logged("key") == ["ctrl"]
    assert pc.nvda.heard() == [COMMAND, prompt]


@NVDAS
def test_nvda_can_quit_after_held_arrows_and_with_its_speech_off(pc, states):
    game = at_my_turn(pc, *states)
    for more in ((), ("speech-off",)):
        pc.nvda.set_states(*states, *more, words_a_minute=175)
        since = game.mark()
        hold(pc.sandbox, "Down", until=lambda n=since: len(game.logged("answer", n)) > 20)
    pc.sandbox.keys("Insert+q")
    wait_for(lambda: pc.nvda.entries("quit", "cannot-quit"), "NVDA to quit")
    assert not pc.nvda.entries("cannot-quit")


@pytest.mark.parametrize("state", ["old", "speech-off"])
def test_the_game_goes_on_when_nvda_tells_of_no_end(pc, state):
    game = at_my_turn(pc)
    pc.nvda.set_states(state)
    since = game.press("Return")
    game.await_idle()
    said = game.logged("speech", since)
    assert said[-1].startswith("Your ")
    wait_for(lambda: pc.nvda.brailled() == game.logged("braille", since), pc.nvda.brailled)
    assert pc.nvda.spoken() == said
    assert game.logged("speech-end", since) == pc.sapi.calls() == []


def test_the_goodbye_is_heard_to_its_end(pc):
    game = at_my_turn(pc)
    pc.nvda.set_states(words_a_minute=200)
    pc.sandbox.keys("alt+F4")
    assert game.process.wait(STEP_TIMEOUT) == 0
    pc.nvda.hear("Your game is saved. Goodbye.")
