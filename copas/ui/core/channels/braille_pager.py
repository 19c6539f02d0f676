"""Shows braille one display at a time, for a player who reads at step pace without speech."""

import re
from collections.abc import Callable

from copas.narration.braille_cells import count_cells
from copas.narration.language import Language
from copas.ui.core.channels.channel import Channel
from copas.ui.core.channels.line import Line, LineKind
from copas.ui.core.channels.output_dispatcher import OutputDispatcher

_REFRESH_SECONDS = 3.0  # NVDA clears a braille message after 4 seconds.
_LAST_LINE_SECONDS = 2.0


def first_page(language: Language, text: str, cells: int, *, has_more: bool) -> tuple[str, str]:
    """Splits the text into a page that fits the display, and the rest.

    The page ends with a mark if any of the text is left, or if `has_more` says that lines follow.
    """
    if not has_more and count_cells(language, text) <= cells:
        return text, ""
    more = language("braille-more")
    fitting = 1
    while fitting < len(text) and count_cells(language, f"{text[: fitting + 1]} {more}") <= cells:
        fitting += 1
    # Break at the end of the text, or of a sentence that fills half of the display, or of a word.
    for pattern, least in ((r"$", 0), (r"(?<=[.!?]) ", fitting // 2), (" ", 1), ("", 1)):
        if ends := [m.start() for m in re.finditer(pattern, text) if least <= m.start() <= fitting]:
            break
    return f"{text[: ends[-1]]} {more}", text[ends[-1] :].lstrip()


class BraillePager(Channel):
    """Keeps each page on the display until a key is pressed, so that nothing is replaced unread.

    Lines that come meanwhile wait, and a mark at the end of the page says so.
    """

    def __init__(self, dispatcher: OutputDispatcher, on_free: Callable[[], None]) -> None:
        super().__init__(dispatcher, on_free)
        self._current: Line | None = None
        self._waiting: list[Line] = []
        self._text = ""  # The current line's text, from the start of the page shown.
        self._rest = ""  # What follows that page.
        self._page = ""
        self._is_page_read = True  # A key has been pressed since the page was shown.

    @property
    def is_free(self) -> bool:
        return not self._waiting

    @property
    def is_quiet(self) -> bool:
        return not (self._waiting or self._rest or (self._current and not self._page))

    def add(self, line: Line) -> None:
        current = self._current
        if self._waiting or not (self._is_page_read or (current and _may_replace(current, line))):
            self._waiting.append(line)
            self._show_soon()
        else:
            self._make_current(line)

    def add_answer(self, line: Line, *, keeps_news: bool) -> None:
        self.expect_late_answer()
        line.interrupts = True
        self._make_current(line)

    def expect_late_answer(self) -> None:
        self._waiting = [each for each in self._waiting if each.is_news]
        self._is_page_read = True

    def step(self) -> bool:
        if self._rest:
            self._text = self._rest
            self._page = ""
            self._show()
        elif self._waiting:
            self._make_current(self._waiting.pop(0))
        else:
            return False
        return True

    def stop(self) -> list[Line]:
        return []

    def take_unheard(self) -> list[Line]:
        unshown = [self._current] if self._current and not self._current.times_sent else []
        lines = [*unshown, *self._waiting]
        self._current = None
        self._waiting = []
        self._rest = ""
        self._is_page_read = True
        self._timer.cancel()
        return lines

    def finish(self, then: Callable[[], None]) -> None:
        """Sends all that is left in one message, since no key will ask for another page."""
        if lines := self.take_unheard():
            self._dispatcher.send(
                lines[-1], page=" ".join(each.announcement.braille_text for each in lines)
            )
        self._dispatcher.scheduler.call_later(_LAST_LINE_SECONDS, then)

    def _make_current(self, line: Line) -> None:
        self._current = line
        self._text = line.announcement.braille_text
        self._rest = ""
        self._page = ""
        self._is_page_read = False
        self._show_soon()

    def _show_soon(self) -> None:
        """Shows the page once the key's other lines are known, so that its mark is right."""
        self._timer.start(0, self._show)

    def _show(self) -> None:
        dispatcher, line, previous_page = self._dispatcher, self._current, self._page
        assert line
        if dispatcher.is_typing:  # In a text field Space types, so the screen reader must pan.
            self._page, self._rest = self._text, ""
        else:
            language, cells = dispatcher.preferences.language, dispatcher.preferences.braille_cells
            has_more = bool(self._waiting)
            self._page, self._rest = first_page(language, self._text, cells, has_more=has_more)
        if not line.times_sent:
            dispatcher.send(line, page=self._page)
        elif self._page != previous_page:
            dispatcher.show_braille(self._page)
        # Whether pages fade is unknown until a screen reader takes one, so `_refresh` checks it.
        self._timer.start(_REFRESH_SECONDS, self._refresh, is_upkeep=True)
        self._on_free()

    def _refresh(self) -> None:
        """Sends the page again, before the screen reader clears it."""
        dispatcher = self._dispatcher
        if (
            dispatcher.output.capabilities.braille_fades
            and dispatcher.stack.has_focus
            and not dispatcher.is_typing
        ):
            dispatcher.show_braille(self._page)
            self._timer.start(_REFRESH_SECONDS, self._refresh, is_upkeep=True)


def _may_replace(current: Line, line: Line) -> bool:
    return current.kind is LineKind.TRANSIENT_EVENT and line.is_event
