"""Tries to open the window, which needs neither the settings nor the messages.

This runs before nearly everything else has loaded, so it imports as little as it can.
"""

import sys
from importlib import import_module

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from copas.devices.window.key_window import KeyWindow
    from copas.narration.language import Language

# All that the first words need. It loads on another thread, while the window opens or is announced.
_GAME_MODULES = (
    "copas.cli.commands",
    "copas.cli.play",
    "copas.ui.desktop_app",
    "copas.devices.window.event_loop",
    "copas.devices.window.clipboard",
)


class WindowAttempt:
    """The outcome of trying to open a window. `window` is None if none could open.

    `load` is passed on to `open_window`.
    """

    def __init__(self, *, visible: bool, load: "Callable[[], None]" = lambda: None) -> None:
        self.window: KeyWindow | None = None
        self._cause = ""
        try:
            from copas.devices.window.key_window import open_window

            self.window = open_window(visible=visible, load=load)
        except Exception as error:
            no_display = type(error).__name__ == "NoSuchDisplayException"
            self._cause = "cause-no-display" if no_display else "cause-no-graphics"

    def status(self, language: "Language") -> str:
        """Tells the player whether there is a window and it draws, or why there is none."""
        if not self.window:
            return language("no-window", cause=language(self._cause))
        return language("checkup-window" if self.window.draws else "checkup-blank-window")


def open_game_window() -> WindowAttempt:
    """Shows the game's window, and loads the game's modules without holding the window up."""
    return WindowAttempt(visible=True, load=_import_game)


def _import_game() -> None:
    from copas.ui_priority import SWITCH_INTERVAL

    sys.setswitchinterval(SWITCH_INTERVAL)
    for module in _GAME_MODULES:
        import_module(module)
