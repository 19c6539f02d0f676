"""Names at a table, where no two may sound alike."""

from collections.abc import Iterable
from itertools import count

MAX_NAME = 40


def distinct(name: str, taken: Iterable[str]) -> str:
    """The name itself, or else with a number after it."""
    folded = {each.casefold() for each in taken}
    names = (name if n == 1 else f"{name[: MAX_NAME - 3]} {n}" for n in count(1))
    return next(each for each in names if each.casefold() not in folded)
