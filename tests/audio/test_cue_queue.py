"""Tests how cues that come together are spaced, dropped and faded."""

from itertools import pairwise
from random import Random

import pytest

from copas.audio.cue_queue import CuePriority, CueQueue, Sound
from copas.narration.cues import Cue

KEY = None  # A key that cuts the speech.


def sound(cue):
    return Sound(cue, None, (), 1)


def starts(*cues):
    """Adds the cues all at once, and returns each one that is played, with its start time."""
    queue, heard = CueQueue(), []
    for cue in cues:
        if cue is KEY:
            queue.on_speech_interrupted(0)
        else:
            queue.add(sound(cue), 0)
        if due := queue.take_due(0):
            heard.append((due.cue, 0))
    while (at := queue.due_at) is not None:
        heard.append((queue.take_due(at).cue, at))
    return heard


def test_a_trick_told_at_once_is_heard_whole_in_order_and_spaced():
    cues = [Cue.CARD, Cue.CARD_HEART, Cue.QUEEN, Cue.CARD, Cue.TRICK_HEAVY_OTHER]
    heard, times = zip(*starts(*cues), strict=True)
    assert list(heard) == cues
    assert times[0] == 0
    assert min(after - before for before, after in pairwise(times)) > 0.1
    assert times[3] - times[2] > 0.35


def test_a_burst_keeps_rare_cues_and_the_newest_cue_and_is_soon_over():
    heard = dict(starts(*[Cue.CARD] * 30, Cue.QUEEN, *[Cue.CARD_HEART] * 30, Cue.YOUR_TURN))
    assert heard[Cue.QUEEN] < heard[Cue.YOUR_TURN] <= 1.2


def test_no_lesser_cue_costs_a_rare_one_its_turn():
    rare = [Cue.QUEEN, Cue.TRICK_HEAVY_YOURS, Cue.MOON, Cue.WIN]
    assert [cue for cue, _ in starts(*rare, *[Cue.CARD] * 9)][:4] == rare


def test_no_flood_lags_for_long():
    random = Random(1)
    for _ in range(50):
        assert starts(*random.choices(list(Cue), k=60))[-1][1] <= 3


@pytest.mark.parametrize("answer", [[Cue.EDGE], [KEY, Cue.CARD_DISCARD]])
def test_a_keys_own_sound_does_not_wait(answer):
    assert dict(starts(Cue.MOON, Cue.QUEEN, *answer))[answer[-1]] == 0


def test_after_a_key_only_rare_news_still_waits():
    heard = starts(Cue.CARD, Cue.CARD_HEART, Cue.QUEEN, Cue.YOUR_TURN, KEY)
    assert [cue for cue, _ in heard] == [Cue.CARD, Cue.QUEEN]


def test_a_long_cue_fades_out_unless_it_is_rare():
    assert sound(Cue.SHUFFLE).fades_for(CuePriority.KEY, 2)
    assert not sound(Cue.CARD).fades_for(CuePriority.KEY, 0.2)
    assert not sound(Cue.MOON).fades_for(CuePriority.ROUTINE, 2)
    assert sound(Cue.MOON).fades_for(CuePriority.FANFARE, 2)
