"""Builds and starts the player's own app, alike for the window, the terminal and the browser."""

import gc
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing
from functools import partial
from importlib import import_module
from itertools import count
from pathlib import Path
from random import SystemRandom
from typing import TYPE_CHECKING, NamedTuple

from copas.narration.announcement import Announcement
from copas.settings.loading import Settings
from copas.settings.preferences import Preferences
from copas.settings.values import Values
from copas.storage.folders import home, is_first_start, note_welcomed
from copas.ui.core.key_presses import DOUBLE_PRESS_SECONDS
from copas.ui.core.ports import Clipboard, Output
from copas.ui.core.scheduler import Scheduler

if TYPE_CHECKING:
    from copas.net.server.server import Server
    from copas.net.transport.http import Site
    from copas.ui.desktop_app import DesktopApp

_SEED_BITS = 63
# The first words do not need these. They are imported just after, so that no key waits for one.
LATER_MODULES = (
    "copas.ui.menus.learning.menu",
    "copas.ui.menus.settings",
    "copas.ui.menus.past_games",
    "copas.ui.menus.progress.menu",
    "copas.ui.menus.sounds",
    "copas.ui.menus.manual",
    "copas.ui.menus.problem_report",
    "copas.ui.menus.practice.menu",
    "copas.ui.table.collaborators.guided_mode",
)


class AppSetup(NamedTuple):
    """The flags and the settings of one run. `cleanup` gets whatever must be closed at its end."""

    values: Values
    preferences: Preferences
    settings: Settings
    cleanup: ExitStack

    @property
    def meets_friends(self) -> bool:
        """Whether a flag has asked to join or to open a shared table."""
        return bool(self.values.keys() & {"join", "invite"})

    def create_app(
        self, output: Output, scheduler: Scheduler, clipboard: Clipboard, keyboard: str
    ) -> "DesktopApp":
        from copas.storage.game_store import GameStore
        from copas.ui.desktop_app import DesktopApp
        from copas.ui.friends.browser_guests import BrowserGuests

        store = self.cleanup.enter_context(closing(GameStore(home(), self.settings.write_queue)))
        app = DesktopApp(
            output,
            scheduler,
            clipboard,
            self.settings,
            self.preferences,
            store,
            self._seeds(),
            DOUBLE_PRESS_SECONDS[keyboard],
            BrowserGuests(make_hosted_site, has_screen=keyboard in ("window", "browser")),
            open_in_browser,
        )
        self.cleanup.callback(app.friends.close)
        return app

    def starter(
        self,
        app: "DesktopApp",
        on_join_failure: Callable[[Announcement], None] | None = None,
        *,
        is_piped: bool = False,
    ) -> Callable[[], None]:
        """Returns a function that opens the first screen that the flags ask for."""
        values = self.values

        def join_or_invite() -> None:
            if "join" in values:
                app.friends.chooser().join_at(values["join"], on_join_failure)
            else:
                app.friends.chooser().invite_without_menu(on_join_failure)

        return partial(
            app.start,
            first_time=is_first_start(),
            # Piped keys were written for the main menu, and these flags have chosen the style.
            may_ask=not (is_piped or values.keys() & {"verbosity", "pace"}),
            on_welcomed=note_welcomed,
            deal="new" in values,
            join=join_or_invite if self.meets_friends else None,
            daily=values.get("daily"),
        )

    def _seeds(self) -> Iterator[int]:
        if "seed" in self.values:
            return count(self.values["seed"])
        return iter(partial(SystemRandom().getrandbits, _SEED_BITS), None)


def make_hosted_site(server: "Server") -> "Site":
    """Returns what a hosted table gives to browsers. Only a host imports the web code."""
    from copas.web.visitor_site import make_site

    return make_site(server)


def open_in_browser(page: Path) -> bool:
    """Shows a page in the player's browser. The code for that is imported only when needed."""
    from copas.devices import default_browser

    return default_browser.open_in_browser(page)


def load_screens(app: "DesktopApp") -> None:
    """Imports the remaining screens, and then starts the grading. It blocks."""
    for module in LATER_MODULES:
        import_module(module)
    app.context.scheduler.post(app.grade_stored_games)


def load_neural_networks() -> None:
    from copas.coach.hints import preload_networks

    preload_networks()
    gc.freeze()
