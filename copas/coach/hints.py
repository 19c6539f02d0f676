"""The expert's own move for the player's seat, with a reason."""

from importlib import import_module
from random import Random
from typing import NamedTuple

from copas.bots.levels import choose
from copas.coach.knowledge import Knowledge
from copas.coach.pass_reasons import pass_reasons
from copas.coach.reasons import NO_SINGLE_FACT, Reason, card_reasons
from copas.rules.cards import Card
from copas.rules.view import View

# Not the game's seed, so that a hint can owe nothing to the deal.
SEED = 0
_LIKELY_MOON, _ONCE_BEGUN = 0.3, 0.15


class Hint(NamedTuple):
    move: tuple[Card, ...]
    for_the_moon: bool

    def reason(self, view: View) -> Reason:
        if view.must_pass:
            return next(pass_reasons(view, self.move, self.for_the_moon), NO_SINGLE_FACT)
        return next(card_reasons(Knowledge(view), self.move[0], self.for_the_moon), NO_SINGLE_FACT)


def hint(view: View) -> Hint:
    from copas.bots.learned.moves import moon_chance

    move, count = choose("expert", view, SEED), Knowledge(view)
    if len(view.legal_cards) == 1 or not (count.can_shoot and count.points_left):
        return Hint(move, False)
    enough = _ONCE_BEGUN if count.scorers else _LIKELY_MOON
    return Hint(move, moon_chance(view, move, Random(SEED)) >= enough)


def warm_up() -> None:
    """Loads the networks, so that the first hint is as quick as the rest."""
    import_module("copas.bots.learned.moves").shipped()
