"""Tells the teaching of one idea, which comes before its positions."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from copas.narration.announcement import Announcement, join_announcements, with_full_stop
from copas.narration.ideas import idea_name, idea_teaching
from copas.ui.core.context import Context
from copas.ui.core.menu import Menu, MenuItem
from copas.ui.core.screen import Handlers


class TeachingMenu(Menu):
    """Its first item is the teaching, so the keys of any menu repeat it or cut it short.

    Choosing that item calls `start`, as the second does. `more` are the items after those.
    """

    def __init__(
        self, context: Context, idea: str, start: Callable[[], None], more: Sequence[MenuItem]
    ) -> None:
        words = context.preferences.words()
        self._start = start
        self._name = words.speech_and_braille(lambda w: with_full_stop(idea_name(w, idea)))
        self._teaching = words.speech_and_braille(lambda w: idea_teaching(w, idea))
        items = [MenuItem(lambda: self._teaching), MenuItem("menu-positions", start), *more]
        super().__init__(context, "title-teaching", items, self._name, ignores_double_enter=True)

    def handlers(self) -> Handlers:
        return {**super().handlers(), **({} if self.index else {"choose": self._start})}

    def where_am_i(self) -> Announcement:
        if self.index:
            return super().where_am_i()
        keys = self._context.language.announce("lesson-teaching-keys")
        where = join_announcements(self._name, self._teaching, keys)
        return replace(where, describes_focus=where.speech)
