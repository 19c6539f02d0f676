"""Telling the player of a failure."""

import sys
from contextlib import suppress

from copas.devices.printer import print_line
from copas.narration.language import Language
from copas.storage.error_log import log_error


def where_logged(language: Language, error: BaseException) -> str:
    path = log_error(error)
    return language("error-logged", file=str(path)) if path else language("error-not-logged")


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
