"""Plays today's policy against that of an earlier checkout, in the simulator."""

import argparse
import sys
from importlib import import_module
from pathlib import Path
from unittest.mock import patch

from copas.bots.learned.networks import WEIGHTS_FILE, Networks, read_weights
from copas.bots.learned.policy import policy_of
from copas.rules.variant import Rules
from tools.training.matches import margin, win_share

TABLES = {
    "4 players": Rules(),
    "4 players with the jack": Rules(jack_of_diamonds=True),
    **{f"{players} players": Rules(players) for players in (3, 5, 6)},
}


def earlier_policy(folder):
    """By that checkout's own code, since its weights fit only its own features."""
    others = {name: each for name, each in sys.modules.items() if not name.startswith("copas")}
    with patch.dict(sys.modules, others, clear=True), patch("sys.path", [str(folder), *sys.path]):
        moves, simulator = (import_module(f"copas.bots.learned.{n}") for n in ("moves", "rounds"))
    logits, twin = moves.policy_of(moves.shipped()), None

    def of_twin(rounds, options):
        nonlocal twin
        if twin is None or twin.scores is not rounds.scores:
            twin = simulator.Rounds(rounds.rules, rounds.pass_offset, rounds.hands, rounds.scores)
        vars(twin).update(vars(rounds), standing=twin.score_features)
        return logits(twin, options)

    return of_twin


def main():
    parser = argparse.ArgumentParser(
        "python -m tools.training.compare_weights", description=__doc__
    )
    parser.add_argument("checkout", type=Path)
    parser.add_argument("--weights", type=Path, default=WEIGHTS_FILE, help="in place of today's")
    parser.add_argument("--deals", type=int, default=10_000, help="at each table")
    parser.add_argument("--games", type=int, default=2000)
    parser.add_argument("--seed", type=int, default=2)
    args = parser.parse_args()
    if not (args.checkout / "copas/bots/learned").is_dir():
        parser.error(f"{args.checkout} is not a checkout of Copas")
    both = policy_of(Networks(read_weights(args.weights))), earlier_policy(args.checkout)
    for name, rules in TABLES.items():
        lead, error = margin(*both, rules, args.deals, args.seed)
        print(f"{name}: leads by {lead:.2f} ({lead - error:.2f} to {lead + error:.2f})", flush=True)
    share, error = win_share(*both, Rules(), args.games, args.seed)
    print(f"Alone against three: wins {share:.1%} ({share - error:.1%} to {share + error:.1%})")


if __name__ == "__main__":
    main()
