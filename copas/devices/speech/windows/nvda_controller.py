"""What NVDA can be asked, through the controller library that accessible_output2 ships."""

import ctypes
import sys
from importlib.util import find_spec
from pathlib import Path
from threading import Thread

from copas.devices.speech.voice import Utterance
from copas.ui.core.ports import Ending

assert sys.platform == "win32"

from copas.devices.speech.windows.nvda_rpc import SsmlClient, cancel_call

_ENDINGS = {0: Ending.SPOKEN, 1223: Ending.CUT}
# Not quotes, since NVDA would break a word such as "l'as" at the entity.
_ESCAPES = str.maketrans({"&": "&amp;", "<": "&lt;", ">": "&gt;"})


def _library_file() -> Path:
    """Found without importing the package, which would hold up the first words."""
    spec = find_spec("accessible_output2")
    assert spec and spec.origin
    bits = 8 * ctypes.sizeof(ctypes.c_void_p)
    return Path(spec.origin).parent / "lib" / f"nvdaControllerClient{bits}.dll"


def _ssml(line: Utterance) -> str:
    # NVDA ignores a language on the outer element.
    text = line.speech.translate(_ESCAPES)
    return f'<speak><voice xml:lang="{line.language}">{text}</voice></speak>'


class NvdaController:
    def __init__(self) -> None:
        self._library = ctypes.WinDLL(str(_library_file()))
        self._client = SsmlClient()

    def is_running(self) -> bool:
        return not self._library.nvdaController_testIfRunning()

    def braille(self, text: str) -> None:
        self._library.nvdaController_brailleMessage(text)

    def silence(self) -> None:
        self._library.nvdaController_cancelSpeech()

    def speak(self, line: Utterance) -> None:
        # NVDA before 2024.1 takes no SSML, and no NVDA takes a character that XML forbids.
        if self._client.speak(_ssml(line), wait=False):
            self._library.nvdaController_speakText(line.speech)

    def speak_and_wait(self, line: Utterance) -> Ending | None:
        return _ENDINGS.get(self._client.speak(_ssml(line), wait=True))

    def abandon(self, thread: Thread) -> None:
        cancel_call(thread)
