"""Measures the shipped sounds. Whether they are pleasant is something that only an ear can tell."""

import wave
from functools import cache
from itertools import combinations, pairwise, product

import numpy as np
import pytest

from copas.narration.cues import DEAL_SLOTS, RIFFLE_SLOTS, Cue, deal_route
from tools.sounds.loudness import loudness
from tools.sounds.make_sounds import FULL_SCALE, SOUNDS, render
from tools.sounds.similarity import distance, envelope_distance, spectrogram, spectrum_distance
from tools.sounds.synthesis.signals import band_pass

RATE = 44_100
MILLISECOND = RATE // 1000
SLOT = RATE // 10

CARDS = ["card", "card-discard", "card-heart", "queen", "jack"]
TRICKS = [cue for cue in Cue if cue.startswith("trick-")]
GOOD_AND_BAD = [
    ("trick-jack-yours", "trick-jack-other"),
    ("lead-taken", "lead-lost"),
    ("moon", "moon-other"),
    ("sun", "sun-other"),
    ("win", "lose"),
]
FANFARES = ["moon", "moon-other", "sun", "sun-other", "win", "lose"]
RARE = ["queen", "jack", "trick-heavy-yours", "trick-heavy-other", "trick-jack-yours", *FANFARES]
KEYS = ["mark", "unmark", "edge", "refusal", "double-press"]
ROUTINE = ["card", "card-discard", "card-heart", "trick-clean", "your-turn", *KEYS]
VARIED = [
    *("card", "card-discard", "card-heart", "shuffle", "pass", "cards-received"),
    *("trick-clean", "trick-points-yours", "trick-points-other"),
    *("trick-some-yours", "trick-some-other", "mark", "unmark", "double-press"),
]
# The least Hellinger distance between two cues: in their spectrograms, and in their spectra or
# envelopes alone. These limits were chosen for these sounds, and come from no model of hearing.
APART, APART_IN_ONE_RESPECT = 0.5, 0.25

each_cue = pytest.mark.parametrize("cue", Cue)


def paths(cue):
    return sorted([*SOUNDS.glob(f"{cue}.wav"), *SOUNDS.glob(f"{cue}/*.wav")])


@cache
def takes(cue):
    found = []
    for path in paths(cue):
        with wave.open(str(path)) as file:
            assert (file.getnchannels(), file.getsampwidth(), file.getframerate()) == (1, 2, RATE)
            found.append(np.frombuffer(file.readframes(file.getnframes()), "<i2") / FULL_SCALE)
    assert found
    return found


@cache
def spectrograms(cue):
    return [spectrogram(take) for take in takes(cue)]


def measure_takes(measure, *cues):
    return [measure(take) for cue in cues for take in takes(cue)]


def nearest(measure, one, other):
    return min(measure(*pair) for pair in product(spectrograms(one), spectrograms(other)))


def share_of_energy(sound, low, high):
    power = np.abs(np.fft.rfft(sound)) ** 2
    hertz = np.fft.rfftfreq(len(sound), 1 / RATE)
    return power[(low <= hertz) & (hertz < high)].sum() / power.sum()


def depth(sound):
    """Returns how many thirds of an octave the sound's centre lies below the highest band."""
    bands = spectrogram(sound).sum(axis=0)
    return bands[::-1] @ np.arange(len(bands))


def rise(sound):
    """Returns the semitones from the first third of its notes to the last, ignoring noise."""
    frames = spectrogram(sound)
    levels = frames.sum(axis=1)
    notes = frames[(levels > levels.max() / 100) & (frames.max(axis=1) > 0.4 * levels)]
    first, _, last = np.array_split(notes.argmax(axis=1), 3)
    return 4 * (last.mean() - first.mean())


def has_click(sound):
    level = np.abs(sound) / np.abs(sound).max()
    return level[:4].max() > 0.01 or level[-2 * MILLISECOND :].max() > 0.002


def is_cut_short(sound):
    """Returns whether the sound is still loud where the closing fade begins."""
    return np.abs(sound[-40 * MILLISECOND :]).max() > 0.05 * np.abs(sound).max()


def test_the_folder_holds_the_cues_and_nothing_else_in_under_5_mb():
    files = {path for path in SOUNDS.rglob("*") if path.is_file()}
    assert files == {path for cue in Cue for path in paths(cue)}
    assert sum(path.stat().st_size for path in files) < 5e6


@each_cue
def test_the_files_are_what_the_script_makes(cue):
    made = render(cue)
    assert [SOUNDS / name for name in made] == paths(cue)
    for samples, take in zip(made.values(), takes(cue), strict=True):
        np.testing.assert_allclose(take * FULL_SCALE, samples, atol=1.5)


@each_cue
def test_a_cue_is_no_longer_than_its_news_is_worth(cue):
    shortest, longest = (
        (0.1, 0.33)
        if cue in ROUTINE
        else (1.4, 2.4)
        if cue in [*FANFARES, "shuffle"]
        else (0.1, 1.3)
    )
    assert all(shortest < length / RATE < longest for length in measure_takes(len, cue))


def test_the_meter_reads_the_standards_reference_tone():
    full_scale_tone = np.sin(2 * np.pi * 997 * np.arange(RATE) / RATE)
    assert loudness(full_scale_tone) == pytest.approx(-3.01, abs=0.05)


@each_cue
def test_a_cue_keeps_to_the_range_of_loudness_and_leaves_room_for_another(cue):
    for take in takes(cue):
        assert -38.1 < loudness(take) < -23.9
        assert np.abs(take).max() < 0.5


