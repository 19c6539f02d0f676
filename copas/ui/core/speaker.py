"""Sends announcements out. The answer to a key interrupts; everything else queues."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from math import inf

from copas.narration.announcement import Announcement, Cue, sentences
from copas.narration.language import Language
from copas.settings.preferences import Preferences
from copas.ui.core.history import History
from copas.ui.core.ports import Output
from copas.ui.core.scheduler import Scheduler

# Screen readers do not say when they finish: a pause in seconds, and characters a second.
_SPEEDS = {"slow": (0.7, 12), "normal": (0.4, 18), "fast": (0.15, 40)}
_MOST_ASIDES = 3
_ASIDE_SECONDS = 0.5


class Speaker:
    """The one way to the voice, the braille display and the cues."""

    def __init__(
        self,
        output: Output,
        scheduler: Scheduler,
        preferences: Preferences,
        on_said: Callable[[], None],
    ) -> None:
        self._on_said = on_said
        self._output = output
        self._scheduler = scheduler
        self._preferences = preferences
        self._answer_owed = False
        self._braille = ""
        # A display shows one message, so these follow its line, each until a key or its time.
        self._asides: list[tuple[str, float]] = []
        self.history = History()
        self.last = Announcement("")
        self.free_at = scheduler.now()  # When all that has been said should have been heard.
        self._news_until = 0.0  # The same for events and chat, whatever the pace.

    @property
    def language(self) -> Language:
        return self._preferences.language

    def time_to_hear(self, characters: int, *, at_best: bool = False) -> float:
        if self._preferences.pace not in _SPEEDS:
            return 0.0
        pause, speed = _SPEEDS["fast" if at_best else self._preferences.pace]
        return pause + characters / speed

    @contextmanager
    def answering(self, *, keep_notices: bool = False) -> Iterator[None]:
        """The first thing said in this block cuts off whatever is being spoken."""
        # A late answer queues behind a notice that came of the same key.
        self._asides = [each for each in self._asides if keep_notices and each[1] == inf]
        self._answer_owed = not self._asides
        try:
            yield
        finally:
            self._answer_owed = False

    def say(self, announcement: Announcement) -> None:
        self._braille = announcement.braille or announcement.speech
        self._send(announcement)

    def tell(self, message: str, cue: Cue | None = None, /, **values: str | int) -> None:
        self.say(self.language.announce(message, cue, **values))

    def notify(self, text: str, braille: str = "") -> None:
        """Tell something that is not about the game, behind whatever is being said."""
        self._asides.append((braille or text, inf))
        self.history.add(text, braille)
        self._send(Announcement(text))

    def interject(
        self, text: str, cue: Cue | None = None, *, braille: str = "", keep: bool = True
    ) -> None:
        """News of a shared table. It has the display until the next line, or a moment longer."""
        passing = [each for each in self._asides if each[1] < inf][: _MOST_ASIDES - 1]
        notices = [each for each in self._asides if each[1] == inf]
        self._asides = [
            (braille or text, self._scheduler.now() + _ASIDE_SECONDS),
            *passing,
            *notices,
        ]
        self._braille = ""
        if keep:
            self.history.add(text, braille)
        self._send(Announcement(text, cue=cue))
        self._count_as_news(text)

    def yield_to_news(self) -> None:
        """This answer waits, if it would cut news off."""
        if self._scheduler.now() < self._news_until:
            self._answer_owed = False

    def report(self, announcement: Announcement) -> None:
        """Say something that happened, and keep it in the history."""
        self.history.add(announcement.speech, announcement.braille)
        self.say(announcement)
        self._count_as_news(announcement.speech)

    def repeat(self) -> None:
        self.say(Announcement(self.last.speech, self.last.braille))

    def stop(self) -> None:
        self._output.stop_speech()
        self._news_until = 0.0

    def step_history(self, by: int) -> None:
        language = self.language
        if (entry := self.history.step(by)) is None:
            self.tell("history-empty", Cue.EDGE)
            return
        speech, braille, stopped = entry
        if stopped:
            edge = "history-oldest" if by < 0 else "history-latest"
            braille = language("braille-edge", line=braille or speech)
            self.say(Announcement(language(edge, entry=speech), braille, Cue.EDGE))
        else:
            self.say(Announcement(speech, braille))

    def _count_as_news(self, speech: str) -> None:
        pause, speed = _SPEEDS.get(self._preferences.pace, _SPEEDS["normal"])
        starts = max(self._news_until, self._scheduler.now())
        self._news_until = starts + pause + len(speech) / speed

    def _send(self, announcement: Announcement) -> None:
        interrupt, now = self._answer_owed, self._scheduler.now()
        self._answer_owed = False
        if interrupt:
            self._news_until = 0.0
        preferences, speech = self._preferences, announcement.speech
        braille = sentences(self._braille, *(text for text, until in self._asides if now < until))
        self._output.say(speech, braille, language=preferences.lang, interrupt=interrupt)
        if announcement.cue and announcement.cue not in preferences.cues_off:
            pan = 0.0 if preferences.mono else announcement.pan
            self._output.play(announcement.cue, pan, preferences.volume / 100)
        self.last = announcement
        # An impatient Enter must not be what keeps the player waiting.
        if announcement.cue is not Cue.REFUSAL:
            starts = now if interrupt else max(now, self.free_at)
            self.free_at = starts + self.time_to_hear(len(speech))
        self._on_said()
