"""Tests that sounds are placed at the right seat, and that the placed samples are cached."""

from itertools import pairwise

import numpy as np
import pytest

from copas.audio import SAMPLE_RATE, sample_cache
from copas.audio.binaural import spatialise
from copas.audio.files import Take
from copas.audio.take_picker import TakePicker
from copas.narration.cues import (
    DEAL_SLOTS,
    LEFT,
    RIFFLE_SLOTS,
    RIGHT,
    Cue,
    deal_route,
    seat_position,
)
from copas.narration.table_sounds import sweep
from copas.rules.variant import PLAYER_COUNTS

NOISE = np.random.default_rng(1).normal(0, 2000, SAMPLE_RATE)
for_each_table_size = pytest.mark.parametrize("players", PLAYER_COUNTS)


def placed(mono, *route):
    return spatialise(mono.astype(np.int16).tobytes(), route).astype(float)


def decibels(signal, reference):
    return 20 * np.log10(np.linalg.norm(signal) / np.linalg.norm(reference))


def bands(signal):
    """Returns the level in decibels of each third of an octave, from 200 Hz to 10 kHz."""
    power = np.abs(np.fft.rfft(signal[:SAMPLE_RATE])) ** 2
    return 10 * np.log10(np.add.reduceat(power, (200 * 2 ** (np.arange(18) / 3)).astype(int)))[:-1]


def right_ear_lead(stereo):
    left, right = stereo.T
    return max(range(-40, 41), key=lambda lead: left @ np.roll(right, lead))


@for_each_table_size
def test_neighbours_differ_in_delay_level_and_tone_and_no_ear_is_silent(players):
    seats = [placed(NOISE, seat_position(offset, players)) for offset in range(1, players)]
    delays = [right_ear_lead(each) / SAMPLE_RATE for each in seats]
    sides = [bands(each[:, 1]) - bands(each[:, 0]) for each in seats]
    assert min(np.diff(delays)) > 0.0002
    assert max(np.abs(delays)) < 0.0007
    assert min(np.diff(np.mean(sides, axis=1))) > 2
    assert sides[-1][-4:].mean() > sides[-1][:4].mean() + 3
    assert np.abs(sides).max() < 18


def test_the_seat_opposite_is_quieter_duller_and_roomier_than_ones_own():
    own, opposite = (placed(NOISE, seat_position(offset, 4)) for offset in (0, 2))
    loss = bands(own.sum(axis=1)) - bands(opposite.sum(axis=1))
    assert loss.mean() > 2
    assert loss[-3:].mean() > loss[:6].mean() + 2
    assert decibels(opposite[SAMPLE_RATE + 256 :], own[SAMPLE_RATE + 256 :]) > 10


@for_each_table_size
def test_a_mono_downmix_has_no_deep_notch(players):
    for offset in range(players):
        change = bands(placed(NOISE, seat_position(offset, players)).mean(axis=1)) - bands(NOISE)
        assert change.min() > np.median(change) - 8


def test_an_unplaced_sound_is_the_same_in_both_ears():
    assert (placed(NOISE) == NOISE.astype(np.int16)[:, None]).all()


@pytest.mark.parametrize("route", [(LEFT, RIGHT), sweep(LEFT), deal_route(6)])
def test_a_moving_sound_does_not_click(route):
    hum = (
        10_000
        * np.sin(2 * np.pi * 300 * np.arange(SAMPLE_RATE) / SAMPLE_RATE)
        * np.hanning(SAMPLE_RATE) ** 0.5
    )
    assert np.abs(np.diff(placed(hum, *route), 2, axis=0)).max() < 60


def test_a_pass_crosses_the_table_by_degrees():
    pieces = np.split(placed(NOISE, LEFT, RIGHT)[:SAMPLE_RATE], 10)
    sides = [decibels(piece[:, 1], piece[:, 0]) for piece in pieces]
    assert sides[0] < -9 < 9 < sides[-1]
    assert max(after - before for before, after in pairwise(sides)) < 12


def test_each_dealt_card_starts_at_its_seat():
    route, slot = deal_route(6), SAMPLE_RATE // 10
    clicks = np.zeros(len(route) * slot)
    clicks[::slot] = 20_000
    stereo = placed(clicks, *route)
    for number in range(RIFFLE_SLOTS, RIFFLE_SLOTS + DEAL_SLOTS):
        alone = placed(clicks[:slot], route[number])[:200]
        assert stereo[number * slot :][:200] == pytest.approx(alone, abs=30)


def test_a_sound_with_no_headroom_is_turned_down_and_does_not_wrap_round():
    stereo = placed(
        32_767 * np.sin(np.arange(SAMPLE_RATE) / 40) * np.hanning(SAMPLE_RATE),
        LEFT._replace(distance=0),
    )
    assert np.abs(np.diff(stereo, axis=0)).max() < 1000


def test_the_volume_scales_the_samples():
    take = Take("noise", NOISE.astype(np.int16).tobytes())
    full, tenth = (
        np.frombuffer(sample_cache.SampleCache().samples(take, (), v), np.int16) for v in (1, 0.1)
    )
    assert decibels(tenth, full) == pytest.approx(-20, abs=0.1)


def test_a_prepared_table_plays_without_the_disk(tmp_path, monkeypatch):
    takes, prepared = TakePicker(lambda: tmp_path, print), sample_cache.SampleCache()
    prepared.prepare(takes, 6, mono=False)
    monkeypatch.delattr(Take, "samples")
    for offset in range(1, 6):
        place = seat_position(offset, 6)
        assert prepared.samples(takes.draw(Cue.CARD_HEART)(), (place,), 1)
        assert prepared.samples(takes.draw(Cue.TRICK_JACK_OTHER)(), sweep(place), 1)


def test_the_cache_keeps_to_its_limit():
    cache = sample_cache.SampleCache()
    for _ in range(20):
        cache.samples(Take("long", bytes(20 * SAMPLE_RATE)), (), 1)
    assert sample_cache.MAX_BYTES / 2 < cache.size <= sample_cache.MAX_BYTES
