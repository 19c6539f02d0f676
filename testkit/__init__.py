"""Holds what the tests and the benchmarks share: simulated players, desktops and networks.

It may import `copas`, but neither `tests` nor `tools`.
"""

from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent  # The top folder of the checkout.
