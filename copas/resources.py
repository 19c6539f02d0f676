"""Where the sounds and the languages are: inside an installed package, or beside a checkout's."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
_DATA = _PACKAGE / "data" if (_PACKAGE / "data").is_dir() else _PACKAGE.parent

LOCALES = _DATA / "locales"
SOUNDS = _DATA / "sounds"
