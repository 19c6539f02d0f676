"""Reports a failure: a line for the player, and the details for a bug report."""

import sys
import time
from contextlib import suppress
from pathlib import Path

from copas.devices.printer import print_line
from copas.narration.language import Language
from copas.storage.folders import home

_MAX_LOG_BYTES = 1_000_000


def where_logged(language: Language, error: BaseException) -> str:
    """Logs the error, and words where, or that no file could be written."""
    import tempfile
    import traceback

    heading = f"{time.strftime('%Y-%m-%d %H:%M:%S')}, {sys.platform}, Python {sys.version}\n"
    entry = heading + "".join(traceback.format_exception(error)) + "\n"
    with suppress(OSError):
        return language("error-logged", file=_log(home(), entry))
    with suppress(OSError):
        return language("error-logged", file=_log(Path(tempfile.mkdtemp(prefix="copas-")), entry))
    return language("error-not-logged")


def _log(folder: Path, entry: str) -> str:
    folder.mkdir(parents=True, exist_ok=True)
    path = folder / "errors.log"
    if path.exists() and path.stat().st_size > _MAX_LOG_BYTES:
        path.replace(path.with_suffix(".old.log"))
    with path.open("a", encoding="utf-8", errors="replace") as file:
        file.write(entry)
    return str(path)


def tell_failure(text: str, language: Language, *, may_speak: bool) -> None:
    """Printed, and also spoken if there is no console whose screen reader would read it."""
    if sys.stderr:
        print_line(text, sys.stderr)
    # A shell does not wait for Copas.exe, so what that prints may never be read out.
    is_read = sys.stderr and sys.stderr.isatty() and not hasattr(sys, "frozen")
    if is_read or not may_speak:
        return
    from copas.devices.speech.speech import platform_voice
    from copas.devices.speech.voice import Utterance, one_line

    with suppress(Exception):  # It has been printed, and there is nothing else to try.
        voice = platform_voice()
        voice.say(Utterance(one_line(text), one_line(text), language.tag))
        voice.finish()
