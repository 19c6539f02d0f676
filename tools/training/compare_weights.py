"""Plays the policy in a file of weights against the game's own, in the simulator.

The policies play alone, without the prover or the search.
"""

import argparse
from pathlib import Path

from copas.bots.learned.networks import Networks, read_weights, shipped_networks
from copas.bots.learned.policy import policy_of
from copas.rules.variant import Rules
from tools.training.matches import margin, win_share

TABLES = {
    "4 players": Rules(),
    "4 players with the jack": Rules(jack_of_diamonds=True),
    **{f"{players} players": Rules(players) for players in (3, 5, 6)},
}


def main():
    parser = argparse.ArgumentParser(
        "python -m tools.training.compare_weights", description=__doc__
    )
    parser.add_argument("weights", type=Path, help="a file that tools.training wrote")
    parser.add_argument("--deals", type=int, default=10_000, help="at each table")
    parser.add_argument("--games", type=int, default=2000, help="whole games, alone against three")
    parser.add_argument("--seed", type=int, default=2)
    args = parser.parse_args()
    if not args.weights.is_file():
        parser.error(f"{args.weights} is not a file")
    both = policy_of(Networks(read_weights(args.weights))), policy_of(shipped_networks())
    for name, rules in TABLES.items():
        lead, error = margin(*both, rules, args.deals, args.seed)
        print(f"{name}: leads by {lead:.2f} ({lead - error:.2f} to {lead + error:.2f})", flush=True)
    share, error = win_share(*both, Rules(), args.games, args.seed)
    print(f"Alone against three: wins {share:.1%} ({share - error:.1%} to {share + error:.1%})")


if __name__ == "__main__":
    main()
