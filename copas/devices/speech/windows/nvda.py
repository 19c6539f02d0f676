"""Speaks and brailles through NVDA, using only calls that NVDA answers at once.

NVDA also has a call that waits for a line's end: `speakSsml` with `asynchronous` false. It never
returns if the line is cancelled before it starts, and NVDA cannot quit while such a call is open.
A key can always come before a line starts, so Copas must never make it.
"""

import ctypes
import sys
from functools import cached_property
from importlib.util import find_spec
from pathlib import Path

from copas.devices.speech.voice import Delivery, Utterance
from copas.devices.speech.windows.nvda_watcher import NvdaWatcher
from copas.ui.core.ports import OutputCapabilities

assert sys.platform == "win32"

from copas.devices.speech.windows.nvda_rpc import NvdaRpc
from copas.devices.speech.windows.nvda_startup import NvdaStartup

# Quotes are not escaped, since NVDA would break a word such as "l'as" at the entity.
_ESCAPES = str.maketrans({"&": "&amp;", "<": "&lt;", ">": "&gt;"})


class Nvda:
    """The back end for NVDA. It reports the end of a line only where NVDA has `isSpeaking`."""

    name = "nvda"
    _was_ready = False

    @cached_property
    def _library(self) -> ctypes.WinDLL:
        """NVDA's controller library, loaded from accessible_output2 without that slow import."""
        spec = find_spec("accessible_output2")
        assert spec and spec.origin
        bits = 8 * ctypes.sizeof(ctypes.c_void_p)
        return ctypes.WinDLL(str(Path(spec.origin).parent / f"lib/nvdaControllerClient{bits}.dll"))

    @cached_property
    def _rpc(self) -> NvdaRpc:
        return NvdaRpc()

    @cached_property
    def _startup(self) -> NvdaStartup:
        return NvdaStartup(self._rpc)

    @cached_property
    def _watcher(self) -> NvdaWatcher:
        return NvdaWatcher(self._rpc.is_speaking)

    def say(self, utterance: Utterance) -> Delivery | None:
        # Checking first would delay every answer, so whether NVDA is still there is checked last.
        if not (self._was_ready or self._is_ready()):
            return None
        speaks = utterance.output != "braille"
        if has_speech := speaks and bool(utterance.speech.strip()):
            self._speak(utterance)
        if utterance.braille:
            self._library.nvdaController_brailleMessage(utterance.braille)
        self._was_ready = self._is_ready()
        if not self._was_ready:
            return None
        # This is asked at every line, since NVDA may have been upgraded, or put to sleep or woken.
        # The line has already gone out, so it delays nothing.
        if reports_end := has_speech and self._rpc.is_speaking() is not None:
            self._watcher.watch(utterance)
        capabilities = OutputCapabilities(
            speaks, is_screen_reader=True, keys_cut=speaks, shift_pauses=speaks, braille_fades=True
        )
        return Delivery(
            self.name,
            brailled=True,
            reports_end=reports_end,
            capabilities=capabilities,
            braille_advice="checkup-nvda-braille",
        )

    def stop(self) -> None:
        self._watcher.stop()
        self._library.nvdaController_cancelSpeech()

    def finish(self) -> None:
        """Does nothing, since NVDA goes on speaking after the game has ended."""

    def _is_ready(self) -> bool:
        is_running = not self._library.nvdaController_testIfRunning()
        return is_running and not self._startup.is_under_way()

    def _speak(self, line: Utterance) -> None:
        if line.interrupt:
            self._library.nvdaController_cancelSpeech()
        # NVDA ignores a language on the outer element.
        text = line.speech.translate(_ESCAPES)
        ssml = f'<speak><voice xml:lang="{line.language}">{text}</voice></speak>'
        # NVDA before 2024.1 takes no SSML, and no NVDA takes a character that XML forbids.
        if not self._rpc.queue_ssml(ssml):
            self._library.nvdaController_speakText(line.speech)
