"""Tests a change of the default output device. Under Wine, PulseAudio moves the stream."""

import pytest

from tests.end_to_end.default_device import check_that_cues_follow_the_default_device

pytestmark = pytest.mark.xdist_group("wine")


def test_cues_follow_the_default_device(wine):
    check_that_cues_follow_the_default_device(wine.sandbox, wine.python)
