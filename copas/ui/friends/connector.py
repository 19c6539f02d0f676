"""Hosting a table or joining one, up to the moment when the connection is tried."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from secrets import SystemRandom

from copas.narration.announcement import Announcement
from copas.narration.cues import Cue
from copas.net import hosting
from copas.net.address import Address, BadAddress, parse_address, table_key
from copas.net.hosting import Hosting
from copas.net.limits import MAX_ADDRESS
from copas.net.server.server import OwnTable
from copas.net.tickets import Ticket, Tickets
from copas.storage.folders import home
from copas.storage.os_errors import listening_cause
from copas.storage.write_queue import WriteQueue
from copas.ui.core.context import Context
from copas.ui.core.menu import Item, open_menu
from copas.ui.core.screen import Screen
from copas.ui.core.text_prompt import Field, TextPrompt, ask_name
from copas.ui.friends.addresses import with_address
from copas.ui.friends.presenter import Arrival, SessionPresenter
from copas.ui.menus.review import Reviewer

WORDS_IN_A_NAME = 5
_RECENT_SHOWN = 10
_ADDRESS = Field("type-address", "address-too-long", MAX_ADDRESS)

OnFailure = Callable[[Announcement], None] | None  # Takes the words. With None, they are said.


class _Connecting(Screen):
    """The wait for a table to answer."""

    takes_raw_keys = True

    def __init__(self, context: Context, message: str) -> None:
        self._context = context
        self._message = message
        self.presenter: SessionPresenter | None = None

    def where(self) -> Announcement:
        return Announcement(self._context.language(self._message))

    def press(self, key: str) -> None:
        if key == "escape":
            if self.presenter:
                self.presenter.close()
            self._context.back()
        else:
            self._context.say_where()


class Connector:
    def __init__(self, context: Context, disk: WriteQueue, reviewer: Reviewer) -> None:
        self._context = context
        self._disk = disk
        self._reviewer = reviewer
        self.tickets = Tickets(home(), disk)
        self.latest: SessionPresenter | None = None

    def host(self) -> None:
        def reopening(ticket: Ticket) -> Item:
            message = "menu-reopen-game" if ticket.unfinished else "menu-reopen"
            label = partial(self._context.language, message, table=ticket.parsed_address.words)
            return Item(label, partial(self._host, ticket))

        def show(recent: list[Ticket]) -> None:
            new = partial(self._named, partial(self._host, None))
            hosted = [ticket for ticket in recent if ticket.hosted]
            offered = [each for each in hosted if each.unfinished or each is hosted[0]]
            if items := [reopening(each) for each in offered[:_RECENT_SHOWN]]:
                open_menu(self._context, "title-host", [*items, Item("menu-host-new", new)])
            else:
                new()

        self._context.loader.load(self.tickets.recent, show)

    def join(self) -> None:
        def rejoining(ticket: Ticket) -> Item:
            message = "recent-game" if ticket.unfinished else "recent-table"
            address = ticket.parsed_address
            label = partial(
                with_address,
                self._context,
                address.server,
                lambda say, text: say(message, name=ticket.name, table=address.words, server=text),
            )
            return Item(label, partial(self._join, address, ticket.name))

        def show(recent: list[Ticket]) -> None:
            if items := [rejoining(each) for each in recent if not each.hosted][:_RECENT_SHOWN]:
                typed = Item("menu-type-address", self._ask_address)
                open_menu(self._context, "title-join", [typed, *items])
            else:
                self._ask_address()

        self._context.loader.load(self.tickets.recent, show)

    def resume(self) -> None:
        def go_back(recent: list[Ticket]) -> None:
            # Two people may play from one folder.
            own_first = sorted(recent, key=lambda each: each.name != self._context.preferences.name)
            if not (ticket := next((each for each in own_first if each.unfinished), None)):
                self._context.refuse("nothing-to-continue")
            elif ticket.hosted:
                self._host(ticket)
            else:
                self._join(ticket.parsed_address, ticket.name)

        self._context.loader.load(self.tickets.recent, go_back)

    def join_at(self, address: Address, on_failure: OnFailure = None) -> None:
        self._named(lambda: self._join(address, self._context.preferences.name, on_failure))

    def _ask_address(self) -> None:
        def accept(text: str) -> None:
            try:
                address = parse_address(text)
            except BadAddress as error:
                self._context.refuse(error.args[0], most=MAX_ADDRESS)
            else:
                self.join_at(address)

        self._context.open(TextPrompt(self._context, _ADDRESS, accept))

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

    def _proposed_name(self) -> str:
        words = self._context.language.table_words()
        return "-".join(SystemRandom().sample(words, WORDS_IN_A_NAME))

    def _join(self, address: Address, name: str, on_failure: OnFailure = None) -> None:
        def prepare() -> Arrival:
            named = address._replace(table=address.table or self._proposed_name())
            return Arrival(self.tickets.issue(named, name), is_proposed=not address.table)

        self._connect("connecting", prepare, on_failure)

    def _host(self, ticket: Ticket | None) -> None:
        before = self.latest

        def new_ticket(port: int) -> Ticket:
            address = Address(hosting.LOOPBACK, port, self._proposed_name())
            return self.tickets.issue(address, self._context.preferences.name, hosted=True)

        def prepare() -> Arrival:
            if before:
                before.wait()  # For its port.
            listening = hosting.listener(ticket.parsed_address.port if ticket else None)
            own = ticket or new_ticket(listening.getsockname()[1])
            table = OwnTable(table_key(own.parsed_address.table), own.token)
            server = Hosting(listening, table, home(), self._disk, self._context.scheduler.report)
            return Arrival(own, True, server, hosting.own_networks())

        self._connect("opening-table", prepare, None)

    def _connect(self, message: str, prepare: Callable[[], Arrival], on_failure: OnFailure) -> None:
        context = self._context

        def say_failure(told: Announcement) -> None:
            context.stack.remove(connecting)
            context.speaker.report(replace(told, cue=Cue.REFUSAL))
            if context.stack.top.title == "title-main":
                context.routes.main_menu()  # The game that it offered may be lost.
            else:
                context.speaker.interject(context.stack.top.where().speech, keep=False)

        def prepared(outcome: Callable[[], Arrival]) -> None:
            is_wanted, say = connecting in context.stack, context.language
            fail = on_failure or say_failure
            try:
                arrival = outcome()
            except OSError as error:
                if is_wanted and error.filename:
                    fail(say.announce("file-unreadable", file=Path(error.filename).name))
                elif is_wanted:
                    fail(say.announce("cannot-host", cause=say(listening_cause(error))))
                return
            if is_wanted:
                self.latest = SessionPresenter(context, self.tickets, arrival, self._reviewer, fail)
                connecting.presenter = self.latest
            elif arrival.hosting:
                arrival.hosting.stop()

        if self.latest:
            self.latest.close()  # It may still be trying to give up the very seat that is wanted.
        connecting = _Connecting(context, message)
        context.open(connecting)
        context.scheduler.background(prepare, prepared)
