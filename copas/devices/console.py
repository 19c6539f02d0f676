"""Gives Copas.exe a console when it needs one. As a windowed program, it starts with none."""

import sys

_PARENT = -1


def attach_parent_console() -> None:
    """Sends printed text to the console that started the program, if there is one."""
    if sys.platform == "win32" and sys.stdout is None:
        import ctypes

        if ctypes.windll.kernel32.AttachConsole(_PARENT):
            _open_streams()


def open_own_console() -> None:
    """Opens a new console for reading keys. In the parent's console, the shell would take them."""
    if sys.platform == "win32" and sys.stdin is None:
        import ctypes

        ctypes.windll.kernel32.FreeConsole()
        if ctypes.windll.kernel32.AllocConsole():
            _open_streams()
            sys.stdin = open("CONIN$", encoding="utf-8")  # noqa: PTH123, SIM115


def _open_streams() -> None:
    sys.stdout = sys.stderr = open("CONOUT$", "w", encoding="utf-8")  # noqa: PTH123, SIM115
