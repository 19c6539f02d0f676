"""Gives the screens their one way to say something to the player."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from copas.narration.announcement import Announcement, join_sentences
from copas.narration.cues import Cue
from copas.narration.language import Language
from copas.ui.core.channels.braille_pager import BraillePager
from copas.ui.core.channels.channel import Channel
from copas.ui.core.channels.immediate_channel import ImmediateChannel
from copas.ui.core.channels.line import Line, LineKind
from copas.ui.core.channels.output_dispatcher import OutputDispatcher
from copas.ui.core.channels.speech_queue import SpeechQueue
from copas.ui.core.history import History, Topic

_CONTROL_SECONDS = 2.0  # The time that a screen reader gets to notice a control, and name its kind.


class Speaker:
    """Turns announcements into lines, keeps the history, and passes each line to the channel.

    The first thing said inside `answering` is the answer to a key, and interrupts. Everything else
    queues. `channels/speech_queue.py` explains what then happens to a spoken line.
    """

    def __init__(self, dispatcher: OutputDispatcher) -> None:
        self.history = History()
        self.timing = dispatcher.timing
        self.recorder = dispatcher.recorder
        self.can_play = dispatcher.can_play
        self.owes_answer = False  # A key is being handled, and has had no answer yet.
        self.is_closing = False
        self.is_stepping = False  # The last key brought an event or a page, at step pace.
        self._dispatcher = dispatcher
        self._channel: Channel = ImmediateChannel(dispatcher, self._became_free)
        self._waiters: dict[Callable[[], None], None] = {}  # An ordered set.
        self._answer_keeps_news = False
        self._is_late = False
        self._last_answer = ""
        self._set_aside: list[Line] = []  # Lines removed by Control or a loss of focus.

    @property
    def language(self) -> Language:
        return self._dispatcher.preferences.language

    @property
    def last(self) -> Announcement:
        return self._dispatcher.last

    @property
    def caption(self) -> str:
        """The recent lines, as the picture shows them."""
        announcements = (line.announcement for line in self._dispatcher.caption)
        return join_sentences(*(each.without_focus(each.speech) for each in announcements))

    @property
    def speaks(self) -> bool:
        has_voice = self._dispatcher.output.capabilities.speaks and not self.is_muted
        return has_voice and self._dispatcher.preferences.output != "braille"

    @property
    def needs_voice_match(self) -> bool:
        """Whether the game must guess when the voice ends, and has not been told its speed."""
        is_unset = not self._dispatcher.preferences.voice_speed
        return self.speaks and is_unset and self._dispatcher.is_voice_untimed

    @property
    def is_muted(self) -> bool:
        return self._dispatcher.is_muted

    @property
    def is_free(self) -> bool:
        """Whether the game's next event may be announced."""
        return self.channel.is_free and not self.is_closing

    @property
    def channel(self) -> Channel:
        """The channel that suits the output and the pace. Unsent lines move over at a change."""
        preferences = self._dispatcher.preferences
        wanted: type[Channel] = SpeechQueue if self.speaks else ImmediateChannel
        if (preferences.output, preferences.pace) == ("braille", "step"):
            wanted = BraillePager
        if not isinstance(self._channel, wanted):
            lines = self._channel.take_unheard()
            self._channel = wanted(self._dispatcher, self._became_free)
            for line in lines:
                if not line.times_sent:
                    self._channel.add(line)
        return self._channel

    def when_free(self, action: Callable[[], None]) -> None:
        """Calls `action` once, when the channel next becomes free, and never from this call."""
        self._waiters[action] = None
        self.channel.signal_when_free()

    def cancel_when_free(self, action: Callable[[], None]) -> None:
        self._waiters.pop(action, None)

    @contextmanager
    def answering(self, *, is_late: bool = False) -> Iterator[None]:
        """Makes the first thing said in this block the answer to a key.

        `is_late` is for an answer that had to be loaded or computed, and so comes after its key.
        """
        self._dispatcher.braille_composer.clear(keep_notices=is_late)
        self._is_late = is_late
        self._answer_keeps_news = is_late or self._dispatcher.is_typing
        self.owes_answer = True
        try:
            yield
        finally:
            self.owes_answer = False

    def say(self, announcement: Announcement, *, keeps_prompt: bool = False) -> None:
        """Says an answer. With `keeps_prompt`, a prompt that it cuts is said again after it."""
        self._send(Line(announcement, LineKind.ANSWER, keeps_prompt=keeps_prompt))

    def say_message(self, message: str, cue: Cue | None = None, /, **values: str | int) -> None:
        """Says the message with that ID as an answer."""
        self.say(self.language.announce(message, cue, **values))

    def narrate(self, event: Line) -> None:
        """Says an event of the game, and keeps it in the history."""
        self.history.add(event.announcement, Topic.GAME)
        self.demonstrate(event)

    def demonstrate(self, event: Line) -> None:
        """Says an event as `narrate` does, but keeps it out of the history."""
        self._send(event)
        self.is_stepping = self._dispatcher.preferences.pace == "step"

    def report(self, announcement: Announcement, topic: Topic = Topic.ALL) -> None:
        """Says something that happened, and keeps it in the history."""
        self.history.add(announcement, topic)
        self._send(Line(announcement, LineKind.ANSWER if self.owes_answer else LineKind.REPORT))

    def report_result(self, announcement: Announcement) -> None:
        """Says how a game went. The answer to a key does not drop it."""
        self.history.add(announcement, Topic.GAME)
        self._send(Line(announcement, LineKind.REPORT, is_result=True))

    def notify(self, text: str, braille: str = "") -> None:
        """Says something that is not about the game, after whatever is being said."""
        self.history.add(announcement := Announcement(text, braille))
        self._send(Line(announcement, LineKind.NOTICE))

    def interject(
        self, text: str, cue: Cue | None = None, *, braille: str = "", keep: bool = True
    ) -> None:
        """Says news of a network table, such as chat. With `keep`, it goes in the history."""
        announcement = Announcement(text, braille, cue)
        if keep:
            self.history.add(announcement, Topic.CHAT if cue is Cue.CHAT else Topic.ALL)
        self._send(Line(announcement, LineKind.INTERJECTION))

    def report_unbound_key(self) -> None:
        """Says "No command", or only plays a cue if there is still something to hear."""
        announcement = Announcement(self.language("no-command"), cue=Cue.EDGE)
        if self.channel.is_quiet and self._dispatcher.preferences.output != "braille":
            self.channel.add(Line(announcement, LineKind.REMARK, answers_key=True))
        else:
            self._dispatcher.play(announcement)

    def remark(self, message: str, /, **values: str | int) -> None:
        """Says a short reply that is not brailled, and does not count as the last thing said."""
        self._send(Line(self.language.announce(message, **values), LineKind.REMARK))

    def yield_to_reader(self, text: str) -> None:
        """Holds the news back while the screen reader announces a control that has this text."""
        self.channel.hold(_CONTROL_SECONDS + self.timing.estimate(text))

    def log(self, kind: str, text: str) -> None:
        """Adds an entry to the transcript, if one is kept."""
        self._dispatcher.output.log(kind, text)

    def play(self, cue: Cue) -> None:
        self._dispatcher.play(Announcement("", cue=cue))

    def repeat(self) -> None:
        self.say(Announcement(self.last.speech, self.last.braille))

    def step(self) -> bool:
        """Shows the next page of braille, and returns whether there was one."""
        has_stepped = self.channel.step()
        self.is_stepping |= has_stepped
        return has_stepped

    def stop(self) -> None:
        """Silences the voice, as Control does."""
        self.owes_answer = False  # Silence is the answer.
        self._dispatcher.output.stop_speech()
        self._set_aside = self.channel.stop()

    def mute(self) -> None:
        """Turns speech off, after saying how to turn it on again."""
        self._dispatcher.is_muted = True
        self.channel.take_unheard()
        self._dispatcher.caption.clear()
        self._dispatcher.say_aloud(self.language("speech-is-off"))
        self._dispatcher.on_said()

    def unmute(self) -> None:
        self._dispatcher.is_muted = False
        self.say_message("speech-is-on")

    def lose_focus(self) -> None:
        """Sets the unheard lines aside, since keys pressed in another window would cut them."""
        stack, capabilities = self._dispatcher.stack, self._dispatcher.output.capabilities
        is_cut = stack and not stack.top.runs_unfocused and capabilities.keys_cut
        self._set_aside = self.channel.take_unheard() if is_cut else []

    def restore(self) -> None:
        """Queues again the news that Control or a loss of focus set aside."""
        lines, self._set_aside = self._set_aside, []
        self.channel.restore([line for line in lines if line.is_news])

    def close(self, then: Callable[[], None]) -> None:
        """Takes no more lines, and calls `then` when the last has been heard."""
        self.is_closing = True
        self.channel.finish(then)

    def _send(self, line: Line) -> None:
        if self.is_closing:
            return
        if not self.owes_answer:
            self.channel.add(line)
            return
        self.owes_answer = False
        line.answers_key, line.is_late = True, self._is_late
        self.is_stepping &= line.is_refusal
        line.repeats_last_answer = (
            not line.is_news and line.announcement.speech == self._last_answer
        )
        self._last_answer = line.announcement.speech
        self.channel.add_answer(
            line, keeps_news=self._answer_keeps_news or self._dispatcher.is_typing
        )

    def _became_free(self) -> None:
        waiters, self._waiters = self._waiters, {}
        for action in waiters:
            action()
