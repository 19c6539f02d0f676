"""Copas.exe starts with no console. These give it one when there is something to print."""

import sys

_PARENT = -1


def attach_parent_console() -> None:
    """Print to the console that started the program, if one did."""
    if sys.platform == "win32" and sys.stdout is None:
        import ctypes

        if ctypes.windll.kernel32.AttachConsole(_PARENT):
            _open_streams()


def open_own_console() -> None:
    """For reading keys too: the shell in a borrowed console would go on taking them."""
    if sys.platform == "win32" and sys.stdin is None:
        import ctypes

        ctypes.windll.kernel32.FreeConsole()
        if ctypes.windll.kernel32.AllocConsole():
            _open_streams()
            sys.stdin = open("CONIN$", encoding="utf-8")  # noqa: PTH123, SIM115


def _open_streams() -> None:
    sys.stdout = sys.stderr = open("CONOUT$", "w", encoding="utf-8")  # noqa: PTH123, SIM115
