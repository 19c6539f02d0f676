"""Tests the pack of sounds that a page fetches, and the orders that tell it what to play."""

import gzip
import json
from itertools import accumulate, pairwise

import numpy as np
import pytest

from copas.audio import SAMPLE_RATE
from copas.audio.files import Take, list_shipped_takes
from copas.narration.cues import LEFT, Cue
from copas.web.browser_cues import BrowserCues
from copas.web.sound_pack import SoundPack, shipped_pack
from testkit.player import ManualScheduler


def unpack(pack):
    """Returns the sample rate and each take's samples, as the page reads them."""
    line, _, codes = gzip.decompress(pack.gzipped()).partition(b"\n")
    header = json.loads(line)
    assert sum(header["takes"]) == len(codes)
    samples = np.array(header["levels"])[np.frombuffer(codes, np.uint8)]
    return header["rate"], np.split(samples, list(accumulate(header["takes"]))[:-1])


def test_the_pack_is_light_and_has_every_cue_as_the_desktop_plays_it():
    pack = shipped_pack()
    rate, unpacked = unpack(pack)
    assert len(pack.gzipped()) < 600_000
    assert len(pack.takes[Cue.CARD]) == len(list_shipped_takes(Cue.CARD))
    for cue in Cue:
        assert pack.takes[cue]
        for take in pack.takes[cue]:
            original = np.frombuffer(take.samples(), np.int16) / 32_768
            samples = unpacked[pack.packed[take].number]
            length = len(samples) * SAMPLE_RATE // rate
            heard = np.fft.irfft(np.fft.rfft(samples), length) * SAMPLE_RATE / rate
            error = heard[: len(original)] - original
            assert np.sum(error**2) < np.sum(original**2) / 100, take.name


def test_a_players_own_takes_all_replace_the_shipped_ones_even_if_loud_long_or_tiny():
    loud = np.tile(np.repeat(np.int16([32_767, -32_768]), 50), 2000).tobytes()
    own = [Take("card/1.wav", loud), Take("card/2.wav", loud), Take("card/3.wav", b"\0\1")]
    pack = SoundPack(lambda: {Cue.CARD: own})
    _, unpacked = unpack(pack)
    assert pack.takes[Cue.CARD] == own
    first, _, tiny = (unpacked[pack.packed[take].number] for take in own)
    assert first[5:20].min() > 0.9 and first[30:45].max() < -0.9
    assert len(tiny) == 1


@pytest.fixture
def page():
    """Gives a page's cues, their scheduler, and the orders sent so far."""
    shipped_pack().gzipped()
    scheduler, orders = ManualScheduler(), []
    return BrowserCues(shipped_pack(), scheduler, orders.append), scheduler, orders


def test_cues_that_come_together_are_spaced_and_no_take_follows_itself(page):
    cues, scheduler, orders = page
    for _ in range(5):
        cues.play(Cue.CARD, (LEFT,), 0.5)
    assert len(orders) == 1
    scheduler.advance(1)
    assert len(orders) == 5
    assert all(one["take"] != other["take"] for one, other in pairwise(orders))


def test_a_key_fades_a_long_cue_and_drops_the_minor_ones_that_wait(page):
    cues, scheduler, orders = page
    cues.play(Cue.SHUFFLE, (), 1)
    cues.play(Cue.CARD, (), 1)
    cues.play(Cue.QUEEN, (), 1)
    cues.play(Cue.JACK, (), 0)
    cues.on_speech_interrupted()
    scheduler.advance(5)
    shuffle, fade, queen = orders
    assert fade == {"fade": shuffle["id"]}
    assert queen["sound"] == Cue.QUEEN
