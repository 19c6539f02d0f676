"""Measures the speed of a voice that does not report when it has finished, by the player's ear."""

from typing import TYPE_CHECKING

from copas.narration.announcement import Announcement
from copas.settings.commands import Scope, commands_at
from copas.settings.preferences import VOICE_SPEEDS
from copas.ui.core.channels.speech_timing import length_in_words
from copas.ui.core.context import Context
from copas.ui.core.screen import Handlers, Screen

if TYPE_CHECKING:
    from copas.narration.picture import Panel

_REACTION_SECONDS = 0.2


class VoiceMatch(Screen):
    """Works as a stopwatch: Enter starts a spoken sample, and a second Enter marks its end."""

    title = "option-voice-speed"

    def __init__(self, context: Context) -> None:
        self._context = context
        self._started: float | None = None

    def where_am_i(self) -> Announcement:
        return self._context.language.announce("voice-match")

    def handlers(self) -> Handlers:
        context = self._context
        others = (each.name for each in commands_at(Scope.MENU) if each.scope is Scope.MENU)
        return dict.fromkeys(others, self._start_over) | {
            "choose": self._choose,
            "back": context.back,
        }

    def panel(self) -> "Panel":
        from copas.narration.picture import Button, Panel

        stopwatch = Button("command:choose", self._context.language("button-stopwatch"))
        return Panel(self.title, self.where_am_i().speech, buttons=(stopwatch,))

    def suspend(self) -> None:
        self._started = None

    def _start_over(self) -> None:
        self._started = None
        self._context.say_where()

    def _choose(self) -> None:
        context, now = self._context, self._context.scheduler.now()
        started, self._started = self._started, None
        if started is None:
            self._started = now
            context.say("voice-sample")
            return
        seconds = max(now - started - _REACTION_SECONDS, 0.01)
        speed = int(round(60 * length_in_words(context.language("voice-sample")) / seconds, -1))
        if speed in VOICE_SPEEDS:
            context.preferences.voice_speed = speed
            self._matched()
        else:
            context.refuse("voice-match-early" if speed > VOICE_SPEEDS[-1] else "voice-match-late")

    def _matched(self) -> None:
        self._context.back()
