"""Adapts the key handler to the order of pyglet's events on macOS, and to a Mac's shortcuts."""

from pyglet.window import key

from copas.devices.window.key_handler import KeyHandler
from copas.ui.app import App
from copas.ui.core.scheduler import Scheduler

# On a Mac, these keys with these modifiers do what they do with Control elsewhere.
_AS_CONTROL = {key.V: key.MOD_COMMAND, key.Z: key.MOD_COMMAND} | dict.fromkeys(
    (key.LEFT, key.RIGHT, key.BACKSPACE, key.DELETE), key.MOD_ALT
)


class CocoaKeyHandler(KeyHandler):
    """Puts each key's text after the key, as the other platforms do.

    On macOS pyglet sends the text or motion first. For a held key's repeat it sends nothing else.
    """

    def __init__(self, scheduler: Scheduler, app: App) -> None:
        super().__init__(scheduler, app)
        self._early_text: list[str] = []
        self._held: tuple[int, int] | None = None

    def on_key_press(self, symbol: int, modifiers: int) -> bool:
        if modifiers & (own := _AS_CONTROL.get(symbol, 0)):
            modifiers = modifiers & ~own | key.MOD_CTRL
        self._held = symbol, modifiers
        is_handled = super().on_key_press(symbol, modifiers)
        self._type_early_text()
        return is_handled

    def on_key_release(self, symbol: int, modifiers: int) -> None:
        if self._held and self._held[0] == symbol:
            self._held = None
        super().on_key_release(symbol, modifiers)

    def on_text(self, text: str) -> None:
        self._early_text.append(text)
        self._scheduler.post(self._handle_repeat)

    def on_text_motion(self, motion: int) -> None:
        self.on_text("")

    def _handle_repeat(self) -> None:
        if self._early_text and self._held:
            self.on_key_repeat(*self._held)
        self._type_early_text()

    def _type_early_text(self) -> None:
        text, self._early_text = "".join(self._early_text), []
        if text:
            super().on_text(text)
