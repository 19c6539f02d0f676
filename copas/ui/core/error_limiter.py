"""Keeps an error that repeats from filling the log, and from drowning the game in speech."""

_SECONDS_BETWEEN_ERRORS = 5.0


class ErrorLimiter:
    """Decides which unexpected errors are reported, which is at most one every few seconds."""

    def __init__(self) -> None:
        self._reported_at = -_SECONDS_BETWEEN_ERRORS

    def allows_report(self, now: float) -> bool:
        """Returns whether to report an error at this time. If so, it counts as reported."""
        if now - self._reported_at < _SECONDS_BETWEEN_ERRORS:
            return False
        self._reported_at = now
        return True
