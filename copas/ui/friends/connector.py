"""Hosting a table or joining one, up to the moment when the connection is tried."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

from copas.narration.announcement import Announcement
from copas.narration.cues import Cue
from copas.net.address import Address, BadAddress
from copas.net.invitation import Destination, Invitation, parse_destination
from copas.net.limits import MAX_INVITATION
from copas.net.messages import NetError
from copas.net.saved_seats import SavedSeat, SavedSeatStore
from copas.storage.folders import home
from copas.storage.os_errors import listen_error_cause
from copas.storage.write_queue import WriteQueue
from copas.ui.core.context import Context
from copas.ui.core.menu import Menu, MenuItem, open_menu
from copas.ui.core.screen import Screen
from copas.ui.core.text_prompt import TextField, TextPrompt, ask_name
from copas.ui.friends.connection_plan import ConnectionPlan, ConnectionPlanner
from copas.ui.friends.join_menu import JoinMenu
from copas.ui.friends.presenter import SessionPresenter
from copas.ui.friends.spoken_address import announce_address
from copas.ui.friends.words_invite import announce_words
from copas.ui.menus.review import Reviewer

_RECENT_SHOWN = 9
_ADDRESS = TextField("type-address", "invitation-too-long", MAX_INVITATION)

OnFailure = Callable[[Announcement], None] | None  # Takes the words. With None, they are said.


class _ConnectingScreen(Screen):
    """The wait for a table to answer."""

    takes_raw_keys = True

    def __init__(self, context: Context, message: str) -> None:
        self._context = context
        self._message = message
        self.presenter: SessionPresenter | None = None

    def where_am_i(self) -> Announcement:
        awaits_approval = self.presenter and self.presenter.awaits_approval
        return self._context.language.announce("held-at-door" if awaits_approval else self._message)

    def press(self, key: str) -> None:
        if key == "escape":
            if self.presenter:
                self.presenter.close()
            self._context.back()
        else:
            self._context.say_where()


class Connector:
    def __init__(self, context: Context, write_queue: WriteQueue, reviewer: Reviewer) -> None:
        self._context = context
        self._reviewer = reviewer
        self.saved_seats = SavedSeatStore(home(), write_queue)
        self._planner = ConnectionPlanner(context, self.saved_seats, write_queue)
        self.latest: SessionPresenter | None = None

    def host(self) -> None:
        self._offer_tables("title-host", Address, self._host_on_home_network)

    def invite(self) -> None:
        self._offer_tables("title-invite", Invitation, self._invite)

    def invite_without_menu(self, on_failure: OnFailure) -> None:
        """With the words of last time, if there are any."""

        def go(recent: list[SavedSeat]) -> None:
            if hosted := _hosted(recent, Invitation):
                self._invite(hosted[0], on_failure, asks=False)
            else:
                self._require_name(partial(self._invite, None, on_failure, asks=False))

        self._context.loader.load(self.saved_seats.recent, go)

    def join(self) -> None:
        def rejoining(saved_seat: SavedSeat) -> MenuItem:
            where = saved_seat.destination
            message = "recent-game" if saved_seat.unfinished else "recent-table"
            message += "" if where.server else "-by-words"
            label = partial(
                announce_address,
                self._context,
                where.server,
                lambda say, text: say(
                    message, name=saved_seat.name, table=where.words, server=text
                ),
            )
            return MenuItem(label, partial(self._join, where, saved_seat.name))

        def show(recent: list[SavedSeat]) -> None:
            if items := [rejoining(each) for each in recent if not each.hosted][:_RECENT_SHOWN]:
                self._context.open(JoinMenu(self._context, self._address_field, items))
            else:
                self._context.open(self._address_field())

        self._context.loader.load(self.saved_seats.recent, show)

    def resume(self) -> None:
        def go_back(recent: list[SavedSeat]) -> None:
            # Two people may play from one folder.
            own_first = sorted(recent, key=lambda each: each.name != self._context.preferences.name)
            if not (saved_seat := next((each for each in own_first if each.unfinished), None)):
                self._context.refuse("nothing-to-continue")
            elif saved_seat.hosted:
                (self._host_on_home_network if saved_seat.destination.server else self._invite)(
                    saved_seat
                )
            else:
                self._join(saved_seat.destination, saved_seat.name)

        self._context.loader.load(self.saved_seats.recent, go_back)

    def join_at(
        self, where: Destination, on_failure: OnFailure = None, *, asks: bool = False
    ) -> None:
        def join() -> None:
            self._join(where, self._context.preferences.name, on_failure)

        if not isinstance(where, Invitation):
            self._require_name(join)
            return
        if where.was_misspelt or where.is_guessed:
            message = "words-corrected" if where.was_misspelt else "words-chosen"
            self._context.speaker.report(announce_words(self._context, where, message))
        self._require_name(partial(self._require_consent, join, asks=asks))

    def _offer_tables(
        self, title: str, kind: type, host: Callable[[SavedSeat | None], None]
    ) -> None:
        def reopening(saved_seat: SavedSeat) -> MenuItem:
            message = "menu-reopen-game" if saved_seat.unfinished else "menu-reopen"
            label = partial(self._context.language, message, table=saved_seat.destination.words)
            return MenuItem(label, partial(host, saved_seat))

        def show(recent: list[SavedSeat]) -> None:
            new, hosted = partial(self._require_name, partial(host, None)), _hosted(recent, kind)
            # A regular group comes back to its words, but an address seldom lasts.
            offered = [e for e in hosted if e.unfinished or e is hosted[0] or kind is Invitation]
            if items := [reopening(each) for each in offered[:_RECENT_SHOWN]]:
                open_menu(self._context, title, [*items, MenuItem("menu-host-new", new)])
            else:
                new()

        self._context.loader.load(self.saved_seats.recent, show)

    def _address_field(self) -> TextPrompt:
        def understand(text: str) -> Callable[[], None]:
            try:
                return partial(self.join_at, parse_destination(text), asks=True)
            except BadAddress as error:
                return partial(self._context.refuse, error.message, **error.values)

        def accept(text: str) -> None:
            self._context.loader.load(partial(understand, text), lambda answer: answer())

        return TextPrompt(self._context, _ADDRESS, accept)

    def _require_consent(self, action: Callable[[], None], *, asks: bool) -> None:
        """Says what will be contacted, until some table has been reached by its words."""
        context = self._context

        def agree() -> None:
            context.stack.pop()
            action()

        def go(recent: list[SavedSeat]) -> None:
            if any(isinstance(each.destination, Invitation) for each in recent):
                action()
            elif asks:
                items = [MenuItem("menu-agree", agree), MenuItem("menu-cancel", context.back)]
                context.open(Menu(context, "what-is-contacted", items, ignores_double_enter=True))
            else:  # A flag has said yes already.
                context.report("what-is-contacted")
                action()

        context.loader.load(self.saved_seats.recent, go)

    def _require_name(self, then: Callable[[], None]) -> None:
        def accept(name: str) -> None:
            if not name:
                self._context.refuse("name-needed")
                return
            self._context.preferences.name = name
            self._context.stack.pop()
            then()

        if self._context.preferences.name:
            then()
        else:
            ask_name(self._context, "type-name-for-friends", accept)

    def _join(self, where: Destination, name: str, on_failure: OnFailure = None) -> None:
        self._connect("connecting", partial(self._planner.join, where, name), on_failure)

    def _host_on_home_network(self, saved_seat: SavedSeat | None) -> None:
        self._host(partial(self._planner.host_on_home_network, saved_seat), None)

    def _invite(
        self, saved_seat: SavedSeat | None, on_failure: OnFailure = None, *, asks: bool = True
    ) -> None:
        def make_plan() -> ConnectionPlan:
            plan = self._planner.host_by_words(saved_seat, self._tell_words_taken)
            return plan._replace(renew_words=self._renew_words)

        self._require_consent(partial(self._host, make_plan, on_failure), asks=asks)

    def _tell_words_taken(self) -> None:
        if self.latest and not self.latest.session.is_over:
            self._context.interject("words-taken-over", Cue.REFUSAL)

    def _renew_words(self) -> None:
        """Shuts the table, and opens a new one. If that fails, the player is at the main menu."""
        if self.latest:
            self.latest.close()
        self._context.routes.main_menu()
        self._require_name(partial(self._invite, None))

    def _host(self, make_plan: Callable[[], ConnectionPlan], on_failure: OnFailure) -> None:
        before = self.latest

        def prepare() -> ConnectionPlan:
            if before:
                before.wait()  # For its port and its file.
            return make_plan()

        self._connect("opening-table", prepare, on_failure)

    def _connect(
        self, message: str, prepare: Callable[[], ConnectionPlan], on_failure: OnFailure
    ) -> None:
        context = self._context

        def say_failure(told: Announcement) -> None:
            context.stack.remove(connecting)
            context.speaker.report(replace(told, cue=Cue.REFUSAL))
            if context.stack.top.title == "title-main":
                context.routes.main_menu()  # The game that it offered may be lost.
            else:
                context.speaker.interject(context.stack.top.where_am_i().speech, keep=False)

        def prepared(outcome: Callable[[], ConnectionPlan]) -> None:
            is_wanted, say = connecting in context.stack, context.language
            fail = on_failure or say_failure
            try:
                plan = outcome()
            except NetError as refusal:
                if is_wanted:
                    fail(say.announce(f"net-{refusal.reason}"))
                return
            except OSError as error:
                if is_wanted and error.filename:
                    fail(say.announce("file-unreadable", file=Path(error.filename).name))
                elif is_wanted:
                    fail(say.announce("cannot-host", cause=say(listen_error_cause(error))))
                return
            if is_wanted:
                if plan.warns_of_old_words:
                    context.interject("words-are-old")
                self.latest = SessionPresenter(
                    context, self.saved_seats, plan, self._reviewer, fail
                )
                connecting.presenter = self.latest
            elif plan.embedded_server:
                plan.embedded_server.stop()

        if self.latest:
            self.latest.close()  # It may still be trying to give up the very seat that is wanted.
        connecting = _ConnectingScreen(context, message)
        context.open(connecting)
        context.scheduler.run_in_background(prepare, prepared)


def _hosted(saved_seats: list[SavedSeat], kind: type) -> list[SavedSeat]:
    return [each for each in saved_seats if each.hosted and isinstance(each.destination, kind)]
