"""Tests the offer of the voice match to a player whose screen reader reports no end of speech."""

from functools import partial

import pytest

from copas.storage.folders import is_first_time
from testkit.listener import Listener
from testkit.screen_reader import speaking_time

OFFER = "Copas cannot tell when your screen reader stops speaking."


def started(*arguments, keys="", seconds=0.05, **chosen):
    """Makes the offer as start-up does, a moment after the first words go to an older NVDA."""
    listener = Listener(*arguments, **{"reports_end": False, "deal": False} | chosen)
    listener.wait(seconds)
    if keys:
        listener.press(keys)
    listener.app.offer_voice_match(partial(is_first_time, "voice-match-offered"))
    return listener


@pytest.mark.parametrize("key", ["escape", "x", "tab", "down", "space", "f2"])
def test_one_key_skips_it_for_good_and_the_first_words_follow(key):
    listener = started(first_time=True)
    [offer] = listener.listen()
    assert offer.startswith(OFFER)
    skipped, welcome, menu = listener.listen(key)
    assert skipped == "Skipped. It is in Settings, under Speech and braille."
    assert welcome.startswith("Welcome to Copas.")
    assert menu.startswith("Main menu. New game")
    assert listener.preferences.voice_speed == 0
    assert started().listen() == [menu]


@pytest.mark.parametrize("command", ["insert ctrl up", "insert shift b"])
def test_an_offer_that_a_command_to_nvda_cut_comes_back_in_short(command):
    listener = started()
    listener.until_speaking(OFFER)
    listener.command(command, "Rate 55")
    assert listener.listen() == ["Rate 55", "Voice match: Enter starts, Escape skips."]


def test_the_player_hears_where_they_are_even_if_the_first_words_had_ended():
    assert started(seconds=10).listen("escape")[1].startswith("Main menu. New game")


@pytest.mark.parametrize("lang", ["en", "pt-BR", "es", "fr"])
def test_two_presses_of_enter_match_the_voice_and_the_deal_is_then_heard_whole(lang):
    deal = Listener(lang).listen()
    listener = started(lang, deal=True, voice=300)
    listener.wait()
    listener.press("enter", gap=speaking_time(listener.preferences.language("voice-sample"), 300))
    listener.wait(0.2)
    speed, *rest = listener.listen("enter")
    assert listener.preferences.voice_speed > 0
    assert str(listener.preferences.voice_speed) in speed
    assert rest == deal
    assert not listener.table.hand.marks


@pytest.mark.parametrize("chosen", [{"voice_speed": 200}, {"output": "braille"}, {"keys": "down"}])
def test_it_is_kept_for_another_run_if_it_is_needless_or_the_player_has_begun(chosen):
    assert not any(OFFER in line for line in started(**chosen).speech)
    assert started().listen()[0].startswith(OFFER)
