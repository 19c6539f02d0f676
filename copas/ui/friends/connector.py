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
from copas.net.messages import Refusal
from copas.net.tickets import Ticket, Tickets
from copas.settings.commands import Command
from copas.storage.folders import home
from copas.storage.os_errors import listen_error_cause
from copas.storage.write_queue import WriteQueue
from copas.ui.core.context import Context
from copas.ui.core.menu import Menu, MenuItem, open_menu
from copas.ui.core.screen import Screen
from copas.ui.core.text_prompt import TextField, TextPrompt, ask_name
from copas.ui.friends.addresses import with_address
from copas.ui.friends.arrival import Arrival, Arrivals
from copas.ui.friends.join_menu import JoinMenu
from copas.ui.friends.presenter import SessionPresenter
from copas.ui.friends.word_sharing import with_words
from copas.ui.menus.review import Reviewer

_RECENT_SHOWN = 9
_ADDRESS = TextField("type-address", "invitation-too-long", MAX_INVITATION)

OnFailure = Callable[[Announcement], None] | None  # Takes the words. With None, they are said.


class _Connecting(Screen):
    """The wait for a table to answer."""

    takes_raw_keys = True

    def __init__(self, context: Context, message: str) -> None:
        self._context = context
        self._message = message
        self.presenter: SessionPresenter | None = None

    def where_am_i(self) -> Announcement:
        is_held = self.presenter and self.presenter.is_held
        return self._context.language.announce("held-at-door" if is_held else self._message)

    def press(self, key: str) -> None:
        if key == "escape":
            if self.presenter:
                self.presenter.close()
            self._context.back()
        else:
            self._context.say_where()


class _Consent(Menu):
    def ignores_double_press(self, command: Command) -> bool:
        """The Enter that asked the question must not also answer it."""
        return command.name == "choose"


