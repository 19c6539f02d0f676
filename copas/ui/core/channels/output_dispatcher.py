"""Hands the channels' lines to the output, the window's caption and the problem report."""

from collections.abc import Callable

from copas.narration.announcement import Announcement
from copas.narration.cues import Cue
from copas.settings.commands import Scope
from copas.settings.preferences import Preferences
from copas.ui.core.activity_recorder import ActivityRecorder
from copas.ui.core.channels.braille_composer import BrailleComposer
from copas.ui.core.channels.line import Line, LineKind
from copas.ui.core.channels.speech_timing import SpeechTiming
from copas.ui.core.ports import Output, SpeechOutcome
from copas.ui.core.scheduler import Scheduler
from copas.ui.core.stack import ScreenStack

_MAX_CAPTION_LINES = 8


class OutputDispatcher:
    """Sends a line's speech, braille and cue together, and holds the state that channels share."""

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
        self.braille_composer = BrailleComposer(preferences)
        self.last = Announcement("")  # What the repeat key says.
        self.caption: list[Line] = []  # The lines that the window shows as text.
        self.recorder = ActivityRecorder(scheduler.now)
        self.is_muted = False  # Speech is off, for a sighted guest. This is never saved.
        self.on_said = on_said
        # Whether text fields are native controls, and a screen reader reads them.
        self.reader_reads_fields: Callable[[], bool] = lambda: False
        self._outcomes: set[SpeechOutcome] = set()  # Every way in which a spoken line has ended.

    @property
    def is_voice_untimed(self) -> bool:
        """Whether the voice has taken lines, and has reported the end of none."""
        return self._outcomes == {SpeechOutcome.UNTIMED}

    @property
    def is_typing(self) -> bool:
        """Whether the keys are in a text, to write it or to read it, and so come fast."""
        return bool(self.stack) and (self.stack.top.is_text_entry or bool(self.stack.cover))

    @property
    def speaks_for_field(self) -> bool:
        """Whether a text field has the keys, and no screen reader reads it as a native control."""
        return self._is_in_field and not self.reader_reads_fields()

    @property
    def _is_in_field(self) -> bool:
        return self.stack.has_control and not self.stack.cover

    def send(
        self,
        line: Line,
        on_end: Callable[[SpeechOutcome], None] = lambda outcome: None,
        page: str | None = None,
    ) -> None:
        """Sends a line. `page` is the braille to show, if the channel has composed it itself.

        A line that is said again has no second cue, and no second braille message, which would make
        a braille reader lose their place.
        """
        preferences, is_first = self.preferences, not line.times_sent
        if page is None and is_first and line.kind is not LineKind.REMARK:
            is_stepping = preferences.pace == "step"
            page = self.braille_composer.compose(
                line, self.scheduler.now(), is_stepping=is_stepping
            )
        # The terse form relies on its cue, so a line that is said again is said in full.
        may_be_terse = is_first and preferences.output != "braille"
        terse_speech = line.announcement.terse_speech if may_be_terse else None
        line.sent_speech = line.announcement.speech if terse_speech is None else terse_speech
        if line.uses_reminder:
            line.sent_speech = line.announcement.reminder
        reads_field = self._is_in_field and self.reader_reads_fields()
        reads_focus = reads_field or self.output.capabilities.reads_focus
        if reads_focus:
            line.sent_speech = line.announcement.without_focus(line.sent_speech)
        line.is_left_to_reader = reads_field and not (line.sent_speech or line.is_news)
        if line.is_left_to_reader:
            page = ""  # A message would hide the field on the braille display.
        if is_first and line.answers_key:
            self.output.log("answer", line.sent_speech)
        if terse_speech == "" and line.interrupts:
            self.output.stop_speech()
        self._say(
            "" if self.is_muted else line.sent_speech,
            page or "",
            interrupt=line.interrupts and not self.is_muted,
            on_end=on_end,
            quotable_text=line.sent_speech if line.is_quotable else f"[{line.kind.name.lower()}]",
        )
        if is_first:
            self.play(line.announcement)
        line.times_sent += 1
        line.on_start()
        if line.kind is not LineKind.REMARK:
            if line.sent_speech or not reads_focus:
                self.last = line.announcement
            if is_first:
                self._add_to_caption(line)
            self.on_said()

    def show_braille(self, page: str) -> None:
        self._say("", page)

    def say_aloud(self, text: str) -> None:
        """Speaks at once, even while muted."""
        self._say(text, text, interrupt=True)

    def can_play(self, cue: Cue | None) -> bool:
        is_on = cue is not None and cue.family not in self.preferences.cues_off
        return is_on and self.preferences.volume > 0 and self.output.is_audible

    def play(self, announcement: Announcement) -> None:
        preferences = self.preferences
        if announcement.cue and announcement.cue.family not in preferences.cues_off:
            route = () if preferences.mono else announcement.route
            self.output.play(announcement.cue, route, preferences.volume / 100)
            self.recorder.add("cue", announcement.cue)

    def _add_to_caption(self, line: Line) -> None:
        """Adds the line to the caption. Earlier news stays until the next event, answer or chat.

        With speech off, the caption may be the only place where that news appears.
        """
        if self.stack.cover and not line.is_news:
            return  # It is about the text that covers the picture.
        only_describes_focus = not line.announcement.without_focus(line.announcement.speech)
        if only_describes_focus and self.stack and self.stack.top.scope is not Scope.MENU:
            return  # The news of the table stays while the player goes through the hand.
        is_chat = line.kind is LineKind.INTERJECTION and line.announcement.cue
        # "Your turn" must not wipe out the card or the trick that came just before it.
        is_turn = line.is_prompt and self.stack and self.stack.top.scope is Scope.PLAYING
        is_fresh = (
            (line.is_event and not is_turn) or (line.answers_key and not line.is_late) or is_chat
        )
        # A report may come at the same moment as the answer, as a lesson's next task does.
        keeps_answers = line.kind is LineKind.REPORT
        kept = [each for each in self.caption if each.is_news or each.is_refusal or keeps_answers]
        earlier = [] if is_fresh else kept
        self.caption = [*earlier, line][-_MAX_CAPTION_LINES:]

    def _say(
        self,
        speech: str,
        braille: str,
        *,
        interrupt: bool = False,
        on_end: Callable[[SpeechOutcome], None] = lambda outcome: None,
        quotable_text: str = "",
    ) -> None:
        """Calls the output. `quotable_text` is what a problem report may show of the speech."""

        def ended(outcome: SpeechOutcome) -> None:
            if speech:
                self._outcomes.add(outcome)
                recorder.add(f"speech-{outcome.name.lower()}")
            on_end(outcome)

        recorder, language = self.recorder, self.preferences.lang
        self.output.say(speech, braille, language=language, interrupt=interrupt, on_end=ended)
        if speech:
            recorder.add("speech", quotable_text)
        if braille:  # It is never quoted, since even an event may share it with a notice.
            recorder.add("braille")
