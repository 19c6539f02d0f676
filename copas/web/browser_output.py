"""Collects what a browser's app says, plays and copies, until the session sends it.

A page speaks in one of two ways, and the interface paces the game to suit:

- A live region reports no end, so it counts as printed text. Each line goes out at once, and the
  next event waits for as long as a screen reader of ordinary speed takes to read it, but no
  longer. So such a reader keeps up, and those who only watch get a card about every second.
- The browser's own voice reports the end of each line, as a system voice does.
"""

from collections import deque
from collections.abc import Callable, Sequence
from functools import partial
from itertools import count

from copas.narration.cues import Cue, SoundRoute
from copas.narration.language import FALLBACK_TAG
from copas.ui.core.ports import Clipboard, OutputCapabilities, SpeechOutcome
from copas.ui.core.scheduler import Scheduler
from copas.web.browser_cues import BrowserCues
from copas.web.languages import shared_language
from copas.web.protocol import Copied, Frame, Spoken, SpokenLine, TextToCopy, as_json
from copas.web.sound_pack import SoundPack

_LIVE_REGION = OutputCapabilities(reads_focus=True, queues_lines=True, has_buttons=True)
# Whoever chooses the browser's voice may have no screen reader to read the focus.
_BROWSER_VOICE = OutputCapabilities(speaks=True, has_buttons=True)
_MAX_UNFINISHED_LINES = 16  # The speech queue waits only for the latest.


class BrowserOutput(Clipboard):
    """The interface's `Output` and its clipboard, for one browser."""

    is_audible = True

    def __init__(self, scheduler: Scheduler, sound_pack: SoundPack) -> None:
        self.uses_voice = False
        self._scheduler = scheduler
        self._language_tag = FALLBACK_TAG  # That of the latest line.
        self._frame = Frame()
        self._cues = BrowserCues(sound_pack, scheduler, self._send_cue)
        self._ids = count(1)
        self._awaited_copy: dict[int, Callable[[], None]] = {}  # Only the latest is kept.
        self._unfinished: deque[tuple[int, Callable[[SpeechOutcome], None]]] = deque(
            maxlen=_MAX_UNFINISHED_LINES
        )

    @property
    def capabilities(self) -> OutputCapabilities:
        return _BROWSER_VOICE if self.uses_voice else _LIVE_REGION

    def say(
        self,
        speech: str,
        braille: str,
        *,
        language: str,
        interrupt: bool,
        on_end: Callable[[SpeechOutcome], None],
    ) -> None:
        """Sends only the speech, since a screen reader brailles what the page shows."""
        self._language_tag = language
        if interrupt:
            self._cues.on_speech_interrupted()
        if speech:
            line = SpokenLine(next(self._ids), speech, interrupt)
            self._frame.setdefault("lines", []).append(as_json(line))
            if self.uses_voice:
                self._unfinished.append((line.id, on_end))
        elif self.uses_voice:
            self._scheduler.post(partial(on_end, SpeechOutcome.UNTIMED))

    def on_spoken(self, report: Spoken) -> None:
        for line_id, on_end in list(self._unfinished):
            if line_id == report.id:
                on_end(SpeechOutcome.CUT if report.is_cut else SpeechOutcome.SPOKEN)

    def stop_speech(self) -> None:
        self._frame.pop("lines", None)
        self._frame["stop_speech"] = True
        self._cues.on_speech_interrupted()

    def expect_pause(self, is_paused: bool) -> None:
        """Does nothing, since no key pauses a page's speech."""

    def play(self, cue: Cue, route: SoundRoute, volume: float) -> None:
        self._cues.play(cue, route, volume)

    def log(self, kind: str, text: str = "") -> None:
        """Does nothing, since a session keeps no transcript."""

    def diagnose(self) -> Sequence[str]:
        return [shared_language(self._language_tag)("checkup-browser")]

    def copy(self, text: str, then: Callable[[], None]) -> bool:
        request = TextToCopy(next(self._ids), text)
        self._frame["copy"], self._awaited_copy = as_json(request), {request.id: then}
        return True

    def on_copied(self, report: Copied) -> None:
        if then := self._awaited_copy.pop(report.id, None):
            then()

    def take_frame(self) -> Frame:
        """Returns all that has collected since the last call."""
        frame, self._frame = self._frame, Frame()
        return frame

    def _send_cue(self, order: dict[str, object]) -> None:
        self._frame.setdefault("cues", []).append(order)
