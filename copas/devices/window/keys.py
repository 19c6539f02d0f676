"""Translates pyglet's key symbols into the game's key names."""

from string import ascii_lowercase, digits

from pyglet.window import key

_MOVING_KEYS = ("up", "down", "left", "right", "home", "end")
_EDITING_KEYS = ("pageup", "pagedown", "backspace", "delete")
_OTHER_KEYS = ("tab", "enter", "space", "escape", "comma", "period")
_NAMES = {
    **{getattr(key, n.upper()): n for n in (*ascii_lowercase, *_EDITING_KEYS, *_OTHER_KEYS)},
    **{getattr(key, f"{pad}{n.upper()}"): n for n in _MOVING_KEYS for pad in ("", "NUM_")},
    **{getattr(key, f"{row}{digit}"): digit for digit in digits for row in ("_", "NUM_")},
    **{getattr(key, f"F{number}"): f"f{number}" for number in range(1, 13)},
    key.NUM_ENTER: "enter",
    key.NUM_PAGE_UP: "pageup",
    key.NUM_PAGE_DOWN: "pagedown",
    key.NUM_DELETE: "delete",
}
SHIFTS = (key.LSHIFT, key.RSHIFT)
# Stands for a key of the system's, such as a volume key, that pyglet has no symbol for.
SYSTEM_KEY = key.MODESWITCH
_SYSTEM_KEYS = {
    *(key.LALT, key.RALT, key.LMETA, key.RMETA, key.LWINDOWS, key.RWINDOWS),
    *(key.LOPTION, key.ROPTION, key.LCOMMAND, key.RCOMMAND, key.FUNCTION),
    *(key.CAPSLOCK, key.NUMLOCK, key.SCROLLLOCK, key.INSERT, key.NUM_INSERT, SYSTEM_KEY),
}


def key_name(symbol: int, modifiers: int) -> str | None:
    """Returns the game's name for a key, or None if it is the system's or the screen reader's."""
    if symbol in (key.LCTRL, key.RCTRL):
        return "ctrl"
    if symbol in _SYSTEM_KEYS or (symbol == key.SPACE and modifiers & key.MOD_ALT):
        return None
    name = _NAMES.get(symbol)
    if name is None or modifiers & (key.MOD_ALT | key.MOD_WINDOWS | key.MOD_COMMAND):
        return "unknown"
    # Shift is ignored with letters and digits, since AZERTY players may hold it from habit.
    if modifiers & key.MOD_SHIFT and len(name) > 1:
        name = f"shift+{name}"
    return f"ctrl+{name}" if modifiers & key.MOD_CTRL else name
