"""Where every channel hands its lines to the output."""

from collections.abc import Callable

from copas.narration.announcement import Announcement
from copas.narration.cues import Cue
from copas.settings.preferences import Preferences
from copas.ui.core.activity_recorder import ActivityRecorder
from copas.ui.core.channels.braille_composer import BrailleComposer
from copas.ui.core.channels.line import Line, LineKind
from copas.ui.core.channels.speech_timing import SpeechTiming
from copas.ui.core.ports import Output, SpeechOutcome
from copas.ui.core.scheduler import Scheduler
from copas.ui.core.stack import ScreenStack

_MOST_CAPTIONED = 8


class OutputDispatcher:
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
        self.display = BrailleComposer(preferences)
        self.last = Announcement("")
        self.caption: list[Line] = []  # For the window.
        self.recorder = ActivityRecorder(scheduler.now)
        self.is_muted = False  # For a sighted guest. It is never saved.
        self.on_said = on_said

    @property
    def is_typing(self) -> bool:
        return bool(self.stack) and self.stack.top.is_text_entry

    def send(
        self,
        line: Line,
        on_end: Callable[[SpeechOutcome], None] = lambda outcome: None,
        page: str | None = None,
    ) -> None:
        """A line that is said again has no second cue, and throws no braille reader back."""
        preferences, is_first = self.preferences, not line.times_sent
        if page is None and is_first and line.kind is not LineKind.REMARK:
            is_stepping = preferences.pace == "step"
            page = self.display.show(line, self.scheduler.now(), is_stepping=is_stepping)
        terse_speech = (
            line.announcement.terse_speech if is_first and preferences.output != "braille" else None
        )
        line.sent_speech = line.announcement.speech if terse_speech is None else terse_speech
        if line.is_reminder:
            line.sent_speech = line.reminder
        if is_first and line.answers_key:
            self.output.log("answer", line.sent_speech)
        if terse_speech == "" and line.interrupts:
            self.output.stop_speech()
        self._say(
            "" if self.is_muted else line.sent_speech,
            page or "",
            interrupt=line.interrupts and not self.is_muted,
            on_end=on_end,
            on_record=line.sent_speech if line.is_quotable else f"[{line.kind.name.lower()}]",
        )
        if is_first:
            self.play(line.announcement)
        line.times_sent += 1
        line.on_start()
        if line.kind is not LineKind.REMARK:
            self.last = line.announcement
            if is_first:
                self._add_to_caption(line)
            self.on_said()

    def show(self, page: str) -> None:
        self._say("", page)

    def say_aloud(self, text: str) -> None:
        """At once, even while muted."""
        self._say(text, text, interrupt=True)

    def can_play(self, cue: Cue | None) -> bool:
        is_on = cue is not None and cue.family not in self.preferences.cues_off
        return is_on and self.preferences.volume > 0 and self.output.is_audible

    def play(self, told: Announcement) -> None:
        preferences = self.preferences
        if told.cue and told.cue.family not in preferences.cues_off:
            route = () if preferences.mono else told.route
            self.output.play(told.cue, route, preferences.volume / 100)
            self.recorder.add("cue", told.cue)

    def _add_to_caption(self, line: Line) -> None:
        """News stays beside what follows it, as it may be all that a silent window tells."""
        is_chat = line.kind is LineKind.INTERJECTION and line.announcement.cue
        is_fresh = line.is_event or (line.answers_key and not line.is_late) or is_chat
        earlier = [] if is_fresh else [e for e in self.caption if e.is_news or e.is_refusal]
        self.caption = [*earlier, line][-_MOST_CAPTIONED:]

    def _say(
        self,
        speech: str,
        braille: str,
        *,
        interrupt: bool = False,
        on_end: Callable[[SpeechOutcome], None] = lambda outcome: None,
        on_record: str = "",
    ) -> None:
        """`on_record` is what a report of a problem may show of the speech."""

        def ended(outcome: SpeechOutcome) -> None:
            if speech:
                recorder.add(f"speech-{outcome.name.lower()}")
            on_end(outcome)

        recorder, language = self.recorder, self.preferences.lang
        self.output.say(speech, braille, language=language, interrupt=interrupt, on_end=ended)
        if speech:
            recorder.add("speech", on_record)
        if braille:  # Even an event's may share the display with a notice, so none is quoted.
            recorder.add("braille")
