"""The stack of screens, and opening one that has to be read from disk first."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import TypeVar

from copas.narration.announcement import Announcement, Cue, sentences
from copas.settings.preferences import Preferences
from copas.ui.core.menu import Item, Menu
from copas.ui.core.ports import Clipboard, NoClipboard, Scheduler
from copas.ui.core.screen import Screen
from copas.ui.core.speaker import Speaker

T = TypeVar("T")

_SAY_LOADING_AFTER = 0.25


class Navigation:
    """`settle` is called when the screens have changed with no key pressed."""

    def __init__(
        self,
        speaker: Speaker,
        scheduler: Scheduler,
        preferences: Preferences,
        settle: Callable[[], None],
    ) -> None:
        self.speaker, self.preferences = speaker, preferences
        self._scheduler, self.settle = scheduler, settle
        self.screens: list[Screen] = []
        self.fall_back: Callable[[], bool] = lambda: False  # Tried at Escape on the last screen.
        self.clipboard: Clipboard = NoClipboard()
        self._awaited: object = None

    def say(self, message: str, cue: Cue | None = None, /, **values: str | int) -> None:
        self.speaker.say(Announcement(self.preferences.language(message, **values), cue=cue))

    def say_where(self) -> None:
        self.speaker.say(self.screens[-1].where())

    def item(self, message: str, choose: Callable[[], None] | None = None) -> Item:
        return Item(lambda: self.preferences.language(message), choose)

    def push(self, screen: Screen) -> None:
        self.screens.append(screen)
        self.say_where()

    def open_menu(self, title: str, items: Sequence[Item], heading: str = "") -> None:
        # Asking for the help from inside the help must not pile copies up.
        for depth, screen in enumerate(self.screens):
            if isinstance(screen, Menu) and screen.title == title:
                del self.screens[depth:]
        self.push(Menu(title, items, self.back, self.speaker, self.preferences, heading))

    def confirm(self, title: str, yes: str, action: Callable[[], None], heading: str = "") -> None:
        # No comes first, so that a doubled Enter loses nothing.
        self.open_menu(title, [self.item("confirm-no", self.back), self.item(yes, action)], heading)

    def back(self) -> None:
        if len(self.screens) > 1:
            self.screens.pop()
            self.say_where()
        elif not self.fall_back():
            where = self.screens[-1].where()
            speech = sentences(self.preferences.language("how-to-quit"), where.speech)
            self.speaker.say(replace(where, speech=speech, cue=Cue.EDGE))

    def load(self, work: Callable[[], T], then: Callable[[Callable[[], T]], None]) -> None:
        """`then` answers the key, unless the player has left this screen or asked for more."""
        self._awaited = token = object()
        screen = self.screens[-1]
        cancel = self._scheduler.later(_SAY_LOADING_AFTER, partial(self.say, "loading"))

        def done(outcome: Callable[[], T]) -> None:
            cancel()
            if self._awaited is token and self.screens[-1] is screen:
                with self.speaker.answering(keep_notices=True):
                    then(outcome)
                    self.settle()

        self._scheduler.background(work, done)
