"""Describes the contents of a text field, and what an edit has changed in them."""

import re
import unicodedata
from itertools import takewhile
from operator import eq
from typing import NamedTuple

from copas.ui.core.key_presses import is_character

# A native edit control acts on these keys, with or without Shift, and on those that type. It cannot
# erase a word or paste several lines, and reports no failed copy, so `TextPrompt` does those.
_CONTROL_KEYS = (
    *("left", "right", "home", "end", "ctrl+left", "ctrl+right", "ctrl+home", "ctrl+end"),
    *("backspace", "delete", "ctrl+a", "ctrl+x", "ctrl+z"),
)


def is_edit_control_key(key: str) -> bool:
    """Returns whether a field leaves this key to its native control, where it has one."""
    plain = key.replace("shift+", "")
    return is_character(plain) or plain in _CONTROL_KEYS or key == "shift+f10"


def printable(text: str) -> str:
    """Returns what a field keeps of a text. Spaces stay, since it is still being edited."""
    return "".join(filter(str.isprintable, re.sub(r"\s", " ", unicodedata.normalize("NFC", text))))


class FieldState(NamedTuple):
    """A field's text and its selection. With nothing selected, both ends are the caret."""

    text: str
    start: int
    end: int

    @property
    def before(self) -> str:
        """The text before the caret or the selection."""
        return self.text[: self.start]

    @property
    def selected(self) -> str:
        return self.text[self.start : self.end]

    def with_before(self, before: str) -> "FieldState":
        """Returns the state with other text before the caret, and with the selection erased."""
        return FieldState(before + self.text[self.end :], len(before), len(before))

    def only_printable(self) -> "FieldState":
        start, end = (len(printable(self.text[:index])) for index in (self.start, self.end))
        return FieldState(printable(self.text), start, end)


class Replacement(NamedTuple):
    """One edit: at the index `at`, `erased` has made way for `added`."""

    at: int
    erased: str
    added: str


def find_replacement(old: FieldState, new: FieldState) -> Replacement:
    """Returns the edit that leads from one state to the other. It covers both selections."""
    at = _common_start(old.before, new.before)
    kept = _common_start(old.text[old.end :][::-1], new.text[new.end :][::-1])
    erased, added = (text[at : len(text) - kept] for text in (old.text, new.text))
    return Replacement(at, erased, added)


def _common_start(first: str, second: str) -> int:
    """Returns how many characters the two texts share at their start."""
    return sum(takewhile(bool, map(eq, first, second)))
