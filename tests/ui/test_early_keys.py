"""Tests keys that are pressed after the window has opened, but before its first screen."""

import pytest

from testkit.player import Player


def typing(keys):
    return lambda app: [app.press(key) for key in keys.split()]


def test_the_main_menu_takes_keys_that_were_typed_ahead():
    player = Player(deal=False, before_start=typing("end up"))
    assert [line.split(",")[0] for line in player.speech[1:]] == ["Quit", "Help"]


def test_keys_typed_ahead_can_start_a_game_but_do_nothing_in_it():
    player, patient = Player(deal=False, before_start=typing("enter tab enter")), Player(deal=False)
    patient.press("enter")
    player.wait()
    assert player.table
    assert player.speech == patient.speech


@pytest.mark.parametrize("start", [{"first_time": True, "deal": False}, {}, {"daily": True}])
def test_a_first_screen_that_the_player_cannot_know_takes_none(start):
    assert Player(**start, before_start=typing("down enter")).speech == Player(**start).speech


def test_control_and_a_switch_of_windows_are_not_taken_for_commands():
    player = Player(deal=False, before_start=typing("ctrl unknown"))
    assert (player.speech, player.stops) == (Player(deal=False).speech, 0)


def test_keys_typed_ahead_are_dropped_if_the_player_has_left_the_window():
    player = Player(deal=False, before_start=lambda app: (app.press("enter"), app.lose_focus()))
    assert not player.table
