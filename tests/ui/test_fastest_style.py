"""Tests the pauses of terse verbosity at the fast pace."""

from itertools import pairwise

import pytest

from testkit.listener import SYSTEM_VOICE, Listener
from tests.ui.tables import my_turn


@pytest.mark.parametrize(("verbosity", "pause"), [("brief", 0.15), ("terse", 0.03)])
def test_the_pause_after_a_terse_line_is_shorter(verbosity, pause):
    listener = my_turn(who=Listener, capabilities=SYSTEM_VOICE, verbosity=verbosity, pace="fast")
    listener.wait()
    gaps = {round(after.sent - line.ended, 2) for line, after in pairwise(listener.reader.lines)}
    assert gaps == {pause}


def test_a_cue_with_no_words_still_has_time_to_be_heard():
    listener = my_turn(who=Listener, verbosity="terse", pace="fast")
    listener.wait()
    before = len(listener.output)
    listener.listen("enter")
    own_card, following = listener.output[before : before + 2]
    assert (own_card.speech, round(following.time - own_card.time, 2)) == ("", 0.15)
