"""Tracks background work whose result the player is waiting to hear."""

from copas.ui.core.scheduler import Action, Scheduler, Timer


class AwaitedJob:
    """Knows which job the player is waiting for, and calls `on_slow` if it takes `slow_seconds`.

    Work on another thread cannot be stopped. So its result comes with the token that `begin` gave,
    and is an answer only if that token `is_current`.
    """

    def __init__(self, scheduler: Scheduler, slow_seconds: float, on_slow: Action) -> None:
        self._timer = Timer(scheduler)
        self._slow_seconds = slow_seconds
        self._on_slow = on_slow
        self._token: object = None

    @property
    def is_waiting(self) -> bool:
        return self._token is not None

    def begin(self) -> object:
        """Starts to wait for a job in place of any earlier one, and returns its token."""
        self._token = object()
        self._timer.start(self._slow_seconds, self._on_slow)
        return self._token

    def is_current(self, token: object) -> bool:
        return token is self._token

    def end(self) -> None:
        """Stops waiting, because the result has come or is no longer wanted."""
        self._token = None
        self._timer.cancel()
