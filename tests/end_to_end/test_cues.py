"""The cues, as a real audio server plays them."""

import sys
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import pytest

from copas.resources import SOUNDS
from tests.end_to_end.cues import check_that_the_shuffle_gives_way, check_volume_steps
from tests.end_to_end.desk import assert_in_some_take
from tools.record_round import record_round
from tools.recover_cards import read, recover, share_right
from tools.rig import open_rig

pytestmark = pytest.mark.xdist_group("desktop")


def test_the_wheel_carries_every_take(installed):
    [carried] = installed.parent.parent.glob("lib/*/site-packages/copas/data/sounds")
    there, here = ({p.relative_to(f) for p in f.rglob("*.wav")} for f in (carried, SOUNDS))
    assert there == here


@pytest.mark.parametrize("check", [check_volume_steps, check_that_the_shuffle_gives_way])
def test_on_openal(rig, check):
    rig.start_audio()
    check(rig, partial(rig.run, sys.executable))


def test_the_cards_of_a_recorded_trick_are_recovered_at_four_and_six_players(tmp_path):
    """Whole rounds take over a minute here, so tests/devices/sounds mixes those in memory."""

    def check(players):
        path = tmp_path / f"{players}.wav"
        with open_rig() as rig:
            played = record_round(rig, path, players, speech=False, tricks=1)
        assert len(played) >= players
        assert share_right(recover(read(path), players)[: len(played)], played) >= 0.95

    with ThreadPoolExecutor() as pool:
        list(pool.map(assert_in_some_take, [partial(check, 4), partial(check, 6)]))
