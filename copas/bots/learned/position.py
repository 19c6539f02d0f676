"""A seat's view, as the simulator holds it. The other hands are empty: nobody here knows them."""

from typing import NamedTuple

import numpy as np

from copas.bots.learned.bits import Array, masks_of, number_of
from copas.bots.learned.clues import Trail
from copas.bots.learned.rounds import Rounds
from copas.bots.learned.win_chances import bounded
from copas.rules.view import View


class Position(NamedTuple):
    seat: int
    rounds: Rounds  # One table.
    trail: Trail

    @property
    def others(self) -> Array:
        """From the seat's left."""
        players = self.rounds.rules.players
        return (self.seat + np.arange(1, players)) % players


def position_of(view: View) -> Position:
    rules, seat, plays = view.rules, view.seat, view.plays
    hands = np.zeros((1, rules.players, 4), np.int64)
    hands[0, seat] = masks_of([*view.hand, *(play.card for play in plays if play.seat == seat)])
    scores = np.array([[bounded(score) for score in view.scores]])
    rounds = Rounds(rules, view.pass_offset, hands, scores)
    trail = Trail(rounds)
    if not view.must_pass:
        rounds.exchange()
        rounds.gave[0, seat] = masks_of(view.gave)
        rounds.gave[0, (seat - view.pass_offset) % rules.players] = masks_of(view.got)
        rounds.turn = np.array([plays[0].seat if plays else seat])
    for play in plays:
        card = np.array([number_of(play.card)])
        trail.note(rounds, card)
        rounds.play(card)
    return Position(seat, rounds, trail)
