from copas.ui.core.error_limiter import ErrorLimiter


def test_an_error_that_keeps_repeating_is_reported_at_once_and_then_every_five_seconds():
    limiter = ErrorLimiter()
    assert [now for now in range(12) if limiter.allows_report(now)] == [0, 5, 10]
