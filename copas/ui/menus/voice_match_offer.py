"""Offers, once, to measure the speed of a screen reader that reports no end of speech."""

from dataclasses import replace

from copas.narration.announcement import Announcement
from copas.settings.commands import Command
from copas.settings.keymap import KeyMap
from copas.ui.core.context import Context
from copas.ui.menus.voice_match import VoiceMatch


class VoiceMatchOffer(VoiceMatch):
    """A `VoiceMatch` that comes before the opening lines. Any key but Enter or F1 skips it."""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._first_words = context.speaker.channel.take_unheard()

    def where_am_i(self) -> Announcement:
        language = self._context.language
        return replace(
            language.announce("voice-match-offer"), reminder=language("voice-match-short")
        )

    def what_to_do(self) -> Announcement:
        return self.where_am_i()

    def command_for(self, key: str, keys: KeyMap) -> Command | None:
        is_meant = key in (keys.key_of("choose"), keys.key_of("help"))
        return super().command_for(key, keys) if is_meant else None

    def press(self, key: str) -> None:
        self._skip()

    def _skip(self) -> None:
        self._leave(self._context.language.announce("voice-match-skipped"))

    def _matched(self) -> None:
        language, speed = self._context.language, self._context.preferences.voice_speed
        self._leave(language.announce("voice-matched", count=speed, number=speed))

    def _leave(self, outcome: Announcement) -> None:
        self._context.stack.pop()
        self._context.speaker.say(outcome)
        if self._first_words:
            self._context.speaker.channel.restore(self._first_words)
        else:  # The screen reader responded so late that the opening lines counted as heard.
            self._context.say_where()
