"""Lists the sound cues, and the positions at the table that they come from."""

from enum import StrEnum
from typing import NamedTuple


class Cue(StrEnum):
    """A sound that the game plays. Its value names a file in sounds/, or a folder of takes."""

    CARD = "card"
    CARD_DISCARD = "card-discard"
    CARD_HEART = "card-heart"
    QUEEN = "queen"
    JACK = "jack"
    HEARTS_BROKEN = "hearts-broken"
    YOUR_TURN = "your-turn"
    TRICK_CLEAN = "trick-clean"
    TRICK_POINTS_YOURS = "trick-points-yours"
    TRICK_SOME_YOURS = "trick-some-yours"
    TRICK_HEAVY_YOURS = "trick-heavy-yours"
    TRICK_JACK_YOURS = "trick-jack-yours"
    TRICK_POINTS_OTHER = "trick-points-other"
    TRICK_SOME_OTHER = "trick-some-other"
    TRICK_HEAVY_OTHER = "trick-heavy-other"
    TRICK_JACK_OTHER = "trick-jack-other"
    SHUFFLE = "shuffle"
    PASS = "pass"
    CARDS_RECEIVED = "cards-received"
    LEAD_TAKEN = "lead-taken"
    LEAD_LOST = "lead-lost"
    MOON = "moon"
    MOON_OTHER = "moon-other"
    SUN = "sun"
    SUN_OTHER = "sun-other"
    WIN = "win"
    LOSE = "lose"
    MARK = "mark"
    UNMARK = "unmark"
    EDGE = "edge"
    REFUSAL = "refusal"
    DOUBLE_PRESS = "double-press"
    ARRIVAL = "arrival"
    DEPARTURE = "departure"
    CHAT = "chat"

    @property
    def family(self) -> "Cue":
        """The cue that heads this one's group. The transcript and `cues-off` use that name."""
        return next((head for head, members in _FAMILIES.items() if self in members), self)


_FAMILIES = {
    Cue.CARD: (Cue.CARD_DISCARD, Cue.CARD_HEART, Cue.CARDS_RECEIVED),
    Cue.TRICK_POINTS_YOURS: (Cue.TRICK_SOME_YOURS, Cue.TRICK_HEAVY_YOURS, Cue.TRICK_JACK_YOURS),
    Cue.TRICK_POINTS_OTHER: (Cue.TRICK_SOME_OTHER, Cue.TRICK_HEAVY_OTHER, Cue.TRICK_JACK_OTHER),
    Cue.MOON: (Cue.MOON_OTHER,),
    Cue.SUN: (Cue.SUN_OTHER,),
}
FAMILIES = [cue for cue in Cue if cue.family is cue]


class SoundPosition(NamedTuple):
    """Where a sound comes from, as the listener hears it."""

    pan: float  # From -1, left, to 1, right.
    distance: float  # From 0, in the listener's hands, to 1, at another seat.


# The positions that a sound moves through, each for an equal time. With none, it is not panned.
SoundRoute = tuple[SoundPosition, ...]

LEFT, RIGHT, MIDDLE = SoundPosition(-1, 1), SoundPosition(1, 1), SoundPosition(0, 0.5)
# The shuffle's sound is divided into equal slots: the riffle, one for each card, and the echo.
RIFFLE_SLOTS, DEAL_SLOTS, ECHO_SLOTS = 10, 12, 1


def seat_position(offset: int, players: int) -> SoundPosition:
    """Places the seat `offset` to the left. The others sit in an arc from left to right."""
    return SoundPosition(2 * (offset - 1) / (players - 2) - 1, 1) if offset else SoundPosition(0, 0)


def deal_route(players: int) -> SoundRoute:
    """Returns the shuffle's route: the riffle in the middle, then a card to each seat in turn."""
    cards = [seat_position((1 + card) % players, players) for card in range(DEAL_SLOTS)]
    return (*[MIDDLE] * RIFFLE_SLOTS, *cards, *cards[-1:] * ECHO_SLOTS)
