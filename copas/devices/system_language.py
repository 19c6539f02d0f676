"""Finds the languages that the player's system asks for."""

import locale
import os
import sys


def system_languages() -> list[str]:
    """Returns locale names, the most wanted first. Some may be empty."""
    if sys.platform == "win32":
        import ctypes

        # Windows may be in English on a PC whose regional formats are the player's own.
        kernel = ctypes.windll.kernel32
        numbers = (kernel.GetUserDefaultUILanguage(), kernel.GetUserDefaultLangID())
        return [locale.windows_locale.get(number, "") for number in numbers]
    chosen = next(filter(None, map(os.environ.get, ("LC_ALL", "LC_MESSAGES", "LANG"))), "")
    wanted = [*os.environ.get("LANGUAGE", "").split(":"), chosen]
    if sys.platform == "darwin" and not chosen:
        wanted += _mac_languages()
    return wanted


def _mac_languages() -> list[str]:
    import plistlib
    from pathlib import Path

    try:
        preferences = (Path.home() / "Library/Preferences/.GlobalPreferences.plist").read_bytes()
        return [str(tag) for tag in plistlib.loads(preferences).get("AppleLanguages", [])]
    except (OSError, ValueError):
        return []
