"""Speaks with Windows' system voice, through accessible_output2's SAPI output."""

import locale
import time
from contextlib import suppress
from threading import Condition, Thread
from typing import Any

from copas.devices.speech.voice import FINISH_SECONDS, Delivery, Utterance
from copas.devices.speech.windows.com import initialise_com, new_output
from copas.ui.core.ports import SpeechOutcome

_SAPI_FASTEST = 10
_POLL_SECONDS = 0.01


class Sapi:
    """The back end for SAPI. It picks a voice for the language, and reports each line's end."""

    name = "system"
    _output: Any = None
    _default_voice: Any = None
    _default_rate: int | None = None
    _language = ""
    _rate = 0
    _lacks_language = False

    def __init__(self) -> None:
        self._changed = Condition()  # Held for each use of the output.
        self._unfinished: list[Utterance] = []
        self._watcher = Thread(target=self._watch, name="sapi-ends", daemon=True)

    def say(self, utterance: Utterance) -> Delivery:
        if utterance.speech:
            with self._changed:
                self._speak(utterance)
                if utterance.interrupt:
                    self._end(SpeechOutcome.CUT)
                self._unfinished.append(utterance)
                self._changed.notify_all()
            if self._watcher.ident is None:
                self._watcher.start()
        reports_end = bool(utterance.speech)
        return Delivery(self.name, lacks_language=self._lacks_language, reports_end=reports_end)

    def stop(self) -> None:
        with self._changed:
            self._end(SpeechOutcome.CUT)
            self._output.silence()

    def finish(self) -> None:
        with self._changed:
            self._changed.wait_for(lambda: not self._unfinished, FINISH_SECONDS)

    def _speak(self, utterance: Utterance) -> None:
        try:
            self._output = self._output or new_output("sapi5")
            # A voice that cannot be adjusted can still be heard.
            with suppress(Exception):
                self._set_language(utterance.language)
            with suppress(Exception):
                self._set_rate(utterance.rate)
            # It goes as XML, in which the library escapes only the less-than sign.
            text = utterance.speech.replace("&", "&amp;").replace(">", "&gt;")
            self._output.speak(text, utterance.interrupt)
        except Exception:
            self._output = None
            self._language = ""
            self._rate = 0
            raise

    def _watch(self) -> None:
        """Polls for the end of speech. A blocking wait would hold the lock against an answer."""
        initialise_com()
        while True:
            with self._changed:
                self._changed.wait_for(lambda: self._unfinished)
                try:
                    if self._output.object.WaitUntilDone(0):
                        self._end(SpeechOutcome.SPOKEN)
                except Exception:
                    self._end(SpeechOutcome.UNTIMED)
            time.sleep(_POLL_SECONDS)

    def _end(self, outcome: SpeechOutcome) -> None:
        while self._unfinished:
            self._unfinished.pop(0).on_end(outcome)
        self._changed.notify_all()

    def _set_language(self, tag: str) -> None:
        """Picks a voice. The player's own is kept unless another matches the language better."""
        if tag == self._language:
            return
        self._language = tag
        self._lacks_language = True
        speaker = self._output.object
        self._default_voice = self._default_voice or speaker.Voice
        best = max(
            [self._default_voice, *speaker.GetVoices()],
            key=lambda voice: _language_match(voice, tag),
        )
        self._lacks_language = not _language_match(best, tag)
        if best.GetDescription() != self._output.get_voice():
            self._output.set_voice(best.GetDescription())

    def _set_rate(self, rate: int) -> None:
        if rate != self._rate:
            self._rate = rate
            if self._default_rate is None:
                self._default_rate = self._output.get_rate()
            self._output.set_rate(
                min(max(self._default_rate + rate, -_SAPI_FASTEST), _SAPI_FASTEST)
            )


def _language_match(voice: Any, tag: str) -> int:
    """Returns 2 if the voice has the tag's language and country, 1 for its language, or else 0."""
    try:
        numbers = [int(code, 16) for code in voice.GetAttribute("Language").split(";")]
    except Exception:  # Some voices give no language.
        return 0
    voice_tags = [locale.windows_locale.get(number, "").replace("_", "-") for number in numbers]
    if tag in voice_tags:
        return 2
    return 1 if tag.split("-")[0] in [each.split("-")[0] for each in voice_tags] else 0
