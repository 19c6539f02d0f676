"""Speaks on a thread of its own, so that a slow voice never holds up a key."""

import sys
from collections.abc import Callable
from queue import SimpleQueue
from threading import Event, Thread

from copas.devices.voice import NoVoice, Utterance, Voice

# An answer gets the processor to itself for this long, ahead of the cues and the opponents.
_HEAD_START_SECONDS = 0.002
_CLOSE_SECONDS = 10.0
# A screen reader reads the title of a window that gets the focus, cutting off other speech.
# speech-dispatcher keeps each client's speech apart, so there is nothing to wait for.
FOCUS_DELAY = 0.0 if sys.platform == "linux" else 0.4


def platform_voice() -> Voice:
    if sys.platform in ("win32", "darwin"):
        from copas.devices.screen_readers import ScreenReaders

        return ScreenReaders()
    from copas.devices.speechd import SpeechDispatcher

    return SpeechDispatcher()


class Speech:
    """What no voice can speak goes to `fallback`, and `on_mute` gets the reason, once."""

    def __init__(
        self,
        voice: Voice,
        fallback: Callable[[str], None],
        on_mute: Callable[[str], None],
        on_error: Callable[[Exception], None],
    ) -> None:
        self._voice, self._fallback = voice, fallback
        self._on_mute, self._on_error = on_mute, on_error
        self._mute = False
        self._jobs: SimpleQueue[Callable[[], None] | None] = SimpleQueue()
        self._thread = Thread(target=self._work, name="speech", daemon=True)
        self._thread.start()

    def say(self, utterance: Utterance) -> None:
        delivered = Event()
        self._jobs.put(lambda: self._say(utterance))
        if utterance.interrupt:
            self._jobs.put(delivered.set)
            delivered.wait(_HEAD_START_SECONDS)

    def stop(self) -> None:
        self._jobs.put(self._voice.stop)

    def close(self) -> None:
        self._jobs.put(self._voice.finish)
        self._jobs.put(None)
        self._thread.join(_CLOSE_SECONDS)

    def _work(self) -> None:
        while job := self._jobs.get():
            try:
                job()
            except Exception as error:
                self._on_error(error)

    def _say(self, utterance: Utterance) -> None:
        try:
            self._voice.say(utterance)
        except Exception as error:
            self._fallback(utterance.speech)
            was_mute, self._mute = self._mute, True
            if was_mute:
                return
            if not isinstance(error, NoVoice):
                raise
            self._on_mute(error.message)
        else:
            self._mute = False
