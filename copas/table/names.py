"""Normalizes and checks players' names, so that each can be spoken and no two sound alike."""

import re
import unicodedata
from collections.abc import Iterable
from itertools import count

MAX_NAME = 40

# A voice ignores accents, variation selectors, and the few letters and symbols that are blank.
_SILENT = re.compile(
    "[\u0300-\u036f\ufe00-\ufe0f\U000e0100-\U000e01ef\u115f\u1160\u2800\ufffc\U0001d159]"
)
# This maps Cyrillic (from U+0430) and Greek (from U+03B1) to Latin letters that sound the same.
_AS_LATIN = dict(enumerate("abvgdejziiklmnoprstufh", 0x430))
_AS_LATIN |= dict(enumerate("abgdezitiklmnxoprsstuf", 0x3B1))


def clean_name(text: str) -> str:
    """Normalizes spacing and Unicode, to the form in which a name is stored, sent and compared."""
    return " ".join(unicodedata.normalize("NFC", text).split())


def sanitize_text(text: str) -> str:
    """Returns the text as one line, without characters that control, reorder or hide text."""
    return clean_name("".join(filter(str.isprintable, clean_name(text))))


def name_problem(name: str) -> str | None:
    """Returns a word for what is wrong with a cleaned name, or None if it is acceptable."""
    if len(name) > MAX_NAME:
        return "too-long"
    if any(unicodedata.category(c) == "Cc" for c in name):
        return "control"
    if not name.isprintable():
        return "invisible"
    return None if spoken_form(name) else "blank"


def make_distinct(name: str, taken: Iterable[str]) -> str:
    """Returns the name, with a number after it if it is blank or sounds like one that is taken."""
    sounds = {"", *map(spoken_form, taken)}
    names = (name if n == 1 else f"{name[: MAX_NAME - 3]} {n}" for n in count(1))
    return next(each for each in names if spoken_form(each) not in sounds)


def spoken_form(name: str) -> str:
    """Approximates what a voice says for a name, which is its letters, digits and emoji."""
    letters = _SILENT.sub("", unicodedata.normalize("NFKD", name).casefold()).translate(_AS_LATIN)
    spoken = ""
    for c in letters:
        kind = unicodedata.category(c)
        # In many scripts a combining mark is a vowel, so it counts after a non-ASCII letter.
        if c.isalnum() or kind == "So" or (kind[0] == "M" and spoken and not spoken[-1].isascii()):
            spoken += c
    return spoken