def test_the_rare_is_louder_than_the_routine():
    assert min(measure_takes(loudness, *RARE)) > max(measure_takes(loudness, *ROUTINE)) + 2
    assert min(measure_takes(loudness, "queen")) > max(measure_takes(loudness, "card")) + 6


def test_a_double_press_is_the_softest_of_all():
    others = [cue for cue in Cue if cue != "double-press"]
    assert max(measure_takes(loudness, "double-press")) < min(measure_takes(loudness, *others)) - 3


@pytest.mark.parametrize("taker", ["yours", "other"])
@pytest.mark.parametrize(("measure", "step"), [(loudness, 1.5), (len, RATE // 25), (depth, 0.3)])
def test_a_tricks_weight_grows_with_its_points(taker, measure, step):
    tricks = ["trick-clean", *(f"trick-{weight}-{taker}" for weight in ("points", "some", "heavy"))]
    for lighter, heavier in pairwise(tricks):
        assert min(measure_takes(measure, heavier)) > max(measure_takes(measure, lighter)) + step, (
            heavier
        )


@pytest.mark.parametrize(("good", "bad"), GOOD_AND_BAD)
def test_good_news_rises_and_bad_news_falls(good, bad):
    assert min(measure_takes(rise, good)) > 2
    assert max(measure_takes(rise, bad)) < -2


@each_cue
def test_a_cue_starts_at_once_and_dies_away_with_no_click_or_dc(cue):
    for take in takes(cue):
        assert np.abs(take[: 10 * MILLISECOND]).max() > 0.05 * np.abs(take).max()
        assert not has_click(take)
        assert not is_cut_short(take)
        assert abs(take.mean()) < 0.0005


def test_a_sound_with_an_end_cut_off_would_be_caught():
    [sound] = takes("your-turn")
    assert has_click(sound[80 * MILLISECOND :])
    assert has_click(sound[: 120 * MILLISECOND])
    assert is_cut_short(sound[: 200 * MILLISECOND])


@each_cue
def test_a_cue_carries_on_laptop_speakers_and_has_no_harsh_highs(cue):
    for take in takes(cue):
        assert loudness(band_pass(take, 350, 20_000, order=4)) > loudness(take) - 3
        assert share_of_energy(take, 8000, RATE) < 0.03


@pytest.mark.parametrize("cue", CARDS)
def test_a_card_starts_broadly_enough_to_be_placed(cue):
    for take, octave in product(takes(cue), (350, 700, 1400, 2800)):
        assert share_of_energy(take[: 30 * MILLISECOND], octave, 2 * octave) > 0.03


@pytest.mark.parametrize("cue", TRICKS)
def test_a_trick_still_has_treble_to_be_placed_by_when_it_reaches_its_taker(cue):
    for take in takes(cue):
        assert share_of_energy(take[len(take) // 4 :], 2000, 8000) > 0.02


def test_the_shuffle_is_a_riffle_and_then_one_card_in_each_slot():
    for take in takes("shuffle"):
        assert len(take) == len(deal_route(4)) * SLOT
        energy = take.reshape(-1, SLOT) ** 2
        riffle, deal, echo = np.split(energy, [RIFFLE_SLOTS, RIFFLE_SLOTS + DEAL_SLOTS])
        cards = deal.sum(axis=1)
        assert riffle.sum() > 5 * cards.mean()
        assert cards.min() > 0.25 * cards.max()
        # The sound moves to the next seat in the last of each slot.
        assert (deal[:, -15 * MILLISECOND :].sum(axis=1) < 0.01 * cards).all()
        assert echo.sum() < 0.01 * cards.min()


@pytest.mark.parametrize("cue", VARIED)
def test_what_is_heard_often_has_takes_that_differ_yet_are_one_kind(cue):
    assert 3 <= len(takes(cue)) <= 6
    between_takes = [distance(*pair) for pair in combinations(spectrograms(cue), 2)]
    to_another_cue = min(nearest(distance, cue, other) for other in Cue if other != cue)
    assert 0.1 < min(between_takes) <= max(between_takes) < to_another_cue - 0.1


def test_each_cue_is_unlike_every_other():
    assert [pair for pair in combinations(Cue, 2) if nearest(distance, *pair) < APART] == []


@pytest.mark.parametrize("measure", [spectrum_distance, envelope_distance])
def test_cues_that_answer_one_question_are_apart_in_spectrum_and_in_envelope(measure):
    opposites = [*GOOD_AND_BAD, ("mark", "unmark"), ("arrival", "departure")]
    pairs = [*combinations(CARDS, 2), *combinations(TRICKS, 2), *opposites]
    assert [pair for pair in pairs if nearest(measure, *pair) < APART_IN_ONE_RESPECT] == []


@pytest.mark.parametrize("cue", ["card", "queen", "your-turn"])
def test_a_quieter_later_duller_copy_of_a_cue_would_count_as_alike(cue):
    copy = spectrogram(np.pad(band_pass(takes(cue)[0], 100, 5000) / 2, (5 * MILLISECOND, 0)))
    original = spectrograms(cue)[0]
    assert distance(copy, original) < APART / 2
    assert spectrum_distance(copy, original) < APART_IN_ONE_RESPECT / 2
    assert envelope_distance(copy, original) < APART_IN_ONE_RESPECT


def test_a_sound_played_backwards_would_differ_in_envelope_alone():
    [sound] = takes("queen")
    forwards, backwards = spectrogram(sound), spectrogram(sound[::-1])
    assert spectrum_distance(forwards, backwards) < 0.05
    assert envelope_distance(forwards, backwards) > APART
