"""Shows a page in the player's browser, which never shares the game's terminal.

The standard `webbrowser` is not used, because it falls back on a text browser, which takes over the
terminal, and lets the others print there.
"""

import os
import shlex
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from threading import Thread

from copas.timeouts import scale_timeout

# A launcher ends at once, and a browser runs on. One that has not failed by now has started.
_SECONDS_TO_FAIL = scale_timeout(2.0)
_TEXT_BROWSERS = ("www-browser", "lynx", "links", "links2", "elinks", "w3m", "edbrowse", "browsh")
_DESKTOP_COMMANDS = ("xdg-open", "gio open", "x-www-browser", "firefox", "chromium")


def open_in_browser(page: Path) -> bool:
    """Returns whether a browser has taken the page. It blocks for up to a few seconds.

    The commands in the variable BROWSER are tried before the system's own choice.
    """
    page = page.absolute()
    chosen = list(_chosen_commands())
    if any(_start(command, page, chosen) for command in chosen):
        return True
    if sys.platform == "win32":
        try:
            os.startfile(page)
        except OSError:
            return False
        return True
    return any(_start(command, page, chosen) for command in _system_commands())


def _chosen_commands() -> Iterator[str]:
    for command in os.environ.get("BROWSER", "").split(os.pathsep):
        words = _split(command)
        if words and Path(words[0]).stem not in _TEXT_BROWSERS:
            yield command


def _system_commands() -> tuple[str, ...]:
    if sys.platform == "darwin":
        return ("open",)
    # With no display, xdg-open would choose a text browser.
    has_display = os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY")
    return _DESKTOP_COMMANDS if has_display else ()


def _split(command: str) -> list[str]:
    """Returns a command's words, or none if its quotes are not closed."""
    if shutil.which(command):  # A program's path may have spaces and backslashes.
        return [command]
    with suppress(ValueError):
        return shlex.split(command)
    return []


def _start(command: str, page: Path, chosen: list[str]) -> bool:
    """Runs a command on the page, whose address replaces `%s` or else comes last."""
    words = _split(command) if "%s" in command else [*_split(command), "%s"]
    try:
        process = subprocess.Popen(
            [word.replace("%s", page.as_uri()) for word in words],
            stdin=subprocess.DEVNULL,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            env=os.environ | {"BROWSER": os.pathsep.join(chosen)},  # xdg-open reads it too.
            start_new_session=True,  # So it has no terminal, and outlives the game.
        )
    except OSError:
        return False
    waiting = Thread(target=process.wait, name="browser", daemon=True)
    waiting.start()
    waiting.join(_SECONDS_TO_FAIL)
    return not process.returncode