class Connector:
    def __init__(self, context: Context, write_queue: WriteQueue, reviewer: Reviewer) -> None:
        self._context = context
        self._reviewer = reviewer
        self.tickets = Tickets(home(), write_queue)
        self._arrivals = Arrivals(context, self.tickets, write_queue)
        self.latest: SessionPresenter | None = None

    def host(self) -> None:
        self._offer_tables("title-host", Address, self._host_here)

    def invite(self) -> None:
        self._offer_tables("title-invite", Invitation, self._invite)

    def invite_at_once(self, on_failure: OnFailure) -> None:
        """With the words of last time, if there are any."""

        def go(recent: list[Ticket]) -> None:
            if hosted := _hosted(recent, Invitation):
                self._invite(hosted[0], on_failure, asks=False)
            else:
                self._named(partial(self._invite, None, on_failure, asks=False))

        self._context.loader.load(self.tickets.recent, go)

    def join(self) -> None:
        def rejoining(ticket: Ticket) -> MenuItem:
            where = ticket.parsed_address
            message = "recent-game" if ticket.unfinished else "recent-table"
            message += "" if where.server else "-by-words"
            label = partial(
                with_address,
                self._context,
                where.server,
                lambda say, text: say(message, name=ticket.name, table=where.words, server=text),
            )
            return MenuItem(label, partial(self._join, where, ticket.name))

        def show(recent: list[Ticket]) -> None:
            if items := [rejoining(each) for each in recent if not each.hosted][:_RECENT_SHOWN]:
                self._context.open(JoinMenu(self._context, self._address_field, items))
            else:
                self._context.open(self._address_field())

        self._context.loader.load(self.tickets.recent, show)

    def resume(self) -> None:
        def go_back(recent: list[Ticket]) -> None:
            # Two people may play from one folder.
            own_first = sorted(recent, key=lambda each: each.name != self._context.preferences.name)
            if not (ticket := next((each for each in own_first if each.unfinished), None)):
                self._context.refuse("nothing-to-continue")
            elif ticket.hosted:
                (self._host_here if ticket.parsed_address.server else self._invite)(ticket)
            else:
                self._join(ticket.parsed_address, ticket.name)

        self._context.loader.load(self.tickets.recent, go_back)

    def join_at(
        self, where: Destination, on_failure: OnFailure = None, *, asks: bool = False
    ) -> None:
        def join() -> None:
            self._join(where, self._context.preferences.name, on_failure)

        if not isinstance(where, Invitation):
            self._named(join)
            return
        if where.was_misspelt or where.is_guessed:
            message = "words-corrected" if where.was_misspelt else "words-chosen"
            self._context.speaker.report(with_words(self._context, where, message))
        self._named(partial(self._with_consent, join, asks=asks))

    def _offer_tables(self, title: str, kind: type, host: Callable[[Ticket | None], None]) -> None:
        def reopening(ticket: Ticket) -> MenuItem:
            message = "menu-reopen-game" if ticket.unfinished else "menu-reopen"
            label = partial(self._context.language, message, table=ticket.parsed_address.words)
            return MenuItem(label, partial(host, ticket))

        def show(recent: list[Ticket]) -> None:
            new, hosted = partial(self._named, partial(host, None)), _hosted(recent, kind)
            # A regular group comes back to its words, but an address seldom lasts.
            offered = [e for e in hosted if e.unfinished or e is hosted[0] or kind is Invitation]
            if items := [reopening(each) for each in offered[:_RECENT_SHOWN]]:
                open_menu(self._context, title, [*items, MenuItem("menu-host-new", new)])
            else:
                new()

        self._context.loader.load(self.tickets.recent, show)

    def _address_field(self) -> TextPrompt:
        def understand(text: str) -> Callable[[], None]:
            try:
                return partial(self.join_at, parse_destination(text), asks=True)
            except BadAddress as error:
                return partial(self._context.refuse, error.message, **error.values)

        def accept(text: str) -> None:
            self._context.loader.load(partial(understand, text), lambda answer: answer())

        return TextPrompt(self._context, _ADDRESS, accept)

    def _with_consent(self, action: Callable[[], None], *, asks: bool) -> None:
        """Says what will be contacted, until some table has been reached by its words."""
        context = self._context

        def agree() -> None:
            context.stack.pop()
            action()

        def go(recent: list[Ticket]) -> None:
            if any(isinstance(each.parsed_address, Invitation) for each in recent):
                action()
            elif asks:
                items = [MenuItem("menu-agree", agree), MenuItem("menu-cancel", context.back)]
                context.open(_Consent(context, "what-is-contacted", items))
            else:  # A flag has said yes already.
                context.report("what-is-contacted")
                action()

        context.loader.load(self.tickets.recent, go)

    def _named(self, then: Callable[[], None]) -> None:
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
        self._connect("connecting", partial(self._arrivals.join, where, name), on_failure)

    def _host_here(self, ticket: Ticket | None) -> None:
        self._host(partial(self._arrivals.host_here, ticket), None)

    def _invite(
        self, ticket: Ticket | None, on_failure: OnFailure = None, *, asks: bool = True
    ) -> None:
        def arrive() -> Arrival:
            arrival = self._arrivals.host_by_words(ticket, self._tell_words_taken)
            return arrival._replace(renew_words=self._renew_words)

        self._with_consent(partial(self._host, arrive, on_failure), asks=asks)

    def _tell_words_taken(self) -> None:
        if self.latest and not self.latest.session.is_over:
            self._context.interject("words-taken-over", Cue.REFUSAL)

    def _renew_words(self) -> None:
        """Shuts the table, and opens a new one. If that fails, the player is at the main menu."""
        if self.latest:
            self.latest.close()
        self._context.routes.main_menu()
        self._named(partial(self._invite, None))

    def _host(self, arrive: Callable[[], Arrival], on_failure: OnFailure) -> None:
        before = self.latest

        def prepare() -> Arrival:
            if before:
                before.wait()  # For its port and its file.
            return arrive()

        self._connect("opening-table", prepare, on_failure)

    def _connect(self, message: str, prepare: Callable[[], Arrival], on_failure: OnFailure) -> None:
        context = self._context

        def say_failure(told: Announcement) -> None:
            context.stack.remove(connecting)
            context.speaker.report(replace(told, cue=Cue.REFUSAL))
            if context.stack.top.title == "title-main":
                context.routes.main_menu()  # The game that it offered may be lost.
            else:
                context.speaker.interject(context.stack.top.where_am_i().speech, keep=False)

        def prepared(outcome: Callable[[], Arrival]) -> None:
            is_wanted, say = connecting in context.stack, context.language
            fail = on_failure or say_failure
            try:
                arrival = outcome()
            except Refusal as refusal:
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
                if arrival.tells_old_words:
                    context.interject("words-are-old")
                self.latest = SessionPresenter(context, self.tickets, arrival, self._reviewer, fail)
                connecting.presenter = self.latest
            elif arrival.hosting:
                arrival.hosting.stop()

        if self.latest:
            self.latest.close()  # It may still be trying to give up the very seat that is wanted.
        connecting = _Connecting(context, message)
        context.open(connecting)
        context.scheduler.background(prepare, prepared)


def _hosted(tickets: list[Ticket], kind: type) -> list[Ticket]:
    return [each for each in tickets if each.hosted and isinstance(each.parsed_address, kind)]
