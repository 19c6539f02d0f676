"""pyglet's keys as the game's key names."""

from string import ascii_lowercase, digits

from pyglet.window import key

_EDITING_KEYS = ("home", "end", "pageup", "pagedown", "backspace", "delete")
_OTHER_KEYS = ("tab", "enter", "space", "escape", "comma", "period")
_NAMES = {
    **{getattr(key, n.upper()): n for n in (*ascii_lowercase, *_EDITING_KEYS, *_OTHER_KEYS)},
    **{getattr(key, f"{row}{digit}"): digit for digit in digits for row in ("_", "NUM_")},
    **{getattr(key, f"F{number}"): f"f{number}" for number in range(1, 13)},
    key.NUM_ENTER: "enter",
}
# Arrows are taken as motions, which repeat while the key is held.
MOTIONS = {getattr(key, f"MOTION_{n.upper()}"): n for n in ("up", "down", "left", "right")}
_X11_BY_POSITION = {23: key.TAB} | {10 + n: getattr(key, f"_{(n + 1) % 10}") for n in range(10)}
_X11_LETTERS = {
    first + offset: getattr(key, letter)
    for first, row in ((24, "QWERTYUIOP"), (38, "ASDFGHJKL"), (52, "ZXCVBNM"))
    for offset, letter in enumerate(row)
}


def key_name(symbol: int, modifiers: int) -> str | None:
    if symbol in (key.LCTRL, key.RCTRL):
        return "ctrl"
    name = _NAMES.get(symbol)
    if name is None or modifiers & (key.MOD_ALT | key.MOD_WINDOWS | key.MOD_COMMAND):
        return None
    # Shift makes no other key of a letter or a digit: AZERTY players may hold it from habit.
    if modifiers & key.MOD_SHIFT and len(name) > 1:
        name = f"shift+{name}"
    return f"ctrl+{name}" if modifiers & key.MOD_CTRL else name


def x11_symbol(symbol: int, keycode: int) -> int:
    """Tab and the digits go by position on any layout, and so do the letters of other alphabets."""
    if keycode in _X11_BY_POSITION:
        return int(_X11_BY_POSITION[keycode])
    if keycode in _X11_LETTERS and symbol == key.user_key(keycode):
        return int(_X11_LETTERS[keycode])
    return symbol
