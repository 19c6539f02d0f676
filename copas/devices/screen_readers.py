"""Speech and braille through the player's screen reader, on Windows and macOS."""

import sys
from contextlib import suppress
from typing import Any

from copas.devices.voice import NoVoice, Utterance

_FINISH_MILLISECONDS = 8000


class ScreenReaders:
    """Made and used on one thread, as COM requires."""

    def __init__(self) -> None:
        self._outputs: list[Any] | None = None

    def say(self, utterance: Utterance) -> None:
        output = self._active()
        if output is None:
            raise NoVoice("no-voice-screen-reader")
        speech = utterance.speech
        if output.name == "sapi5":
            speech = speech.replace("&", "&amp;")
        output.speak(speech, interrupt=utterance.interrupt)
        # JAWS gets braille as a string in a script, which a backslash could end.
        output.braille(" ".join(utterance.braille.replace("\\", "/").split()))

    def stop(self) -> None:
        if output := self._active():
            if output.name == "jaws":
                output.object.StopSpeech()
            else:
                output.silence()

    def finish(self) -> None:
        output = self._active()
        if output and output.name == "sapi5":
            with suppress(Exception):
                output.object.WaitUntilDone(_FINISH_MILLISECONDS)

    def _active(self) -> Any:
        """Asked anew each time, since a screen reader may start or quit during a game."""
        if self._outputs is None:
            self._outputs = _load_outputs()
        return next((output for output in self._outputs if output.is_active()), None)


def _load_outputs() -> list[Any]:
    if sys.platform == "win32":
        import pythoncom

        pythoncom.CoInitialize()
    import accessible_output2

    outputs = []
    for output_class in accessible_output2.get_output_classes():
        # One that is not installed, or is broken, must not cost the others.
        with suppress(Exception):
            outputs.append(output_class())
    return outputs
