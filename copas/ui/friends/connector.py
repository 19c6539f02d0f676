"""Starts a session with a chosen table, and shows the wait until the table answers."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

from copas.narration.announcement import Announcement
from copas.narration.cues import Cue
from copas.net.client.remote_seat import RemoteSeat
from copas.net.client.session import ClientSession
from copas.net.invitation import Destination
from copas.net.messages import NetError
from copas.net.saved_seats import SavedSeat, SavedSeatStore
from copas.storage.folders import home
from copas.storage.os_errors import listen_error_cause
from copas.storage.write_queue import WriteQueue
from copas.ui.core.context import Context
from copas.ui.friends.browser_guests import BrowserGuests
from copas.ui.friends.connecting_screen import ConnectingScreen
from copas.ui.friends.connection_plan import ConnectionPlan
from copas.ui.friends.connection_planner import ConnectionPlanner
from copas.ui.friends.presenter import SessionPresenter
from copas.ui.friends.shared_autosave import SharedAutosave
from copas.ui.menus.review import Reviewer
from copas.ui.table.collaborators.coach import Coach
from copas.ui.table.collaborators.grading_trigger import GradingTrigger
from copas.ui.table.collaborators.round_review import RoundReview
from copas.ui.table.screen import CollaboratorFactory

# A callback for the announcement of why a table could not be reached. With None, that is spoken.
OnFailure = Callable[[Announcement], None] | None


class Connector:
    """Makes a connection plan in the background, and then starts its session.

    There is one session at a time. `latest` is its presenter, and stays after the session has
    ended.
    """

    def __init__(
        self,
        context: Context,
        write_queue: WriteQueue,
        reviewer: Reviewer,
        browser_guests: BrowserGuests,
    ) -> None:
        self._context = context
        self._reviewer = reviewer
        self.saved_seats = SavedSeatStore(home(), write_queue)
        self._planner = ConnectionPlanner(context, self.saved_seats, write_queue, browser_guests)
        self.latest: SessionPresenter | None = None

    def join(self, where: Destination, name: str, on_failure: OnFailure = None) -> None:
        self._connect("connecting", partial(self._planner.join, where, name), on_failure)

    def host_on_home_network(self, saved_seat: SavedSeat | None) -> None:
        """Reopens the saved seat's table, or opens a new one."""
        self._host(partial(self._planner.host_on_home_network, saved_seat), None)

    def host_by_words(
        self, saved_seat: SavedSeat | None, renew_words: Callable[[], None], on_failure: OnFailure
    ) -> None:
        """Reopens the saved seat's table, or opens a new one. "New words" runs `renew_words`."""

        def make_plan() -> ConnectionPlan:
            plan = self._planner.host_by_words(saved_seat, self._tell_words_taken)
            return plan._replace(renew_words=renew_words)

        self._host(make_plan, on_failure)

    def close_latest(self) -> None:
        if self.latest:
            self.latest.close()

    def _coaching(self, seat: RemoteSeat, session: ClientSession) -> list[CollaboratorFactory]:
        """Returns the collaborators that coach the player, and keep the game in their files."""
        reviewer, game_id = self._reviewer, f"{seat.match.id}-{seat.number}"
        return [
            partial(Coach, may_volunteer=lambda: session.state.setup.coach),
            partial(RoundReview, open_review=reviewer.open_round, game_id=game_id),
            partial(SharedAutosave, seat=seat, session=session, store=reviewer.store),
            partial(GradingTrigger, worker=reviewer.worker),
        ]

    def _tell_words_taken(self) -> None:
        if self.latest and not self.latest.session.is_over:
            self._context.interject("words-taken-over", Cue.REFUSAL)

    def _host(self, make_plan: Callable[[], ConnectionPlan], on_failure: OnFailure) -> None:
        before = self.latest

        def prepare() -> ConnectionPlan:
            if before:
                before.wait()  # The last table's server must let go of its port and its file.
            return make_plan()

        self._connect("opening-table", prepare, on_failure)

    def _connect(
        self, message: str, prepare: Callable[[], ConnectionPlan], on_failure: OnFailure
    ) -> None:
        context = self._context

        def say_failure(announcement: Announcement) -> None:
            context.stack.remove(connecting)
            context.speaker.report(replace(announcement, cue=Cue.REFUSAL))
            if context.stack.top.title == "title-main":
                # Rebuild it, since the game that it offered to continue may be lost.
                context.actions.main_menu()
            else:
                context.speaker.interject(context.stack.top.where_am_i().speech, keep=False)

        def on_planned(outcome: Callable[[], ConnectionPlan]) -> None:
            is_wanted, language = connecting in context.stack, context.language
            fail = on_failure or say_failure
            try:
                plan = outcome()
            except NetError as error:
                if is_wanted:
                    fail(language.announce(f"net-{error.reason}"))
                return
            except OSError as error:
                if is_wanted and error.filename:
                    fail(language.announce("file-unreadable", file=Path(error.filename).name))
                elif is_wanted:
                    fail(
                        language.announce("cannot-host", cause=language(listen_error_cause(error)))
                    )
                return
            if is_wanted:
                if plan.warns_of_old_words:
                    context.interject("words-are-old")
                self.latest = SessionPresenter(
                    context, self.saved_seats, plan, self._coaching, fail
                )
                connecting.presenter = self.latest
            elif plan.embedded_server:
                plan.embedded_server.stop()

        self.close_latest()  # It may still be trying to give up the very seat that is wanted.
        connecting = ConnectingScreen(context, message)
        context.open(connecting)
        context.scheduler.run_in_background(prepare, on_planned)
