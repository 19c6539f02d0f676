"""Holds the simulator to `copas.rules` for every field of `Rules`, including any new one.

The simulator has its own copy of some rules, as arrays. If a field fails here:

- at "but the rules give", teach the rule to `copas/bots/learned/simulator.py`;
- at "changed nothing", add a deal to `play_rounds` in which the rule makes a difference;
- at "needs a value", add one to `OTHER_VALUES`.
"""

from dataclasses import fields, replace
from functools import cache
from random import Random

import pytest

from copas import Rules
from copas.bots.learned.win_chances import win_chances
from copas.rules.variant import SWITCHES
from tests.bots.learned.lockstep import Lockstep, games_in_round, lopsided_deal
from tests.rules.positions import helping, shooting_deal

# With this limit, some games end after one round and others go on.
BASE_RULES = [Rules(limit=15), Rules(players=6, deck="no-twos", limit=15)]
# For each field, a change from its value in `BASE_RULES`. A switch is simply turned on.
OTHER_VALUES = {
    "players": {"players": 5, "deck": "standard"},
    "deck": {"players": 6, "deck": "jokers"},
    "limit": {"limit": 100},
    "rounds": {"rounds": 1},
    **{switch: {switch: True} for switch in SWITCHES},
}
# The bots play a game of so many rounds as if only the limit could end it, because their moves in
# a daily deal must never change. For this field, the rounds are compared but not the winners.
ENDING_IGNORED = {"rounds"}


@cache
def play_rounds(rules, check_winners=True):
    """Check the simulator in random rounds, a moon and a sun. Return what the real games did."""
    rng = Random(0)
    deals = [lopsided_deal(rules, rng) for _ in range(6)]
    ordinary = Lockstep(games_in_round(rules, 1, deals))
    ordinary.pass_at_random(rng)
    ordinary.finish_round(lambda view: rng.choice(view.legal_cards))

    deals = [shooting_deal(rules, 1, loses_first_trick=loses) for loses in (True, False)]
    shooting = Lockstep(games_in_round(replace(rules, no_passing=True), 1, deals))
    shooting.finish_round(helping(1))

    for lockstep in (ordinary, shooting):
        chances = win_chances(rules, lockstep.rounds.points())
        for game, by_seat in zip(lockstep.games, chances, strict=True):
            if game.over and check_winners:
                assert by_seat.nonzero()[0].tolist() == game.winners
    return ordinary.log + shooting.log


@pytest.mark.parametrize("field", [field.name for field in fields(Rules)])
def test_the_simulator_follows_the_field(field):
    assert field in OTHER_VALUES, f"{field} needs a value in OTHER_VALUES"
    change, check_winners = OTHER_VALUES[field], field not in ENDING_IGNORED
    differences = [
        play_rounds(replace(rules, **change), check_winners) != play_rounds(rules)
        for rules in BASE_RULES
    ]
    assert any(differences), f"{field} changed nothing in these rounds, so they do not test it"
