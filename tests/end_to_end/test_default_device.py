"""Tests a change of the default output device, on a real PulseAudio with two sinks."""

import pytest

from tests.end_to_end.default_device import check_that_cues_follow_the_default_device

pytestmark = pytest.mark.xdist_group("desktop")


def test_cues_follow_the_default_device(sandbox, installed):
    sandbox.start_audio()
    check_that_cues_follow_the_default_device(sandbox, [installed.with_name("python")])
