"""Runs `copas --browser`: the whole game, with the player's own files, in this computer's browser.

It ends when the player quits, or soon after its page has been closed, so that no unseen copy of
Copas holds on to a saved game. A host's copy stays for as long as friends are at the table.
"""

import asyncio
import socket
import sys
from collections.abc import Callable
from contextlib import ExitStack, closing
from functools import partial

from copas.audio.files import LIMITS, read_custom_takes
from copas.cli.app_setup import AppSetup, load_neural_networks, load_screens
from copas.cli.failures import log_and_name_log_file, report_failure, report_thread_errors
from copas.devices.printer import print_line
from copas.devices.shutdown import stop_on_shutdown
from copas.net.server.server import run_event_loop
from copas.net.server.site_gateway import serving_site
from copas.settings.loading import Settings
from copas.settings.preferences import Preferences
from copas.settings.values import BadInput, Values
from copas.storage.folders import home
from copas.storage.os_errors import listen_error_cause
from copas.ui.core.ports import Clipboard, Output
from copas.ui.core.scheduler import Scheduler
from copas.ui.desktop_app import DesktopApp
from copas.ui_priority import SWITCH_INTERVAL
from copas.web.loop_scheduler import LoopScheduler
from copas.web.own_game import PrivateLink, listen_on_loopback
from copas.web.session import SessionApp, Visit
from copas.web.sessions import Sessions
from copas.web.site import WebSite
from copas.web.sound_pack import SoundPack

FIRST_PAGE_SECONDS = 15 * 60.0  # How long it waits for a browser to come at all.
CLOSED_PAGE_SECONDS = 60.0  # How long it waits for a page that has been closed.


class BrowserLauncher:
    """Serves the player's own game for one run, and closes its parts when that ends."""

    def __init__(self, values: Values, preferences: Preferences, settings: Settings) -> None:
        self._setup = AppSetup(values, preferences, settings, ExitStack())
        self._app: DesktopApp | None = None

    def run(self) -> None:
        """Raises BadInput if it cannot listen."""
        sys.setswitchinterval(SWITCH_INTERVAL)
        report_thread_errors(self._report_to_app_or_console)
        with self._setup.cleanup as cleanup:
            try:
                listener = cleanup.enter_context(listen_on_loopback(home()))
            except OSError as error:
                cause = listen_error_cause(error)
                raise BadInput("browser-cannot-listen", cause=lambda say: say(cause)) from None
            link = cleanup.enter_context(closing(PrivateLink(listener.getsockname()[1])))
            run_event_loop(self._serve(listener, link))

    async def _serve(self, listener: socket.socket, link: PrivateLink) -> None:
        has_stopped = asyncio.Event()
        # The app has a scheduler of its own. This one runs for as long as the process should.
        process: Scheduler = LoopScheduler(
            self._report_error, lambda: has_stopped.set() if process.stopped else None
        )
        stop_on_shutdown(process)
        sessions = Sessions(
            partial(self._make_app, process),
            self._report_error,
            keep_seconds=CLOSED_PAGE_SECONDS,
            admit=link.admit,
            sound_pack=SoundPack(partial(read_custom_takes, home(), self._report_unused_sounds)),
        )
        site = WebSite(sessions, has_front_page=True)
        async with serving_site(listener, site, self._report_error):
            print_line(self._setup.preferences.language("browser-opening", link=link.url))
            process.spawn(partial(self._open_browser, link))
            process.call_later(FIRST_PAGE_SECONDS, lambda: None if self._app else process.stop())
            await has_stopped.wait()
        print_line(self._setup.preferences.language("browser-closed"))

    def _open_browser(self, link: PrivateLink) -> None:
        if not link.open_in_browser():
            language = self._setup.preferences.language
            text = language("browser-not-opened", link=link.url)
            report_failure(text, language, may_speak=sys.stdout is None)

    def _make_app(
        self,
        process: Scheduler,
        output: Output,
        scheduler: Scheduler,
        clipboard: Clipboard,
        visit: Visit,
    ) -> SessionApp:
        self._app = app = self._setup.create_app(output, scheduler, clipboard, "browser")
        open_first_screen: Callable[[], None] = self._setup.starter(app)

        def start() -> None:
            open_first_screen()
            settings_file, language = self._setup.settings.file, app.context.language
            settings_file.save_backup()
            for load in (language.preload, partial(load_screens, app), load_neural_networks):
                scheduler.spawn(load)

        def may_expire() -> bool:
            return not (app.friends.presenter and app.friends.presenter.is_hosting_others)

        return SessionApp(app, start, process.stop, may_expire=may_expire, can_restart=False)

    def _report_unused_sounds(self, message: str, files: list[str]) -> None:
        if app := self._app:
            text = app.context.language(message, files=", ".join(files), **LIMITS)
            app.context.scheduler.post(partial(app.notify, text))

    def _report_to_app_or_console(self, error: Exception) -> None:
        report = self._app.context.scheduler.report_error if self._app else self._report_error
        report(error)

    def _report_error(self, error: Exception) -> None:
        language = self._setup.preferences.language
        where = log_and_name_log_file(language, error)
        print_line(language("unexpected-error", where=where), sys.stderr)
