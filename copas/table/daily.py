"""The daily deal: the same four rounds for everyone, on a date."""

from copas.rules.variant import Rules

ROUNDS = 4
RULES = Rules(limit=1000, rounds=ROUNDS)  # The limit is out of reach, so all rounds are played.
LEVEL = "normal"  # This level makes the same moves on every processor.


def seed_for_day(day: str) -> int:
    """Of a date such as 2026-12-29. It must never change."""
    from hashlib import sha256

    return int.from_bytes(sha256(f"copas daily {day}".encode()).digest()[:16])
