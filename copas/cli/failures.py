"""Reports a failure: a line for the player, and the details for a bug report."""

import sys
from contextlib import suppress
from pathlib import Path

from copas.devices.printer import print_line
from copas.narration.language import Language
from copas.storage.folders import home


def log_and_say_where(language: Language, error: BaseException) -> str:
    """Logs the error, and words where, or that no file could be written."""
    import tempfile

    from copas.storage.error_log import log_error

    with suppress(OSError):
        return language("error-logged", file=str(log_error(home(), error)))
    with suppress(OSError):
        spare = Path(tempfile.mkdtemp(prefix="copas-"))
        return language("error-logged", file=str(log_error(spare, error)))
    return language("error-not-logged")


def report_failure(text: str, language: Language, *, may_speak: bool) -> None:
    """Printed, and also spoken if there is no console whose screen reader would read it."""
    if sys.stderr:
        print_line(text, sys.stderr)
    # A shell does not wait for Copas.exe, so what that prints may never be read out.
    is_read = sys.stderr and sys.stderr.isatty() and not hasattr(sys, "frozen")
    if is_read or not may_speak:
        return
    from copas.devices.speech.speech_thread import create_platform_voice
    from copas.devices.speech.voice import Utterance, to_single_line

    with suppress(Exception):  # It has been printed, and there is nothing else to try.
        voice = create_platform_voice()
        voice.say(Utterance(to_single_line(text), to_single_line(text), language.tag))
        voice.finish()
