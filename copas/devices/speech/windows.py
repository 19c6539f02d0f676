"""NVDA, JAWS and SAPI, through accessible_output2's outputs."""

import locale
import sys
import time
from contextlib import suppress
from importlib import import_module
from threading import Lock
from typing import Any

from copas.devices.speech.voice import FINISH_SECONDS, Delivery, Utterance

_RECONNECT_SECONDS = 2.0
_MULTITHREADED = 0  # The kind of COM thread that need not pump messages.
_SAPI_FASTEST = 10
_loading = Lock()


def _new_output(name: str) -> Any:
    with _loading:
        vars(sys)["coinit_flags"] = _MULTITHREADED
        import pythoncom
        import win32com.client.dynamic

        pythoncom.CoInitializeEx(_MULTITHREADED)
        module: Any = import_module(f"accessible_output2.outputs.{name}")
        # Its own loader generates code into a cache in Temp, and crashes once that is half emptied.
        module.load_com = lambda name, *_: win32com.client.dynamic.Dispatch(name)
    return module.output_class()


class _ScreenReader:
    name: str
    _output: Any = None
    _next_connection = 0.0

    def say(self, utterance: Utterance) -> Delivery | None:
        if not self._is_running():
            return None
        if utterance.output != "braille":
            self._output.speak(utterance.speech, interrupt=utterance.interrupt)
        self._braille(utterance.braille)
        # Those calls do not report a reader that quit in the meantime.
        return Delivery(self.name, brailled=True) if self._output.is_active() else None

    def finish(self) -> None:
        """A screen reader goes on speaking by itself."""

    def _braille(self, text: str) -> None:
        self._output.braille(text)

    def _is_running(self) -> bool:
        if self._output and self._output.is_active():
            return True
        # A connection may have died with the reader that has since been started again.
        if self._output and time.monotonic() < self._next_connection:
            return False
        self._next_connection = time.monotonic() + _RECONNECT_SECONDS
        self._output = _new_output(self.name)
        return bool(self._output.is_active())


class Nvda(_ScreenReader):
    name = "nvda"

    def stop(self) -> None:
        self._output.silence()


class Jaws(_ScreenReader):
    name = "jaws"

    def stop(self) -> None:
        self._output.object.StopSpeech()

    def _braille(self, text: str) -> None:
        # It goes inside a string of JAWS script. The library takes the double quotes out, and a
        # doubled backslash cannot escape the closing one.
        self._output.braille(text.replace("\\", "\\\\"))


class Sapi:
    name = "system"
    _output: Any = None
    _own_voice: Any = None
    _own_rate: int | None = None
    _language = ""
    _rate = 0
    _lacks_language = False

    def say(self, utterance: Utterance) -> Delivery:
        try:
            self._output = self._output or _new_output("sapi5")
            # A voice that cannot be adjusted can still be heard.
            with suppress(Exception):
                self._set_language(utterance.language)
            with suppress(Exception):
                self._set_rate(utterance.rate)
            # It goes as XML, in which the library escapes only the less-than sign.
            self._output.speak(utterance.speech.replace("&", "&amp;"), utterance.interrupt)
        except Exception:
            self._output = None
            self._language = ""
            self._rate = 0
            raise
        return Delivery(self.name, lacks_language=self._lacks_language)

    def stop(self) -> None:
        self._output.silence()

    def finish(self) -> None:
        self._output.object.WaitUntilDone(int(FINISH_SECONDS * 1000))

    def _set_language(self, tag: str) -> None:
        """The player's own voice is kept unless another is nearer to the language."""
        if tag == self._language:
            return
        self._language = tag
        self._lacks_language = True
        speaker = self._output.object
        self._own_voice = self._own_voice or speaker.Voice
        best = max([self._own_voice, *speaker.GetVoices()], key=lambda voice: _nearness(voice, tag))
        self._lacks_language = not _nearness(best, tag)
        if best.GetDescription() != self._output.get_voice():
            self._output.set_voice(best.GetDescription())

    def _set_rate(self, rate: int) -> None:
        if rate != self._rate:
            self._rate = rate
            if self._own_rate is None:
                self._own_rate = self._output.get_rate()
            self._output.set_rate(min(max(self._own_rate + rate, -_SAPI_FASTEST), _SAPI_FASTEST))


def _nearness(voice: Any, tag: str) -> int:
    """2 for the tag's language and country, 1 for its language, and otherwise 0."""
    try:
        numbers = [int(code, 16) for code in voice.GetAttribute("Language").split(";")]
    except Exception:  # Some voices give no language.
        return 0
    spoken = [locale.windows_locale.get(number, "").replace("_", "-") for number in numbers]
    if tag in spoken:
        return 2
    return 1 if tag.split("-")[0] in [each.split("-")[0] for each in spoken] else 0
