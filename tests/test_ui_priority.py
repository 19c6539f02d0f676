"""Tests that work at idle priority waits for everything else."""

from threading import Thread
from types import SimpleNamespace

import pytest

from copas import ui_priority


def test_idle_work_waits_for_as_long_as_anything_else_is_being_done(monkeypatch):
    now, keys = [0.0], [0.05, 0.12, 0.2]

    def sleep(seconds):
        end = now[0] + seconds
        while keys and keys[0] <= end:
            now[0] = keys.pop(0)
            (thinker := Thread(target=ui_priority.yield_to_ui)).start()
            thinker.join()
        now[0] = end + 1e-9

    monkeypatch.setattr(ui_priority, "time", SimpleNamespace(monotonic=lambda: now[0], sleep=sleep))
    monkeypatch.setattr(ui_priority, "_last_busy", 0.0)
    ui_priority.run_at_idle_priority(ui_priority.yield_to_ui)
    assert now[0] == pytest.approx(0.3)
