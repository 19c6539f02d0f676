"""The committed cues, measured. Whether they are pleasant needs an ear."""

import wave
from functools import cache
from itertools import combinations

import numpy as np
import pytest

from tools.loudness import loudness
from tools.make_sounds import FULL_SCALE, SOUNDS, render

RATE = 44_100
MILLISECOND = RATE // 1000
FANFARES = ["moon", "sun", "win", "lose"]
CUES = [
    *("shuffle", "card", "your-turn", "mark", "unmark", "pass", "edge", "refusal"),
    *("trick-clean", "trick-points-yours", "trick-points-other"),
    *("hearts-broken", "queen", "jack", "arrival", "departure", "chat", *FANFARES),
]
each_cue = pytest.mark.parametrize("name", CUES)


def open_cue(name):
    return wave.open(str(SOUNDS / f"{name}.wav"))


@cache
def sound(name):
    with open_cue(name) as file:
        return np.frombuffer(file.readframes(file.getnframes()), np.int16) / FULL_SCALE


def share_of_energy(name, low, high):
    power = np.abs(np.fft.rfft(sound(name))) ** 2
    hertz = np.fft.rfftfreq(len(sound(name)), 1 / RATE)
    return power[(low <= hertz) & (hertz < high)].sum() / power.sum()


def fingerprint(signal):
    """Magnitudes in third octaves every 12 ms: about as coarse as the ear, and deaf to level."""
    padded = np.pad(signal, (512, 2 * RATE - len(signal)))
    frames = np.lib.stride_tricks.sliding_window_view(padded, 1024)[::512]
    power = np.abs(np.fft.rfft(frames * np.hanning(1024))) ** 2
    edges = np.searchsorted(np.fft.rfftfreq(1024, 1 / RATE), 200 * 2 ** (np.arange(17) / 3))
    bands = np.sqrt(np.add.reduceat(power, edges, axis=1)).ravel()
    return bands / np.linalg.norm(bands)


def test_the_folder_holds_each_cue_and_no_other():
    assert {path.stem for path in SOUNDS.glob("*.wav")} == set(CUES)


def test_the_files_are_what_the_script_makes():
    made = render()
    assert set(made) == set(CUES)
    for name, samples in made.items():
        np.testing.assert_allclose(sound(name) * FULL_SCALE, samples, atol=1.5, err_msg=name)


@each_cue
def test_a_cue_is_mono_16_bit_at_44_1_khz(name):
    with open_cue(name) as file:
        assert (file.getnchannels(), file.getsampwidth(), file.getframerate()) == (1, 2, RATE)


@each_cue
def test_a_cue_is_short(name):
    shortest, longest = (0.8, 1.6) if name in FANFARES else (0.05, 0.3)
    assert shortest < len(sound(name)) / RATE < longest


def test_the_meter_reads_the_standards_reference_tone():
    full_scale_tone = np.sin(2 * np.pi * 997 * np.arange(RATE) / RATE)
    assert loudness(full_scale_tone) == pytest.approx(-3.01, abs=0.05)


def test_the_cues_are_even_in_loudness_and_below_a_voice():
    levels = [loudness(sound(name)) for name in CUES]
    assert max(levels) - min(levels) < 1
    assert -32 < min(levels) <= max(levels) < -26


@each_cue
def test_a_cue_leaves_room_for_another_on_top(name):
    assert np.abs(sound(name)).max() < 0.5


@each_cue
def test_a_cue_starts_and_ends_without_a_click(name):
    level = np.abs(sound(name))
    assert level[0] == level[-1] == 0
    assert level[: MILLISECOND // 2].max() < 0.1 * level.max()
    assert level[-2 * MILLISECOND :].max() < 0.01 * level.max()


@each_cue
def test_a_cue_has_no_dc(name):
    assert abs(sound(name).mean()) < 0.0005


@each_cue
def test_a_cue_starts_at_once(name):
    level = np.abs(sound(name))
    assert level[: 10 * MILLISECOND].max() > 0.1 * level.max()


@each_cue
def test_a_cue_lies_where_laptop_speakers_play_and_has_no_harsh_highs(name):
    assert share_of_energy(name, 300, 5000) > 0.5
    assert share_of_energy(name, 6000, RATE) < 0.01


@pytest.mark.parametrize("octave", [350, 700, 1400, 2800])
def test_the_card_is_broad_enough_to_be_placed_in_stereo(octave):
    assert share_of_energy("card", octave, 2 * octave) > 0.1


def test_each_cue_is_unlike_the_others():
    prints = {name: fingerprint(sound(name)) for name in CUES}
    alike = [(a, b) for a, b in combinations(CUES, 2) if prints[a] @ prints[b] > 0.75]
    assert alike == []


def test_a_quieter_later_copy_of_a_cue_would_count_as_alike():
    copy = np.pad(sound("your-turn") / 2, (5 * MILLISECOND, 0))
    assert fingerprint(copy) @ fingerprint(sound("your-turn")) > 0.9
