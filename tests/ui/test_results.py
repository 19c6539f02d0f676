"""The result of a round or a game reaches the ear, whatever keys come while it is told."""

import re

import pytest

from copas import Rules
from tests.listener import JAWS, SYSTEM_VOICE, Listener

VOICES = [{}, {"traits": JAWS, "tells_end": False, "voice_speed": 170}, {"traits": SYSTEM_VOICE}]
ROUND, GAME = "^End of the round", "wins? the game|share the win"


def times_heard(listener, result):
    return sum(bool(re.search(result, line)) for line in listener.reader.heard)


def at_the_last_card(limit=1, **chosen):
    listener = Listener(rules=Rules(limit=limit, no_passing=True), level="easy", **chosen)
    listener.wait()
    while len(listener.view.hand) > 1:
        listener.listen("enter")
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
    listener = at_the_last_card(**voice)
    listener.press("enter", gap=0)
    listener.until_speaking(result)
    assert result in listener.listen("h")[1]


@pytest.mark.parametrize("key", ["space", "ctrl"])
def test_the_player_may_still_skip_the_rest_of_a_result(key):
    listener = at_the_last_card()
    listener.press("enter", gap=0)
    listener.until_speaking("End of the round")
    listener.listen(key)
    assert (times_heard(listener, ROUND), times_heard(listener, GAME)) == (0, 1)


def test_impatient_keys_neither_stall_the_game_nor_cost_a_result():
    listener = Listener(rules=Rules(limit=20, no_passing=True), level="easy")
    listener.tab_and_enter(until=lambda: listener.view.over)
    listener.wait()
    assert times_heard(listener, ROUND) == listener.view.round_number > 1
    assert times_heard(listener, GAME) == 1
    assert listener.screen.title == "title-game-over"
