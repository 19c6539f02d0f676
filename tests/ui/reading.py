"""Plays in a window that has native text controls, with a screen reader to read them."""

from copas.ui.core.ports import OutputCapabilities
from testkit.listener import Listener
from testkit.player import Player


class Reader(Player):
    """A `Player` whose device shows the app's document, and has a caret in it."""

    capabilities = OutputCapabilities(is_screen_reader=True)

    def __init__(self, *arguments, **chosen):
        super().__init__(*arguments, **chosen)
        self.caret = 0
        self._shown = None
        self.app.controls.is_available = True
        self.app.controls.caret_line = lambda: self.caret
        self.app.on_change = self._show

    @property
    def lines(self):
        return [line.text for line in self._shown.lines]

    @property
    def line(self):
        return self.lines[self.caret]

    def route(self, start):
        """Moves the caret to the first line that starts so, as a routing key would."""
        self.caret = next(at for at, text in enumerate(self.lines) if text.startswith(start))

    def _show(self):
        if self.app.document is not self._shown:
            self._shown = self.app.document
            self.caret = self._shown.start if self._shown else 0


class ListeningReader(Reader, Listener):
    """A `Reader` for whom speech takes time, and is cut by keys."""
