"""Builds a visitor's interface from its parts."""

from collections.abc import Callable, Sequence

from copas.ui.app import App
from copas.ui.core.key_presses import DOUBLE_PRESS_SECONDS
from copas.ui.core.ports import Clipboard, Output
from copas.ui.core.scheduler import Scheduler
from copas.ui.visitor.front_menu import FrontMenu
from copas.ui.visitor.ports import VisitorServices
from copas.ui.visitor.profile import VisitorProfile
from copas.ui.visitor.tables import VisitorTables

# This is about a game. Even as the longest lines of chat, they fit a session's memory.
_HISTORY_ENTRIES = 1000


class VisitorApp(App):
    """This app can only sit at the tables of the server that runs it.

    `link` is the table in the page's link, or "" on the front page. `clipboard` is the page's.
    """

    def __init__(
        self,
        output: Output,
        scheduler: Scheduler,
        clipboard: Clipboard,
        services: VisitorServices,
        profile: VisitorProfile,
        link: str,
    ) -> None:
        super().__init__(
            output, scheduler, clipboard, profile.preferences, DOUBLE_PRESS_SECONDS["browser"]
        )
        self.context.speaker.history.shorten(_HISTORY_ENTRIES)
        self._profile = profile
        self.tables = VisitorTables(self.context, services, profile)
        self._front_menu = FrontMenu(self.context, services, profile, self.tables, link)

    def start(self) -> None:
        self._front_menu.show(silently=True)
        if not self.tables.arrive(self._front_menu.link):
            self.context.say_where()

    def _show_main_menu(self) -> None:
        self._profile.note_left()
        self._front_menu.show()

    def _open_settings(self) -> None:
        self._front_menu.open_settings()

    def _new_game(self) -> None:
        self._front_menu.play_computers()

    def _find_rating(self, then: Callable[[int | None], None]) -> None:
        then(self._profile.rating)

    def _practise(self, idea: str) -> None:
        self._front_menu.learning.practise(idea)

    def _ask_to_quit(self) -> None:
        self._quit()

    def _quit(self) -> None:
        presenter = self.tables.presenter
        keeps_seat = presenter is not None and presenter.session.holds_seat
        if presenter:
            presenter.close()
        if not keeps_seat:
            self._profile.note_left()
        self.context.say("goodbye-seat-kept" if keeps_seat else "goodbye")
        self.context.speaker.close(self.context.scheduler.stop)

    def _save_preferences(self) -> None:
        self._profile.save_preferences()

    def _export_history(self, lines: Sequence[str]) -> None:
        self.context.refuse("visitor-cannot-copy")
