"""Runs one browser's `App`, and keeps the page that is attached to it up to date."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from copas.narration.announcement import join_sentences
from copas.narration.language import Language, preferred_tag
from copas.net.transport.http import PageSocket
from copas.settings.keymap import is_key
from copas.ui.app import App
from copas.ui.core.error_limiter import ErrorLimiter
from copas.ui.core.ports import Clipboard, Output
from copas.ui.core.scheduler import Scheduler, Timer
from copas.web import protocol
from copas.web.browser_output import BrowserOutput
from copas.web.loop_scheduler import LoopScheduler
from copas.web.page_contents import PageContents
from copas.web.protocol import Closed, Frame, PageMessage, as_json, encode_frame
from copas.web.sound_pack import SoundPack

AWAY_SECONDS = 15.0  # A reload takes less, so the other players do not hear of one.
KEEP_SECONDS = 15 * 60.0  # How long a session waits for a page to come back.
MAX_LINES_RETOLD = 8  # If a page has missed more news than this, it is pointed to the log.
_LONGEST_SAVE_SECONDS = 0.25  # After this, a slow disk no longer holds the page back.


class Visit(NamedTuple):
    """Who has opened a page, and at which link. `table` is "" on the front page."""

    secret: str
    languages: tuple[str, ...]
    fragment: str
    table: str
    client: str  # The browser's address.
    origin: str  # The page's own, such as "https://example.org:8443".

    @property
    def language_tag(self) -> str:
        return preferred_tag(self.languages)


class SessionApp(NamedTuple):
    """An app for one browser, with the hooks of its session's life."""

    app: App
    start: Callable[[], None]
    close: Callable[[], None]
    # It is told when no page has been attached for `AWAY_SECONDS`, and when one is back.
    set_away: Callable[[bool], None] = lambda is_away: None
    may_expire: Callable[[], bool] = lambda: True
    # It is called as the server stops, and returns a reason to show, or "" if the page is to wait.
    on_shutdown: Callable[[], str] = lambda: ""
    # Whether a move is on its way to the table's file. A desktop player would send it again after
    # the server's crash, but this app dies with the server. So the page sees it once it is saved.
    is_saving_move: Callable[[], bool] = lambda: False
    can_restart: bool = True  # Whether a page that comes after the end gets a new app.


# It may raise NetError, whose message the page then shows.
AppFactory = Callable[[Output, Scheduler, Clipboard, Visit], SessionApp]


def close_page(page: PageSocket, text: str, *, may_retry: bool = True) -> None:
    """Tells a page why its visit is over, and closes its socket."""
    page.send_text(encode_frame({"closed": as_json(Closed(text, may_retry))}))
    page.close_soon()


