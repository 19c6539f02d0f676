"""Defines the errors for a refused move or set of rules. Each has a code that can be translated."""

from enum import StrEnum


class Reason(StrEnum):
    """Says why a move was refused. The values are promised in docs/library.md."""

    GAME_OVER = "game-over"
    NO_SUCH_SEAT = "no-such-seat"
    NOT_PASSING = "not-passing"
    ALREADY_PASSED = "already-passed"
    PASS_THREE_CARDS = "pass-three-cards"
    STILL_PASSING = "still-passing"
    NOT_YOUR_TURN = "not-your-turn"
    NOT_IN_HAND = "not-in-hand"
    MUST_OPEN = "must-open"
    MUST_FOLLOW = "must-follow"
    NO_POINTS_ON_FIRST_TRICK = "no-points-on-first-trick"
    HEARTS_NOT_BROKEN = "hearts-not-broken"


class IllegalMove(Exception):
    """Raised for a move that the rules do not allow. The game is left unchanged."""

    def __init__(self, reason: Reason) -> None:
        super().__init__(reason)
        self.reason = reason


class ImpossibleRules(ValueError):
    """Raised for rules that make no sense. `field` names the field at fault."""

    def __init__(self, field: str, problem: str) -> None:
        super().__init__(field, problem)
        self.field = field

    def __str__(self) -> str:
        return " ".join(self.args)
