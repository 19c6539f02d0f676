"""Defines the shared services that every screen is handed."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import NamedTuple

from copas.narration.announcement import join_sentences
from copas.narration.cues import Cue
from copas.narration.language import Language
from copas.settings.commands import Command, Scope
from copas.settings.preferences import Preferences
from copas.table.record import GameRecord
from copas.ui.core.loader import Loader
from copas.ui.core.ports import Clipboard
from copas.ui.core.scheduler import Scheduler
from copas.ui.core.screen import Screen
from copas.ui.core.speaker import Speaker
from copas.ui.core.stack import ScreenStack


class AppActions(NamedTuple):
    """Holds callbacks into the higher layers of the interface, which a screen may not import."""

    main_menu: Callable[[], None]
    settings: Callable[[], None]
    new_game: Callable[[], None]
    # Calls back with the player's rating, or None if they have none. It may do so later.
    find_rating: Callable[[Callable[[int | None], None]], None]
    daily_result: Callable[[GameRecord], None]
    practise: Callable[[str], None]  # Teaches the idea with this name, and sets its positions.
    quit: Callable[[], None]
    run: Callable[[Command], None]  # Runs a command as if its first key had been pressed.
    run_unused_key: Callable[[str], None]  # See `KeyRouter.run_unused_key`.
    has_native_controls: Callable[[], bool]  # Whether a text field is the system's own control.


@dataclass(frozen=True, eq=False, repr=False)
class Context:
    """Bundles the shared parts of the interface, with shortcuts for speaking and navigating.

    A `message` is a message ID, and `values` fill its placeholders.
    """

    speaker: Speaker
    stack: ScreenStack
    loader: Loader
    scheduler: Scheduler
    preferences: Preferences
    clipboard: Clipboard
    actions: AppActions
    double_press_seconds: float  # Two presses of a key within this time make at most one move.

    @property
    def language(self) -> Language:
        return self.preferences.language

    def key_label(self, command: Command) -> str:
        return self.preferences.keys.label(command, self.language)

    def say(self, message: str, cue: Cue | None = None, /, **values: str | int) -> None:
        self.speaker.say_message(message, cue, **values)

    def refuse(self, message: str, /, **values: str | int) -> None:
        self.speaker.say_message(message, Cue.REFUSAL, **values)

    def report(self, message: str, /, **values: str | int) -> None:
        """Says a message, and keeps it in the history in case a key cuts it off."""
        self.speaker.report(self.language.announce(message, **values))

    def interject(self, message: str, cue: Cue | None = None, /, **values: str | int) -> None:
        """Says news from a shared table, such as that someone has joined."""
        announcement = self.language.announce(message, **values)
        self.speaker.interject(announcement.speech, cue, braille=announcement.braille)

    def copy(self, text: str, answer: Callable[[], None]) -> bool:
        """Copies at the player's request, as `Clipboard.copy` does. `answer` says it is done."""

        def answer_now_or_late() -> None:
            if self.speaker.owes_answer:
                answer()
            else:
                with self.speaker.answering(is_late=True):
                    answer()

        return self.clipboard.copy(text, answer_now_or_late)

    def say_where(self) -> None:
        self.speaker.say(self.stack.top.where_am_i())

    def open(self, screen: Screen) -> None:
        self.stack.push(screen)
        where = screen.where_am_i()
        if screen.scope is Scope.MENU:  # Its panel shows the same words, and gets the focus.
            where = replace(where, describes_focus=where.speech)
        self.speaker.say(where)

    def back_to(self, screen: Screen) -> None:
        self.stack.pop_to(screen)
        self.say_where()

    def back(self) -> None:
        """Closes the top screen. On the last one, it says how to quit instead."""
        if len(self.stack) > 1:
            self.stack.pop()
            self.say_where()
        else:
            where = self.stack.top.where_am_i()
            speech = join_sentences(self.language("how-to-quit"), where.speech)
            self.speaker.say(replace(where, speech=speech, cue=Cue.EDGE))
