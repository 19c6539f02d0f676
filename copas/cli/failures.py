"""Reports a failure to the player in one line, and logs its details for a bug report."""

import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from copas.devices.printer import print_line
from copas.narration.language import Language
from copas.storage.folders import home


def log_and_name_log_file(language: Language, error: BaseException) -> str:
    """Logs the error, and returns a sentence that says where, or that it could not be logged.

    If the Copas folder cannot be written, the log goes to a temporary folder.
    """
    import tempfile

    from copas.storage.error_log import log_error

    with suppress(OSError):
        return language("error-logged", file=str(log_error(home(), error)))
    with suppress(OSError):
        temporary = Path(tempfile.mkdtemp(prefix="copas-"))
        return language("error-logged", file=str(log_error(temporary, error)))
    return language("error-not-logged")


def report_thread_errors(report: Callable[[Exception], None]) -> None:
    """Has each error that ends a thread passed to `report`, on that thread, and not printed."""

    def hook(failure: threading.ExceptHookArgs) -> None:
        if isinstance(failure.exc_value, Exception):
            report(failure.exc_value)

    threading.excepthook = hook


def report_failure(text: str, language: Language, *, may_speak: bool) -> None:
    """Prints the text, and also speaks it unless a screen reader will read it from the console."""
    if sys.stderr:
        print_line(text, sys.stderr)
    # A shell does not wait for Copas.exe, so what that prints may never be read out.
    is_read_from_console = sys.stderr and sys.stderr.isatty() and not hasattr(sys, "frozen")
    if is_read_from_console or not may_speak:
        return
    from copas.devices.speech.speech_thread import create_platform_voice
    from copas.devices.speech.voice import Utterance, to_single_line

    with suppress(Exception):  # It has been printed, and there is nothing else to try.
        voice = create_platform_voice()
        voice.say(Utterance(to_single_line(text), to_single_line(text), language.tag))
        voice.finish()
