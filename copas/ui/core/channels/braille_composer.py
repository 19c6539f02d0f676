"""Composes braille messages. A display holds only one, so lines sometimes have to share it."""

from math import inf

from copas.narration.announcement import join_sentences
from copas.narration.braille_cells import count_cells
from copas.settings.preferences import Preferences
from copas.ui.core.channels.line import Line, LineKind

_MAX_INTERJECTIONS = 3
_INTERJECTION_SECONDS = 0.5
_MAX_UNREAD = 10
_TOGETHER_SECONDS = 0.005
_MAX_CELLS_WITH_NOTICES = 80


class BrailleComposer:
    """Builds each message from the latest line and the earlier lines that must stay visible."""

    def __init__(self, preferences: Preferences) -> None:
        self._preferences = preferences
        self._lines: list[Line] = []
        self._shown_at = -inf
        self._interjections: list[tuple[str, float]] = []  # Each text, and when it expires.
        self._notices: list[str] = []  # Each stays on the display until a key is pressed.

    def clear(self, *, keep_notices: bool) -> None:
        """Forgets the earlier lines, since a key press means that the player has read them."""
        self._lines = []
        self._interjections = []
        if not keep_notices:
            self._notices = []

    def compose(self, line: Line, now: float, *, is_stepping: bool) -> str:
        """Adds a line, and returns the whole message to show."""
        if line.kind is LineKind.NOTICE and not is_stepping:
            self._notices.append(line.announcement.braille_text)
        elif line.kind is LineKind.INTERJECTION and not is_stepping:
            earlier = self._interjections[: _MAX_INTERJECTIONS - 1]
            expires_at = now + _INTERJECTION_SECONDS
            self._interjections = [(line.announcement.braille_text, expires_at), *earlier]
            self._lines = []
        else:
            unread = [each for each in self._lines if each.kind is not LineKind.TRANSIENT_EVENT]
            # With no voice to wait for, a report comes at the same moment as the line that it is
            # about, and must not replace it.
            is_joined = line.kind is LineKind.REPORT and now - self._shown_at < _TOGETHER_SECONDS
            kept = unread[-_MAX_UNREAD:] if is_stepping or is_joined else self._unread_results()
            self._lines = [*kept, line]
            self._shown_at = now
        interjections = (text for text, until in self._interjections if now < until)
        return self._with_notices(
            join_sentences(*(e.announcement.braille_text for e in self._lines), *interjections)
        )

    def _unread_results(self) -> list[Line]:
        """Returns the results to keep. At instant pace with no speech they would vanish at once."""
        is_rushed = (self._preferences.output, self._preferences.pace) == ("braille", "instant")
        return [each for each in self._lines if each.is_result and is_rushed]

    def _with_notices(self, message: str) -> str:
        """Appends the notices. Those that do not fit are only counted, and left to the history."""
        language = self._preferences.language
        for index, notice in enumerate(self._notices):
            longer = join_sentences(message, notice)
            if message and count_cells(language, longer) > _MAX_CELLS_WITH_NOTICES:
                rest = self._notices[index:]
                counted = language("braille-notices", count=len(rest))
                return join_sentences(message, min(counted, join_sentences(*rest), key=len))
            message = longer
        return message
