"""Contains the computer players. Each is given its own seat's view and nothing else.

Start at `levels.choose`. The easy level is in `easy`, the normal level in `heuristic`, and the hard
and expert levels in `learned`, whose header explains the search. Every level above easy first asks
`prover` for the cards that do not throw the game away. `protocol` offers any level to other
programs, as `copas bot`.
"""
