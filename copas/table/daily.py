"""The daily deal: the same four rounds for everyone, on a date."""

from copas.rules.variant import Rules

ROUNDS, LEVEL = 4, "normal"  # That level plays alike on every processor.


class DailyRules(Rules):
    __slots__ = ()

    @property
    def last_round(self) -> int:
        return ROUNDS


RULES = DailyRules(limit=1000)  # Out of reach, so that only the points matter.


def seed_for_day(day: str) -> int:
    """Of a date such as 2026-12-29. It must never change."""
    from hashlib import sha256

    return int.from_bytes(sha256(f"copas daily {day}".encode()).digest()[:16])
