"""Loads each language's list of table words, and suggests corrections for misspelt ones.

A language's spelling.toml has its filler words and its rules for letters that sound alike. Unlike
the word list, it may change from one release to the next.
"""

import re
import tomllib
from collections.abc import Sequence
from difflib import get_close_matches
from functools import cache
from typing import NamedTuple

from copas.narration.language import ENCODING, Language, available_tags
from copas.net.address import table_key
from copas.resources import LOCALES

_MIN_SIMILARITY = 0.6
# A word with this many letters is corrected after two typing errors, and not just one.
_LONG_WORD = 7


class Suggestion(NamedTuple):
    """The listed words nearest to a typed one, and whether they are near enough to correct it."""

    words: Sequence[str]
    is_close: bool


class WordList:
    """The words of one language's words.txt, with the hints of its spelling.toml."""

    def __init__(self, tag: str) -> None:
        path = LOCALES / tag / "spelling.toml"
        hints = tomllib.loads(path.read_text(ENCODING)) if path.exists() else {}
        self.words = frozenset(map(table_key, Language(tag, str).table_words()))
        self.fillers = frozenset[str](hints.get("fillers", "").split())
        self.everyday = frozenset[str](hints.get("everyday", "").split())
        self._same_sound: list[list[str]] = hints.get("same_sound", [])
        self._phonetic_keys: dict[str, str] = {}  # Filled at the first misspelling.

    def suggest(self, typed: str) -> Suggestion:
        """Returns the listed words that are nearest, by spelling or by sound."""
        self._phonetic_keys = self._phonetic_keys or {
            word: self._phonetic_key(word) for word in self.words
        }
        sound = self._phonetic_key(typed)
        alike = get_close_matches(sound, self._phonetic_keys.values(), 8, _MIN_SIMILARITY)
        candidates = {word for word in self.words if self._phonetic_keys[word] in alike}
        candidates.update(get_close_matches(typed, self.words, 8, _MIN_SIMILARITY))
        distances = {
            word: min(
                _edit_distance(typed, word), 1 + _edit_distance(sound, self._phonetic_keys[word])
            )
            for word in candidates
        }
        fewest = min(distances.values(), default=0)
        nearest = sorted(
            word for word in distances if distances[word] == fewest <= len(typed) // 2 + 1
        )
        allowed = 2 if len(typed) >= _LONG_WORD else 1
        return Suggestion(nearest, bool(nearest) and fewest <= allowed)

    def split(self, typed: str) -> list[str]:
        """Returns the listed words that were run together to make this one, or none."""
        splits: dict[int, list[str]] = {0: []}  # By how many letters they cover.
        for end in range(1, len(typed) + 1):
            for start in [start for start in splits if typed[start:end] in self.words][:1]:
                splits[end] = [*splits[start], typed[start:end]]
        return splits.get(len(typed), [])

    def _phonetic_key(self, word: str) -> str:
        for pattern, replacement in self._same_sound:
            word = re.sub(pattern, replacement, word)
        return word


@cache
def word_lists() -> list[WordList]:
    return [WordList(tag) for tag in available_tags()]


def _edit_distance(typed: str, meant: str) -> int:
    """Counts the letters that are missing, extra, wrong, or swapped with the next."""
    rows = [list(range(len(meant) + 1))]
    for i, letter in enumerate(typed, 1):
        row = [i]
        for j, wanted in enumerate(meant, 1):
            fewest = min(rows[-1][j] + 1, row[-1] + 1, rows[-1][j - 1] + (letter != wanted))
            if i > 1 and j > 1 and typed[i - 2 : i] == wanted + meant[j - 2]:
                fewest = min(fewest, rows[-2][j - 2] + 1)
            row.append(fewest)
        rows.append(row)
    return rows[-1][-1]
