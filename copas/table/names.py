"""Names at a table, where each must be heard and no two may sound alike."""

import re
import unicodedata
from collections.abc import Iterable
from itertools import count

MAX_NAME = 40

# Accents, variation selectors, and the few letters and symbols that are empty space.
_SILENT = re.compile(
    "[\u0300-\u036f\ufe00-\ufe0f\U000e0100-\U000e01ef\u115f\u1160\u2800\ufffc\U0001d159]"
)
# Cyrillic from U+0430 and Greek from U+03B1, as the Latin letters that they sound like.
_AS_LATIN = dict(enumerate("abvgdejziiklmnoprstufh", 0x430))
_AS_LATIN |= dict(enumerate("abgdezitiklmnxoprsstuf", 0x3B1))


def clean_name(text: str) -> str:
    """The one spelling under which a name is stored, sent and compared."""
    return " ".join(unicodedata.normalize("NFC", text).split())


def sanitize_text(text: str) -> str:
    """One line with no control characters, nor any that reorder or hide text."""
    return clean_name("".join(filter(str.isprintable, clean_name(text))))


def name_problem(name: str) -> str | None:
    """What is wrong with a cleaned name, if anything."""
    if len(name) > MAX_NAME:
        return "too-long"
    if any(unicodedata.category(c) == "Cc" for c in name):
        return "control"
    if not name.isprintable():
        return "invisible"
    return None if _sound(name) else "blank"


def make_distinct(name: str, taken: Iterable[str]) -> str:
    """The name itself, or with a number after it if it is blank or sounds like a taken one."""
    sounds = {"", *map(_sound, taken)}
    names = (name if n == 1 else f"{name[: MAX_NAME - 3]} {n}" for n in count(1))
    return next(each for each in names if _sound(each) not in sounds)


def _sound(name: str) -> str:
    """What a voice says of a name: its letters, digits and emoji, whatever their style."""
    letters = _SILENT.sub("", unicodedata.normalize("NFKD", name).casefold()).translate(_AS_LATIN)
    heard = ""
    for c in letters:
        kind = unicodedata.category(c)
        # In many scripts a mark is a vowel, but only on a letter.
        if c.isalnum() or kind == "So" or (kind[0] == "M" and heard and not heard[-1].isascii()):
            heard += c
    return heard
