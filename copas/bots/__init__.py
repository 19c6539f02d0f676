"""Contains the computer players. Each is given its own seat's view and nothing else.

Start at `levels.choose`. The easy level is in `easy`, the normal level in `heuristic`, and the hard
and expert levels in `learned`, whose header explains the search. All but easy first ask `prover`
for the cards that do not throw the game away. `matched` sets the strength of the level that follows
the player's rating. `protocol` offers any level to other programs, as `copas bot`.
"""
