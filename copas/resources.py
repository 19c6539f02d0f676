"""Finds the folders of languages and sounds, in an installed package or in a checkout."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
_DATA = _PACKAGE / "data" if (_PACKAGE / "data").is_dir() else _PACKAGE.parent

LOCALES = _DATA / "locales"
SOUNDS = _DATA / "sounds"
