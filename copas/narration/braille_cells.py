"""Counts the cells that a text takes on a braille display, in its language's literary table."""

import re
from functools import lru_cache
from typing import NamedTuple

from copas.narration.language import Language

_WIDTHS = {"cells-one": 1, "cells-two": 2, "cells-four": 4}
_UNKNOWN_WIDTH = 10  # liblouis spells out the code of a character that its table lacks.
_NUMBER = re.compile(r"\d+")


class _Table(NamedTuple):
    widths: dict[str, int]
    signs: list[re.Pattern[str]]  # Each match takes one more cell, as for a number sign.


def count_cells(language: Language, text: str) -> int:
    """Returns an estimate that errs on the high side, since the screen reader translates."""
    widths, signs = _table(language)
    characters = sum([widths.get(character, _UNKNOWN_WIDTH) for character in text])
    return characters + sum([len(sign.findall(text)) for sign in signs])


@lru_cache(maxsize=8)
def _table(language: Language) -> _Table:
    widths = dict.fromkeys(" \N{NO-BREAK SPACE}\N{NARROW NO-BREAK SPACE}0123456789", 1)
    for message, width in _WIDTHS.items():
        characters = language(message)
        widths = dict.fromkeys(characters, width) | widths
        widths = dict.fromkeys(characters.upper(), width + 1) | widths
    return _Table(widths, [_NUMBER, *map(re.compile, language("cells-signs").split())])
