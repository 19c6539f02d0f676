"""Leads a player through the first start, to the lessons or to a game in a style of their own."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

from copas.narration.announcement import Announcement, join_announcements
from copas.settings.commands import Command
from copas.ui.core.context import Context
from copas.ui.core.menu import Menu, MenuItem
from copas.ui.core.screen import Handlers, Screen
from copas.ui.menus.voice_match import VoiceMatch


@dataclass(eq=False, repr=False)
class Welcome:
    """Asks whether the player knows Hearts, and opens the steps that follow, above the main menu.

    The voice match comes after the question, since only a line that has been spoken shows whether
    the voice reports its end.
    """

    context: Context
    start_lessons: Callable[[Screen], None]  # It takes the screen that the lessons replace.
    on_end: Callable[[], None]  # It is called when the welcome has been finished or skipped.

    def open(self) -> None:
        speaker = self.context.speaker

        def notify(outcome: Announcement) -> None:
            """As a notice, the match's outcome is not cut off when the lessons have loaded."""
            speaker.notify(outcome.speech, outcome.braille)

        items = [
            MenuItem(
                "welcome-player",
                partial(self._match_voice, speaker.say, self._choose_style),
                hint=lambda: self.context.language.announce("welcome-player-hint"),
            ),
            MenuItem("welcome-newcomer", partial(self._match_voice, notify, self._learn)),
        ]
        self.context.open(WelcomeQuestion(self.context, "title-welcome", items, back=self._skip))

    def _match_voice(self, tell: Callable[[Announcement], None], then: Callable[[], None]) -> None:
        def done(outcome: Announcement) -> None:
            tell(outcome)
            then()

        if self.context.speaker.needs_voice_match:
            self._replace_step(WelcomeVoiceMatch(self.context, done))
        else:
            then()

    def _choose_style(self) -> None:
        from copas.ui.menus.style_menu import StyleMenu

        styles = StyleMenu(self.context, self._deal, self._skip)
        styles.back_label = WelcomeQuestion.back_label
        self._replace_step(styles)

    def _replace_step(self, step: Screen) -> None:
        self.context.stack.pop()
        self.context.open(step)

    def _learn(self) -> None:
        self.on_end()
        self.start_lessons(self.context.stack.top)

    def _deal(self) -> None:
        self.on_end()
        self.context.stack.pop()
        keys = self.context.language.announce("welcome-keys")
        self.context.speaker.notify(keys.speech, keys.braille)
        self.context.actions.new_game()

    def _skip(self) -> None:
        self.on_end()
        context = self.context
        context.stack.pop()
        where = context.stack.top.where_am_i()
        said = join_announcements(context.language.announce("welcome-skipped"), where)
        context.speaker.say(replace(where, speech=said.speech))


class WelcomeQuestion(Menu):
    """The first question, which on a page has a button to skip it."""

    back_label = "button-skip"

    def ignores_double_press(self, command: Command) -> bool:
        return command.name == "choose"


class WelcomeVoiceMatch(VoiceMatch):
    """A `VoiceMatch` that says why it is there. `leave` gets the words for how it ended."""

    def __init__(self, context: Context, leave: Callable[[Announcement], None]) -> None:
        super().__init__(context)
        self._leave = leave

    def where_am_i(self) -> Announcement:
        language = self._context.language
        # As a prompt, it is said again if a command to the screen reader cuts it.
        return replace(language.announce("welcome-voice"), reminder=language("welcome-voice-short"))

    def what_to_do(self) -> Announcement:
        return self.where_am_i()

    def handlers(self) -> Handlers:
        return {**super().handlers(), "back": self._skip}

    def ignores_double_press(self, command: Command) -> bool:
        return command.name == "choose"

    def _skip(self) -> None:
        self._leave(self._context.language.announce("voice-match-skipped"))

    def _matched(self) -> None:
        speed = self._context.preferences.voice_speed
        self._leave(self._context.language.announce("voice-matched", count=speed, number=speed))
