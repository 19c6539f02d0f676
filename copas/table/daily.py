"""Defines the daily deal, a game of four rounds that is the same for everyone on a given date."""

from copas.rules.variant import Rules

ROUNDS = 4
RULES = Rules(limit=1000, rounds=ROUNDS)  # The limit is out of reach, so all rounds are played.
LEVEL = "normal"  # This level makes the same moves on every processor.


def seed_for_day(day: str) -> int:
    """Returns the seed for a date such as "2026-12-29".

    The formula must never change, or players with different releases would get different deals.
    """
    from hashlib import sha256

    return int.from_bytes(sha256(f"copas daily {day}".encode()).digest()[:16])
