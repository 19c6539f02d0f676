"""Shows the wait until a table answers."""

from copas.narration.announcement import Announcement
from copas.ui.core.context import Context
from copas.ui.core.screen import Screen
from copas.ui.friends.presenter import SessionPresenter


class ConnectingScreen(Screen):
    """The screen shown until the table answers. Escape cancels the attempt."""

    takes_raw_keys = True

    def __init__(self, context: Context, message: str) -> None:
        self._context = context
        self._message = message
        self.presenter: SessionPresenter | None = None

    def where_am_i(self) -> Announcement:
        waiting_message = self.presenter and self.presenter.waiting_message
        return self._context.language.announce(waiting_message or self._message)

    def press(self, key: str) -> None:
        if key == "escape":
            if self.presenter:
                self.presenter.close()
            self._context.back()
        else:
            self._context.say_where()
