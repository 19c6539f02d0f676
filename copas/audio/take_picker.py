"""Picks the file that a cue plays next, from the player's own takes or else the shipped ones."""

from collections import Counter
from collections.abc import Callable
from functools import partial
from pathlib import Path
from random import Random
from threading import Lock

from copas.audio.files import OnRefused, Take, list_shipped_takes, read_custom_takes
from copas.narration.cues import Cue

_MAX_SHUFFLES = 20  # The most shuffles of a cue's takes before their order repeats.


class TakePicker:
    """Deals out each cue's takes in shuffled order, with a random generator of its own.

    The disk is read once, by the first thread that needs a take.
    """

    def __init__(self, home: Callable[[], Path], on_refused: OnRefused) -> None:
        self._home = home
        self._on_refused = on_refused
        self._draw_counts: Counter[Cue] = Counter()
        self._read_lock = Lock()
        self._orders: dict[Cue, list[Take]] = {}

    def draw(self, cue: Cue) -> Callable[[], Take]:
        """Reserves the cue's next take without blocking, and returns a function that gives it.

        That function may wait for the disk, and always gives the same take.
        """
        self._draw_counts[cue] += 1
        return partial(self._take, cue, self._draw_counts[cue])

    def all_takes(self, cue: Cue) -> list[Take]:
        """Returns all of the cue's takes."""
        return list(dict.fromkeys(self._order(cue)))

    def _take(self, cue: Cue, number: int) -> Take:
        order = self._order(cue)
        return order[number % len(order)]

    def read(self) -> None:
        with self._read_lock:
            if not self._orders:
                custom, random = read_custom_takes(self._home(), self._on_refused), Random()
                for each in Cue:
                    self._orders[each] = shuffled_cycle(
                        custom.get(each) or list_shipped_takes(each), random
                    )

    def _order(self, cue: Cue) -> list[Take]:
        self.read()
        return self._orders[cue]


def shuffled_cycle(takes: list[Take], random: Random) -> list[Take]:
    """Returns a cycle of the takes in which, if there are several, none follows itself."""
    order = random.sample(takes, len(takes))
    if len(takes) > 2:
        for _ in range(_MAX_SHUFFLES):
            more = random.sample(takes, len(takes))
            if more[0] is not order[-1] and more[-1] is not order[0]:
                order += more
    return order
