"""Tests the choice of a style at the head of Settings, and that its samples are true."""

from itertools import pairwise
from types import SimpleNamespace

import pytest

from copas.narration.sample_trick import sample_events, view_before_sample
from copas.settings.styles import offered_styles
from copas.ui.table.collaborators.defaults import with_default_collaborators
from copas.ui.table.command_menu import TableMenuItems
from copas.ui.table.resume import ResumeState
from copas.ui.table.screen import TableScreen
from testkit.listener import Listener
from testkit.player import Player


def in_styles(**chosen):
    listener = Listener(deal=False, **chosen)
    listener.choose("Settings", "Style")
    listener.wait(30)
    return listener


def as_heard(lines):
    """Returns each line's words and sound, and the time from it to the next."""
    gaps = [round(after.time - before.time, 1) for before, after in pairwise(lines)]
    return [(line.speech, line.cue, line.route) for line in lines], gaps


@pytest.mark.parametrize("index", [0, 1, 2])
def test_a_sample_has_the_words_cues_and_pauses_that_the_table_gives_that_trick(index):
    listener = in_styles()
    listener.listen(f"home {'down ' * index}")
    sample = listener.output[-6:-1]
    assert not any("Bruce" in each for each in listener.press("pageup"))

    real = Listener(deal=False, **offered_styles(listener.preferences)[index].settings)
    real.wait(30)
    seat = SimpleNamespace(sit=lambda take, heard: take(sample_events()), leave=lambda: None)
    start = ResumeState(view_before_sample(), real.preferences.names_at_table(), None)
    context = real.app.context
    context.stack.push(
        TableScreen(context, seat, start, with_default_collaborators(), TableMenuItems())
    )
    real.wait(30)
    assert as_heard(sample) == as_heard(real.output[1:])


def test_settings_starts_with_the_style_that_the_verbosity_and_the_pace_make():
    player = Player(deal=False, pace="fast", verbosity="brief")
    assert player.choose("Settings") == ["Settings. Style, Brisk, 1 of 9"]
    player.press("f2")
    assert player.ask("tab") == "Style, Fastest, 1 of 9"
    player.press("f5")
    assert player.ask("tab") == "Style, your own, 1 of 9"


def test_a_pick_sets_both_and_one_key_moves_are_a_choice_of_their_own():
    listener = in_styles()
    assert listener.listen("down down")[-1] == "Enter picks it. Down arrow: One-key moves."
    assert listener.listen("down")[0].startswith("One-key moves, off, 4 of 4. When on, D ducks")
    assert listener.listen("enter") == ["On. Up arrow for the styles."]
    assert listener.listen("up up enter") == ["Settings. Style, Brisk, 1 of 9"]
    assert listener.preferences.one_key_moves


def test_a_doubled_enter_that_picks_a_style_does_not_open_the_styles_again():
    assert in_styles().listen("down enter enter", gap=0.1) == ["Settings. Style, Brisk, 1 of 9"]


@pytest.mark.parametrize("keys", ["", "f8", "f1", "escape"])
def test_a_style_that_was_only_heard_is_never_saved(keys):
    listener = in_styles(saves=True)
    listener.press(f"down down {keys}")
    listener.close()
    assert Player(deal=False, saves=True).preferences.verbosity == "full"


def test_a_change_of_pace_during_a_sample_is_to_the_players_own_and_ends_the_sample():
    listener = in_styles()
    assert listener.listen("down down f5") == ["Pace, slow. Long pauses."]
    assert listener.listen("escape")[0].startswith("Settings. Style, your own")
    assert (listener.preferences.verbosity, listener.preferences.pace) == ("full", "slow")


def test_a_sample_stops_when_the_window_is_left_and_starts_again_at_the_return():
    listener = in_styles()
    listener.press("down", gap=0.1)
    listener.app.lose_focus()
    assert listener.wait(30) == []
    listener.app.regain_focus()
    assert listener.wait(30)[-6:-4] == ["Anna 4 clubs.", "Bruce king."]
