"""Tests that each card's seat and kind can be recovered from the sound of a whole round.

The round is mixed in memory, with the cues as close as the fastest voice and pace would put them.
"""

from contextlib import closing

import numpy as np
import pytest

from copas import Rules
from copas.audio import SAMPLE_RATE
from copas.audio.sample_cache import SampleCache
from copas.audio.take_picker import TakePicker
from testkit.player import Player
from tests.audio.card_recognition import recover, share_right
from tests.end_to_end.recorded_round import cards_told


def recovered_share(folder, players, **chosen):
    rules = Rules(players, no_passing=True, limit=1)
    with closing(Player(rules=rules, level="easy", **chosen)) as player:
        while not player.table.view.over:
            player.press("enter")
    takes, cache = TakePicker(lambda: folder, print), SampleCache()
    mix, at = np.zeros((100 * SAMPLE_RATE, 2), np.float32), SAMPLE_RATE
    for said in player.output:
        if said.cue:
            samples = cache.samples(takes.draw(said.cue)(), said.route, said.volume)
            frames = np.frombuffer(samples, np.int16).reshape(-1, 2)
            mix[at : at + len(frames)] += frames
        at += round(SAMPLE_RATE * (0.15 + 0.022 * len(said.speech)))
    played = cards_told(player.speech, players)
    assert {kind for _, kind in played} == {"card", "discard", "heart", "queen"}
    return share_right(recover(mix, players), played)


@pytest.mark.parametrize("players", [4, 6])
def test_seat_and_kind_are_recovered_from_the_sound_alone(tmp_path, players):
    assert recovered_share(tmp_path, players) >= 0.95


def test_in_mono_the_seats_cannot_be_recovered(tmp_path):
    assert recovered_share(tmp_path, 4, mono=True) < 0.4
