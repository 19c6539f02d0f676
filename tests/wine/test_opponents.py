"""Tests the bots' networks on Windows Python, whose older NumPy defaults to 32-bit integers."""

import json
import subprocess
import sys

import pytest

from testkit import ROOT

pytestmark = pytest.mark.xdist_group("wine")
ROUNDS = """
import json, random
from copas import Game, Rules
from copas.bots.learned.moves import estimate_rewards
from copas.bots.levels import choose
from copas.table.moves import make_move
moves, points = [], []
for rules in (Rules(3, limit=30), Rules(6, deck="jokers", jack_of_diamonds=True)):
    game = Game(rules, seed=1)
    while game.view(0).round_number == 1:
        view = game.view(game.view(0).yet_to_pass[0] if game.turn is None else game.turn)
        move = choose("hard", view, 0)
        if len(moves) % 20 == 0:
            points.append(estimate_rewards(view, [move], random.Random(0), 200)[0])
        moves.append(list(map(str, move)))
        make_move(game, view.seat, move)
print(json.dumps([moves, points]))
"""


def test_hard_plays_and_the_search_judges_as_on_linux(wine):
    script = wine.sandbox.folder / "rounds.py"
    script.write_text(ROUNDS)
    here = json.loads(subprocess.check_output([sys.executable, script], cwd=ROOT))
    there = json.loads(wine.run_python(script.name, cwd=script.parent))
    assert there[0] == here[0]
    assert there[1] == pytest.approx(here[1], abs=0.5)
