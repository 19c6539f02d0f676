"""Waits for a condition by polling, so that no test sleeps for a fixed time."""

import time
from collections.abc import Callable
from typing import TypeVar

T = TypeVar("T")

# Seconds allowed for one step. It only ends a hang, so it is far more than any step needs.
STEP_TIMEOUT = 120.0


def wait_for(condition: Callable[[], T], what: object, timeout: float = STEP_TIMEOUT) -> T:
    """Polls `condition` until it returns something true, and returns that.

    `what` describes the wait for the TimeoutError. It may be a function that describes the present
    state, and then the wait goes on for as long as that description keeps changing.
    """
    state, since = None, time.monotonic()
    while not (result := condition()):
        waited = time.monotonic() - since
        if waited > timeout / 2:
            before, state = state, str(what() if callable(what) else what)
            if state == before:
                raise TimeoutError(f"gave up waiting for {state}")
            since = time.monotonic()
        time.sleep(min(0.002 + waited / 10, 0.05))
    return result
