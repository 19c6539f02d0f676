"""Where every channel hands its lines to the output."""

from collections.abc import Callable

from copas.narration.announcement import Announcement
from copas.narration.cues import Cue
from copas.settings.preferences import Preferences
from copas.ui.core.channels.display import Display
from copas.ui.core.channels.line import Kind, Line
from copas.ui.core.channels.speech_timing import SpeechTiming
from copas.ui.core.ports import Ending, Output
from copas.ui.core.scheduler import Scheduler
from copas.ui.core.stack import ScreenStack


class Outlet:
    """Sends a line's speech, braille and cue together, and holds what the channels share."""

    def __init__(
        self,
        output: Output,
        scheduler: Scheduler,
        preferences: Preferences,
        stack: ScreenStack,
        on_said: Callable[[], None],
    ) -> None:
        self.output = output
        self.scheduler = scheduler
        self.preferences = preferences
        self.stack = stack
        self.timing = SpeechTiming(preferences)
        self.display = Display()
        self.last = Announcement("")
        self._on_said = on_said

    @property
    def is_typing(self) -> bool:
        return bool(self.stack) and self.stack.top.takes_raw_keys

    def send(
        self,
        line: Line,
        on_end: Callable[[Ending], None] = lambda ending: None,
        page: str | None = None,
    ) -> None:
        """A line that is said again has no second cue, and throws no braille reader back."""
        preferences, is_first = self.preferences, not line.starts
        if page is None and is_first and line.kind is not Kind.REMARK:
            is_stepping = preferences.pace == "step"
            page = self.display.show(line, self.scheduler.now(), is_stepping=is_stepping)
        clipped = line.told.clipped if is_first and preferences.output != "braille" else None
        line.spoken = line.told.speech if clipped is None else clipped
        if clipped == "" and line.interrupts:
            self.output.stop_speech()
        self.output.say(
            line.spoken,
            page or "",
            language=preferences.lang,
            interrupt=line.interrupts,
            on_end=on_end,
        )
        if is_first:
            self.play(line.told)
        line.starts += 1
        line.on_start()
        if line.kind is not Kind.REMARK:
            self.last = line.told
            self._on_said()

    def show(self, page: str) -> None:
        language = self.preferences.lang
        self.output.say("", page, language=language, interrupt=False, on_end=lambda ending: None)

    def can_play(self, cue: Cue | None) -> bool:
        is_on = cue is not None and cue.family not in self.preferences.cues_off
        return is_on and self.preferences.volume > 0 and self.output.is_audible

    def play(self, told: Announcement) -> None:
        preferences = self.preferences
        if told.cue and told.cue.family not in preferences.cues_off:
            route = () if preferences.mono else told.route
            self.output.play(told.cue, route, preferences.volume / 100)
