"""Tests the ideas that apply to a pass."""

from copas.coach.ideas.idea import Form, PassTest

# For each idea that applies to a pass: its test, and its forms, whose names start with "pass".
PASS_TESTS: dict[str, tuple[PassTest, dict[str, Form]]] = {}
