"""Translates what a terminal sends into the game's key names."""

import re
from collections.abc import Iterator, Sequence
from itertools import accumulate
from string import ascii_lowercase, digits
from typing import NamedTuple

from prompt_toolkit.key_binding import KeyPress
from prompt_toolkit.keys import Keys

QUIT, UNKNOWN = "quit", "unknown"
_FUNCTION_KEYS = [f"f{number}" for number in range(1, 13)]
_EDITING_KEYS = ("up", "down", "left", "right", "home", "end", "pageup", "pagedown", "delete")
_NAMES = {
    **{name: name for name in ("escape", *_EDITING_KEYS, *_FUNCTION_KEYS)},
    **{f"s-{name}": f"shift+{name}" for name in ("tab", *_EDITING_KEYS)},
    **{f"c-{name}": f"ctrl+{name}" for name in (*ascii_lowercase, *_EDITING_KEYS, *_FUNCTION_KEYS)},
    **{f"c-s-{name}": f"ctrl+shift+{name}" for name in _EDITING_KEYS},
    **{f"f{number + 12}": f"shift+f{number}" for number in range(1, 13)},
    "c-h": "backspace",
    ",": "comma",
    ".": "period",
    "c-m": "enter",
    "c-j": "enter",
    "c-i": "tab",
    " ": "space",
    "c-c": QUIT,
    "c-d": QUIT,
    # The top row of an AZERTY keyboard, without Shift.
    **dict(zip("&é\"'(-è_çà", "1234567890", strict=True)),
}
# The keys that a terminal can send. A command bound only to others gets its default keys there.
DELIVERED_KEYS = frozenset((*_NAMES.values(), *ascii_lowercase, *digits))

# prompt_toolkit gives a sequence that it does not know, or a key with Alt, as Escape and more keys.
_SEQUENCE = r"\x1b(\[\[?[0-?]*|O\d*)[ -~]"
SEQUENCES = re.compile(_SEQUENCE)
SEQUENCES_AND_ALT = re.compile(rf"\x1b?{_SEQUENCE}|\x1b[^\x1b]")
_LONGEST_SEQUENCE = 32


class TerminalKey(NamedTuple):
    """A key's name in the game, and the text that it types, if any."""

    name: str
    text: str = ""


class KeyTranslator:
    """Turns prompt_toolkit's key presses into `TerminalKey`s.

    A run of presses that matches `sequence_pattern` becomes one unknown key, so that the Escape at
    its start is not taken for the Escape key.
    """

    def __init__(self, sequence_pattern: re.Pattern[str]) -> None:
        self._sequence_pattern = sequence_pattern
        self._previous = ""

    def translate(self, presses: Sequence[KeyPress]) -> Iterator[TerminalKey]:
        at = 0
        while at < len(presses):
            press = presses[at]
            code = press.key.value if isinstance(press.key, Keys) else press.key.lower()
            parts = (
                self._sequence_length(presses[at : at + _LONGEST_SEQUENCE])
                if code == "escape"
                else 1
            )
            at += parts
            previous, self._previous = self._previous, code
            if press.key is Keys.BracketedPaste:
                yield TerminalKey(UNKNOWN, press.data)
            elif parts > 1:
                yield TerminalKey(UNKNOWN)
            elif not isinstance(press.key, Keys):
                yield TerminalKey(_NAMES.get(code, code), press.data)
            elif (previous, code) != ("c-m", "c-j"):
                yield TerminalKey(_NAMES.get(code, UNKNOWN))

    def _sequence_length(self, presses: Sequence[KeyPress]) -> int:
        """Returns how many of these presses, starting with Escape, make up one key."""
        if match := self._sequence_pattern.match("".join(press.data for press in presses)):
            return sum(end <= match.end() for end in accumulate(len(p.data) for p in presses))
        return 1


def text_of(keys: Sequence[TerminalKey]) -> str:
    return "".join({"enter": "\n", "tab": " "}.get(key.name, key.text) for key in keys)


def is_paste(keys: Sequence[TerminalKey], *, in_text_field: bool) -> bool:
    """Returns whether keys that came all at once are pasted lines of text.

    They are if they hold a line break and at least two characters. The exception is a single line
    in a text field. That may have been typed while the machine stalled, and is harmless as keys.
    """
    text = text_of(keys).removesuffix("\n" if in_text_field else "")
    return "\n" in text and sum(len(key.text) for key in keys) > 1
