"""Tests the cues as a real audio server plays them."""

import subprocess
import sys
from functools import partial

import pytest

from copas.resources import SOUNDS
from testkit.waiting import wait_for
from tests.audio.card_recognition import read, recover, share_right
from tests.end_to_end.cues import check_that_a_key_fades_the_shuffle, check_volume_steps
from tests.end_to_end.recorded_round import record_round, start_desktop
from tests.end_to_end.window_game import check_recording

pytestmark = pytest.mark.xdist_group("desktop")


def test_the_wheel_carries_every_take(installed):
    [carried] = installed.parent.parent.glob("lib/*/site-packages/copas/data/sounds")
    there, here = ({p.relative_to(f) for p in f.rglob("*.wav")} for f in (carried, SOUNDS))
    assert there == here


@pytest.mark.parametrize("check", [check_volume_steps, check_that_a_key_fades_the_shuffle])
def test_volume_and_fading_on_openal(sandbox, check):
    sandbox.start_audio()
    check(sandbox, partial(sandbox.run, sys.executable))


@pytest.mark.parametrize("players", [4, 6])
def test_the_cards_of_a_recorded_trick_are_recovered(sandbox, tmp_path, players):
    """Whole rounds take over a minute here, so tests/audio mixes those in memory."""
    start_desktop(sandbox)
    path = tmp_path / "trick.wav"

    def check():
        played = record_round(sandbox, path, players, pace="fast", tricks=1)
        assert len(played) >= players
        assert share_right(recover(read(path), players)[: len(played)], played) >= 0.95

    check_recording(sandbox, check)


def test_a_failed_recording_is_retried_only_after_an_underrun_and_three_times_at_most(sandbox):
    sandbox.start_audio()
    attempts = []

    def fail(*, is_starved):
        attempts.append(before := sandbox.underruns())
        if is_starved:
            player = sandbox.start(["pacat", "--latency-msec=20"], stdin=subprocess.PIPE)
            player.stdin.write(bytes(40_000))
            player.stdin.flush()
            wait_for(lambda: sandbox.underruns() > before, "an underrun")
            sandbox.stop(player)
        raise AssertionError

    with pytest.raises(AssertionError):
        check_recording(sandbox, partial(fail, is_starved=False))
    assert len(attempts) == 1
    with pytest.raises(AssertionError), pytest.warns(UserWarning, match="underruns") as reports:
        check_recording(sandbox, partial(fail, is_starved=True))
    assert (len(attempts), len(reports)) == (1 + 3, 2)
