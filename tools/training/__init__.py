"""Trains the networks of the hard and expert levels. docs/opponents.md has the commands.

`training_loop` runs two trainers in turn. `policy_trainer` trains the policy and value networks on
the examples that `self_play` generates, and then `belief_trainer` trains the belief network on
those of `belief_examples`. The rounds come from `deals`, and their players from `players`.
"""

import copas.bots.learned  # noqa: F401 - It keeps NumPy to one thread, if it loads first.
