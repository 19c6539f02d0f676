"""Tests which presses of Enter count, in the orders in which Windows and NVDA deliver them."""

import pytest

from copas.devices.window.win32_enter import EnterFilter

HELD = [(0.53, "repeat"), (0.56, "repeat")]


@pytest.mark.parametrize(
    ("events", "counted"),
    [
        ([(0, "control"), (0.01, "up"), (0.5, "down"), *HELD, (3, "repeat"), (3.1, "up")], [0, 3]),
        ([(0, "control"), (0.5, "repeat"), *HELD, (0.6, "up")], [0]),
        ([(0, "control"), (0.1, "up"), (0.6, "down"), (0.7, "up"), (2, "down")], [0, 0.7, 2]),
        ([(0, "down"), (1, "repeat"), (1.5, "repeat"), (1.6, "up"), (1.7, "down")], [0, 1.7]),
        ([(0, "repeat"), *HELD], []),
    ],
    ids=["held under NVDA", "held", "pressed twice", "with no control", "held from the start"],
)
def test_a_held_enter_counts_once_and_every_real_press_counts(events, counted):
    enter = EnterFilter()

    def counts(now, kind):
        if kind == "up":
            return enter.counts_release()
        return enter.counts_press(now, is_repeat=kind == "repeat", is_in_control=kind == "control")

    assert [now for now, kind in events if counts(now, kind)] == counted
