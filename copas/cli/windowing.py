"""Tries for a window, and words the outcome."""

from typing import TYPE_CHECKING

from copas.narration.language import Language

if TYPE_CHECKING:
    from copas.devices.window.opening import KeyWindow


def try_window(language: Language, *, visible: bool) -> tuple["KeyWindow | None", str]:
    try:
        from copas.devices.window.opening import open_window

        window = open_window(visible=visible)
    except Exception as error:
        no_display = type(error).__name__ == "NoSuchDisplayException"
        cause = language("cause-no-display" if no_display else "cause-no-graphics")
        return None, language("no-window", cause=cause)
    return window, language("checkup-window" if window.draws else "checkup-blank-window")
