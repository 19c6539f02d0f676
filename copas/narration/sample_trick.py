"""Defines the trick with which the styles and the verbosities are demonstrated."""

from dataclasses import replace

from copas.rules.cards import Card
from copas.rules.events import CardPlayed, Event
from copas.rules.scoring import score_trick
from copas.rules.tricks import Play, Trick
from copas.rules.variant import Rules
from copas.rules.view import View


def _plays(codes: str) -> tuple[Play, ...]:
    """Returns a trick that is led from the listener's left."""
    return tuple(map(Play, (1, 2, 3, 0), map(Card.parse, codes.split())))


# It has a lead, two cards that follow, and a discard that costs a point.
SAMPLE_PLAYS = _plays("4C KC 5H 9C")


def view_before_sample() -> View:
    """Returns the listener's view. It has an earlier trick, as a first one is told in full."""
    return replace(
        View.before_deal(Rules(), 0),
        round_number=1,
        hand=(SAMPLE_PLAYS[-1].card,),
        tricks=(Trick(_plays("AC 3C 5C 2C"), 1),),
    )


def sample_events() -> list[Event]:
    """Returns the trick's events. It has no "Your turn", which would invite the player to move."""
    return [*(CardPlayed(*play) for play in SAMPLE_PLAYS), score_trick(Rules(), SAMPLE_PLAYS)]
