"""Works out what a key does to a line of text, where no native control does that."""

import re

from copas.ui.core.field_state import FieldState

ERASING_KEYS = ("backspace", "delete", "ctrl+backspace", "ctrl+w", "ctrl+delete")
STEPPING_KEYS = ("left", "right", "ctrl+left", "ctrl+right")
MOVING_KEYS = (*STEPPING_KEYS, "home", "end", "ctrl+home", "ctrl+end")
_LAST_WORD = re.compile(r"\w*\W*$")
_FIRST_WORD = re.compile(r"^\w*\W*")


def after_moving(state: FieldState, key: str) -> FieldState:
    at = target_index(state, key)
    return FieldState(state.text, at, at)


def after_erasing(state: FieldState, key: str) -> FieldState:
    """Erases the selection, or else as far as the key reaches."""
    start, end = sorted((state.start, state.end if state.selected else target_index(state, key)))
    return FieldState(state.text[:start] + state.text[end:], start, start)


def target_index(state: FieldState, key: str) -> int:
    """Returns the index that this key moves or erases to."""
    text, at, _ = state
    if key in ("ctrl+left", "ctrl+backspace", "ctrl+w"):
        return len(_LAST_WORD.sub("", text[:at]))
    if key in ("ctrl+right", "ctrl+delete"):
        return len(text) - len(_FIRST_WORD.sub("", text[at:]))
    left, right = max(at - 1, 0), min(at + 1, len(text))
    indexes = {"left": left, "backspace": left, "right": right, "delete": right}
    return (indexes | {"home": 0, "end": len(text)})[key.removeprefix("ctrl+")]
