"""Tests that the result of a round or a game is heard, whatever keys come while it is spoken."""

import re

import pytest

from copas import Rules
from testkit.listener import JAWS, SYSTEM_VOICE, Listener

VOICES = [
    {},
    {"capabilities": JAWS, "reports_end": False, "voice_speed": 170},
    {"capabilities": SYSTEM_VOICE},
]
OLD_NVDA = {"reports_end": False, "voice_speed": 170}
ROUND, GAME = "^End of the round", "wins? the game|share the win"


def times_heard(listener, result):
    return sum(bool(re.search(result, line)) for line in listener.reader.heard)


def at_the_last_card(limit=1, **chosen):
    listener = Listener(rules=Rules(limit=limit, no_passing=True), level="easy", **chosen)
    listener.wait()
    while len(listener.view.hand) > 1:
        listener.listen("enter")
    return listener


def during(result, **chosen):
    """Returns a listener who has played the last card, and is hearing a line with these words."""
    listener = at_the_last_card(**chosen)
    listener.press("enter", gap=0)
    listener.until_speaking(result)
    return listener


@pytest.mark.parametrize("voice", VOICES)
@pytest.mark.parametrize("keys", ["tab", "s", "tab enter tab", "escape", "ctrl", "a", "f2"])
def test_a_key_just_after_the_last_card_drops_neither_result(voice, keys):
    listener = at_the_last_card(pace="instant", **voice)
    listener.listen(f"enter {keys}", gap=0.4)
    assert (times_heard(listener, ROUND), times_heard(listener, GAME)) == (1, 1)


@pytest.mark.parametrize("voice", VOICES)
@pytest.mark.parametrize("result", ["End of the round", "wins the game"])
def test_a_result_that_a_question_cut_follows_its_answer(voice, result):
    assert result in during(result, **voice).listen("h")[1]


@pytest.mark.parametrize(
    ("keys", "voice"), [("space", {}), ("ctrl ctrl", {}), ("ctrl", {"capabilities": SYSTEM_VOICE})]
)
def test_the_player_may_still_skip_the_rest_of_a_result(keys, voice):
    listener = during("End of the round", **voice)
    listener.listen(keys, gap=1.5)  # Long enough for the result to start again after a Control.
    assert (times_heard(listener, ROUND), times_heard(listener, GAME)) == (0, 1)


@pytest.mark.parametrize("voice", [{}, OLD_NVDA])
@pytest.mark.parametrize("command", ["insert ctrl up", "insert shift b"])
@pytest.mark.parametrize("pace", ["normal", "instant"])
def test_a_command_to_nvda_that_the_game_sees_part_of_costs_no_result(voice, command, pace):
    listener = during("End of the round", pace=pace, **voice)
    listener.command(command, "Rate 55")
    listener.wait()
    assert (times_heard(listener, ROUND), times_heard(listener, GAME)) == (1, 1)


@pytest.mark.parametrize("keys", ["", "ctrl", "tab"])
def test_a_result_waits_for_the_return_to_the_window_even_if_a_key_comes_first(keys):
    listener = during("wins the game", **OLD_NVDA)
    listener.press("repeat", gap=0.1)
    listener.app.lose_focus()
    assert listener.listen() == []
    if keys:
        listener.press(keys, gap=0.3)
    listener.app.regain_focus()
    heard = listener.listen()
    assert any(line.startswith("Anna wins the game") for line in heard)
    assert heard[-1].startswith("Game over. Rematch")


def test_with_braille_alone_at_instant_pace_the_results_stay_until_a_key():
    listener = at_the_last_card(output="braille", pace="instant")
    listener.press("enter")
    assert re.match(r"\+5; A:1 .* Anna wins.* Rematch", listener.reader.showing)
    listener.press("down")
    assert "wins" not in listener.reader.showing


def test_impatient_keys_neither_stall_the_game_nor_cost_a_result():
    listener = Listener(rules=Rules(limit=20, no_passing=True), level="easy")
    listener.tab_and_enter(until=lambda: listener.view.over)
    listener.wait()
    assert times_heard(listener, ROUND) == listener.view.round_number > 1
    assert times_heard(listener, GAME) == 1
    assert listener.screen.title == "title-game-over"
