"""Plays one trick in a style that the player has not chosen yet."""

from copas.narration import game_events
from copas.narration.announcement import Announcement
from copas.narration.sample_trick import sample_events, view_before_sample
from copas.narration.words import opponent_names
from copas.rules.events import Event, TrickTaken
from copas.settings.styles import Style
from copas.ui.core.channels.line import Line, LineKind
from copas.ui.core.context import Context
from copas.ui.table.collaborators.terse_speech import with_terse_speech
from copas.ui.table.feed import EventFeed
from copas.ui.table.resume import ResumeState


class StyleSample:
    """Tells the sample trick with the table's own feed, words and cues, and then says `closing`.

    The style is on trial from the sample's creation until `stop`, so the pauses are true too.
    """

    def __init__(self, context: Context, style: Style, closing: Announcement) -> None:
        self.style = style
        self.waits_for_step = style.settings["pace"] == "step"
        self._context = context
        self._closing = closing
        self._names = opponent_names(context.language, 4)
        start = ResumeState(view_before_sample(), self._names, None)
        self._feed = EventFeed(context, start, self._tell)
        self._feed.add(sample_events())
        context.preferences.start_trial(style.settings)
        self._feed.pacer.resume()

    def step(self) -> None:
        """Brings the next line, at step pace."""
        if self._feed.pacer.next_event:
            self._feed.pacer.ask_for_next()
        else:
            self._close()

    def stop(self) -> None:
        self._feed.pacer.clear()
        self._context.speaker.cancel_when_free(self._close)
        self._context.preferences.end_trial()

    def _tell(self, event: Event | None) -> None:
        assert event
        context, view = self._context, self._feed.view
        words = context.preferences.words(self._names)
        told = game_events.announcement(words, event, view, None)
        told = with_terse_speech(context, words, event, view, None, told)
        context.speaker.demonstrate(Line(told, LineKind.EVENT))
        if isinstance(event, TrickTaken) and not self.waits_for_step:
            context.speaker.when_free(self._close)

    def _close(self) -> None:
        speaker = self._context.speaker
        speaker.say(self._closing)
        # One step too many must not choose the style.
        speaker.is_stepping, self.waits_for_step = self.waits_for_step, False
