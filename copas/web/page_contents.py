"""Tracks what a page already shows, so that a frame carries only what has changed."""

from string import ascii_lowercase, digits

from copas.narration.picture import Picture
from copas.settings.commands import COMMANDS
from copas.ui.app import App
from copas.web.languages import page_labels
from copas.web.protocol import Frame, as_json

LOG_LINES = 100  # How much of the history a page gets when it attaches.
# Every letter is wanted, since one may find a menu's item or be bound by the player.
_KEYS = sorted(
    {*ascii_lowercase, *digits, "comma", "period", *(key for each in COMMANDS for key in each.keys)}
)


class PageContents:
    """What one page has been sent so far."""

    def __init__(self) -> None:
        self._picture: Picture | None = None
        self._language_tag = ""
        self.history_count: int | None = None

    def update(self, app: App, frame: Frame) -> None:
        """Adds to the frame whatever the page lacks."""
        context = app.context
        if context.language.tag != self._language_tag:
            self._language_tag = frame["lang"] = context.language.tag
            frame["labels"] = page_labels(context.language)
        if (picture := app.picture()) != self._picture:
            self._picture, frame["picture"] = picture, as_json(picture)
        history = context.speaker.history
        if self.history_count is None:
            frame["keys"] = _KEYS
            frame["log_reset"] = True
            frame["log"] = history.latest(LOG_LINES)
        elif added := history.count - self.history_count:
            frame["log"] = history.latest(added)
        if "log" in frame:
            self.history_count = frame["log_count"] = history.count
