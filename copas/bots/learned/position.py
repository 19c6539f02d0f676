"""Loads a seat's view into the simulator."""

from typing import NamedTuple

import numpy as np

from copas.bots.learned.belief_features import PlayHistory
from copas.bots.learned.bits import Array, masks_of, number_of
from copas.bots.learned.simulator import SimulatedRounds
from copas.bots.learned.win_chances import clamp_score
from copas.rules.view import View


class SimulatorPosition(NamedTuple):
    """A seat's view as one simulated round, in which the other hands are empty."""

    seat: int
    rounds: SimulatedRounds  # One table.
    history: PlayHistory

    @property
    def others(self) -> Array:
        """The other seats, starting on this seat's left."""
        players = self.rounds.rules.players
        return (self.seat + np.arange(1, players)) % players


def position_of(view: View) -> SimulatorPosition:
    """Replays the view's round in the simulator, up to the seat's move."""
    rules, seat, plays = view.rules, view.seat, view.plays
    hands = np.zeros((1, rules.players, 4), np.int64)
    hands[0, seat] = masks_of([*view.hand, *(play.card for play in plays if play.seat == seat)])
    scores = np.array([[clamp_score(score) for score in view.scores]])
    rounds = SimulatedRounds(rules, view.pass_offset, hands, scores)
    history = PlayHistory(rounds)
    if not view.must_pass:
        rounds.exchange()
        rounds.gave[0, seat] = masks_of(view.gave)
        rounds.gave[0, (seat - view.pass_offset) % rules.players] = masks_of(view.got)
        rounds.turn = np.array([plays[0].seat if plays else seat])
    for play in plays:
        card = np.array([number_of(play.card)])
        history.record(rounds, card)
        rounds.play(card)
    return SimulatorPosition(seat, rounds, history)