class BrowserSession:
    """One browser's app, to which at most one page is attached at a time.

    With no page, the app is like a window that has lost the focus: a game of its own holds still,
    and a shared one goes on. The session ends when the app stops its scheduler, or after
    `keep_seconds` with no page. It then calls `on_end`.
    """

    def __init__(
        self,
        visit: Visit,
        make_app: AppFactory,
        on_error: Callable[[Exception], None],
        on_end: Callable[["BrowserSession"], None],
        keep_seconds: float,
        sound_pack: SoundPack,
    ) -> None:
        self.visit = visit
        self.page: PageSocket | None = None
        self._on_error = on_error
        self._on_end = on_end
        self._keep_seconds = keep_seconds
        self._scheduler = LoopScheduler(self._report_error, self._after_batch)
        self._output = BrowserOutput(self._scheduler, sound_pack)
        self._hooks = make_app(self._output, self._scheduler, self._output, visit)
        self._app = self._hooks.app
        self._away_timer = Timer(self._scheduler)
        self._expiry_timer = Timer(self._scheduler)
        self._save_timer = Timer(self._scheduler)
        self.detached_at = self._scheduler.now()
        self._error_limiter = ErrorLimiter()
        self._is_away = False
        self._has_ended = False
        self._owes_pong = False
        self._held_until: float | None = None
        self._shown = PageContents()
        self._scheduler.post(self._hooks.start)

    @property
    def language(self) -> Language:
        return self._app.context.language

    def attach(
        self, page: PageSocket, log_count: int | None, *, uses_keyboard: bool = False
    ) -> None:
        """Makes this the session's page. An earlier one is told that another has taken over.

        `log_count` is how much news the page says that it has had, unless it has just been loaded.
        """
        if self.page:
            close_page(self.page, self.language("visit-other-tab"))
        self.page = page
        self._app.context.preferences.uses_keyboard = uses_keyboard
        shown, self._shown = self._shown, PageContents()
        self._output.uses_voice = False
        self._away_timer.cancel()
        self._expiry_timer.cancel()
        had = shown.history_count
        if had is not None and log_count is not None:  # Else the count is another session's.
            had = min(had, log_count)
        self._scheduler.post(partial(self._welcome_back, had))

    def detach(self, page: PageSocket) -> None:
        if page is self.page:
            self.page = None
            self.detached_at = self._scheduler.now()
            self._output.uses_voice = False
            self._scheduler.post(self._app.lose_focus)
            self._away_timer.start(AWAY_SECONDS, partial(self._set_away, True), is_upkeep=True)
            self._expiry_timer.start(self._keep_seconds, self._expire, is_upkeep=True)

    def handle(self, page: PageSocket, message: PageMessage) -> None:
        """Takes a page's message. One from a page that has been replaced does nothing."""
        if page is self.page:
            self._scheduler.post(partial(self._apply, message))

    def shut_down(self) -> None:
        """Ends the session because the server stops, after sending the app's last words."""
        reason = self._hooks.on_shutdown()
        self._send_frame()
        self.end(reason)

    def end(self, reason: str = "") -> None:
        """Ends the session. With no `reason` to show, the page just tries to connect again."""
        if self._has_ended:
            return
        self._has_ended = True
        self._scheduler.stop()
        page, self.page = self.page, None
        if page and not self._hooks.can_restart:
            close_page(page, self.language("visit-ended"), may_retry=False)
        elif page and reason:
            close_page(page, reason)
        elif page:
            page.close_soon()
        try:
            self._hooks.close()
        except Exception as error:
            self._on_error(error)
        self._on_end(self)

    def _apply(self, message: PageMessage) -> None:
        match message:
            case protocol.Activate(target, version):
                self._app.activate(target, version)
            case protocol.Focus(target, version):
                self._app.focus(target, version)
            case protocol.KeyPress(key) if is_key(key):
                self._app.press(key)
                if len(key) == 1:  # In some menus, a letter starts to fill in a field.
                    self._app.type(key)
            case protocol.SetText(text):
                self._app.set_text(text)
            case protocol.KeyboardUse(is_on):
                self._app.context.preferences.uses_keyboard = is_on
            case protocol.VoiceChoice(is_on):
                self._output.uses_voice = is_on
            case protocol.Spoken():
                self._output.on_spoken(message)
            case protocol.Copied():
                self._output.on_copied(message)
            case protocol.Ping():
                self._owes_pong = True

    def _welcome_back(self, history_count: int | None) -> None:
        """Tells the news since the history had that count, or else where the player is."""
        self._set_away(False)
        speaker = self._app.context.speaker
        missed = 0 if history_count is None else speaker.history.count - history_count
        if missed:  # News that came just as the page did is still unsent, and would be told twice.
            self._output.take_frame()
        if missed > MAX_LINES_RETOLD:
            speaker.interject(self.language("visit-missed-much"), keep=False)
        elif missed:
            news = join_sentences(self.language("visit-missed"), *speaker.history.latest(missed))
            speaker.interject(news, keep=False)
        # The news ends with the trick and the turn, which saying where would only repeat.
        self._app.regain_focus(silently=0 < missed <= MAX_LINES_RETOLD)

    def _set_away(self, is_away: bool) -> None:
        if is_away != self._is_away:
            self._is_away = is_away
            self._hooks.set_away(is_away)

    def _expire(self) -> None:
        if self._hooks.may_expire():
            self._scheduler.stop()
        else:
            self._expiry_timer.start(self._keep_seconds, self._expire, is_upkeep=True)

    def _after_batch(self) -> None:
        if self._scheduler.stopped:
            self._send_frame()
            self.end(self.language("visit-ended"))
        elif not self._waits_for_save():
            self._send_frame()

    def _waits_for_save(self) -> bool:
        if not self._hooks.is_saving_move():
            self._held_until = None
            self._save_timer.cancel()
        elif self._held_until is None:
            self._held_until = self._scheduler.now() + _LONGEST_SAVE_SECONDS
            self._save_timer.start(_LONGEST_SAVE_SECONDS, lambda: None)  # It only ends a batch.
        return self._held_until is not None and self._scheduler.now() < self._held_until

    def _send_frame(self) -> None:
        frame = Frame()
        if self.page:
            try:
                self._shown.update(self._app, frame)
            except Exception as error:  # The page keeps its old picture, and still gets speech.
                self._report_error(error)
        frame |= self._output.take_frame()
        if self._owes_pong:
            self._owes_pong, frame["pong"] = False, True
        if self.page and frame:
            self.page.send_text(encode_frame(frame))

    def _report_error(self, error: Exception) -> None:
        if self._error_limiter.allows_report(self._scheduler.now()):
            self._on_error(error)
            self._app.notify(self.language("unexpected-error", where="").strip())
